"""Turn a user's bytes into text, whatever their encoding and their line ends."""

import io
from typing import TextIO

from boggle_tui.engine.spelling import WESTERN_CODE_PAGE

FIRST_CHUNK_BYTES = 2 << 20

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def text_stream(stream: io.BufferedIOBase, code_page: str = WESTERN_CODE_PAGE) -> TextIO:
    """A text stream over the bytes, in Unicode or in `code_page`, as their first chunk shows.

    It waits for that chunk only. Later bytes that don't fit the encoding are read as U+FFFD.
    """
    return decoded(stream.read1(FIRST_CHUNK_BYTES), stream, code_page, errors="replace")


def decoded(start: bytes, rest: io.BufferedIOBase, code_page: str, *, errors: str) -> TextIO:
    """A text stream of `start` and then `rest`, in the encoding that `start` shows."""
    joined = io.BufferedReader(_JoinedBytes(start, rest))
    return io.TextIOWrapper(joined, _encoding_of(start, code_page), errors)


def _encoding_of(data: bytes, code_page: str) -> str:
    # Imported here, as it takes longer than the rest of a launch that reads no file of a user's.
    from chardet import detect

    encoding = detect(
        # In capitals, a board that starts with BM or MZ would pass for a picture or a program.
        data.lower(),
        include_encodings=["ascii", *_UNICODE, code_page],
        max_bytes=len(data) or 1,
        no_match_encoding=code_page,
        compat_names=False,
    )["encoding"]
    # A pipe's accents may come later. None means control characters, which the caller judges.
    return "utf-8" if encoding in ("ascii", None) else str(encoding)


class _JoinedBytes(io.RawIOBase):
    """The bytes that were already read from a stream, followed by the rest of that stream."""

    def __init__(self, start: bytes, rest: io.BufferedIOBase) -> None:
        self._start = io.BytesIO(start)
        self._rest = rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        chunk = self._start.read(len(buffer)) or self._rest.read1(len(buffer))
        buffer[: len(chunk)] = chunk
        return len(chunk)
