"""Read a word list."""

import os

from boggle_tui.engine.errors import Warn
from boggle_tui.engine.spelling import fold
from boggle_tui.engine.textfile import read_text


def read_words(
    path: str | os.PathLike[str], *, keep: str = "", warn: Warn | None = None
) -> list[str]:
    return list(dict.fromkeys(filter(str.isalpha, fold(read_text(path), keep).split())))
