"""The answer of the letter check to one string."""

from typing import NamedTuple

from boggle_tui.engine import Tray
from boggle_tui.engine.letter_check import check_letters
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import label
from boggle_tui.play.modes import LONGEST_GUESS
from boggle_tui.play.verdicts import Verdict, tidy


class LetterAnswer(NamedTuple):
    text: str
    used: tuple[int, ...]
    reason: str
    """Why it is not found; empty when it is."""

    @property
    def found(self) -> bool:
        return not self.reason


def answer_letters(tray: Tray, typed: str, alphabet: Alphabet) -> LetterAnswer:
    text = tidy(typed, alphabet)
    if len(text) > LONGEST_GUESS:
        return LetterAnswer(text, (), Verdict.TOO_LONG.reason(0))
    used, lacking = check_letters(tray, text)
    return LetterAnswer(text, used, f"lacks {' '.join(map(label, lacking))}" if lacking else "")
