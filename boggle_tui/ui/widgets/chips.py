"""How words are marked. Every colour comes with a sign."""

from collections.abc import Collection, Sequence

from boggle_tui.play.marks import Mark
from boggle_tui.text.words import mark_name
from boggle_tui.ui.widgets.word_panel import Chip

# Each sign's mark and style, in the order in which signs are written.
_SIGNS = {
    "(": (Mark.SHARED, "strike $quiet"),
    "✗": (Mark.REFUSED, "$error"),
    "★": (Mark.UNIQUE, "bold $success"),
    "✓": (Mark.AFTER_TIME, "$success"),
    "+": (Mark.PLANTED, "bold $secondary"),
    "~": (Mark.NEAR_MISS, "$warning"),
    "?": (Mark.HINTED, "$quiet"),
    "*": (Mark.RARE, "$primary"),
}


def marked_chip(word: str, shown: str, marks: Collection[Mark]) -> Chip:
    """A word panel's item that reads as `shown`, with a sign for each mark, such as `*` for rare.

    Its colour is that of the first sign. A shared word is put in brackets.
    """
    signs = "".join(sign for sign, (mark, _) in _SIGNS.items() if mark in marks)
    # Brackets, as any cross after a word would read as its last letter.
    text = f"({shown}){signs[1:]}" if Mark.SHARED in marks else shown + signs
    return Chip(word, text, _SIGNS[signs[0]][1] if signs else "", signs=signs)


def legend(chips: Sequence[Chip]) -> str:
    """What the signs on these chips mean, such as `? hinted * rare`."""
    signs = {sign for chip in chips for sign in chip.signs}
    names = ((sign, mark_name(mark)) for sign, (mark, _) in _SIGNS.items() if sign in signs)
    return " ".join(f"({name})" if sign == "(" else f"{sign} {name}" for sign, name in names)
