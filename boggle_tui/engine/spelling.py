"""One spelling for each word: lower case, and no accent that the dice lack.

unicodedata is imported where it is used, because English text never needs it.
"""

from collections.abc import Iterable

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


def fold(text: str, keep: str = "") -> str:
    """Lower the case and drop accents, except from the letters in `keep`."""
    text = lower(text, turkish="ı" in keep)
    if not text.isascii():
        for char in set(text):
            text = text.replace(char, _plain(char, keep))
    return text


def lower(text: str, *, turkish: bool = False) -> str:
    """Lower case, with each accent joined to its letter. In Turkish, I is the capital of ı."""
    if text.isascii() and not turkish:
        return text.lower()
    text = composed(text).replace("I", "ı" if turkish else "i").replace("İ", "i")
    # A die's Σ has to serve at the end of a word too.
    return composed(text.lower()).replace("ς", "σ")


def composed(text: str) -> str:
    """macOS stores é as an e and an accent. Make it one character."""
    if text.isascii():
        return text
    from unicodedata import normalize

    return normalize("NFC", text)


def special_letters(faces: Iterable[str]) -> str:
    """The letters beyond a to z that these faces carry, to pass to `fold` as `keep`."""
    return "".join(sorted(char for char in set("".join(faces)) if not char.isascii()))


def is_word(text: str) -> bool:
    """Letters only, with the vowel signs that some scripts hang on them."""
    if text.isalpha() or text.isascii():
        return text.isalpha()
    return text[0].isalpha() and all(char.isalpha() or is_mark(char) for char in text)


def is_mark(char: str) -> bool:
    if char.isascii():
        return False
    from unicodedata import category

    return category(char).startswith("M")


def _plain(char: str, keep: str) -> str:
    from unicodedata import decomposition, name

    if char.isascii() or char in keep:
        return char
    if char in _STAND_INS:
        return _STAND_INS[char]
    if is_mark(char):
        return "" if any(first <= char <= last for first, last in _OPTIONAL_MARKS) else char
    codes = [code for code in decomposition(char).split() if not code.startswith("<")]
    if codes and char.isalpha() and name(char, "").startswith(_SCRIPTS_WITH_ACCENTS):
        # One accent at a time, so that ế stops at ê on dice that have it.
        return "".join(_plain(lower(chr(int(code, 16))), keep) for code in codes)
    return char
