"""Which words to plant: missed ones that are worth having, and caught ones that are due again.

A planted word is *caught* if the player finds it without a hint. Time is counted in rounds.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import islice, zip_longest
from math import prod, sqrt
from random import Random

from boggle_tui.engine import points
from boggle_tui.play.round import Round

ROUNDS_REMEMBERED = 1000
PLANTED = 5

# The rounds until a planted word may return: after a miss, then after each catch in a row.
_GAPS = (3, 4, 10, 25, 60)
_MOST_RETURNING = 3
_CANDIDATES_OF_A_LENGTH = 6
# The longer words go first, while the tray has room. 6 stands for all longer ones too.
_LENGTHS = (5, 6, 4, 3)
# The most frequent words all share a few letters, and a drill's own misses feed the next drill.
# So a word's worth is divided by the overuse of each of its letters.
_OVERUSE_WEIGHT = 0.1
# What a planted letter still counts for, one round later.
_FADING = 0.7


class Drill:
    """Chooses the words to practise, from a player's rounds. Give the oldest round first."""

    def __init__(self, rounds: Iterable[Round]) -> None:
        self._misses: Counter[str] = Counter()
        # For each planted word: its catches in a row, and the round at which it may return.
        self._catches: dict[str, int] = {}
        self._due: dict[str, int] = {}
        self._lately_planted: defaultdict[str, float] = defaultdict(float)
        self._now = 0
        for round in rounds:
            if not round.among_friends:
                self._learn_from(round)

    def words_to_plant(
        self, usable: Callable[[str], bool], frequency: Callable[[str], float], rng: Random
    ) -> list[str]:
        """The words to hide on the next practice board, the most wanted first. Not all will fit.

        They are missed words, and caught ones that are due again, and each passes `usable`.
        `frequency` says how often a word turns up, and frequent ones are preferred.
        """
        returning = islice(filter(usable, self._due_again()), _MOST_RETURNING)
        best_of_each_length = [
            islice(filter(usable, words), _CANDIDATES_OF_A_LENGTH)
            for words in self._missed_by_length(frequency, rng)
        ]
        in_turn = (word for words in zip_longest(*best_of_each_length) for word in words if word)
        return [*returning, *in_turn]

    def _due_again(self) -> list[str]:
        """The caught words that are due to return, the longest overdue first."""
        due = sorted((due, word) for word, due in self._due.items() if due <= self._now)
        return [word for _, word in due if 0 < self._catches[word] < len(_GAPS)]

    def _missed_by_length(self, frequency: Callable[[str], float], rng: Random) -> list[list[str]]:
        """For each of `_LENGTHS`, the missed words that may be planted now, the worthiest first."""
        by_length: dict[int, dict[str, float]] = {length: {} for length in _LENGTHS}
        overuse = self._overuse()
        for word, misses in sorted(self._misses.items()):
            if not self._catches.get(word) and self._due.get(word, 0) <= self._now:
                worth = points(word) * frequency(word) * sqrt(misses) * rng.uniform(0.6, 1)
                length = min(max(len(word), min(_LENGTHS)), max(_LENGTHS))
                by_length[length][word] = worth / prod(overuse[letter] for letter in word)
        return [sorted(it, key=it.__getitem__, reverse=True) for it in by_length.values()]

    def _learn_from(self, round: Round) -> None:
        caught = round.me.unaided
        self._misses.update(round.answers.common - caught)
        for word in caught:
            del self._misses[word]
        for word in round.planted:
            catches = self._catches.get(word, 0) + 1 if word in caught else 0
            self._catches[word] = catches
            self._due[word] = self._now + _GAPS[min(catches, len(_GAPS) - 1)]
        for letter in self._lately_planted:
            self._lately_planted[letter] *= _FADING
        for letter in "".join(round.planted):
            self._lately_planted[letter] += 1
        self._now += 1

    def _overuse(self) -> dict[str, float]:
        """For each letter, a factor from 1 up that grows the more it was planted lately.

        A letter that is common in the missed words may be planted more before its factor grows.
        """
        missed = Counter("".join(self._misses))
        return {
            letter: 1 + _OVERUSE_WEIGHT * self._lately_planted[letter] * missed.total() / count
            for letter, count in missed.items()
        }
