"""The grid of faces, and which dice touch."""

from functools import lru_cache
from typing import NamedTuple

BLANK = "#"

Path = tuple[int, ...]
"""Cells in the order of a word's letters."""


class Tray(NamedTuple):
    """The top faces in lower case, row by row. A cell is an index into `faces`."""

    faces: tuple[str, ...]
    columns: int

    @property
    def rows(self) -> int:
        return len(self.faces) // self.columns

    @property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the cells that touch it by a side or a corner."""
        return _neighbours(self.rows, self.columns)

    @property
    def grid(self) -> list[list[str]]:
        """The faces as they are printed on the dice: `A`, `Qu`."""
        labels = [label(face) for face in self.faces]
        return [labels[at : at + self.columns] for at in range(0, len(labels), self.columns)]

    def __str__(self) -> str:
        """The form that `parse_board` reads: `HAHI/VWOS/EESE/TIPW`."""
        gap = " " if any(len(face) > 1 and face != "qu" for face in self.faces) else ""
        return "/".join(gap.join(row) for row in self.grid) + ("/" if self.rows == 1 else "")


def label(face: str) -> str:
    capital = face[0].upper()
    # ß has no capital of one letter.
    return capital + face[1:] if len(capital) == 1 else face


@lru_cache(maxsize=8)
def _neighbours(rows: int, columns: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(
            near_row * columns + near_column
            for near_row in range(max(row - 1, 0), min(row + 2, rows))
            for near_column in range(max(column - 1, 0), min(column + 2, columns))
            if (near_row, near_column) != (row, column)
        )
        for row in range(rows)
        for column in range(columns)
    )
