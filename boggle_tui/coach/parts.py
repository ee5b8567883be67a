"""The parts of a tray that a player can tell by name: its corners and its edges."""

from enum import Enum, auto

from boggle_tui.engine import Tray
from boggle_tui.engine.tray import BLANK, Path

# On a narrower tray, a corner would reach the far side.
_SHORTEST_SIDE = 3


class Part(Enum):
    """A corner of two dice by two, or a whole outer row or column."""

    TOP_LEFT = auto()
    TOP_RIGHT = auto()
    BOTTOM_LEFT = auto()
    BOTTOM_RIGHT = auto()
    TOP_ROW = auto()
    BOTTOM_ROW = auto()
    LEFT_EDGE = auto()
    RIGHT_EDGE = auto()


def parts_of(tray: Tray) -> dict[Part, Path]:
    """The cells of each part, without blanks. A tray under three dice a side has no parts."""
    if min(tray.rows, tray.columns) < _SHORTEST_SIDE:
        return {}
    rows, columns = range(tray.rows), range(tray.columns)
    blocks = {
        Part.TOP_LEFT: (rows[:2], columns[:2]),
        Part.TOP_RIGHT: (rows[:2], columns[-2:]),
        Part.BOTTOM_LEFT: (rows[-2:], columns[:2]),
        Part.BOTTOM_RIGHT: (rows[-2:], columns[-2:]),
        Part.TOP_ROW: (rows[:1], columns),
        Part.BOTTOM_ROW: (rows[-1:], columns),
        Part.LEFT_EDGE: (rows, columns[:1]),
        Part.RIGHT_EDGE: (rows, columns[-1:]),
    }
    return {part: _dice_in(tray, *block) for part, block in blocks.items()}


def _dice_in(tray: Tray, rows: range, columns: range) -> Path:
    cells = (row * tray.columns + column for row in rows for column in columns)
    return tuple(cell for cell in cells if tray.faces[cell] != BLANK)
