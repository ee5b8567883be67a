"""A tray as a table of dice, and a word's path as a small picture."""

from collections.abc import Iterable
from html import escape

from boggle_tui.engine.tray import BLANK, Path, Tray
from boggle_tui.sheet.design import Design

_CROSS = "×"
# From one die's centre to the next, in a picture's own units.
_PITCH = 20


def elements(tag: str, contents: Iterable[str]) -> str:
    """Each piece of HTML in an element of that tag, one to a line."""
    return "".join(f"<{tag}>{content}</{tag}>\n" for content in contents)


def tray_table(tray: Tray, design: Design) -> str:
    dice = [_die(face, design) for face in tray.faces]
    board = tray.text_in(design.language.alphabet)
    rows = elements("tr", map("".join, tray.in_rows(dice)))
    return (
        f'<table class="tray" style="--side: {tray.columns}" data-board="{escape(board)}">'
        f"{rows}</table>"
    )


def path_picture(tray: Tray, path: Path, design: Design) -> str:
    """An SVG of the tray, with the path's letters ringed and joined, and its first in black."""
    width, height = tray.columns * _PITCH, tray.rows * _PITCH
    corners = " ".join(f"{x},{y}" for x, y in (_centre(tray, cell) for cell in path))
    letters = "".join(_letter(tray, cell, path, design) for cell in range(len(tray.faces)))
    return (
        f'<svg viewBox="-2 -2 {width + 4} {height + 4}" style="--side: {tray.columns}" '
        'aria-hidden="true">'
        f'<rect x="-1" y="-1" width="{width + 2}" height="{height + 2}" rx="6"/>'
        f'<polyline points="{corners}"/>{letters}</svg>'
    )


def _die(face: str, design: Design) -> str:
    if face == BLANK:
        # Translators: What a screen reader calls the crossed square, which has no letter.
        name = design.wording.pgettext("sheet", "blank").replace('"', "&quot;")
        return f'<td class="blank" aria-label="{name}">{_CROSS}</td>'
    kind = "" if len(face) == 1 else f' class="wide" style="--letters: {len(face)}"'
    return f"<td{kind}>{escape(design.face(face))}</td>"


def _letter(tray: Tray, cell: int, path: Path, design: Design) -> str:
    face, (x, y) = tray.faces[cell], _centre(tray, cell)
    shown = _CROSS if face == BLANK else escape(design.face(face))
    size = "" if len(face) == 1 else f' style="font-size: {14 / len(face):.1f}px"'
    text = f'<text x="{x}" y="{y}"{size}>{shown}</text>'
    if cell not in path:
        return text
    kind = "step first" if cell == path[0] else "step"
    return f'<g class="{kind}"><circle cx="{x}" cy="{y}" r="6.8"/>{text}</g>'


def _centre(tray: Tray, cell: int) -> tuple[int, int]:
    row, column = divmod(cell, tray.columns)
    return column * _PITCH + _PITCH // 2, row * _PITCH + _PITCH // 2
