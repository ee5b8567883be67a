"""The English words, their endings and their base forms."""

import re
from functools import lru_cache

from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language import glossary
from boggle_tui.language.files import list_text
from boggle_tui.language.model import Sense, Wordbook

TIER_FILES = {
    "common": "words.txt",
    "rare": "en/rare.txt",
    "unlisted": "en/unlisted.rot13.txt",
    "everyday": "en/everyday.txt",
    "adult": "en/adult.rot13.txt",
    "children": "en/children.txt",
}
_VOWEL_ENDINGS = ("ed", "er", "ers", "es", "est", "ing", "ings", "y")
_CONSONANT_ENDINGS = ("s", "ly")
_VOWELS = "aeiou"
# A consonant, one vowel and a consonant that an ending would double, and then -ed.
_UNDOUBLED_PAST = re.compile("[^aeiou][aeiou][^aeiouwxy]ed$")


@lru_cache(maxsize=4096)
def _with_endings(stem: str) -> frozenset[str]:
    """The stem with each regular English ending. Many of the results are not real words.

    A stem of under two letters gives none.
    """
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
    """The verbs that an -ed word comes from, if the glossary has it only as an adjective.

    It is [] for any other word.
    """
    if not word.endswith("ed") or {sense.part for sense in glossary.define(word)} != {"adj."}:
        return []
    # CAPED is not of CAP, which would double its P.
    stems = [word[:-1]] if _UNDOUBLED_PAST.search(word) else [word[:-1], word[:-2]]
    senses = (sense for stem in stems for sense in glossary.define(stem) if sense.lemma == stem)
    return [sense.lemma for sense in senses if sense.part == "v."]


class EnglishWordbook:
    """The English words, from plain lists, with endings made by spelling rules."""

    def in_alphabet(self, alphabet: Alphabet) -> Wordbook:
        """This same word book, as its lists have no accents for an alphabet to keep."""
        return self

    def words(self, tier: str) -> list[str]:
        return list_text(TIER_FILES[tier]).split()

    def listed(self, *, lazy: bool) -> Lexicon:
        return Lexicon(self.words("common") + self.words("rare"))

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
