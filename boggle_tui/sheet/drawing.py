"""A tray as a table of dice, and a word's path as a small picture."""

from collections.abc import Iterable
from html import escape

from boggle_tui.engine.tray import BLANK, Path, Tray, label
from boggle_tui.sheet.wording import Wording

_CROSS = "×"
_PITCH = 20


def elements(tag: str, contents: Iterable[str]) -> str:
    """Each piece of HTML in an element of that tag, one to a line."""
    return "".join(f"<{tag}>{content}</{tag}>\n" for content in contents)


def tray_table(tray: Tray, wording: Wording) -> str:
    rows = elements("tr", ("".join(_die(face, wording) for face in row) for row in tray.grid))
    return (
        f'<table class="tray" style="--side: {tray.columns}" data-board="{escape(str(tray))}">'
        f"{rows}</table>"
    )


def path_picture(tray: Tray, path: Path) -> str:
    """An SVG of the tray, with the path's letters ringed and joined, and its first in black."""
    width, height = tray.columns * _PITCH, tray.rows * _PITCH
    corners = " ".join(f"{x},{y}" for x, y in (_centre(tray, cell) for cell in path))
    letters = "".join(_letter(tray, cell, path) for cell in range(len(tray.faces)))
    return (
        f'<svg viewBox="-2 -2 {width + 4} {height + 4}" aria-hidden="true">'
        f'<rect x="-1" y="-1" width="{width + 2}" height="{height + 2}" rx="6"/>'
        f'<polyline points="{corners}"/>{letters}</svg>'
    )


def _die(face: str, wording: Wording) -> str:
    if face == BLANK:
        return f'<td class="blank" aria-label="{wording.say("blank")}">{_CROSS}</td>'
    kind = "" if len(face) == 1 else f' class="wide" style="--letters: {len(face)}"'
    return f"<td{kind}>{escape(face)}</td>"


def _letter(tray: Tray, cell: int, path: Path) -> str:
    face, (x, y) = tray.faces[cell], _centre(tray, cell)
    shown = _CROSS if face == BLANK else escape(label(face))
    size = "" if len(face) == 1 else f' style="font-size: {14 / len(face):.1f}px"'
    text = f'<text x="{x}" y="{y}"{size}>{shown}</text>'
    if cell not in path:
        return text
    kind = "step first" if cell == path[0] else "step"
    return f'<g class="{kind}"><circle cx="{x}" cy="{y}" r="7"/>{text}</g>'


def _centre(tray: Tray, cell: int) -> tuple[int, int]:
    row, column = divmod(cell, tray.columns)
    return column * _PITCH + _PITCH // 2, row * _PITCH + _PITCH // 2
