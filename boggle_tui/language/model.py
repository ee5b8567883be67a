"""One value for all that a language brings to the game."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple, Protocol

from boggle_tui.engine.dice import Dice, load_dice
from boggle_tui.engine.shipped import data_file
from boggle_tui.engine.spelling import Alphabet


class Sense(NamedTuple):
    lemma: str
    """Properly spelled."""
    part: str
    gloss: str


class Wordbook(Protocol):
    """Where a language's words come from. `Language` says what each method gives."""

    def in_alphabet(self, alphabet: Alphabet) -> "Wordbook": ...
    def words(self, tier: str) -> list[str]: ...
    def spelled(self, word: str, typed: str) -> str: ...
    def base_forms(self, word: str) -> tuple[str, ...]: ...
    def with_endings(self, stem: str) -> frozenset[str]: ...
    def define(self, word: str, typed: str) -> tuple[Sense, ...]: ...
    def warm_up(self) -> None: ...


class Language(NamedTuple):
    """Words go in and come out folded by `alphabet`, except where a method says otherwise."""

    code: str
    name: str
    """In the language itself."""
    alphabet: Alphabet
    dice_files: Mapping[str, str]
    """In data/, by the name of the set."""
    wordbook: Wordbook
    capitals_mark_names: bool = True

    @property
    def is_english(self) -> bool:
        """In either spelling."""
        return self.code.partition("-")[0] == "en"

    def with_faces(self, faces: Iterable[str]) -> "Language":
        """The language as it is played on dice that may carry letters of their own."""
        alphabet = self.alphabet.with_faces(faces)
        return self._replace(alphabet=alphabet, wordbook=self.wordbook.in_alphabet(alphabet))

    def dice(self, dice_set: str) -> Dice:
        return _shipped_dice(self.dice_files[dice_set])

    def words(self, tier: str) -> list[str]:
        """The common, rare, unlisted, everyday or adult words, unsorted. A rare one may repeat."""
        return self.wordbook.words(tier)

    def spelled(self, word: str, typed: str = "") -> str:
        """The word with its accents and capitals, or as it came if it is unknown.

        Of several spellings that fold together it gives the one that was `typed`, or else the most
        frequent (côté, not côte), and for a rare word the plainest.
        """
        return self.wordbook.spelled(word, typed)

    def base_forms(self, word: str) -> tuple[str, ...]:
        """The headwords that it is a form of, the likeliest first. It may be one itself."""
        return self.wordbook.base_forms(word)

    def with_endings(self, stem: str) -> frozenset[str]:
        """The longer forms of a stem. They needn't all be words."""
        return self.wordbook.with_endings(stem)

    def define(self, word: str, typed: str = "") -> tuple[Sense, ...]:
        """Up to three senses. Where there is no definition, a sense is only a base form."""
        return self.wordbook.define(word, typed)

    def warm_up(self) -> None:
        """Load what looking up a word would load on first use. Any thread may call it."""
        self.wordbook.warm_up()


@cache
def _shipped_dice(name: str) -> Dice:
    return load_dice(data_file(name))
