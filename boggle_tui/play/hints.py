"""Hints in steps: the starting die, then the length and definition, then a letter at a time."""

import re
from typing import NamedTuple
from zlib import crc32

from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.engine.tray import Path, label
from boggle_tui.language.model import Language
from boggle_tui.play.round import Round

_BEST_LENGTH = 5


class Hint(NamedTuple):
    cells: Path
    """As much of the word's path as is given away."""
    letters: str
    """What those dice show."""
    length: int | None = None
    riddle: str = ""

    @property
    def clue(self) -> str:
        if self.length is None:
            return f"A word starts at the marked {label(self.letters)}."
        blanks = self.letters.upper().ljust(self.length, "_")
        return f"{blanks} ({self.length} letters)\n{self.riddle}".strip()


def take_hint(round: Round, everyday: frozenset[str]) -> None:
    """Go a step further with the hinted word, or begin on another once that one is found."""
    word = _hinted_word(round) or min(
        round.unfound.intersection(round.planted) or round.unfound,
        key=lambda word: _unsuitability(word, everyday, round.language),
        default=None,
    )
    if word is not None:
        round.player.hints[word] = round.player.hints.get(word, 0) + 1


def current_hint(round: Round) -> Hint | None:
    word = _hinted_word(round)
    if word is None:
        return None
    step = round.player.hints[word]
    cells = (trace_promptly(round.tray, word) or ())[: max(step - 1, 1)]
    shown = "".join(round.tray.faces[cell] for cell in cells)
    return (
        Hint(cells, shown)
        if step == 1
        else Hint(cells, shown, len(word), _riddle(word, round.language))
    )


def _hinted_word(round: Round) -> str | None:
    return next((word for word in round.player.hints if word not in round.player.guesses), None)


def _unsuitability(
    word: str, everyday: frozenset[str], language: Language
) -> tuple[bool, bool, int, int]:
    # The checksum breaks ties without giving away a place in the alphabet.
    return (
        word not in everyday,
        not any(sense.gloss for sense in language.define(word)),
        abs(len(word) - _BEST_LENGTH),
        crc32(word.encode()),
    )


def _riddle(word: str, language: Language) -> str:
    """The first definition, with the word itself and its relatives blanked out."""
    for lemma, part, gloss in language.define(word):
        stem = lemma[: max(len(lemma) - 2, 4)]
        forms = "|".join(map(re.escape, (word, language.spelled(word), stem)))
        blanked = re.sub(rf"\b(?:{forms})\w*", "…", gloss, flags=re.IGNORECASE)
        meaning = f"{part} {blanked}".strip()
        is_a_form = meaning and language.alphabet.fold(lemma) != word
        return f"A form of: {meaning}" if is_a_form else meaning
    return ""
