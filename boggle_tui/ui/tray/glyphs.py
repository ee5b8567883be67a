"""The large letters, drawn in glyphs.txt at three heights.

A name such as `Ä:5` is for a drawing that is taller than the letters of height 5 that it goes with.
"""

from functools import cache
from pathlib import Path

from boggle_tui.ui.tray.sizes import DieSize

Glyph = tuple[str, ...]
"""Rows of pixels, with `#` for ink."""

DICE_LETTERS = Path(__file__).with_suffix(".txt")

_MARGINS = 2


def glyph(face: str, size: DieSize) -> Glyph | None:
    """The face's large letter for dice of that size, or None if it must be shown as text.

    That is so for a face with no drawing, and for one whose accent has no room. `face` is as it is
    printed on the die, so that the Turkish İ and I each have their own letter.
    """
    if is_too_tall(face, size):
        return None
    rows, scale = _drawing(face, size), size.scale
    scaled = ("".join(pixel * scale for pixel in row) for row in rows for _ in range(scale))
    return tuple(scaled) or None


def is_too_tall(face: str, size: DieSize) -> bool:
    """Whether the face has a large letter, but dice of that size have no room for its accent."""
    return len(_drawing(face, size)) * size.scale > size.height - _MARGINS


def _drawing(face: str, size: DieSize) -> Glyph:
    return glyphs_in(DICE_LETTERS).get((face.lower(), size.letter), ())


@cache
def glyphs_in(file: Path) -> dict[tuple[str, int], Glyph]:
    """Every drawing in the file, by its face and the height of the letters it goes with."""
    glyphs = {}
    for block in file.read_text("utf-8").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for name, *drawing in zip(names, *rows, strict=True):
            # A face may itself be a colon.
            rest, _, height = name[1:].partition(":")
            glyphs[(name[0] + rest).lower(), int(height or len(rows))] = tuple(drawing)
    return glyphs
