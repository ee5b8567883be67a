"""A set of dice: a list with the faces of each, enough to fill a square tray."""

from collections.abc import Sequence
from math import isqrt

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading.dice_file import read_dice
from boggle_tui.engine.reading.text import FilePath
from boggle_tui.engine.shipped import data_file
from boggle_tui.engine.tray import Tray

Dice = Sequence[Sequence[str]]


def load_dice(path: FilePath | None = None, *, warn: Warn | None = None) -> list[list[str]]:
    """Each die's faces in lower case, from a file or from the shipped set."""
    return read_dice(data_file("BoggleDiceCaps.txt") if path is None else path, warn)


def at_rest(dice: Dice) -> Tray:
    """The tray before a shake: the dice in their order, each with its first face up."""
    side = isqrt(len(dice))
    if side < 2 or side * side != len(dice):
        raise InputError(f"{len(dice)} dice don't fill a square tray of 2x2 or more")
    return Tray(tuple(die[0] for die in dice), side)
