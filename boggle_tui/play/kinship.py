"""Which words are near each other: an ending, a letter or a shuffle apart."""

from collections.abc import Iterable, Sequence, Set
from typing import Literal

from boggle_tui.language.model import Language

SHORTEST_STEM = 4

Kinship = Literal["ending", "letter", "anagram"]
"""How two words are related. "letter" means that one letter is added or changed."""


def kinship(word: str, other: str, language: Language) -> Kinship | None:
    """How two words are related, in either order, or None if they are unrelated or equal.

    It goes by spelling and not by meaning: BEER is BEE with an ending.
    """
    if word == other:
        return None
    if len(word) > len(other):
        word, other = other, word
    if word[:1] == other[:1] and other in language.with_endings(word):
        return "ending"
    if _one_letter_apart(word, other):
        return "letter"
    return "anagram" if len(word) == len(other) and sorted(word) == sorted(other) else None


def forms_among(words: Set[str], stem: str, language: Language) -> set[str]:
    """The words that are inflections of the stem: CARS is one of CAR, and CARED is not."""
    return {
        word for word in language.with_endings(stem) & words if _share_a_base(word, stem, language)
    }


def extensions_among(words: Set[str], word: str, language: Language) -> set[str]:
    """The words that inflect `word`, or that add one letter to its start or its end."""
    one_letter_longer = {longer for longer in words if word in (longer[1:], longer[:-1])}
    return one_letter_longer | forms_among(words, word, language)


def families(words: Sequence[str], language: Language) -> list[list[str]]:
    """The words in groups that each share a base word, such as CAR and CARS.

    The groups keep the order of `words`, and within each the shortest word is first.
    """
    stems = {word: word for word in words}
    for word in sorted(words, key=len):
        bases = language.base_forms(word)
        if stems[word] == word and bases:
            stems[word] = stems.get(bases[0], bases[0])
        stems.update(dict.fromkeys(forms_among(stems.keys(), word, language), stems[word]))
    by_stem: dict[str, list[str]] = {}
    for word in words:
        by_stem.setdefault(stems[word], []).append(word)
    return [sorted(family, key=len) for family in by_stem.values()]


def relatives(word: str, words: Iterable[str], language: Language) -> dict[str, Kinship]:
    """Those of `words` that are related to `word`, in order, each with its `kinship`."""
    size, head, tail, letters = len(word), word[:1], word[-1:], frozenset(word)
    # Most words fail these cheap tests, and kin always pass one.
    likely = (
        other
        for other in words
        if other[:1] == head
        or (other[-1:] == tail and abs(len(other) - size) <= 1)
        or (len(other) == size and letters.issuperset(other))
        or size == 1
    )
    return {other: kin for other in likely if (kin := kinship(word, other, language))}


def rough_stem(word: str) -> str:
    """The word without its last two letters, which an ending may change. At least four stay."""
    return word[: max(len(word) - 2, SHORTEST_STEM)]


def _share_a_base(word: str, stem: str, language: Language) -> bool:
    return not {stem, *language.base_forms(stem)}.isdisjoint(language.base_forms(word))


def _one_letter_apart(shorter: str, longer: str) -> bool:
    """Whether changing or adding one letter makes `longer` of `shorter`, which must differ."""
    extra = len(longer) - len(shorter)
    if extra > 1:
        return False
    for at, letter in enumerate(shorter):
        if letter != longer[at]:
            return shorter[at + 1 - extra :] == longer[at + 1 :]
    return True
