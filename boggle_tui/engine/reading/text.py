"""Text from a file or a pipe, whatever its encoding and its line ends."""

import codecs
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from itertools import chain

from boggle_tui.engine.errors import InputError, Warn, printable

FilePath = str | os.PathLike[str]

MEGABYTE = 1 << 20
_STANDARD_INPUT = "-"
_CHUNK_BYTES = 1 << 16

# Byte-order marks, zero-width spaces, soft hyphens, direction marks and DOS's end of file.
_INVISIBLE = "\ufeff\u200b\u2060\xad\u200e\u200f\x1a"
_OTHER_FORMATS = {
    b"PK\x03\x04": "a spreadsheet, document or zip file",
    b"\xd0\xcf\x11\xe0": "an Office file",
    b"\x1f\x8b": "a compressed file",
    b"%PDF": "a PDF file",
    b"{\\rtf": "a rich text file",
}
_MARKUP = r"(?is)<!doctype|<html|\A\s*<(\?xml|!--|.*</(p|\w\w+)>)"


def read_text(path: FilePath, most_megabytes: int) -> str:
    """The whole text, with "\\n" ending its lines."""
    return "".join(_pieces(path, most_megabytes))


def stream_lines(path: FilePath) -> Iterator[tuple[int, str]]:
    """Each line with its number, as soon as it has arrived."""
    count, unfinished = 0, ""
    for piece in _pieces(path, None):
        *lines, unfinished = (unfinished + piece).split("\n")
        yield from enumerate(lines, count + 1)
        count += len(lines)
        if len(unfinished) > MEGABYTE:
            raise InputError(f"{place(path, count + 1)}: longer than the limit of 1 MB for a line")
    if unfinished:
        yield count + 1, unfinished


def place(path: FilePath, line: int | None = None) -> str:
    """How a message names a file, or a line in it."""
    name = "standard input" if path == _STANDARD_INPUT else os.fspath(path) or "''"
    return f"{name}, line {line}" if line else name


def excerpt(text: str) -> str:
    return repr(text if len(text) <= 40 else text[:37] + "...")


def tell(warn: Warn | None, message: str) -> None:
    """Pass a note to `warn`, or to Python's warnings, so that nothing is skipped in silence."""
    if warn is None:
        warnings.warn(printable(message), stacklevel=3)
    else:
        warn(printable(message))


def _pieces(path: FilePath, most_megabytes: int | None) -> Iterator[str]:
    """The text as it arrives. Whatever goes wrong on the way gets the file's name here."""
    decoder = None
    size, after_return = 0, False
    try:
        for chunk in chain(_chunks(path), [b""]):
            size += len(chunk)
            if most_megabytes and size > most_megabytes * MEGABYTE:
                raise InputError(f"larger than the limit of {most_megabytes} MB")
            decoder = decoder or _decoder_for(chunk)
            if text := decoder.decode(chunk, final=not chunk):
                # A CRLF may be cut in two, and waiting to see would hold up a finished line.
                yield _tidy(text.removeprefix("\n") if after_return else text)
                after_return = text.endswith("\r")
    except OSError as error:
        cause = "a directory, not a file" if os.path.isdir(path) else error.strerror
        raise InputError(f"{place(path)}: {cause}") from None
    except ValueError as error:
        raise InputError(f"{place(path)}: {error}") from None


def _chunks(path: FilePath) -> Iterator[bytes]:
    if path != _STANDARD_INPUT:
        with open(os.path.expanduser(path), "rb") as file:
            yield from _until_the_end(file.read1)
    elif hasattr(sys.stdin, "buffer"):
        yield from _until_the_end(sys.stdin.buffer.read1)  # type: ignore[union-attr]
    else:
        yield from (line.encode() for line in sys.stdin or ())


def _until_the_end(read: Callable[[int], bytes]) -> Iterator[bytes]:
    chunk = read(_CHUNK_BYTES)
    if len(chunk) == 1:
        # It takes two bytes to tell the encoding.
        chunk += read(_CHUNK_BYTES)
    while chunk:
        yield chunk
        chunk = read(_CHUNK_BYTES)


def _decoder_for(start: bytes) -> codecs.IncrementalDecoder:
    for signature, kind in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise InputError(f"{kind}, not plain text; save it as text or CSV")
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return codecs.getincrementaldecoder("utf-32")("replace")
    if start.startswith(codecs.BOM_UTF16_BE) or start[:1] == b"\0":
        return codecs.getincrementaldecoder("utf-16-be")("replace")
    if start.startswith(codecs.BOM_UTF16_LE) or start[1:2] == b"\0":
        return codecs.getincrementaldecoder("utf-16-le")("replace")
    return codecs.getincrementaldecoder("utf-8")("surrogateescape")


def _tidy(text: str) -> str:
    if "\0" in text:
        raise InputError("a binary file, not text (it holds NUL bytes)")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        if _is_another_alphabet(text):
            cause = "looks like Windows-1251 (Cyrillic) or another old code page"
            raise InputError(f"{cause}; save it as UTF-8")
        # Bytes that weren't UTF-8 wait here as surrogates. A file may mix the two encodings.
        for char in set(re.findall("[\udc80-\udcff]", text)):
            byte = char.encode("utf-8", "surrogateescape")
            text = text.replace(char, byte.decode("cp1252", "replace"))
    for char in _INVISIBLE:
        text = text.replace(char, "")
    if "<" in text and re.search(_MARKUP, text):
        raise InputError("a web page or XML, not plain text; save it as text or CSV")
    return text


def _is_another_alphabet(text: str) -> bool:
    """In Western text, accented letters stand among plain ones, and seldom make a whole word."""
    high = "[\udca8\udcb8\udcc0-\udcff]"
    count = len(re.findall(high, text))
    if count < 3:
        return False
    words = re.findall(f"(?:[A-Za-z]|{high})+", text)
    mixed = sum(not word.isascii() and bool(re.search("[A-Za-z]", word)) for word in words)
    whole = sum(bool(re.fullmatch(high + "{3,}", word)) for word in words)
    plain = len(re.findall("[A-Za-z]", text))
    return whole > mixed + (plain > count) or count > 3 + 3 * plain
