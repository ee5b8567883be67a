"""Shares and grades. They go by common points alone: rare words are a bonus beside them."""

from math import ceil

# The least percentage of a board's common points that earns each grade.
_GRADES = {
    "Warming up": 0,
    "Fair": 10,
    "Good": 20,
    "Great": 35,
    "Expert": 50,
    "Master": 70,
    "Perfect": 100,
}


def share_of(points: int, total: int) -> float:
    return points / total if total else 0.0


def percent(share: float) -> str:
    """Rounded down, so that it never shows the threshold of a grade that was not reached."""
    return f"{int(share * 100 + 1e-9)}%"


def grade_for(points: int, total: int) -> str:
    return [name for name, needed in _thresholds(total).items() if points >= needed][-1]


def next_grade(points: int, total: int) -> tuple[str, int] | None:
    """The grade that the fewest further points would earn, and those points."""
    needed = min((it for it in _thresholds(total).values() if it > points), default=None)
    return None if needed is None or not total else (grade_for(needed, total), needed - points)


def _thresholds(total: int) -> dict[str, int]:
    return {name: ceil(least * max(total, 1) / 100) for name, least in _GRADES.items()}
