"""Read the kinds of file in a language's folder. Each is named by its path in data/."""

import codecs
import lzma
import os
from itertools import accumulate

from boggle_tui.engine.shipped import data_file, data_text

NOTHING_SHARED = ord("0")


def is_shipped(name: str) -> bool:
    """Whether data/ has a file at this path."""
    return os.path.exists(data_file(name))


def settings(name: str) -> dict[str, str]:
    """The rows of a file in data/ that has a name, a tab and a value on each line."""
    lines = (line for line in data_text(name).splitlines() if line and not line.startswith("#"))
    return dict(line.split("\t") for line in lines)


def list_text(name: str) -> str:
    """The text of a word list in data/, a word to a line, unpacked or decoded as it needs."""
    if name.endswith(".xz"):
        return unpacked(xz_text(name))
    return codecs.decode(data_text(name), "rot13") if ".rot13." in name else data_text(name)


def xz_text(name: str) -> str:
    """The text of an xz file in data/."""
    return xz_bytes(name).decode()


def xz_bytes(name: str) -> bytes:
    """The unpacked bytes of an xz file in data/."""
    with open(data_file(name), "rb") as file:
        return lzma.decompress(file.read())


def unpacked(text: str) -> str:
    """The full lines of a packed list, in which each starts with a count of letters to repeat.

    The count is one character, whose code is that of `0` plus the count. The letters come from the
    start of the line before: `0cat` and then `3s` give `cat` and `cats`.
    """
    lines = text.split("\n")
    lines[0] = lines[0][1:]
    return "\n".join(accumulate(lines, _completed))


def _completed(last: str, line: str) -> str:
    return last[: ord(line[0]) - NOTHING_SHARED] + line[1:]
