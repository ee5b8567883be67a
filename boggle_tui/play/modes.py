"""The ways to play, as data: clock modes, and the rules of one round."""

from typing import NamedTuple

MOST_SECONDS = 24 * 60 * 60
LONGEST_GUESS = 100


class Mode(NamedTuple):
    summary: str
    timed: bool = False
    seconds: int | None = None
    """The starting time, where it is not the tray's sand timer."""
    seconds_per_point: int = 0


MODES = {
    "relaxed": Mode("No clock: take your time."),
    "classic": Mode("Race the sand timer.", timed=True),
    "rush": Mode("Each point adds 3 seconds.", timed=True, seconds=30, seconds_per_point=3),
}


class Rules(NamedTuple):
    mode: str = "relaxed"
    seconds: int | None = None
    """The time at the start, or None with no clock."""
    min_length: int = 3

    @property
    def seconds_per_point(self) -> int:
        return MODES[self.mode].seconds_per_point


def sand_timer(cells: int) -> int:
    return 240 if cells >= 36 else 180


def standard_rules(mode: str, cells: int) -> Rules:
    """The rules in the box, for a tray of that many dice."""
    seconds = (MODES[mode].seconds or sand_timer(cells)) if MODES[mode].timed else None
    return Rules(mode, seconds, min_length=4 if cells >= 25 else 3)
