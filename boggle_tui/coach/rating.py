"""A rating that is fair across boards: where a score lies among the rivals' on the same board.

1 is what a novice takes there and 4 is what a champion takes, with straight lines in between.
"""

from bisect import bisect_right
from collections.abc import Sequence
from enum import Enum, auto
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
# What each older round counts for, beside the one after it. This leaves the latest of
# `ROUNDS_RATED` just under a tenth of the weight, which is half a level of the whole scale.
_FADING = 0.92
_LARGEST_STEP = 0.5
_NEAR_A_LEVEL = 0.3
_TREND_ROUNDS = 5
_LEAST_CHANGE = 0.15


class Trend(Enum):
    """Which way a rating has moved lately."""

    RISING = auto()
    STEADY = auto()
    FALLING = auto()


class Rating(NamedTuple):
    """A player's strength, on a scale from 1 for the weakest rival to 4 for the strongest."""

    history: list[float]
    """What it was after each rated round, oldest first."""

    @property
    def bounds(self) -> tuple[str | None, str | None]:
        """The rivals' levels just below and just above the rating, or None where there is none.

        A rating that is near a level has that level on both sides.
        """
        value, levels = self.history[-1], dict(enumerate(LEVELS, 1))
        if abs(value - round(value)) <= _NEAR_A_LEVEL and round(value) in levels:
            return levels[round(value)], levels[round(value)]
        below = min(floor(value), len(levels))
        return levels.get(below), levels.get(below + 1)

    @property
    def trend(self) -> Trend | None:
        """How the rating has moved over the last five rounds, or None until six are rated."""
        if len(self.history) <= _TREND_ROUNDS:
            return None
        change = self.history[-1] - self.history[-1 - _TREND_ROUNDS]
        if abs(change) < _LEAST_CHANGE:
            return Trend.STEADY
        return Trend.RISING if change > 0 else Trend.FALLING


def rating(placings: Sequence[float]) -> Rating | None:
    """The rating that rounds with these placings give, or None if there are no placings.

    A placing is one round's score on the rating's scale. Give the oldest first: later ones count
    for more. No round moves the rating by more than half a level.
    """
    history: list[float] = []
    total = weight = 0.0
    for placing in placings:
        total, weight = total * _FADING + placing, weight * _FADING + 1
        mean = total / weight
        before = history[-1] if history else placing
        history.append(min(max(mean, before - _LARGEST_STEP), before + _LARGEST_STEP))
    return Rating(history) if history else None


def placing(round: Round, vocabulary: Vocabulary) -> float | None:
    """One round's score on the rating's scale, where 1 is a novice rival's and 4 a champion's.

    It runs from 0 to 5. It is None if the board or the time is too small to tell the rivals' levels
    apart, if the player was an Expert, or if words that they accepted earned time.
    """
    usual = [0.0, *(_usual_points(level, round, vocabulary) for level in LEVELS)]
    if (
        round.prolonged
        or round.skill_of(round.me) == "expert"
        or any(lower >= higher for lower, higher in pairwise(usual))
    ):
        return None
    points = Review(round).points
    # Beyond the best rival, the line between the best two goes on.
    level = min(bisect_right(usual, points), len(LEVELS)) - 1
    below, above = usual[level], usual[level + 1]
    return min(level + (points - below) / (above - below), HIGHEST)


def _usual_points(level: str, round: Round, vocabulary: Vocabulary) -> float:
    """The mean of the common points that a rival of that level takes in the round."""
    # Seeded by the board, so that a round's placing never changes.
    rng, cells = Random(f"{level} {round.tray}"), len(round.tray.faces)
    trials = (
        rival_words(level, round.answers, vocabulary, round.rules, cells, rng)
        for _ in range(_TRIALS)
    )
    return sum(score(round.answers.common.intersection(dict(it))) for it in trials) / _TRIALS
