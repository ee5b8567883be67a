"""The large letters, drawn in glyphs.txt at three heights."""

from functools import cache
from pathlib import Path

Glyph = tuple[str, ...]
"""Rows of pixels, with `#` for ink."""


def glyph(face: str, height: int, scale: int) -> Glyph | None:
    """None for a face that has no large letter, which is then shown as text."""
    rows = _glyphs().get((face, height), ())
    scaled = ("".join(pixel * scale for pixel in row) for row in rows for _ in range(scale))
    return tuple(scaled) or None


@cache
def _glyphs() -> dict[tuple[str, int], Glyph]:
    glyphs = {}
    for block in Path(__file__).with_suffix(".txt").read_text("utf-8").split("\n\n"):
        faces, *rows = (line.split() for line in block.splitlines())
        for face, *drawing in zip(faces, *rows, strict=True):
            glyphs[face.lower(), len(rows)] = tuple(drawing)
    return glyphs
