"""Which words a player keeps missing."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice
from random import Random

from boggle_tui.play.round import Round

ROUNDS_REMEMBERED = 1000
PLANTED = 5
NOTHING_TO_DRILL = "There are no missed words to drill yet, so this is an ordinary board."

_CANDIDATES = 30
_LEFT_AFTER_A_CATCH = 0.25


def weak_words(rounds: Iterable[Round]) -> dict[str, float]:
    """Each word's need, given rounds oldest first: a miss adds one, and a catch quarters it."""
    need: defaultdict[str, float] = defaultdict(float)
    for round in rounds:
        caught = round.me.unaided
        for word in () if round.among_friends else round.answers.common:
            need[word] = need[word] * _LEFT_AFTER_A_CATCH if word in caught else need[word] + 1
    return {word: weight for word, weight in need.items() if weight}


def words_to_plant(need: dict[str, float], usable: Callable[[str], bool], rng: Random) -> list[str]:
    """The neediest usable words, in a random order that favours need, so that drills vary."""
    luck = {word: rng.random() for word in sorted(need)}
    neediest = filter(usable, sorted(need, key=lambda word: (-need[word], luck[word])))
    draws = {word: need[word] ** 2 * (0.2 + rng.random()) for word in islice(neediest, _CANDIDATES)}
    return sorted(draws, key=draws.__getitem__, reverse=True)
