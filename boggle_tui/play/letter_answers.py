"""The answer of the letter check to one string."""

from typing import NamedTuple

from boggle_tui.engine import Tray
from boggle_tui.engine.letter_check import check_letters
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.play.modes import LONGEST_GUESS
from boggle_tui.play.verdicts import tidy


class LetterAnswer(NamedTuple):
    """Whether a tray has the letters of a string."""

    text: str
    used: tuple[int, ...] = ()
    """The cells whose dice supply its letters."""
    lacking: tuple[str, ...] = ()
    """The letters that no die was left for."""
    too_long: bool = False

    @property
    def found(self) -> bool:
        return not (self.lacking or self.too_long)


def answer_letters(tray: Tray, typed: str, alphabet: Alphabet) -> LetterAnswer:
    """Check what was typed against the tray's letters, whether or not their dice touch."""
    text = tidy(typed, alphabet)
    if len(text) > LONGEST_GUESS:
        return LetterAnswer(text, too_long=True)
    used, lacking = check_letters(tray, text)
    return LetterAnswer(text, used, tuple(lacking))
