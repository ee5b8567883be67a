"""Every form of every word, kept small: a family is a stem and a pattern of endings.

The file has three parts, with an empty line between them: the patterns, the packed stems, and
each stem's pattern by number. A pattern is the headword's ending and then each form's, with
commas between them. `H` and `aus,aus,ause,auses,äuser,äusern` make the family of Haus.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.files import unpacked, xz_text


class Inflection(NamedTuple):
    """A form of a word and its headword, both with their accents and capitals."""

    form: str
    lemma: str


class Families:
    """The word families in one file of data/: each is a headword with its forms.

    They are looked up by folded word, which is in lower case and without the accents that
    `alphabet` lacks.
    """

    def __init__(self, name: str, alphabet: Alphabet) -> None:
        patterns, packed_stems, numbers = xz_text(name).split("\n\n")
        stems = unpacked(packed_stems)
        self._stems_text = stems
        self._folded_stems = alphabet.fold(stems).split("\n")
        self._patterns = [line.split(",") for line in patterns.split("\n")]
        self._folded_endings = [line.split(",")[1:] for line in alphabet.fold(patterns).split("\n")]
        self._pattern_of = list(map(int, numbers.split()))

    def forms(self) -> list[str]:
        """Every form of every family, as it is played, and nearly sorted.

        A form that two families share comes twice.
        """
        return [
            stem + ending
            for stem, pattern in zip(self._folded_stems, self._pattern_of, strict=True)
            for ending in self._folded_endings[pattern]
        ]

    def readings(self, word: str) -> Iterator[Inflection]:
        """Each properly spelled form, with its headword, that is played as this word."""
        for family in self._families_of(word):
            stem, pattern = self._stems[family], self._pattern_of[family]
            lemma_ending, *endings = self._patterns[pattern]
            for ending, folded in zip(endings, self._folded_endings[pattern], strict=True):
                if self._folded_stems[family] + folded == word:
                    yield Inflection(stem + ending, stem + lemma_ending)

    def related_forms(self, word: str) -> Iterator[str]:
        """Every form, as it is played, of each family that the word belongs to, itself included."""
        for family in self._families_of(word):
            for ending in self._folded_endings[self._pattern_of[family]]:
                yield self._folded_stems[family] + ending

    @cached_property
    def _stems(self) -> list[str]:
        return self._stems_text.split("\n")

    @cached_property
    def _in_stem_order(self) -> list[int]:
        """The index of each family, sorted by its folded stem."""
        return sorted(range(len(self._folded_stems)), key=self._folded_stems.__getitem__)

    def _with_stem(self, stem: str) -> list[int]:
        """The index of each family that has this folded stem."""
        order, key = self._in_stem_order, self._folded_stems.__getitem__
        return order[bisect_left(order, stem, key=key) : bisect_right(order, stem, key=key)]

    def _families_of(self, word: str) -> Iterator[int]:
        """The index of each family that has this folded word among its forms."""
        for cut in range(len(word) + 1):
            for family in self._with_stem(word[:cut]):
                if word[cut:] in self._folded_endings[self._pattern_of[family]]:
                    yield family
