"""A set of dice: a list with the faces of each, enough to fill a square tray."""

from collections.abc import Sequence
from math import isqrt

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading.dice_file import parse_dice
from boggle_tui.engine.reading.face_lines import MOST_MEGABYTES
from boggle_tui.engine.reading.text import FilePath, read_text
from boggle_tui.engine.shipped import data_text
from boggle_tui.engine.spelling import A_TO_Z, WESTERN_CODE_PAGE, Alphabet
from boggle_tui.engine.tray import Tray

Dice = Sequence[Sequence[str]]


def load_dice(
    path: FilePath | None = None, *, warn: Warn | None = None, code_page: str = WESTERN_CODE_PAGE
) -> list[list[str]]:
    """Each die's faces in lower case, from a file or else from the standard set.

    A file that is not Unicode is read in `code_page`. `warn` is told of that, and of skipped
    headings. Raises `InputError` if the file can't be read, or its dice don't fill a square tray.
    """
    if path is None:
        return shipped_dice("BoggleDiceCaps.txt")
    return read_dice(path, Alphabet(code_page=code_page), warn)


def read_dice(path: FilePath, alphabet: Alphabet, warn: Warn | None) -> list[list[str]]:
    """The dice of a file as `load_dice` gives them, by the alphabet's capitals and code page."""
    text = read_text(path, MOST_MEGABYTES, code_page=alphabet.code_page, warn=warn)
    return parse_dice(text, path, alphabet, warn)


def shipped_dice(name: str) -> list[list[str]]:
    """Each die's faces in lower case, from the file of that name in data/."""
    return parse_dice(data_text(name), name, A_TO_Z, None)


def at_rest(dice: Dice) -> Tray:
    """The tray before a shake: the dice in their order, each with its first face up.

    Raises `InputError` unless the dice fill a square of 2x2 or more.
    """
    side = isqrt(len(dice))
    if side < 2 or side * side != len(dice):
        raise InputError(f"{len(dice)} dice don't fill a square tray of 2x2 or more")
    return Tray(tuple(die[0] for die in dice), side)
