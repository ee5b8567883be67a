"""The words that a game accepts, in their tiers, and those of them that lie on a tray."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from boggle_tui.engine import Lexicon, Tray, solve
from boggle_tui.engine.errors import Warn
from boggle_tui.engine.reading.word_file import read_words
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.model import Language


@dataclass(frozen=True)
class Answers:
    """The words that lie on one tray, in sets by how they count.

    `common` words make up the board's totals, and `rare` ones are a bonus. `unlisted` ones are
    offensive: they score if they are typed, but the game never suggests them.
    """

    common: frozenset[str]
    rare: frozenset[str] = frozenset()
    unlisted: frozenset[str] = frozenset()
    accepted: frozenset[str] = frozenset()
    """Those of the rare words that are in no list, and that the player has accepted."""

    def __contains__(self, word: str) -> bool:
        return word in self.common or word in self.rare or word in self.unlisted

    def accepting(self, words: Iterable[str]) -> "Answers":
        """A copy in which `words` are the player's accepted words, in place of earlier ones.

        Accepted words count as rare. Any of `words` that a list has already stays as it is.
        """
        listed = Answers(self.common, self.rare - self.accepted, self.unlisted)
        accepted = frozenset(word for word in words if word not in listed)
        return replace(listed, rare=listed.rare | accepted, accepted=accepted)

    def with_common(self, words: frozenset[str]) -> "Answers":
        """A copy in which only those words are common. Other common words become rare."""
        rare = (self.common | self.rare) - words
        return Answers(words, rare, self.unlisted - words, self.accepted - words)

    def with_rare_among(self, words: Iterable[str]) -> "Answers":
        """A copy without the rare words that are not among those."""
        rare = self.rare.intersection(words)
        return replace(self, rare=rare, accepted=self.accepted & rare)


class Vocabulary:
    """The words that a game accepts: a language's word lists, or else a player's `own` list.

    Each list is read when it is first needed. All the words of an own list are common.
    """

    def __init__(self, own: Lexicon | None = None, language: Language = ENGLISH) -> None:
        self.own = own
        self.language = language

    @cached_property
    def common(self) -> Lexicon:
        return Lexicon(self.language.words("common")) if self.own is None else self.own

    @cached_property
    def rare(self) -> Lexicon:
        """Every rare word. The game searches `listed` instead, which is quicker to load."""
        return Lexicon(self.language.words("rare") if self.own is None else [])

    @cached_property
    def listed(self) -> Lexicon:
        """The common and the rare words together."""
        return self.language.listed() if self.own is None else self.own

    @cached_property
    def unlisted(self) -> Lexicon:
        """Offensive words, which score when they are typed but are never shown otherwise."""
        return Lexicon(self.language.words("unlisted") if self.own is None else [])

    @property
    def everyday(self) -> frozenset[str]:
        """The most familiar words, which rivals see first and hints prefer."""
        return self.language.word_set("everyday")

    @property
    def adult(self) -> frozenset[str]:
        """Sexual and vulgar words, which score but which the game never brings up."""
        return self.language.word_set("adult")

    def warm_up(self) -> None:
        """Load every list now, so that a round won't wait for one. Any thread may call it."""
        # Reading a property loads its list.
        for tier in ("common", "listed", "unlisted", "everyday", "adult"):
            getattr(self, tier)
        self.language.warm_up()

    def answers(self, tray: Tray, min_length: int) -> Answers:
        """The common, rare and offensive words of `min_length` or more that lie on the tray."""
        common = frozenset(solve(tray, self.common, min_length))
        unlisted = frozenset(solve(tray, self.unlisted, min_length))
        listed = solve(tray, self.listed, min_length) if self.own is None else common
        return Answers(common, frozenset(listed - common), unlisted)


def read_own_words(path: str, language: Language, warn: Warn) -> Lexicon:
    """The word list in a player's file, read by the language's letters, capitals and code page.

    `warn` is told of problems in the file. One that can't be used raises `InputError`.
    """
    names = language.capitals_mark_names
    return Lexicon(read_words(path, language.alphabet, warn=warn, capitals_mark_names=names))
