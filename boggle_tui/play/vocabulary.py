"""The words that a game accepts, in their tiers, and those of them that lie on a tray."""

from dataclasses import dataclass
from functools import cached_property

from boggle_tui.engine import Lexicon, Tray, solve
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.model import Language


@dataclass(frozen=True)
class Answers:
    """The words on one tray. Only the common ones count in its totals."""

    common: frozenset[str]
    rare: frozenset[str] = frozenset()
    unlisted: frozenset[str] = frozenset()

    def __contains__(self, word: str) -> bool:
        return word in self.common or word in self.rare or word in self.unlisted


class Vocabulary:
    """A language's lists, each read when first needed, or a player's own list taken whole."""

    def __init__(self, own: Lexicon | None = None, language: Language = ENGLISH) -> None:
        self.own = own
        self.language = language

    @cached_property
    def common(self) -> Lexicon:
        return Lexicon(self.language.words("common")) if self.own is None else self.own

    @cached_property
    def rare(self) -> Lexicon:
        return Lexicon(self._shipped("rare"))

    @cached_property
    def unlisted(self) -> Lexicon:
        return Lexicon(self._shipped("unlisted"))

    @cached_property
    def everyday(self) -> frozenset[str]:
        """The most familiar words, which rivals see first and hints prefer."""
        return frozenset(self.language.words("everyday"))

    def answers(self, tray: Tray, min_length: int) -> Answers:
        tiers = (self.common, self.rare, self.unlisted)
        return Answers(*(frozenset(solve(tray, tier, min_length)) for tier in tiers))

    def _shipped(self, tier: str) -> list[str]:
        return self.language.words(tier) if self.own is None else []
