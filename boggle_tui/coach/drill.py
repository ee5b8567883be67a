"""Which words to plant: missed ones that are worth having, and caught ones that are due again."""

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
# So a word's worth is divided by the staleness of each of its letters.
_STALING = 0.1
_FADING = 0.7


class Drill:
    """Chooses the words to practise, from a player's rounds. Give the oldest round first."""

    def __init__(self, rounds: Iterable[Round]) -> None:
        self._misses: Counter[str] = Counter()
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
        due = sorted((due, word) for word, due in self._due.items() if due <= self._now)
        returning = filter(
            usable, (word for _, word in due if 0 < self._catches[word] < len(_GAPS))
        )
        by_length: dict[int, dict[str, float]] = {length: {} for length in _LENGTHS}
        staleness = self._staleness()
        for word, misses in sorted(self._misses.items()):
            if not self._catches.get(word) and self._due.get(word, 0) <= self._now:
                worth = points(word) * frequency(word) * sqrt(misses) * rng.uniform(0.6, 1)
                worth /= prod(staleness[letter] for letter in word)
                by_length[min(max(len(word), min(_LENGTHS)), max(_LENGTHS))][word] = worth
        best = (
            islice(
                filter(usable, sorted(worths, key=worths.__getitem__, reverse=True)),
                _CANDIDATES_OF_A_LENGTH,
            )
            for worths in by_length.values()
        )
        mixed = (word for one_of_each in zip_longest(*best) for word in one_of_each if word)
        return [*islice(returning, _MOST_RETURNING), *mixed]

    def _learn_from(self, round: Round) -> None:
        caught = round.me.unaided
        self._misses.update(round.answers.common - caught)
        for word in caught:
            del self._misses[word]
        for word in round.planted:
            catches = self._catches[word] = self._catches.get(word, 0) + 1 if word in caught else 0
            self._due[word] = self._now + _GAPS[min(catches, len(_GAPS) - 1)]
        for letter in self._lately_planted:
            self._lately_planted[letter] *= _FADING
        for letter in "".join(round.planted):
            self._lately_planted[letter] += 1
        self._now += 1

    def _staleness(self) -> dict[str, float]:
        """For each letter, a factor from 1 up that grows the more it was planted lately.

        A letter that is common in the missed words may be planted more before its factor grows.
        """
        missed = Counter("".join(self._misses))
        return {
            letter: 1 + _STALING * self._lately_planted[letter] * missed.total() / count
            for letter, count in missed.items()
        }
