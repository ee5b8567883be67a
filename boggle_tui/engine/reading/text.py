"""Read the text of a user's file or pipe, and word the messages about it."""

import codecs
import io
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TextIO, cast

from boggle_tui.engine.errors import InputError, Warn, printable
from boggle_tui.engine.reading.decoding import FIRST_CHUNK_BYTES, decoded
from boggle_tui.engine.spelling import WESTERN_CODE_PAGE

FilePath = str | os.PathLike[str]

MEGABYTE = 1 << 20
_STANDARD_INPUT = "-"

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


class FileLine(NamedTuple):
    """A line of a file, without its line end."""

    number: int
    """It counts from 1. It is 0 for text that has no line of its own, such as a row in JSON."""
    text: str


def numbered_lines(text: str) -> Iterator[FileLine]:
    return (FileLine(number, line) for number, line in enumerate(text.split("\n"), 1))


def read_text(
    path: FilePath,
    most_megabytes: int,
    *,
    code_page: str = WESTERN_CODE_PAGE,
    warn: Warn | None = None,
) -> str:
    """The whole text of a file, or of standard input for "-", with "\\n" ending its lines.

    A file that is not Unicode is read in `code_page`, and `warn` is told so. Invisible characters
    are removed. Raises `InputError` if the file can't be read, is larger than `most_megabytes`, or
    is not plain text.
    """
    with _opened(path, code_page) as file:
        data = file.read(most_megabytes * MEGABYTE + 1)
        if len(data) > most_megabytes * MEGABYTE:
            raise InputError(f"larger than the limit of {most_megabytes} MB")
        text = _as_text(data, io.BytesIO(), code_page)
        whole = _cleaned(text.read())
    _tell_of_code_page(text, path, code_page, warn)
    return whole


def stream_lines(
    path: FilePath, *, code_page: str = WESTERN_CODE_PAGE, warn: Warn | None = None
) -> Iterator[FileLine]:
    """Each line of a file or of "-", as soon as it has arrived.

    A file that is not Unicode is read in `code_page`, and `warn` is told so. Raises `InputError` if
    the file can't be read, is not plain text, or has a line of over 1 MB.
    """
    with _opened(path, code_page) as file:
        text = _as_text(file.read1(FIRST_CHUNK_BYTES), file, code_page)
        _tell_of_code_page(text, path, code_page, warn)
        lines = iter(partial(text.readline, MEGABYTE + 1), "")
        for number, ended in enumerate(lines, 1):
            if len(line := ended.removesuffix("\n")) > MEGABYTE:
                raise InputError(f"line {number} is longer than the limit of 1 MB for a line")
            yield FileLine(number, _cleaned(line))


def place(path: FilePath, line: int | None = None) -> str:
    """The name of a file for a message, with the line if one is given: `words.txt, line 3`."""
    name = "standard input" if path == _STANDARD_INPUT else os.fspath(path) or "''"
    return f"{name}, line {line}" if line else name


def excerpt(text: str) -> str:
    """The text in quotes for a message, cut to 40 characters."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def tell(warn: Warn | None, message: str) -> None:
    """Pass a note to `warn`, or to Python's warnings if there is no `warn`."""
    if warn is None:
        warnings.warn(printable(message), stacklevel=3)
    else:
        warn(printable(message))


@contextmanager
def _opened(path: FilePath, code_page: str) -> Iterator[io.BufferedIOBase]:
    """Open the file, or standard input for "-", as a stream of bytes.

    An error in reading it becomes an `InputError` that names the file. `code_page` is only for that
    message.
    """
    try:
        if path != _STANDARD_INPUT:
            with open(os.path.expanduser(path), "rb") as file:
                yield file
        elif hasattr(sys.stdin, "buffer"):
            yield cast(io.BufferedIOBase, sys.stdin.buffer)
        else:
            yield io.BytesIO("".join(sys.stdin or ()).encode())
    except OSError as error:
        cause = "a directory, not a file" if os.path.isdir(path) else error.strerror
        raise InputError(f"{place(path)}: {cause}") from None
    except UnicodeError:
        cause = f"not text in one encoding (UTF-8, UTF-16 or {code_page}); save it as UTF-8"
        raise InputError(f"{place(path)}: {cause}") from None
    except ValueError as error:
        # Our own `InputError`s too, which gain the file's name here.
        raise InputError(f"{place(path)}: {error}") from None


def _as_text(start: bytes, rest: io.BufferedIOBase, code_page: str) -> TextIO:
    """A text stream of the bytes. Raises `InputError` for a well-known format that is not text."""
    for signature, kind in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise InputError(f"{kind}, not plain text; save it as text or CSV")
    return decoded(start, rest, code_page, errors="strict")


def _tell_of_code_page(text: TextIO, path: FilePath, code_page: str, warn: Warn | None) -> None:
    if codecs.lookup(text.encoding).name == codecs.lookup(code_page).name:
        read = f"read in {code_page}, the code page that --lang chooses"
        tell(warn, f"{place(path)}: {read}; if letters are wrong, save it as UTF-8")


def _cleaned(text: str) -> str:
    """The text without invisible characters. Raises `InputError` for binary data or HTML."""
    if "\0" in text:
        raise InputError("a binary file, not text (it holds NUL bytes)")
    for char in _INVISIBLE:
        text = text.replace(char, "")
    if "<" in text and re.search(_MARKUP, text):
        raise InputError("a web page or XML, not plain text; save it as text or CSV")
    return text
