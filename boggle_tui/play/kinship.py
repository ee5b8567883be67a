"""Which words are near each other: an ending, a letter or a shuffle apart."""

from collections.abc import Iterable
from functools import lru_cache

_VOWEL_ENDINGS = ("ed", "er", "ers", "es", "est", "ing", "ings", "y")
_CONSONANT_ENDINGS = ("s", "ly")
_VOWELS = "aeiou"


def kinship(word: str, other: str) -> str | None:
    """How two words are related, in either order: "ending", "letter", "anagram" or None."""
    if word == other:
        return None
    if len(word) > len(other):
        word, other = other, word
    if word[:1] == other[:1] and other in _with_endings(word):
        return "ending"
    if _one_letter_apart(word, other):
        return "letter"
    return "anagram" if len(word) == len(other) and sorted(word) == sorted(other) else None


def relatives(word: str, words: Iterable[str]) -> list[str]:
    """Those of `words` that are kin to `word`, in their order."""
    size, head, tail, letters = len(word), word[:1], word[-1:], frozenset(word)
    # Most words fail these cheap tests, and kin always pass one.
    likely = (
        other
        for other in words
        if other[:1] == head
        or (other[-1:] == tail and -2 < len(other) - size < 2)
        or (len(other) == size and letters.issuperset(other))
        or size == 1
    )
    return [other for other in likely if kinship(word, other)]


@lru_cache(maxsize=4096)
def _with_endings(stem: str) -> frozenset[str]:
    """What English spelling rules make of a stem. Most of it is not words, which does no harm."""
    if len(stem) < 2:
        return frozenset()
    forms = [stem + ending for ending in _VOWEL_ENDINGS + _CONSONANT_ENDINGS]
    if stem.endswith("e") and len(stem) > 2:  # shaved, shaving
        forms += [stem[:-1] + ending for ending in _VOWEL_ENDINGS]
    if stem[-1] not in _VOWELS and stem[-2] in _VOWELS:  # hopped
        forms += [stem + stem[-1] + ending for ending in _VOWEL_ENDINGS]
    if stem.endswith("y") and len(stem) > 2:  # tries
        forms += [stem[:-1] + ending for ending in ("ied", "ier", "iers", "ies", "iest", "ily")]
    if stem.endswith(("f", "fe")) and len(stem) > 2:  # wolves, knives
        forms.append(stem[: stem.rindex("f")] + "ves")
    if stem[1:] == "ie":  # tying
        forms.append(stem[0] + "ying")
    # An ending makes a word longer: TINY is not TINE with one.
    return frozenset(form for form in forms if len(form) > len(stem))


def _one_letter_apart(shorter: str, longer: str) -> bool:
    extra = len(longer) - len(shorter)
    if extra > 1:
        return False
    for at, letter in enumerate(shorter):
        if letter != longer[at]:
            return shorter[at + 1 - extra :] == longer[at + 1 :]
    return True
