"""How words are marked. Every colour comes with a sign."""

from collections.abc import Collection, Sequence

from boggle_tui.ui.widgets.word_panel import Chip

_MARKS = {
    "×": ("shared", "strike $quiet"),
    "✗": ("refused", "$error"),
    "★": ("unique", "bold $success"),
    "+": ("planted", "bold $secondary"),
    "~": ("near miss", "$warning"),
    "?": ("hinted", "$quiet"),
    "*": ("rare", "$primary"),
}


def marked_chip(word: str, shown: str, marks: Collection[str]) -> Chip:
    signs = "".join(sign for sign, (name, _) in _MARKS.items() if name in marks)
    return Chip(word, shown + signs, _MARKS[signs[0]][1] if signs else "", signs=signs)


def legend(chips: Sequence[Chip]) -> str:
    signs = {sign for chip in chips for sign in chip.signs}
    return " ".join(f"{sign} {name}" for sign, (name, _) in _MARKS.items() if sign in signs)
