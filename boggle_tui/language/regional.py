"""A language as another country spells it: the same words, with some in other tiers."""

from functools import cached_property

from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.files import list_text
from boggle_tui.language.model import Sense, Wordbook


class RegionalWordbook:
    """A base language's words, with some moved into or out of a tier for a country.

    The files in the country's folder say which, in the country's spelling. A word that the base
    language lacks, or counts as offensive, is never added.
    """

    def __init__(self, code: str, base: Wordbook, alphabet: Alphabet) -> None:
        self._code = code
        self._base = base
        self._alphabet = alphabet

    def in_alphabet(self, alphabet: Alphabet) -> Wordbook:
        if alphabet == self._alphabet:
            return self
        return RegionalWordbook(self._code, self._base.in_alphabet(alphabet), alphabet)

    def words(self, tier: str) -> list[str]:
        if tier == "common":
            return self._exchanged(tier, self._made_rare, self._made_common)
        if tier == "rare":
            return self._exchanged(tier, self._made_common, self._made_rare)
        if tier in ("everyday", "children"):
            arriving = set(self._spellings(f"to-{tier}.txt")).intersection(self.words("common"))
            return self._exchanged(tier, self._made_rare | arriving, arriving)
        return self._base.words(tier)

    def listed(self, *, lazy: bool) -> Lexicon:
        return self._base.listed(lazy=lazy)

    def spelled(self, word: str, typed: str) -> str:
        return self._base.spelled(word, self._meant(word, typed))

    def base_forms(self, word: str) -> tuple[str, ...]:
        return self._base.base_forms(word)

    def with_endings(self, stem: str) -> frozenset[str]:
        return self._base.with_endings(stem)

    def define(self, word: str, typed: str) -> tuple[Sense, ...]:
        return self._base.define(word, self._meant(word, typed))

    def warm_up(self) -> None:
        self._base.warm_up()

    def _meant(self, word: str, typed: str) -> str:
        """The spelling that was typed if its accents choose one, and otherwise the country's."""
        return typed if self._alphabet.has_accent(typed) else self._own.get(word, typed)

    def _exchanged(self, tier: str, leaving: set[str], arriving: set[str]) -> list[str]:
        """The base's list named `tier`, less the `leaving` words and plus the `arriving` ones."""
        return [word for word in self._base.words(tier) if word not in leaving] + sorted(arriving)

    @cached_property
    def _own(self) -> dict[str, str]:
        """The country's own words as they are played, each with its spelling."""
        return self._spellings("to-common.txt")

    @cached_property
    def _made_common(self) -> set[str]:
        listed = self._base.listed(lazy=True)
        return {word for word in self._own.keys() - self._base.words("common") if word in listed}

    @cached_property
    def _made_rare(self) -> set[str]:
        return set(self._spellings("to-rare.txt")).intersection(self._base.words("common"))

    def _spellings(self, name: str) -> dict[str, str]:
        """Each word of this list in the country's folder as it is played, with its spelling."""
        text = list_text(f"{self._code}/{name}")
        return dict(zip(self._alphabet.fold(text).split(), text.split(), strict=True))
