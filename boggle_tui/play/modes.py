"""The modes of play, which say when a turn is over, and the rules of one round."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

MOST_SECONDS = 24 * 60 * 60
LONGEST_GUESS = 100


class TurnSoFar(Protocol):
    """What a mode may look at to decide that a turn is over. A `Round` has all of it."""

    @property
    def unfound(self) -> frozenset[str]: ...

    @property
    def found_every_word(self) -> bool: ...


class Mode(NamedTuple):
    """One way to play: its clock, and what ends a turn apart from ZZ."""

    number: int
    """What stands for the mode in a board code. A released number never changes."""
    timed: bool = False
    seconds: int | None = None
    """The time at the start, where it is not the tray's sand timer."""
    seconds_per_point: int = 0
    min_length: int = 3
    """The shortest word. A tray of 25 dice or more raises it to 4."""
    ends_early: Callable[[TurnSoFar], bool] = lambda turn: False
    """Whether the turn is over, though any clock still has time."""
    to_the_last_word: bool = False
    """Whether the aim is to find every common word, on a board that is dealt to allow it."""


# Rounds and settings are stored under these names.
MODES = {
    "relaxed": Mode(0),
    "classic": Mode(1, timed=True),
    "rush": Mode(2, timed=True, seconds=30, seconds_per_point=3),
    "hunt": Mode(
        3, min_length=4, ends_early=lambda turn: turn.found_every_word, to_the_last_word=True
    ),
}


class Rules(NamedTuple):
    """The mode, the clock and the shortest word of one round."""

    mode: str = "relaxed"
    seconds: int | None = None
    """The time at the start, or None with no clock."""
    min_length: int = 3

    @property
    def seconds_per_point(self) -> int:
        """The time that each point adds to the clock."""
        return MODES[self.mode].seconds_per_point


def sand_timer(cells: int) -> int:
    """The seconds that the boxed game allows: 180, or 240 on a tray of 36 dice or more."""
    return 240 if cells >= 36 else 180


def standard_rules(mode: str, cells: int) -> Rules:
    """The mode's usual rules on a tray of that many dice."""
    seconds = (MODES[mode].seconds or sand_timer(cells)) if MODES[mode].timed else None
    return Rules(mode, seconds, max(MODES[mode].min_length, 4 if cells >= 25 else 3))
