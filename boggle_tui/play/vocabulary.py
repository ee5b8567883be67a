"""The words that a game accepts, in their tiers, and those of them that lie on a tray."""

import codecs
from dataclasses import dataclass
from functools import cached_property

from boggle_tui.engine import Lexicon, Tray, solve
from boggle_tui.engine.shipped import data_text


@dataclass(frozen=True)
class Answers:
    """The words on one tray. Only the common ones count in its totals."""

    common: frozenset[str]
    rare: frozenset[str] = frozenset()
    unlisted: frozenset[str] = frozenset()

    def __contains__(self, word: str) -> bool:
        return word in self.common or word in self.rare or word in self.unlisted


class Vocabulary:
    """The shipped lists, each read when first needed, or a player's own list taken whole."""

    def __init__(self, own: Lexicon | None = None) -> None:
        self.own = own

    @cached_property
    def common(self) -> Lexicon:
        return Lexicon(data_text("words.txt").split()) if self.own is None else self.own

    @cached_property
    def rare(self) -> Lexicon:
        return Lexicon(self._shipped("words-rare.txt").split())

    @cached_property
    def unlisted(self) -> Lexicon:
        return Lexicon(codecs.decode(self._shipped("unlisted.rot13.txt"), "rot13").split())

    @cached_property
    def everyday(self) -> frozenset[str]:
        """The most familiar English words, which rivals see first and hints prefer."""
        return frozenset(data_text("words-everyday.txt").split())

    def answers(self, tray: Tray, min_length: int) -> Answers:
        tiers = (self.common, self.rare, self.unlisted)
        return Answers(*(frozenset(solve(tray, tier, min_length)) for tier in tiers))

    def _shipped(self, name: str) -> str:
        return data_text(name) if self.own is None else ""
