"""Shares and grades. They go by common points alone: rare words are a bonus beside them."""

from enum import Enum
from math import ceil


class Grade(Enum):
    """How good a score is. Each value is the least percentage of the board that earns it."""

    WARMING_UP = 0
    FAIR = 10
    GOOD = 20
    GREAT = 35
    EXPERT = 50
    MASTER = 70
    PERFECT = 100


def share_of(points: int, total: int) -> float:
    """The points as a fraction of the total, which is 0 on a board with no words."""
    return points / total if total else 0.0


def grade_for(points: int, total: int) -> Grade:
    """The best grade that those points earn on a board worth `total`."""
    return [grade for grade, needed in _points_needed(total).items() if points >= needed][-1]


def next_grade(points: int, total: int) -> tuple[Grade, int] | None:
    """The next grade up and the further points that it takes, on a board worth `total`.

    It is None at the top grade, or if `total` is 0.
    """
    needed = min((it for it in _points_needed(total).values() if it > points), default=None)
    return None if needed is None or not total else (grade_for(needed, total), needed - points)


def _points_needed(total: int) -> dict[Grade, int]:
    # On a board with no words, no points must not be a perfect score.
    return {grade: ceil(grade.value * max(total, 1) / 100) for grade in Grade}
