"""The standard streams, as every command uses them."""

import codecs
import errno
import io
import os
import stat
import sys
from typing import TextIO

from boggle_tui.engine.errors import printable

if sys.platform == "win32":
    import ctypes
    import msvcrt

_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4
_IN_ASCII = str.maketrans({"█": "#", "░": ".", "•": "*", "…": "...", "·": "-", "×": "x", "–": "-"})


def warn(message: str) -> None:
    """Print the message on standard error, as one line that starts with the name of the program."""
    print(f"boggle-tui: {printable(message)}", file=sys.stderr)


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def is_interactive() -> bool:
    """Whether input and output are both a terminal."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def moves_cursor(stream: TextIO) -> bool:
    """Whether the stream is a terminal that obeys escape sequences. On Windows it turns them on."""
    able = is_terminal(stream) and os.environ.get("TERM") not in ("dumb", "unknown")
    return able and _turn_on_escapes(stream)


def is_utf8(stream: TextIO) -> bool:
    return codecs.lookup(stream.encoding or "utf-8").name == "utf-8"


def prepare_streams() -> None:
    """Set up the standard streams so that no read or write fails on a character.

    A pipe or a file gets UTF-8, and a closed stream is replaced by the null device.
    """
    codecs.register_error("to_ascii", _replace_with_ascii)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="to_ascii")


def reader_has_gone(error: OSError) -> bool:
    """Whether the error means that the pipe or terminal which took our output has closed."""
    if error.filename is not None:
        return False
    # A closed pipe is EINVAL on Windows, and a closed terminal is EIO elsewhere.
    closed = errno.EINVAL if sys.platform == "win32" else errno.EIO
    return isinstance(error, BrokenPipeError) or (
        error.errno == closed and not _is_a_file(sys.stdout)
    )


def _is_a_file(stream: TextIO) -> bool:
    try:
        return stat.S_ISREG(os.fstat(stream.fileno()).st_mode)
    except OSError:
        return False


def _replace_with_ascii(error: UnicodeError) -> tuple[str | bytes, int]:
    """A codec error handler that writes our signs in ASCII, such as `...` for `…`.

    Any other character, or a byte that can't be decoded, becomes a backslash escape.
    """
    if not isinstance(error, UnicodeEncodeError):
        return codecs.backslashreplace_errors(error)
    text = error.object[error.start : error.end].translate(_IN_ASCII)
    return text.encode("ascii", "backslashreplace").decode(), error.end


def _turn_on_escapes(stream: TextIO) -> bool:
    """Tell a Windows console to obey escape sequences, and return whether it will.

    On other systems it does nothing and returns True.
    """
    if sys.platform == "win32":
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        console, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        return bool(
            console.GetConsoleMode(handle, ctypes.byref(mode))
            and console.SetConsoleMode(handle, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        )
    return True
