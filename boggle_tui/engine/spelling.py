"""One spelling for each word: lower case, and no accent that the dice lack."""

from collections.abc import Iterable
from functools import lru_cache

# Letters that Unicode doesn't take apart, as they are written where they are lacking.
_SPELLED_OUT = {
    "ß": "ss",
    "æ": "ae",
    "œ": "oe",
    "þ": "th",
    "ð": "d",
    "đ": "d",
    "ħ": "h",
    "ı": "i",
    "ł": "l",
    "ø": "o",
    "ё": "е",
}
# Outside these, a mark makes another letter or is a vowel: й, が, कि.
_ALPHABETS_WITH_ACCENTS = ("LATIN", "GREEK")


def fold(text: str, keep: str = "") -> str:
    """Lower the case and drop accents, except from the letters in `keep`."""
    if text.isascii() and "ı" not in keep:
        return text.lower()
    return "".join(_plain(char, keep) for char in lower(text))


def lower(text: str) -> str:
    from unicodedata import normalize

    return normalize("NFC", text).replace("İ", "i").lower().replace("ς", "σ")


def special_letters(faces: Iterable[str]) -> str:
    """The letters beyond a to z that these faces carry, to pass to `fold` as `keep`."""
    return "".join(sorted(char for char in set("".join(faces)) if not char.isascii()))


@lru_cache(maxsize=1024)
def _plain(char: str, keep: str) -> str:
    from unicodedata import name, normalize

    if char in keep or not char.isalpha():
        return char
    if name(char, "").startswith(_ALPHABETS_WITH_ACCENTS):
        char = normalize("NFD", char)[0]
    return _SPELLED_OUT.get(char, char)
