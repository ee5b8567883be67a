"""How often a word turns up, reckoned from the dice, so that it holds for any dice and language."""

import re
from collections import Counter
from collections.abc import Iterable
from heapq import nlargest

from boggle_tui.engine.dice import Dice, at_rest

# No longer word is ever among the frequent ones.
_LONGEST_FREQUENT = 6


class Frequency:
    """Estimates how often words turn up on trays shaken from these dice."""

    def __init__(self, dice: Dice) -> None:
        self._cells = len(dice)
        self._neighbours = sum(map(len, at_rest(dice).neighbours)) / len(dice)
        self._dice_with = Counter(face for die in dice for face in set(die))
        faces = Counter(face for die in dice for face in die)
        self._shares = {face: count / faces.total() for face, count in faces.items()}

    def of(self, word: str) -> float:
        """About how many paths spell the word on one shaken tray."""
        faces = re.findall("qu|." if "qu" in self._shares else ".", word)
        # Each letter may lie on any neighbour of the last, except the first, which has any cell.
        paths = self._cells / self._neighbours
        for place, face in enumerate(faces):
            if face not in self._shares:
                return 0.0
            # A letter that comes again needs another of the dice that carry it.
            dice_left = max(1 - faces[:place].count(face) / self._dice_with[face], 0)
            cells_left = max(1 - place / self._cells, 0)
            paths *= self._shares[face] * dice_left * self._neighbours * cells_left
        return paths

    def most_frequent(self, words: Iterable[str], count: int) -> list[str]:
        """The `count` words that turn up most, the most frequent first."""
        return nlargest(count, (word for word in words if len(word) <= _LONGEST_FREQUENT), self.of)
