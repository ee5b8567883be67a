"""Hints in steps: the starting die, then the length and definition, then a letter at a time."""

import re
from typing import NamedTuple
from zlib import crc32

from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.engine.tray import Path
from boggle_tui.language.model import Language
from boggle_tui.play.kinship import rough_stem
from boggle_tui.play.round import Round

_BEST_LENGTH = 5


class Hint(NamedTuple):
    """What has been given away so far about one word."""

    cells: Path
    """The start of the word's path."""
    letters: str
    """What those dice show."""
    length: int | None = None
    """The word's length, from the second hint on."""
    part_of_speech: str = ""
    gloss: str = ""
    """The word's first definition, with the word and its relatives replaced by `…`."""
    defines_base_form: bool = False
    """Whether the definition is that of another word, such as wolf for wolves."""


def take_hint(round: Round, everyday: frozenset[str]) -> None:
    """Record one more hint for the player whose turn it is. `current_hint` then gives it.

    It is on the word being hinted at or, once that is found, on a new one. Planted words are
    preferred, and then `everyday` ones. With no word left, it does nothing.
    """
    word = _hinted_word(round) or min(
        round.unfound.intersection(round.planted) or round.unfound,
        key=lambda word: _unsuitability(word, everyday, round.language),
        default=None,
    )
    if word is not None:
        round.player.hints[word] = round.player.hints.get(word, 0) + 1


def current_hint(round: Round) -> Hint | None:
    """The hint that the player should see now, or None if no hinted word is still to be found."""
    word = _hinted_word(round)
    if word is None:
        return None
    step = round.player.hints[word]
    cells = (trace_promptly(round.tray, word) or ())[: max(step - 1, 1)]
    shown = "".join(round.tray.faces[cell] for cell in cells)
    hint = Hint(cells, shown)
    if step == 1:
        return hint
    return _with_definition(hint._replace(length=len(word)), word, round.language)


def _hinted_word(round: Round) -> str | None:
    """The word that the player has had a hint for and has yet to enter, or None."""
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


def _with_definition(hint: Hint, word: str, language: Language) -> Hint:
    senses = language.define(word)
    if not senses:
        return hint
    lemma, part, gloss = senses[0]
    forms = "|".join(map(re.escape, (word, language.spelled(word), rough_stem(lemma))))
    return hint._replace(
        part_of_speech=part,
        gloss=re.sub(rf"\b(?:{forms})\w*", "…", gloss, flags=re.IGNORECASE),
        defines_base_form=language.alphabet.fold(lemma) != word,
    )
