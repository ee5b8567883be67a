"""What a guess can come to, and why."""

import re
from enum import Enum
from itertools import takewhile
from typing import NamedTuple

from boggle_tui.engine import Tray, points
from boggle_tui.engine.errors import printable
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tracing.paths import Obstacle, obstacle
from boggle_tui.play.modes import LONGEST_GUESS
from boggle_tui.play.vocabulary import Answers


class Verdict(Enum):
    """The judgement on one guess. Stored rounds and the live protocol hold these values."""

    FOUND = "found"
    REPEATED = "repeated"
    TOO_LATE = "too late"
    TOO_SHORT = "too short"
    TOO_LONG = "too long"
    NOT_IN_LIST = "not in list"
    MISSING_LETTER = "missing letter"
    NOT_ADJACENT = "not adjacent"
    DIE_REUSED = "die reused"
    STRUCK = "struck"


# The signs that an entry may have within it or around it, and that no die shows.
_SIGNS = r"(?<=[^\W\d])[-‐‑ '’‘ʼ´`.]+(?=[^\W\d]|$)|[!?]+$|^[¿¡'’]"
_BY_OBSTACLE = {
    None: Verdict.NOT_IN_LIST,
    Obstacle.MISSING_LETTER: Verdict.MISSING_LETTER,
    Obstacle.NOT_ADJACENT: Verdict.NOT_ADJACENT,
    Obstacle.DIE_REUSED: Verdict.DIE_REUSED,
}
# ZZ, then what the same key types on a Cyrillic layout, and the letter that sounds like it.
_STOP_WORDS = ("zz", "яя", "зз")


class Reply(NamedTuple):
    """The answer to one guess: the word in the form that is judged and stored, and its verdict."""

    word: str
    verdict: Verdict

    @property
    def points(self) -> int:
        return points(self.word) if self.verdict is Verdict.FOUND else 0


def split_words(text: str) -> list[str]:
    """The words of a line, which spaces or commas separate."""
    return text.replace(",", " ").split()


def until_stop(words: list[str]) -> tuple[list[str], bool]:
    """The words before any ZZ, which ends a turn, and whether there was one. Case is ignored."""
    before = list(takewhile(lambda word: word.lower() not in _STOP_WORDS, words))
    return before, len(before) < len(words)


def tidy(text: str, alphabet: Alphabet) -> str:
    """Typed text as it is judged and stored: in lower case, and spelled as the dice spell it.

    Unprintable characters are escaped. Text over `LONGEST_GUESS` letters is cut there, and ends in
    `…`.
    """
    word = printable(alphabet.fold(text))
    return word if len(word) <= LONGEST_GUESS else word[:LONGEST_GUESS] + "…"


def played(entry: str, alphabet: Alphabet) -> str:
    """The letters that stand for a teacher's entry on the dice: `icecream`, `couldnt`, `xray`."""
    return alphabet.fold(re.sub(_SIGNS, "", entry))


def judge(word: str, tray: Tray, answers: Answers, min_length: int) -> Verdict:
    """The verdict on a word that the player has not entered before."""
    if len(word) < min_length:
        return Verdict.TOO_SHORT
    if word in answers:
        return Verdict.FOUND
    if len(word) > LONGEST_GUESS:
        return Verdict.TOO_LONG
    return _BY_OBSTACLE[obstacle(tray, word)]
