"""The box on a pupil's page that lists the spelling words, or the clues to them."""

import re
from html import escape
from math import ceil, sqrt
from typing import NamedTuple

from boggle_tui.boards.classroom import ClassBoard
from boggle_tui.play.verdicts import played
from boggle_tui.sheet.design import Design
from boggle_tui.sheet.drawing import elements
from boggle_tui.text.formatting import shortened

_LONGEST_CLUE = 120
_BREAKS = {" ": "/", "-": "-", "'": "’", "’": "’"}
# A line is measured in letters. A tick box and its gaps take the room of about four.
_LETTERS_A_LINE = 74
_TICK_BOX = 4
_LENGTH_NOTE = 12
_MOST_LINES = 6
_LINE_MM = 6.2
_FRAME_MM = 11


class Bank(NamedTuple):
    """The box of words or clues on a pupil's page, which teachers call a word bank."""

    html: str = ""
    height_mm: float = 0
    """About how much of the page it takes."""


def bank(board: ClassBoard, design: Design) -> Bank:
    """The board's box of clues or of words, which is empty unless the design asks for one."""
    say, words = design.wording, sorted(board.spelling, key=design.alphabetical)
    if words and design.clues is not None:
        clues = sorted((clue_to(word, design), len(word)) for word in words)
        return _box(
            say.ngettext("Find the word for this clue", "Find a word for each clue", len(words)),
            [f"<span>{escape(it)} <small>({say.letters(n)})</small></span>" for it, n in clues],
            [len(clue) + _LENGTH_NOTE for clue, _ in clues],
        )
    if words and design.bank:
        return _box(
            say.ngettext("Find this word", "Find these words", len(words)),
            list(map(design.word_html, words)),
            [len(design.spelled(word)) for word in words],
        )
    return Bank()


def clue_to(word: str, design: Design) -> str:
    """The word's clue, cut to fit. A word without one gets its first letter and blanks."""
    clue = (design.clues or {}).get(word)
    return shortened(clue, _LONGEST_CLUE) if clue else _blanks(word, design)


def _blanks(word: str, design: Design) -> str:
    """The first letter and a blank for each other, with any breaks: `A / _ _ _` for `a lot`."""
    written = design.spelled(word).partition("/")[0]
    marks = [
        _BREAKS.get(piece) or "_" * len(played(piece, design.language.alphabet))
        for piece in re.split(f"([{re.escape(''.join(_BREAKS))}])", written)
    ]
    spaced = " ".join("".join(marks))
    return spaced.replace("_", design.face(word[0]), 1)


def _box(legend: str, items: list[str], lengths: list[int]) -> Bank:
    """A box of items with those lengths, in as many columns as fit, in smaller type if need be."""
    columns = max(_LETTERS_A_LINE // (max(lengths) + _TICK_BOX), 1)
    lines = ceil(sum(ceil((it + _TICK_BOX) / _LETTERS_A_LINE) for it in lengths) / columns)
    rows = ceil(len(items) / columns)
    # Smaller type saves lines that wrapped, but each row still needs one.
    scale = min(1, sqrt(_MOST_LINES / lines), (_MOST_LINES + 2) / rows)
    html = f"""<fieldset class="bank" style="--scale: {scale:.2f}; --columns: {columns}">
<legend>{legend}</legend>
<ul>{elements("li", items)}</ul>
</fieldset>"""
    return Bank(html, _FRAME_MM + max(lines * scale, rows) * scale * _LINE_MM)
