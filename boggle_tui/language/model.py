"""One value for all that a language brings to the game."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from typing import NamedTuple, Protocol

from boggle_tui.engine.dice import Dice, shipped_dice
from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.files import is_shipped


class Sense(NamedTuple):
    """One meaning of a word."""

    lemma: str
    """The headword, with its accents and capitals."""
    part: str
    """The part of speech, such as `n.`, or "" if it is not known."""
    gloss: str


class Wordbook(Hashable, Protocol):
    """The source of a language's words. `Language` describes the methods of the same names."""

    def in_alphabet(self, alphabet: Alphabet) -> "Wordbook": ...
    def words(self, tier: str) -> list[str]: ...
    def listed(self, *, lazy: bool) -> Lexicon: ...
    def spelled(self, word: str, typed: str) -> str: ...
    def base_forms(self, word: str) -> tuple[str, ...]: ...
    def with_endings(self, stem: str) -> frozenset[str]: ...
    def define(self, word: str, typed: str) -> tuple[Sense, ...]: ...
    def warm_up(self) -> None: ...


class Language(NamedTuple):
    """A language's letters, dice and words.

    Words go in and come out as they are played: in lower case, and without the accents that
    `alphabet` lacks. A method says so where that is not true.
    """

    code: str
    name: str
    """Its name in the language itself, such as Français."""
    base_code: str
    """The code of the language that it is a variant of (`en` for `en-GB`), or else its own."""
    alphabet: Alphabet
    dice_files: Mapping[str, str]
    """The file in data/ of each set of dice, by the set's name, such as `5x5`."""
    wordbook: Wordbook
    hunt_counts: Mapping[int, range]
    """By the number of dice on a tray, how many common words a hunt's board may have."""
    capitals_mark_names: bool = True
    """Whether a capital in a word list marks a name. In German it marks any noun."""
    has_accents: bool = True
    """Whether its words have accents, so that a player must be told how to type them."""
    articles: tuple[str, ...] = ()
    """The small words that stand before the entries of a vocabulary list, such as `der`."""
    letter_order: str = ""
    """Its alphabet, or "" if Unicode already has its letters in order."""

    @property
    def is_english(self) -> bool:
        """Whether this is English, in any country's spelling."""
        return self.base_code == "en"

    def find_file(self, name: str) -> str | None:
        """The path in data/ of this language's file of that name, or else of its base language's.

        It is None if neither has one.
        """
        paths = (f"{self.code}/{name}", f"{self.base_code}/{name}")
        return next(filter(is_shipped, paths), None)

    def with_faces(self, faces: Iterable[str]) -> "Language":
        """This language, with any accented letter on these faces kept as a letter of its own."""
        alphabet = self.alphabet.with_faces(faces)
        return self._replace(alphabet=alphabet, wordbook=self.wordbook.in_alphabet(alphabet))

    def dice(self, dice_set: str) -> Dice:
        """The shipped set of dice with this name, such as `5x5`."""
        return _shipped_dice(self.dice_files[dice_set])

    def words(self, tier: str) -> list[str]:
        """The words of one of the language's lists, unsorted. A rare word may repeat.

        `tier` is `common`, `rare`, `unlisted` (offensive words), `everyday` (the easiest common
        words), `children` (those that a child of seven to ten knows) or `adult` (words to keep from
        children). The rare words may be millions, so the game searches `listed` instead.
        """
        return self.wordbook.words(tier)

    def word_set(self, tier: str) -> frozenset[str]:
        """The `words` of one of the short lists, which is read only once."""
        return _word_set(self.wordbook, tier)

    def listed(self, *, lazy: bool = True) -> Lexicon:
        """The common and the rare words together, ready to be searched or asked for a word.

        Outside English, a `lazy` list unpacks a word only when a search comes near it. That suits a
        few trays of ordinary size. For more, it is quicker to unpack all the words at once.
        """
        return self.wordbook.listed(lazy=lazy)

    def spelled(self, word: str, typed: str = "") -> str:
        """The word with its accents and capitals, or as it came if it is unknown.

        Of several spellings that are played alike it gives the one that was `typed`, if that has an
        accent. Otherwise it gives the most frequent (côté, not côte), or for a rare word the
        plainest.
        """
        return self.wordbook.spelled(word, typed)

    def base_forms(self, word: str) -> tuple[str, ...]:
        """The headwords that the word is a form of, the likeliest first. It may be one itself.

        It is () if none is known.
        """
        return self.wordbook.base_forms(word)

    def with_endings(self, stem: str) -> frozenset[str]:
        """The longer forms that endings make of a stem. Some of them may not be real words."""
        return self.wordbook.with_endings(stem)

    def define(self, word: str, typed: str = "") -> tuple[Sense, ...]:
        """Up to three senses of the word, or () if none is known or the word is offensive.

        Outside English, a word with no definition gets senses that have its headword and an empty
        gloss. `typed` is the word as the player wrote it, whose accents choose between spellings.
        """
        return self.wordbook.define(word, typed)

    def warm_up(self) -> None:
        """Load what looking up a word would load on first use. Any thread may call it."""
        self.wordbook.warm_up()


@cache
def _word_set(wordbook: Wordbook, tier: str) -> frozenset[str]:
    return frozenset(wordbook.words(tier))


@cache
def _shipped_dice(name: str) -> Dice:
    return shipped_dice(name)
