"""The grid of faces, and which dice touch."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.spelling import A_TO_Z, Alphabet

BLANK = "#"
MOST_DICE = 200 * 200
TOO_MANY_DICE = f"more than the limit of {MOST_DICE:,} dice (200x200)"

Path = tuple[int, ...]
"""Cells in the order of a word's letters."""

_Item = TypeVar("_Item")


class Tray(NamedTuple):
    """A board: its dice's top faces in lower case, row by row. A cell is an index into `faces`."""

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
        """The rows of faces, as they are printed on the dice: `A`, `Qu`."""
        return self.grid_in(A_TO_Z)

    def grid_in(self, alphabet: Alphabet) -> list[list[str]]:
        """The `grid`, with that alphabet's capitals."""
        return self.in_rows([label(face, alphabet) for face in self.faces])

    def in_rows(self, items: list[_Item]) -> list[list[_Item]]:
        """A list with an item for each cell, cut into the tray's rows."""
        return [items[at : at + self.columns] for at in range(0, len(items), self.columns)]

    def __str__(self) -> str:
        """The tray as text that `parse_board` reads back: `HAHI/VWOS/EESE/TIPW`."""
        return self.text_in(A_TO_Z)

    def text_in(self, alphabet: Alphabet) -> str:
        """The tray as text that `parse_board` reads back when it is given that alphabet."""
        labels = {face: label(face, alphabet) for face in set(self.faces)}
        # A capital that doesn't lead back to its letter, as an English I doesn't to ı, is not used.
        written = {face: it if alphabet.lower(it) == face else face for face, it in labels.items()}
        # Run together, a small letter or a pair other than Qu could be read in two ways.
        spaced = any(it.islower() or (len(it) > 1 and it != "Qu") for it in written.values())
        shown = [written[face] for face in self.faces]
        if spaced and self.columns == 1:
            shown = [f"({text})" for text in shown]
        gap = " " if spaced else ""
        text = "/".join(gap.join(row) for row in self.in_rows(shown))
        # Without a slash, one row of 16 would be read as a 4x4.
        return f"{text}/" if self.rows == 1 else text


def check_size(rows: int, columns: int, where: str = "") -> None:
    """Raise `InputError` unless a board may have this size. `where` starts the message."""
    if rows < 1 or columns < 1:
        raise InputError(f"{where}the board is empty")
    if rows * columns > MOST_DICE:
        raise InputError(f"{where}the board has {TOO_MANY_DICE}")


def with_lone_q(faces: Iterable[str]) -> tuple[str, ...]:
    """The faces with each Qu turned into a plain Q, as on French dice."""
    return tuple("q" if face == "qu" else face for face in faces)


def label(face: str, alphabet: Alphabet = A_TO_Z) -> str:
    """A face as it is printed on its die, with a capital: `A`, `Qu`."""
    capital = alphabet.upper(face[:1])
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
