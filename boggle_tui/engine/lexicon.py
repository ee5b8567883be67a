"""A word list that answers for words and for their beginnings."""

import os
from bisect import bisect_left
from collections.abc import Iterable, Iterator

from boggle_tui.engine.errors import Warn
from boggle_tui.engine.shipped import data_text


class Lexicon:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = list(dict.fromkeys(sorted(words)))

    def __contains__(self, word: str) -> bool:
        return self.first_from(word) == word != ""

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def first_from(self, text: str) -> str:
        at = bisect_left(self._words, text)
        return self._words[at] if at < len(self._words) else ""


def load_words(
    path: str | os.PathLike[str] | None = None,
    *,
    rare: bool = False,
    keep: str = "",
    warn: Warn | None = None,
) -> Lexicon:
    if path is None:
        names = ["words.txt", "words-rare.txt"] if rare else ["words.txt"]
        return Lexicon(word for name in names for word in data_text(name).split())
    from boggle_tui.engine.wordfile import read_words

    return Lexicon(read_words(path, keep=keep, warn=warn))
