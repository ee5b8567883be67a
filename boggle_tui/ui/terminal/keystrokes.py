"""From whatever bytes a terminal sends to the text that an ordinary UTF-8 one would have sent."""

import codecs
import re

_OLD_MOUSE_REPORT = rb"\x1b\[M(.)(.)(.)"
# Some terminals send these two forms unasked, for a key such as Shift+Enter.
_KITTY_KEY = rb"\x1b\[(\d{1,7})[\d:]*?(?:::(\d{1,7}))?(?:;(\d{0,3})[\d:]*)?(?:;([\d:]*))?u"
_XTERM_KEY = rb"\x1b\[27;(\d{1,3});(\d{1,7})~"
_UNFINISHED = rb"\x1b(?:\[(?:M.{0,2}|[\d;:]{0,4000}))?\Z"

_MOUSE_OFFSET, _NO_BUTTON = 32, 3
_SHIFT, _ALT, _CTRL = 1, 2, 4
# Kitty numbers the keys that type nothing, such as Shift alone, from the private use area.
_TYPES_NOTHING = range(0xD800, 0xF900)


class KeystrokeDecoder:
    """Turns a terminal's bytes into text, with odd key and mouse reports made ordinary."""

    def __init__(self) -> None:
        self._waiting = b""
        """What may be the start of an escape sequence."""
        self._utf8 = codecs.getincrementaldecoder("utf-8")("surrogateescape")

    def decode(self, arrived: bytes) -> str:
        """The text for the bytes that arrived. An unfinished sequence waits for the next call.

        Pass `b""` after a pause to have it given out as it is, as for a lone Esc.
        """
        data = self._waiting + arrived
        unfinished = re.search(_UNFINISHED, data, re.DOTALL) if arrived else None
        self._waiting = unfinished[0] if unfinished else b""
        data = data.removesuffix(self._waiting)
        data = re.sub(_OLD_MOUSE_REPORT, _modern_mouse_report, data, flags=re.DOTALL)
        data = re.sub(_XTERM_KEY, rb"\033[\2;\1u", data)
        data = re.sub(_KITTY_KEY, _ordinary_key, data)
        return re.sub("[\udc80-\udcff]", _as_windows_1252, self._utf8.decode(data))


def _modern_mouse_report(report: re.Match[bytes]) -> bytes:
    button, column, row = (ord(byte) - _MOUSE_OFFSET for byte in report.groups())
    if button < 0 or min(column, row) < 1:
        return b""
    released = button == _NO_BUTTON
    return b"\x1b[<%d;%d;%d%s" % (
        0 if released else button,
        column,
        row,
        b"m" if released else b"M",
    )


def _ordinary_key(key: re.Match[bytes]) -> bytes:
    """The bytes that a plain terminal sends for a key that was reported in kitty's form."""
    code, on_a_latin_layout, modifiers, text = key.groups()
    held = int(modifiers or 1) - 1
    if text:
        return "".join(_character(int(point[:7] or 0)) for point in text.split(b":")).encode()
    if held & _CTRL and (letter := _character(int(on_a_latin_layout or code))).isalpha():
        return bytes([ord(letter) & 31]) if letter.isascii() else b""
    if held & _SHIFT and int(code) == ord("\t"):
        return b"\x1b[Z"
    typed = _character(int(code)).encode()
    return b"\x1b" + typed if typed and held & _ALT else typed


def _character(code: int) -> str:
    return chr(code) if 0 < code < 0x110000 and code not in _TYPES_NOTHING else ""


def _as_windows_1252(stray: re.Match[str]) -> str:
    return stray[0].encode("utf-8", "surrogateescape").decode("cp1252", "ignore")
