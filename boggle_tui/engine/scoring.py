"""Points by length. Qu counts as the two letters that it spells."""

from collections.abc import Iterable

_POINTS_BY_LENGTH = (0, 1, 1, 1, 1, 2, 3, 5)
_LONG_WORD_POINTS = 11

LONGEST_GROUP = 8
"""Words of this many letters or more score alike, and are counted together."""


def points(word: str) -> int:
    """1 for a word of up to four letters, 2 for five, 3 for six, 5 for seven, and 11 for more."""
    return points_for_length(len(word))


def points_for_length(letters: int) -> int:
    return _POINTS_BY_LENGTH[letters] if letters < LONGEST_GROUP else _LONG_WORD_POINTS


def score(words: Iterable[str]) -> int:
    """The total points of the words."""
    return sum(map(points, words))
