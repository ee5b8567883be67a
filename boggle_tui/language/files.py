"""The kinds of file in a language's folder. Each is named by its path in data/."""

import codecs
import lzma
import os
from itertools import accumulate

from boggle_tui.engine.shipped import data_file, data_text

NOTHING_SHARED = ord("0")


def is_shipped(name: str) -> bool:
    return os.path.exists(data_file(name))


def settings(name: str) -> dict[str, str]:
    """A name, a tab and a value on each line that is no comment."""
    lines = (line for line in data_text(name).splitlines() if line and not line.startswith("#"))
    return dict(line.split("\t") for line in lines)


def list_text(name: str) -> str:
    """A word list, with one word to a line however it is stored."""
    if name.endswith(".xz"):
        return unpacked(xz_text(name))
    return codecs.decode(data_text(name), "rot13") if ".rot13." in name else data_text(name)


def xz_text(name: str) -> str:
    with open(data_file(name), "rb") as file:
        return lzma.decompress(file.read()).decode()


def unpacked(text: str) -> str:
    """A packed line starts with the count of letters that it shares with the one before."""
    lines = text.split("\n")
    lines[0] = lines[0][1:]
    return "\n".join(accumulate(lines, _completed))


def _completed(last: str, line: str) -> str:
    return last[: ord(line[0]) - NOTHING_SHARED] + line[1:]
