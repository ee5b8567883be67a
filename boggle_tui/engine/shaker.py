"""The shake: swap two dice, roll both, and again."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import isqrt
from typing import TYPE_CHECKING, NamedTuple

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.tray import Tray

if TYPE_CHECKING:
    from random import Random

FEWEST_STEPS = 500
MOST_STEPS = 1000

Dice = Sequence[Sequence[str]]


class Step(NamedTuple):
    """The tray after one swap, and the two cells whose dice moved."""

    tray: Tray
    moved: tuple[int, int]


def at_rest(dice: Dice) -> Tray:
    """The tray before a shake: the dice in their order, each with its first face up."""
    side = isqrt(len(dice))
    if side < 2 or side * side != len(dice):
        raise InputError(f"{len(dice)} dice don't fill a square tray of 2x2 or more")
    return Tray(tuple(die[0] for die in dice), side)


def shake(
    dice: Dice, rng: Random | None = None, *, until: Callable[[Tray], bool] | None = None
) -> Iterator[Step]:
    """Yield 500 steps, then more while `until` refuses the tray, up to 1,000 in all."""
    # Imported here, so that a process that only solves starts sooner.
    from random import Random

    random = (rng or Random()).random
    start = at_rest(dice)
    placed, faces, cells = list(dice), list(start.faces), len(dice)
    for count in range(1, MOST_STEPS + 1):
        # Only random() is promised to give the same numbers on every Python.
        first = int(random() * cells)
        second = (first + 1 + int(random() * (cells - 1))) % cells
        placed[first], placed[second] = placed[second], placed[first]
        for cell in (first, second):
            faces[cell] = placed[cell][int(random() * len(placed[cell]))]
        tray = Tray(tuple(faces), start.columns)
        yield Step(tray, (first, second))
        if count >= FEWEST_STEPS and (until is None or until(tray)):
            return
