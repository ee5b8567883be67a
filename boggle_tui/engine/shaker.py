"""The shake: swap two dice, roll both, and again."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from boggle_tui.engine.dice import Dice, at_rest
from boggle_tui.engine.tray import Tray

FEWEST_STEPS = 500
MOST_STEPS = 1000


class Step(NamedTuple):
    """The tray after one swap, and the two cells whose dice moved."""

    tray: Tray
    moved: tuple[int, int]


def shake(
    dice: Dice, rng: Random | None = None, *, until: Callable[[Tray], bool] | None = None
) -> Iterator[Step]:
    """Shake the dice, yielding a `Step` each time that two dice have been swapped and rolled.

    It takes 500 steps, then more while `until(tray)` is false, up to 1,000 in all. Raises
    `InputError` unless the dice fill a square tray.
    """
    random = (rng or Random()).random
    start = at_rest(dice)
    placed, faces, cells = list(dice), list(start.faces), len(dice)
    for count in range(1, MOST_STEPS + 1):
        # Only random() is promised to give the same numbers on every Python.
        first = int(random() * cells)
        # Any cell but the first.
        second = (first + 1 + int(random() * (cells - 1))) % cells
        placed[first], placed[second] = placed[second], placed[first]
        for cell in (first, second):
            faces[cell] = placed[cell][int(random() * len(placed[cell]))]
        tray = Tray(tuple(faces), start.columns)
        yield Step(tray, (first, second))
        if count >= FEWEST_STEPS and (until is None or until(tray)):
            return
