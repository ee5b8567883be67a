"""One spelling for each word: lower case, and no accent that the alphabet lacks."""

from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import category, decomposition, name, normalize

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
    """The letters that words are played in."""

    own_letters: str = ""
    """Those beyond a to z that are letters in their own right, as Ñ is in Spanish."""
    stand_ins: tuple[tuple[str, str], ...] = ()
    """How the language itself writes a letter that the dice lack, as German writes Ö as OE."""

    @property
    def is_turkish(self) -> bool:
        return "ı" in self.own_letters

    def with_faces(self, faces: Iterable[str]) -> "Alphabet":
        """Whatever a die carries is a letter."""
        letters = {letter for letter in "".join(faces) if not letter.isascii()}
        return self._replace(own_letters="".join(sorted(letters.union(self.own_letters))))

    def lower(self, text: str) -> str:
        return lower(text, turkish=self.is_turkish)

    def fold(self, text: str) -> str:
        """Lower the case, and drop the accents that make no letter of this alphabet."""
        text = self.lower(text)
        if not text.isascii():
            for char in set(text):
                text = text.replace(char, self._plain(char))
        return text

    def _plain(self, char: str) -> str:
        if char.isascii() or char in self.own_letters:
            return char
        if stand_in := dict(self.stand_ins).get(char) or _STAND_INS.get(char):
            return stand_in
        if is_mark(char):
            return "" if any(first <= char <= last for first, last in _OPTIONAL_MARKS) else char
        codes = [code for code in decomposition(char).split() if not code.startswith("<")]
        if codes and char.isalpha() and name(char, "").startswith(_SCRIPTS_WITH_ACCENTS):
            # One accent at a time, so that ế stops at ê on dice that have it.
            return "".join(self._plain(lower(chr(int(code, 16)))) for code in codes)
        return char


def lower(text: str, *, turkish: bool = False) -> str:
    """Lower case, with each accent joined to its letter. In Turkish, I is the capital of ı."""
    if text.isascii() and not turkish:
        return text.lower()
    text = composed(text).replace("I", "ı" if turkish else "i").replace("İ", "i")
    # A die's Σ has to serve at the end of a word too.
    return composed(text.lower()).replace("ς", "σ")


def composed(text: str) -> str:
    """macOS stores é as an e and an accent. Make it one character."""
    return normalize("NFC", text)


def is_word(text: str) -> bool:
    """Letters only, with the vowel signs that some scripts hang on them."""
    if text.isalpha() or text.isascii():
        return text.isalpha()
    return text[0].isalpha() and all(char.isalpha() or is_mark(char) for char in text)


def is_mark(char: str) -> bool:
    return category(char).startswith("M")
