"""Spelling words that would be planted as other words, as año is as ANO on English dice."""

from collections.abc import Iterator, Mapping
from itertools import chain

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import label
from boggle_tui.language import catalogue
from boggle_tui.language.model import Language

# These are letters in Romanian or Polish, but only in their own words: not in château or canción.
_OFTEN_ACCENTS = "âîó"


def lost_letters(spelling: Mapping[str, str], language: Language) -> Iterator[str]:
    """A warning for each letter of another language that a word loses, as año loses Ñ in English.

    `spelling` maps each word as it is played to the way it was written. An accent that this
    language itself uses gets no warning.
    """
    for word, written in spelling.items():
        for letter in dict.fromkeys(language.alphabet.lower(written)):
            is_lost = letter.islower() and _is_lost(letter, word, written, language)
            if is_lost and (remedies := _remedies(letter, written)):
                yield (
                    f"{written} loses its {label(letter)} and is planted as "
                    f"{language.alphabet.upper(word)}; " + ", and ".join(remedies)
                )


def _is_lost(letter: str, word: str, written: str, language: Language) -> bool:
    """Whether this language drops the mark on a letter of the word.

    It is False if this language writes the letter too, in the word or in an everyday word.
    """
    if language.alphabet.fold(letter) == letter or _keeps(language.alphabet, letter):
        return False
    # German writes ß as SS, and so does every other language.
    if len(language.alphabet.fold(letter)) > 1:
        return False
    # One language's letter is another's accent: French writes Ç, and Spanish Ü.
    everyday = map(language.spelled, language.words("everyday"))
    spellings = chain([language.spelled(word, written)], everyday)
    return not any(letter in spelling.lower() for spelling in spellings)


def _remedies(letter: str, written: str) -> list[str]:
    """A phrase such as `--lang es has that letter` for each shipped language that keeps it.

    A language that has a stand-in for the letter, as AE is for Ä, counts too.
    """
    base_codes = dict.fromkeys(catalogue.language(code).base_code for code in catalogue.codes())
    remedies = []
    for other in map(catalogue.language, base_codes):
        if _keeps_in_word(other, letter, written):
            stand_in = other.alphabet.upper(other.alphabet.fold(letter))
            is_own = letter in other.alphabet.own_letters
            remedy = "has that letter" if is_own else f"writes it as {stand_in}"
            remedies.append(f"--lang {other.code} {remedy}")
    return remedies


def _keeps_in_word(language: Language, letter: str, written: str) -> bool:
    """Whether the language keeps the letter and, if that is often a mere accent, has the word."""
    if not _keeps(language.alphabet, letter):
        return False
    word = language.alphabet.fold(written)
    return letter not in _OFTEN_ACCENTS or bool(language.base_forms(word))


def _keeps(alphabet: Alphabet, letter: str) -> bool:
    """Whether the alphabet has the letter as its own, or has a stand-in for it, as AE is for Ä."""
    return letter in alphabet.own_letters or letter in dict(alphabet.stand_ins)
