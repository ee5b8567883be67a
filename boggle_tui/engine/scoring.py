"""Points by length. Qu counts as the two letters that it spells."""

from collections.abc import Iterable

_POINTS_BY_LENGTH = (0, 1, 1, 1, 1, 2, 3, 5)
_LONG_WORD_POINTS = 11

LONGEST_GROUP = 8
"""Words of this many letters or more score alike, and are counted together."""


def points(word: str) -> int:
    return _POINTS_BY_LENGTH[len(word)] if len(word) < LONGEST_GROUP else _LONG_WORD_POINTS


def score(words: Iterable[str]) -> int:
    """The total points of the words."""
    return sum(map(points, words))
