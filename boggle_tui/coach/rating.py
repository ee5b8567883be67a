"""A rating that is fair across boards: where a score lies among the rivals' on the same board.

1 is what a novice takes there and 4 is what a champion takes, with straight lines in between.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import floor
from random import Random
from typing import NamedTuple

from boggle_tui.engine.scoring import score
from boggle_tui.play.review import Review
from boggle_tui.play.rivals import LEVELS, rival_words
from boggle_tui.play.round import Round
from boggle_tui.play.vocabulary import Vocabulary

ROUNDS_RATED = 20
HIGHEST = len(LEVELS) + 1

_TRIALS = 4
# What each older round counts for, beside the one after it.
_FADING = 0.87
_NEAR_A_LEVEL = 0.3
_TREND_ROUNDS = 5
_LEAST_CHANGE = 0.15


class Rating(NamedTuple):
    history: list[float]
    """What it was after each rated round, oldest first."""

    @property
    def name(self) -> str:
        value, names = self.history[-1], [level.title() for level in LEVELS]
        if abs(value - round(value)) <= _NEAR_A_LEVEL and 1 <= round(value) <= len(names):
            return names[round(value) - 1]
        if not 1 < value < len(names):
            return f"below {names[0]}" if value < 1 else f"above {names[-1]}"
        return f"between {names[floor(value) - 1]} and {names[floor(value)]}"

    @property
    def trend(self) -> str:
        """Against five rounds ago, or nothing while there are fewer."""
        if len(self.history) <= _TREND_ROUNDS:
            return ""
        change = self.history[-1] - self.history[-1 - _TREND_ROUNDS]
        return "steady" if abs(change) < _LEAST_CHANGE else "rising" if change > 0 else "falling"

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.name, self.trend]))


def rating(placings: Sequence[float]) -> Rating | None:
    """Smoothed over the placings of rounds, oldest first."""
    history, total, weight = [], 0.0, 0.0
    for placing in placings:
        total, weight = total * _FADING + placing, weight * _FADING + 1
        history.append(total / weight)
    return Rating(history) if history else None


def placing(round: Round, vocabulary: Vocabulary) -> float | None:
    """None where the board or the time is too small to tell the levels apart."""
    marks = [0.0, *(_usual_points(level, round, vocabulary) for level in LEVELS)]
    if round.prolonged or any(lower >= higher for lower, higher in pairwise(marks)):
        return None
    points = Review(round).points
    level = min(sum(points >= mark for mark in marks) - 1, len(LEVELS) - 1)
    return min(level + (points - marks[level]) / (marks[level + 1] - marks[level]), HIGHEST)


def _usual_points(level: str, round: Round, vocabulary: Vocabulary) -> float:
    # Seeded by the board, so that a round's placing never changes.
    rng, cells = Random(f"{level} {round.tray}"), len(round.tray.faces)
    trials = (
        rival_words(level, round.answers, vocabulary, round.rules, cells, rng)
        for _ in range(_TRIALS)
    )
    return sum(score(round.answers.common.intersection(dict(it))) for it in trials) / _TRIALS
