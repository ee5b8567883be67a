"""The sizes that dice come in. A pixel is one column wide and half a row high."""

from math import hypot
from typing import NamedTuple


class DieSize(NamedTuple):
    """The measurements of a die and its letter, and of the tile on which it is painted."""

    columns: int
    rows: int
    """The tile: one die and the gap around it, in terminal cells."""
    width: int
    height: int
    """The die, in pixels."""
    letter: int = 0
    """The height of the large letters before scaling, or 0 for ordinary text."""
    scale: int = 1
    shadow: int = 0

    @property
    def left(self) -> int:
        """The pixels between the tile's left edge and the die."""
        return (self.columns - self.width) // 2

    @property
    def top(self) -> int:
        """The pixels above the die in its tile: 1 where that centres a text letter, or else 0."""
        return 0 if self.letter else (self.height // 2 + 1) % 2

    def holds(self, x: int, y: int) -> bool:
        """Whether the tile's terminal cell at (x, y) lies in the circle that fits on the die."""
        across = (x + 0.5 - self.left) / self.width - 0.5
        down = (2 * y + 1 - self.top) / self.height - 0.5
        return hypot(across, down) <= 0.5

    def extent(self, columns: int, rows: int) -> tuple[int, int]:
        """The width and height in terminal cells of a tray with that many columns and rows.

        The gap below the last row is left out.
        """
        last_row = (self.top + self.height + self.shadow + 1) // 2
        return columns * self.columns, (rows - 1) * self.rows + last_row


TEXT_SIZES = (
    DieSize(3, 1, 2, 2),
    DieSize(4, 1, 3, 2),
    DieSize(4, 2, 3, 2),
    DieSize(5, 2, 3, 2),
    DieSize(6, 2, 5, 2),
    DieSize(6, 3, 5, 4),
    DieSize(7, 3, 5, 4),
    DieSize(9, 4, 7, 6),
    DieSize(11, 5, 9, 8),
)

LETTER_SIZES = (
    DieSize(10, 4, 7, 7, letter=5),
    DieSize(11, 5, 9, 9, letter=5),
    DieSize(13, 6, 11, 11, letter=7),
    DieSize(14, 7, 11, 11, letter=7, shadow=1),
    DieSize(16, 8, 13, 13, letter=7, shadow=1),
    DieSize(18, 9, 15, 15, letter=9, shadow=1),
    DieSize(20, 10, 17, 17, letter=9, shadow=1),
    DieSize(23, 11, 20, 18, letter=7, scale=2, shadow=1),
    DieSize(25, 12, 22, 20, letter=7, scale=2, shadow=1),
    DieSize(26, 13, 22, 22, letter=7, scale=2, shadow=1),
    DieSize(28, 14, 24, 24, letter=7, scale=2, shadow=1),
    DieSize(32, 16, 28, 28, letter=9, scale=2, shadow=1),
    DieSize(36, 18, 30, 30, letter=9, scale=2, shadow=2),
)


def largest_fit(columns: int, rows: int, width: int, height: int, *, text: bool) -> DieSize | None:
    """The largest dice with which such a tray fits in `width` by `height` cells, or None.

    With `text`, only dice with ordinary letters are considered.
    """

    def fits(size: DieSize) -> bool:
        needed_width, needed_height = size.extent(columns, rows)
        return needed_width <= width and needed_height <= height

    sizes = TEXT_SIZES if text else TEXT_SIZES + LETTER_SIZES
    return next(filter(fits, reversed(sizes)), None)
