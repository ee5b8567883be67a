"""Spelling words that would be planted as other words, as año is as ANO on English dice."""

from collections.abc import Iterator, Mapping

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import label
from boggle_tui.language import catalogue
from boggle_tui.language.model import Language


def lost_letters(spelling: Mapping[str, str], language: Language) -> Iterator[str]:
    """A warning for each letter that a word loses. `spelling` has each word as it was written."""
    for word, written in spelling.items():
        for letter in dict.fromkeys(language.alphabet.lower(written)):
            if _is_lost(letter, word, language):
                yield (
                    f"{written} loses its {label(letter)} and is planted as {word.upper()}; "
                    + ", and ".join(_remedies(letter))
                )


def _is_lost(letter: str, word: str, language: Language) -> bool:
    """Whether the letter folds away, and is no accent of this language but a letter of another."""
    if _keeps(language.alphabet, letter) or not _remedies(letter):
        return False
    # One language's letter is another's accent: French writes Ç, and Spanish Ü.
    native_words = (word, *language.words("everyday"))
    return not any(letter in language.spelled(it).lower() for it in native_words)


def _remedies(letter: str) -> list[str]:
    """A phrase for each shipped language that keeps the letter, such as `--lang es has...`."""
    return [
        f"--lang {code} has that letter"
        if letter in alphabet.own_letters
        else f"--lang {code} writes it as {alphabet.fold(letter).upper()}"
        for code in catalogue.codes()
        if _keeps(alphabet := catalogue.language(code).alphabet, letter)
    ]


def _keeps(alphabet: Alphabet, letter: str) -> bool:
    """Whether the alphabet has the letter as its own, or has a stand-in for it, as AE is for Ä."""
    return letter in alphabet.own_letters or letter in dict(alphabet.stand_ins)
