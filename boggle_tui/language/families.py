"""Every form of every word, kept small: a family is a stem and a pattern of endings.

The file has three parts, with an empty line between them: the patterns, the packed stems, and
each stem's pattern by number. A pattern is the headword's ending and then each form's, with
commas between them. `H` and `aus,aus,ause,auses,äuser,äusern` make the family of Haus.
"""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.files import unpacked, xz_bytes
from boggle_tui.language.packed_list import PackedList, Run

_STEMS_KEPT = 1024


class Inflection(NamedTuple):
    """A form of a word and its headword, both with their accents and capitals."""

    form: str
    lemma: str


class Families:
    """The word families in one file of data/: each is a headword with its forms.

    They are looked up by folded word, which is in lower case and without the accents that
    `alphabet` lacks. A language may have millions of forms, so only `forms` makes them all.
    """

    def __init__(self, name: str, alphabet: Alphabet) -> None:
        patterns, stems, numbers = xz_bytes(name).rsplit(b"\n\n", 2)
        self._packed_stems = stems.decode()
        self._fold = alphabet.fold
        self.stems = PackedList(self._packed_stems, alphabet.fold)
        # Turkish has megabytes of patterns, and a board needs few of them decoded.
        self._patterns = patterns.split(b"\n")
        # Splitting the numbers would make a string of each, which takes ten times the memory.
        self._pattern_of: list[int] = json.loads(b"[%b]" % numbers.replace(b" ", b","))
        self._endings = cache(self._fold_endings)
        self._all_endings = lru_cache(_STEMS_KEPT)(self._gather_endings)

    def forms(self) -> list[str]:
        """Every form of every family, as it is played. One that two families share comes twice."""
        stems = self._fold(unpacked(self._packed_stems)).split("\n")
        families = zip(stems, self._pattern_of, strict=True)
        patterns = self._fold(b"\n".join(self._patterns).decode()).split("\n")
        endings = [pattern.split(",")[1:] for pattern in patterns]
        return [stem + ending for stem, pattern in families for ending in endings[pattern]]

    def forms_with_stem(self, stem: str) -> list[str]:
        """The forms, as they are played, of the families at a stem that `stems` has reached."""
        lines = self.stems.reached(stem)
        return [stem + ending for line in lines for ending in self._endings_of(line)]

    def readings(self, word: str) -> Iterator[Inflection]:
        """Each properly spelled form, with its headword, that is played as this word."""
        for stem, line in self._families_of(word):
            lemma_ending, *endings = self._pattern(self._pattern_of[line.number]).split(",")
            for ending, folded in zip(endings, self._endings_of(line), strict=True):
                if stem + folded == word:
                    yield Inflection(line.start + ending, line.start + lemma_ending)

    def related_forms(self, word: str) -> Iterator[str]:
        """Every form, as it is played, of each family that the word belongs to, itself included."""
        for stem, line in self._families_of(word):
            yield from (stem + ending for ending in self._endings_of(line))

    def _families_of(self, word: str) -> Iterator[tuple[str, Run]]:
        """The folded stem and its line, for each family that has this word among its forms."""
        for length in range(len(word) + 1):
            stem, ending = word[:length], word[length:]
            self.stems.reach(stem)
            lines = self.stems.reached(stem)
            if lines and ending in self._all_endings(stem):
                for line in sorted(lines):
                    if ending in self._endings_of(line):
                        yield stem, line

    def _gather_endings(self, stem: str) -> frozenset[str]:
        """Every folded ending that a folded stem takes. A short stem has thousands of families."""
        return frozenset(chain.from_iterable(map(self._endings_of, self.stems.reached(stem))))

    def _endings_of(self, line: Run) -> list[str]:
        """The folded ending of each form in the family whose stem is on this line."""
        return self._endings(self._pattern_of[line.number])

    def _fold_endings(self, pattern: int) -> list[str]:
        return self._fold(self._pattern(pattern)).split(",")[1:]

    def _pattern(self, number: int) -> str:
        return self._patterns[number].decode()
