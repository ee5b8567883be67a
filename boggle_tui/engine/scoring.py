"""Points by length. Qu counts as the two letters that it spells."""

from collections.abc import Iterable

_POINTS_BY_LENGTH = (0, 1, 1, 1, 1, 2, 3, 5)
_LONG_WORD_POINTS = 11

LONGEST_GROUP = 8


def points(word: str) -> int:
    return _POINTS_BY_LENGTH[len(word)] if len(word) < 8 else _LONG_WORD_POINTS


def score(words: Iterable[str]) -> int:
    """The total points of the words."""
    return sum(map(points, words))
