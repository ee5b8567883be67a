"""How words are marked. Every colour comes with a sign."""

from collections.abc import Collection, Iterable, Sequence

from boggle_tui.play.reckoning import Reckoning
from boggle_tui.ui.widgets.word_panel import Chip

_MARKS = {
    "+": ("planted", "bold $secondary"),
    "~": ("near miss", "$warning"),
    "?": ("hinted", "$quiet"),
    "*": ("rare", "$primary"),
    "×": ("shared", ""),
}


def marked_chip(word: str, marks: Collection[str]) -> Chip:
    signs = "".join(sign for sign, (name, _) in _MARKS.items() if name in marks)
    return Chip(word, word + signs, _MARKS[signs[0]][1] if signs else "")


def reckoning_chips(words: Iterable[str], reckoning: Reckoning) -> list[Chip]:
    return [
        Chip(word, reckoning.shown(word) + "×", "strike $quiet")
        if word in reckoning.shared
        else Chip(word, reckoning.shown(word))
        for word in words
    ]


def legend(chips: Sequence[Chip]) -> str:
    signs = {sign for chip in chips for sign in chip.text[len(chip.word) :]}
    return " ".join(f"{sign} {name}" for sign, (name, _) in _MARKS.items() if sign in signs)
