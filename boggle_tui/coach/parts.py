"""The parts of a tray that a player can tell by name: its corners and its edges."""

from boggle_tui.engine import Tray
from boggle_tui.engine.tray import BLANK, Path

# On a narrower tray, a corner would reach the far side.
_SHORTEST_SIDE = 3


def parts_of(tray: Tray) -> dict[str, Path]:
    """A corner is two dice by two, and an edge is a whole row or column."""
    if min(tray.rows, tray.columns) < _SHORTEST_SIDE:
        return {}
    rows, columns = range(tray.rows), range(tray.columns)
    blocks = {
        "at the top left": (rows[:2], columns[:2]),
        "at the top right": (rows[:2], columns[-2:]),
        "at the bottom left": (rows[-2:], columns[:2]),
        "at the bottom right": (rows[-2:], columns[-2:]),
        "in the top row": (rows[:1], columns),
        "in the bottom row": (rows[-1:], columns),
        "on the left edge": (rows, columns[:1]),
        "on the right edge": (rows, columns[-1:]),
    }
    return {place: _dice_in(tray, *block) for place, block in blocks.items()}


def _dice_in(tray: Tray, rows: range, columns: range) -> Path:
    cells = (row * tray.columns + column for row in rows for column in columns)
    return tuple(cell for cell in cells if tray.faces[cell] != BLANK)
