"""English: its dice, its lists and its spelling rules."""

import re
from functools import lru_cache

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language import glossary
from boggle_tui.language.files import list_text
from boggle_tui.language.model import Language, Sense, Wordbook

_TIER_FILES = {
    "common": "words.txt",
    "rare": "words-rare.txt",
    "unlisted": "unlisted.rot13.txt",
    "everyday": "words-everyday.txt",
    "adult": "adult.rot13.txt",
}
_VOWEL_ENDINGS = ("ed", "er", "ers", "es", "est", "ing", "ings", "y")
_CONSONANT_ENDINGS = ("s", "ly")
_VOWELS = "aeiou"
_CLOSED_PAST = re.compile("[^aeiou][aeiou][^aeiouwxy]ed$")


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


def _verbs_behind(word: str) -> list[str]:
    """The glossary has some past forms only as adjectives: SHAVED, MELTED."""
    if not word.endswith("ed") or {sense.part for sense in glossary.define(word)} != {"adj."}:
        return []
    # CAPED is not of CAP, which would double its P.
    stems = [word[:-1]] if _CLOSED_PAST.search(word) else [word[:-1], word[:-2]]
    senses = (sense for stem in stems for sense in glossary.define(stem) if sense.lemma == stem)
    return [sense.lemma for sense in senses if sense.part == "v."]


class EnglishWordbook:
    def in_alphabet(self, alphabet: Alphabet) -> Wordbook:
        """The lists keep no accents, so no die changes them."""
        return self

    def words(self, tier: str) -> list[str]:
        return list_text(_TIER_FILES[tier]).split()

    def spelled(self, word: str, typed: str) -> str:
        return word

    def base_forms(self, word: str) -> tuple[str, ...]:
        lemmas = [sense.lemma for sense in glossary.define(word)]
        return tuple(dict.fromkeys(lemmas + _verbs_behind(word)))

    def with_endings(self, stem: str) -> frozenset[str]:
        return _with_endings(stem)

    def define(self, word: str, typed: str) -> tuple[Sense, ...]:
        return glossary.define(word)

    def warm_up(self) -> None:
        glossary.unpack_all()


ENGLISH = Language(
    code="en",
    name="English",
    alphabet=Alphabet(),
    dice_files={
        "4x4": "BoggleDiceCaps.txt",
        "4x4 older": "dice-4x4-older.txt",
        "5x5": "dice-5x5.txt",
        "6x6": "dice-6x6.txt",
    },
    wordbook=EnglishWordbook(),
)
