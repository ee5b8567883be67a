"""The tray's colours, for terminals with all, with 256, with 16 and with none."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style


class Ink(IntEnum):
    """What a pixel of the tray belongs to. A `Palette` gives each ink its colour."""

    TRAY = 0
    DIE = 1
    LIT = 2
    LAST = 3
    MARKED = 4
    SHADOW = 5
    LINK = 6
    LETTER = 7
    LIT_LETTER = 8
    BADGE = 9
    NUMBER = 10
    FOUND = 11
    FADED = 12
    FADED_LETTER = 13
    COUNT = 14


class Palette(NamedTuple):
    """The colours in which the tray is painted."""

    colours: tuple[str, ...]
    """One for each `Ink`, in its order."""

    def halves(self, upper: Ink, lower: Ink) -> Segment:
        """One terminal cell that shows two pixels, one above the other, in those inks."""
        return two_pixels(self.colours[upper], self.colours[lower])

    def text(self, ink: Ink, ground: Ink) -> Style:
        """The style of bold text in `ink` on a background of `ground`."""
        if not self.colours[Ink.TRAY]:
            return Style(bold=True, reverse=bool(self.colours[ground]))
        return _style(self.colours[ink], self.colours[ground], bold=True)


@cache
def two_pixels(upper: str, lower: str) -> Segment:
    """One terminal cell that shows two colours, one above the other.

    A colour is `#rrggbb`. On a terminal without colour, it is "on", or "" for off. The upper one is
    the cell's background, because a terminal that spaces its lines, as macOS's does, leaves a
    stripe of the background above a block character.
    """
    text = " " if upper == lower else "▄"
    if not upper.startswith("#"):
        return Segment(text, Style(reverse=True) if upper else Style())
    return Segment(text, _style(None if upper == lower else lower, upper))


@cache
def _style(colour: str | None, background: str, bold: bool | None = None) -> Style:
    return Style(color=colour, bgcolor=background, bold=bold)


def _palette(**colours: str) -> Palette:
    return Palette(tuple(colours.get(ink.name.lower(), "") for ink in Ink))


FULL_COLOUR = _palette(
    tray="#1d3557",
    die="#f3ead3",
    lit="#ffc145",
    last="#ff8c42",
    marked="#7fdccb",
    found="#8ee59b",
    shadow="#b3a784",
    link="#ff8c42",
    letter="#1b1b24",
    lit_letter="#1b1b24",
    faded="#3d5474",
    faded_letter="#9fb0c8",
    count="#1f6f63",
    badge="#9a2b0e",
    number="#ffffff",
)

# Left to Rich, the nearest of 256 would be pink dice on teal.
MANY_COLOURS = _palette(
    tray="#00005f",
    die="#ffffd7",
    lit="#ffd75f",
    last="#ff875f",
    marked="#87ffd7",
    found="#87ff87",
    shadow="#afaf87",
    link="#ff875f",
    letter="#000000",
    lit_letter="#000000",
    faded="#5f5f87",
    faded_letter="#afafd7",
    count="#005f5f",
    badge="#af0000",
    number="#ffffff",
)

# The exact values that Rich maps to the terminal's own 16.
SIXTEEN_COLOURS = _palette(
    tray="#0000aa",
    die="#ffffff",
    lit="#ffff55",
    last="#ffff55",
    marked="#55ffff",
    found="#55ff55",
    shadow="#aaaaaa",
    link="#ff5555",
    letter="#000000",
    lit_letter="#000000",
    faded="#555555",
    faded_letter="#aaaaaa",
    count="#aa00aa",
    badge="#aa0000",
    number="#ffffff",
)

# A pixel is on or off, so a lit die is its own negative.
NO_COLOUR = _palette(die="on", link="on", lit_letter="on", badge="on", count="on")


def palette_for(colour_system: str | None) -> Palette:
    """The palette for a terminal, given Rich's name for the colours that it can show."""
    limited = {"256": MANY_COLOURS, "standard": SIXTEEN_COLOURS, "windows": SIXTEEN_COLOURS}
    return limited.get(colour_system or "", FULL_COLOUR)
