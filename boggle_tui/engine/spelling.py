"""One spelling for each word: lower case, and no accent that the alphabet lacks."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple
from unicodedata import category, decomposition, name, normalize

WESTERN_CODE_PAGE = "Windows-1252"

_TURKISH_CASE_PAIRS = (("I", "ı"), ("İ", "i"))
# What Unicode doesn't take apart, as it is written where the letter is lacking.
_STAND_INS = {
    **dict(zip("ßæœþŀ", ("ss", "ae", "oe", "th", "l"), strict=True)),
    **dict(zip("ðđħıłø", "ddhilo", strict=True)),
    **dict(zip("ёѐѝ", "ееи", strict=True)),
    # Hebrew's five letters that change their shape at the end of a word.
    **dict(zip("ךםןףץ", "כמנפצ", strict=True)),
}
# In other scripts a mark makes another letter, or is a vowel: й, が, कि.
_SCRIPTS_WITH_ACCENTS = ("LATIN", "FULLWIDTH LATIN", "GREEK")
# Marks that spelling can do without: loose accents, and Hebrew and Arabic vowel points.
_OPTIONAL_MARKS = (("\u0300", "\u036f"), ("\u0591", "\u05c7"), ("\u064b", "\u0652"))


class Alphabet(NamedTuple):
    """The letters that a language's words are played in, and how they are written."""

    own_letters: str = ""
    """The letters beyond a to z that count as letters of their own, as Ñ does in Spanish."""
    stand_ins: tuple[tuple[str, str], ...] = ()
    """How the language itself writes a letter that the dice lack, as German writes Ö as OE.

    An empty one drops its character, as Ukrainian words are played without their apostrophe.
    """
    vowels: str = "aeiou"
    case_pairs: tuple[tuple[str, str], ...] = ()
    """Each capital whose small letter is not the usual one, as Turkish pairs I with ı."""
    code_page: str = WESTERN_CODE_PAGE
    """The encoding in which Windows saves the language's text when it doesn't use Unicode."""

    @property
    def is_latin(self) -> bool:
        """Whether it is a to z plus `own_letters`. In another script, those are all its letters."""
        return any(vowel.isascii() for vowel in self.vowels)

    def has_accent(self, text: str) -> bool:
        """Whether the text says more than the dice can, as `côte` does in French, or `всё`."""
        return self.fold(text) != self.lower(text)

    def with_faces(self, faces: Iterable[str]) -> "Alphabet":
        """This alphabet, with every letter on the faces as a letter of its own.

        A face with the dotless ı brings the Turkish case rule too.
        """
        letters = {letter for letter in "".join(faces) if not letter.isascii()}
        return self._replace(
            own_letters="".join(sorted(letters.union(self.own_letters))),
            case_pairs=_TURKISH_CASE_PAIRS if "ı" in letters else self.case_pairs,
        )

    def lower(self, text: str) -> str:
        """The text in lower case by this alphabet's case rule, with its accents kept."""
        for capital, small in self.case_pairs:
            text = composed(text).replace(capital, small)
        return lower(text)

    def upper(self, text: str) -> str:
        """The text in capitals by this alphabet's case rule: Turkish `diş` is `DİŞ`."""
        for capital, small in self.case_pairs:
            text = text.replace(small, capital)
        return text.upper()

    def fold(self, text: str) -> str:
        """The text as it is played: in lower case, without accents that this alphabet lacks."""
        text = self.lower(text)
        if not text.isascii():
            for char in set(_foldable_character(self.own_letters).findall(text)):
                text = text.replace(char, self._plain(char))
        return text

    def face(self, text: str) -> str:
        """A die's face as it is played: in lower case, and with its accents.

        Another shape of one of this alphabet's own letters becomes that letter: Romanian ş is ș.
        """
        face = self.lower(text)
        for shape, letter in self.stand_ins:
            if letter and letter in self.own_letters:
                face = face.replace(shape, letter)
        return face

    def _plain(self, char: str) -> str:
        """The letters that a lower-case character is played as: `e` for é, and `ss` for ß."""
        if char in self.own_letters:
            return char
        if (stand_in := dict(self.stand_ins).get(char, _STAND_INS.get(char))) is not None:
            return stand_in
        if is_mark(char):
            return "" if any(first <= char <= last for first, last in _OPTIONAL_MARKS) else char
        codes = [code for code in decomposition(char).split() if not code.startswith("<")]
        if codes and char.isalpha() and name(char, "").startswith(_SCRIPTS_WITH_ACCENTS):
            # One accent at a time, so that ế stops at ê on dice that have it.
            return "".join(self._plain(lower(chr(int(code, 16)))) for code in codes)
        return char


A_TO_Z = Alphabet()


@cache
def _foldable_character(own_letters: str) -> re.Pattern[str]:
    """A pattern for a character that folding may change: an apostrophe, or a foreign letter."""
    # The two ranges are all of ASCII but the apostrophe.
    return re.compile(f"[^\\0-&(-\\x7f{own_letters}]")


def lower(text: str) -> str:
    """The text in lower case, with each accent joined to its letter."""
    if text.isascii():
        return text.lower()
    text = composed(text).replace("İ", "i")
    # A die's Σ has to serve at the end of a word too.
    return composed(text.lower()).replace("ς", "σ")


def composed(text: str) -> str:
    """The text with each letter and its accent as one character. macOS stores them apart."""
    return normalize("NFC", text)


def is_word(text: str) -> bool:
    """Whether the text is all letters, counting the vowel signs that some scripts add to them."""
    if text.isalpha() or text.isascii():
        return text.isalpha()
    return text[0].isalpha() and all(char.isalpha() or is_mark(char) for char in text)


def is_mark(char: str) -> bool:
    """Whether the character is a combining accent or vowel sign."""
    return category(char).startswith("M")
