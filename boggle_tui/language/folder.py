"""The words of a language that is a folder of data. docs/languages.md describes its files."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import chain, filterfalse

from boggle_tui.engine.lexicon import LazyLexicon, Lexicon
from boggle_tui.engine.placeholders import MORE
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.families import Families, Inflection
from boggle_tui.language.files import is_shipped, list_text, xz_text
from boggle_tui.language.glossary import MOST_SENSES
from boggle_tui.language.model import Sense, Wordbook
from boggle_tui.language.packed_list import PackedList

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
        if tier == "rare":
            common = set(self.words("common"))
            return [form for form in self._listed_forms() if form not in common]
        name = CHILDREN_FILE if tier == "children" else TIER_FILES[tier]
        return list(dict.fromkeys(self._fold(list_text(f"{self._code}/{name}")).split()))

    def listed(self, *, lazy: bool) -> Lexicon:
        return LazyLexicon(self._expand, self._is_listed) if lazy else Lexicon(self._listed_forms())

    def spelled(self, word: str, typed: str) -> str:
        # The file lists a word's usual spelling last.
        usual = [line.start for line in self._common.find(word)[-1:]]
        # Typed without an accent, a word says nothing of which spelling was meant.
        if self._alphabet.has_accent(typed):
            forms = [reading.form for reading in self._readings(word)]
            if meant := self._written_like(typed, usual) or self._written_like(typed, forms):
                return typed if typed in meant else min(meant, key=self._plainest_first)
        if usual:
            return usual[0]
        return min((it.form for it in self._readings(word)), key=self._plainest_first, default=word)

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
        glossed = [sense for sense in senses if sense.gloss]
        return tuple(glossed or bare)[:MOST_SENSES]

    def warm_up(self) -> None:
        # Reading a cached property loads it.
        for part in ("_common", "_everyday", "_unlisted", "_glosses"):
            getattr(self, part)
        # Every look-up passes the families that have no stem.
        self._readings("")

    def _listed_forms(self) -> Iterator[str]:
        """Every common and rare word. Some come twice."""
        forms = chain.from_iterable(families.forms() for families in self._families)
        return filterfalse(self._unlisted.__contains__, forms)

    def _expand(self, prefix: str) -> list[str]:
        """Placeholders for the longer stems, and the inoffensive forms that have this very stem."""
        entries = []
        for families in self._families:
            entries += [start + MORE for start in families.stems.longer_starts(prefix)]
            entries += filterfalse(self._unlisted.__contains__, families.forms_with_stem(prefix))
        return entries

    def _is_listed(self, word: str) -> bool:
        return word not in self._unlisted and bool(self._readings(word))

    def _find_longer_forms(self, stem: str) -> frozenset[str]:
        related = chain.from_iterable(families.related_forms(stem) for families in self._families)
        return frozenset(form for form in related if len(form) > len(stem))

    def _readings(self, word: str) -> list[Inflection]:
        return [reading for families in self._families for reading in families.readings(word)]

    def _written_like(self, typed: str, spellings: list[str]) -> list[str]:
        """The spellings that match `typed` but for case."""
        lower = self._alphabet.lower
        return [spelling for spelling in spellings if lower(spelling) == lower(typed)]

    def _plainest_first(self, form: str) -> tuple[int, bool, str]:
        """A sort key that puts first the spellings with the fewest accents and capitals."""
        accents = 0 if form.isascii() else sum(map(self._alphabet.has_accent, form))
        return accents, not form.islower(), form

    def _lemmas(self, readings: list[Inflection], usual: str) -> list[str]:
        """The readings' headwords, each once and the likeliest first, without any offensive one.

        Those of a reading that is spelled as `usual` come first, and of them the word itself. Then
        come the most familiar, and of those the shortest, as a noun is shorter than its verb.
        """

        def unlikeliness(reading: Inflection) -> tuple[bool, bool, bool, bool, int]:
            form, lemma = reading
            word = self._fold(lemma)
            return (
                form != usual,
                lemma != form,
                word not in self._everyday,
                word not in self._common,
                len(lemma),
            )

        lemmas = (reading.lemma for reading in sorted(readings, key=unlikeliness))
        return [lemma for lemma in dict.fromkeys(lemmas) if self._fold(lemma) not in self._unlisted]

    @cached_property
    def _common(self) -> PackedList:
        return PackedList(xz_text(f"{self._code}/{TIER_FILES['common']}"), self._fold)

    @cached_property
    def _everyday(self) -> frozenset[str]:
        return frozenset(self.words("everyday"))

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
        return dict(line.split("\t") for line in lines if line)
