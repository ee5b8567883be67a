"""Clues to a teacher's words, which never give the word away."""

import re

from boggle_tui.boards.spelling.reading import SpellingWord
from boggle_tui.engine.spelling import is_word
from boggle_tui.language.model import Language
from boggle_tui.play.kinship import SHORTEST_STEM, rough_stem
from boggle_tui.play.verdicts import played

_GAP = "…"
_WORD = r"[^\W\d_]+(?:[-'’][^\W\d_]+)*"


def teachers_clue(entry: SpellingWord, language: Language) -> str:
    """The clue in the teacher's table, with a gap for the word, or "" if there is none to use.

    A translation that only resembles the word, as héron does heron, is left whole.
    """
    forms = _forms(entry.written, language)

    def is_the_word(word: str) -> bool:
        letters = played(word, language.alphabet)
        is_form = not forms.isdisjoint([letters, *language.base_forms(letters)])
        spellings = (entry.written.lower(), language.spelled(letters).lower())
        return is_form and word.lower() in spellings

    if gapped := _with_gaps(entry.clue, forms, language):
        return gapped
    gives_it_away = any(map(is_the_word, re.findall(_WORD, entry.clue)))
    return "" if gives_it_away else entry.clue


def our_clue(entry: SpellingWord, language: Language) -> str:
    """The word's first definition, with gaps for it and its relatives, or "" if there is none."""
    # By its letters alone, we'll would be defined as a well.
    if not is_word(language.alphabet.fold(entry.written)):
        return ""
    senses = language.define(played(entry.written, language.alphabet), entry.written)
    forms = _forms(entry.written, language)
    stems = set(map(rough_stem, forms))
    return next(filter(None, (_with_gaps(sense.gloss, stems, language) for sense in senses)), "")


def _forms(written: str, language: Language) -> set[str]:
    """What a clue must not show: the entry, each word of it and their base forms, as played."""
    parts = [written, *re.split(r"[ /-]", written)]
    words = {word for part in parts if len(word := played(part, language.alphabet)) > 2}
    return words.union(*map(language.base_forms, words), [played(written, language.alphabet)])


def _with_gaps(clue: str, forms: set[str], language: Language) -> str:
    """The clue with a gap for each word that shows a form, or "" if too little is left."""

    def shows_a_form(word: str) -> bool:
        pieces = [played(piece, language.alphabet) for piece in (word, *re.split("[-'’]", word))]
        # A short form lies within many words by chance, as car does in carry.
        return any(
            form in piece if len(form) >= SHORTEST_STEM else form in (piece, piece[:-1])
            for form in forms
            for piece in pieces
        )

    gapped = re.sub(_WORD, lambda word: _GAP if shows_a_form(word[0]) else word[0], clue)
    enough_is_left = gapped == clue or len(re.findall(_WORD, gapped)) > 1
    return gapped if enough_is_left else ""
