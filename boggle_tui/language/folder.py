"""The words of a language that is a folder of data. docs/languages.md describes its files."""

from functools import cache, cached_property, lru_cache
from itertools import chain, filterfalse

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.families import Families, Inflection
from boggle_tui.language.files import is_shipped, list_text, xz_text
from boggle_tui.language.glossary import MOST_SENSES
from boggle_tui.language.model import Sense, Wordbook

TIER_FILES = {
    "common": "common.xz",
    "everyday": "everyday.xz",
    "unlisted": "unlisted.rot13.txt",
    "adult": "adult.rot13.txt",
}
CHILDREN_FILE = "children.txt"
# Two files, because forms that were chosen by their frequency have another licence.
FAMILY_FILES = ("families.xz", "families-by-frequency.xz")
DEFINITIONS_FILE = "definitions.xz"


@cache
def folder_wordbook(code: str, alphabet: Alphabet) -> Wordbook:
    """The word book of the language in data/`code`, with its words in this alphabet's letters."""
    return _FolderWordbook(code, alphabet)


class _FolderWordbook:
    """A language's words, from files of families in proper spelling, folded as they are read."""

    def __init__(self, code: str, alphabet: Alphabet) -> None:
        self._code = code
        self._fold = alphabet.fold
        self._alphabet = alphabet
        self._longer_forms = lru_cache(maxsize=4096)(self._find_longer_forms)

    def in_alphabet(self, alphabet: Alphabet) -> Wordbook:
        return folder_wordbook(self._code, alphabet)

    def words(self, tier: str) -> list[str]:
        if tier == "common":
            return list(self._common)
        if tier == "rare":
            forms = chain.from_iterable(families.forms() for families in self._families)
            return list(filterfalse({*self._common, *self._unlisted}.__contains__, forms))
        return list(dict.fromkeys(self._fold(self._text(tier)).split()))

    def spelled(self, word: str, typed: str) -> str:
        # Without an accent, it says nothing of which word was meant.
        if not typed.isascii() and (meant := self._spellings_like(word, typed)):
            return typed if typed in meant else min(meant, key=_plainest_first)
        if word in self._common:
            return self._common[word]
        return min((it.form for it in self._readings(word)), key=_plainest_first, default=word)

    def base_forms(self, word: str) -> tuple[str, ...]:
        lemmas = self._lemmas(self._readings(word), self.spelled(word, ""))
        return tuple(dict.fromkeys(map(self._fold, lemmas)))

    def with_endings(self, stem: str) -> frozenset[str]:
        return self._longer_forms(stem)

    def define(self, word: str, typed: str) -> tuple[Sense, ...]:
        if word in self._unlisted:
            return ()
        readings, usual = self._readings(word), self.spelled(word, typed)
        lemmas = self._lemmas(readings, usual)
        senses = [Sense(lemma, "", self._glosses.get(lemma, "")) for lemma in lemmas]
        # With no gloss to tell them apart, papá must not pass for a form of papa.
        own = {it.lemma for it in readings if it.form == usual}
        bare = [sense for sense in senses if sense.lemma in own]
        return tuple([sense for sense in senses if sense.gloss] or bare)[:MOST_SENSES]

    def warm_up(self) -> None:
        # Defining a word takes all that there is to load.
        self.define(next(iter(self._common)), "")

    def _find_longer_forms(self, stem: str) -> frozenset[str]:
        related = chain.from_iterable(families.related_forms(stem) for families in self._families)
        return frozenset(form for form in related if len(form) > len(stem))

    def _readings(self, word: str) -> list[Inflection]:
        return [reading for families in self._families for reading in families.readings(word)]

    def _spellings_like(self, word: str, typed: str) -> list[str]:
        """The word's proper spellings that match `typed` but for case.

        If the usual spelling is one of them, only that is returned.
        """
        if self._common.get(word, "").lower() == typed.lower():
            return [self._common[word]]
        return [it.form for it in self._readings(word) if it.form.lower() == typed.lower()]

    def _lemmas(self, readings: list[Inflection], usual: str) -> list[str]:
        """The readings' headwords, each once and the likeliest first, without any offensive one.

        Those of a reading that is spelled as `usual` come first.
        """

        def unlikeliness(reading: Inflection) -> tuple[bool, bool, bool]:
            is_common = self._fold(reading.lemma) in self._common
            return reading.form != usual, reading.lemma != reading.form, not is_common

        lemmas = (reading.lemma for reading in sorted(readings, key=unlikeliness))
        return [lemma for lemma in dict.fromkeys(lemmas) if self._fold(lemma) not in self._unlisted]

    def _text(self, tier: str) -> str:
        name = CHILDREN_FILE if tier == "children" else TIER_FILES[tier]
        return list_text(f"{self._code}/{name}")

    @cached_property
    def _common(self) -> dict[str, str]:
        """Each common word as it is played, with its usual spelling, which the file lists last."""
        text = self._text("common")
        return dict(zip(self._fold(text).split(), text.split(), strict=True))

    @cached_property
    def _unlisted(self) -> frozenset[str]:
        return frozenset(self.words("unlisted"))

    @cached_property
    def _families(self) -> list[Families]:
        names = (f"{self._code}/{name}" for name in FAMILY_FILES)
        return [Families(name, self._alphabet) for name in names if is_shipped(name)]

    @cached_property
    def _glosses(self) -> dict[str, str]:
        name = f"{self._code}/{DEFINITIONS_FILE}"
        lines = xz_text(name).split("\n") if is_shipped(name) else []
        return dict(line.split("\t") for line in lines)


def _plainest_first(form: str) -> tuple[int, bool, str]:
    """A sort key that puts first the spellings with the fewest accents and capitals."""
    return sum(not letter.isascii() for letter in form), not form.islower(), form
