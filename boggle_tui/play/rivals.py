"""Computer players. A rival's whole round is fixed at the deal, so it never sees another's words.

Each word catches the rival's eye after a random wait, which is shorter for short and familiar
words. Entering a word takes time, and may bring its relatives to mind.
"""

from heapq import heappop, heappush
from itertools import accumulate
from math import fsum, log
from random import Random
from typing import NamedTuple

from boggle_tui.engine.scoring import points
from boggle_tui.language.model import Language
from boggle_tui.play.kinship import relatives
from boggle_tui.play.modes import Rules, sand_timer
from boggle_tui.play.vocabulary import Answers, Vocabulary


class Level(NamedTuple):
    """How well a rival plays."""

    search_seconds: float
    """The mean wait to spot one particular shortest word on an ordinary 4x4 board."""
    per_letter: float
    """What each further letter multiplies the chance of spotting a word by."""
    unfamiliar: float
    """What the chance of spotting a word is multiplied by if it is not an everyday one."""
    reach: float
    """The share of the common words that the rival could spot, given for ever."""
    rare_reach: float
    """The same share of the rare words."""
    follows: float
    """The chance of trying an ending on a word just entered."""
    key_seconds: float
    """The time that one keystroke takes."""


# Tuned with scripts/simulate_rivals.py.
LEVELS = {
    "novice": Level(540, 0.35, 0.12, 0.6, 0, 0.25, 0.6),
    "casual": Level(380, 0.4, 0.2, 0.7, 0, 0.45, 0.45),
    "keen": Level(217, 0.47, 0.25, 0.8, 0, 0.65, 0.35),
    "champion": Level(121, 0.55, 0.35, 0.9, 0.14, 0.8, 0.26),
}

_FIRST_LOOK_SECONDS = 2.0
_ORDINARY_BOARD_WORDS = 55
# By kinship: how readily a relative comes to mind, beside an ending, and the mean wait for it.
_FOLLOWING = {"ending": (1.0, 1.0), "letter": (0.2, 6.0), "anagram": (0.35, 6.0)}

_Sighting = tuple[float, str]


def rival_words(
    level_name: str, answers: Answers, vocabulary: Vocabulary, rules: Rules, cells: int, rng: Random
) -> list[tuple[str, float]]:
    """Each word that the rival finds, with the second at which it is entered."""
    level = LEVELS[level_name]
    # One draw, so that how long this rival plays doesn't change the next one's luck.
    rng = Random(int(rng.random() * 2**53))
    # Sorted, because a set's order differs from one process to the next.
    common = sorted(answers.common - answers.unlisted)
    rare = sorted(answers.rare - answers.unlisted - answers.accepted - vocabulary.adult)
    sightings = _first_sightings(level, common, rare, vocabulary.everyday, rng)
    deadline = float(sand_timer(cells) if rules.seconds is None else rules.seconds)
    entered: dict[str, float] = {}
    now = _FIRST_LOOK_SECONDS
    while sightings:
        seen, word = heappop(sightings)
        if word not in entered:
            now = round(max(now, seen) + _entry_seconds(level, word, rng), 2)
            if now >= deadline:
                return list(entered.items())
            entered[word] = now
            deadline += points(word) * rules.seconds_per_point
            # Dated from the sighting, so that a rival with a backlog still enters them next.
            for wait, relative in _brought_to_mind(level, word, common, vocabulary.language, rng):
                heappush(sightings, (seen + wait, relative))
    return list(entered.items())


def _first_sightings(
    level: Level, common: list[str], rare: list[str], everyday: frozenset[str], rng: Random
) -> list[_Sighting]:
    """The words that the rival would spot unprompted, as pairs of the second and the word.

    The soonest is first, which makes the list a heap.
    """
    if not common:
        return []
    within_reach = [word for word in common if rng.random() < level.reach]
    within_reach += [word for word in rare if rng.random() < level.rare_reach]
    shortest = min(map(len, common))
    # Attention is shared out: a crowded board gives more words, but a smaller part of them.
    search_seconds = level.search_seconds * (len(common) / _ORDINARY_BOARD_WORDS) ** 0.35

    def familiarity(word: str) -> float:
        return 1.0 if word in everyday else level.unfamiliar

    # Familiarity is relative, so that a list in another language doesn't slow the rival.
    usual = fsum(map(familiarity, common)) / len(common)
    ease = {
        word: level.per_letter ** min(len(word) - shortest, 12) * familiarity(word) / usual
        for word in within_reach
    }
    order = sorted(within_reach, key=lambda word: _wait(1 / ease[word], rng))
    # Finds slow down as the easy words run out. Wholly random gaps would make a level erratic.
    ease_left = list(accumulate(ease[word] for word in reversed(order)))
    gaps = [search_seconds / left * (0.2 + 1.6 * rng.random()) for left in reversed(ease_left)]
    return list(zip(accumulate(gaps), order, strict=True))


def _brought_to_mind(
    level: Level, word: str, common: list[str], language: Language, rng: Random
) -> list[_Sighting]:
    """The similar words that entering this one reminds the rival of, such as its plural.

    Each comes as a pair of the wait in seconds and the word.
    """
    sightings = []
    for other, kin in relatives(word, common, language).items():
        readiness, seconds = _FOLLOWING[kin]
        if rng.random() < level.follows * readiness:
            sightings.append((_wait(seconds, rng), other))
    return sightings


def _entry_seconds(level: Level, word: str, rng: Random) -> float:
    """The time that the rival takes to check a word's path and type it."""
    # Checking takes as long as three keys, and Enter is one more.
    return (len(word) + 4) * level.key_seconds * (0.8 + 0.4 * rng.random())


def _wait(mean: float, rng: Random) -> float:
    """A random wait with that mean, drawn from the exponential distribution."""
    # Only random() is promised to give the same numbers on every Python.
    return -mean * log(1 - rng.random())
