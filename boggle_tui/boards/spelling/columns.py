"""Choose a table's column of words, and its column of clues."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property
from statistics import fmean

from boggle_tui.boards.spelling.cells import entries_of, played, split_article
from boggle_tui.boards.spelling.column_names import names_meanings, names_words, plain_name
from boggle_tui.boards.spelling.table import VocabularyTable
from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.word_entries import MARKER, PART_OF_SPEECH, mostly
from boggle_tui.language import catalogue
from boggle_tui.language.model import Language

_SAMPLE_ROWS = 100
# A column's fit runs from 0 to 1. A rare word is weak evidence, as many are loans from abroad.
_RARE_FIT = 0.6
_FOREIGN_GAP = 0.5
_NAMED_BONUS = 0.45
_LEFTMOST_BONUS = 0.2
_LONGEST_PHRASE = 3


class ColumnChooser:
    """Tells a table's columns apart by how well their cells fit a language's word lists."""

    def __init__(self, table: VocabularyTable, language: Language) -> None:
        self._table = table
        self._language = language
        self._cells = {
            index: cells
            for index in range(len(table.names))
            if (cells := table.column(index)[:_SAMPLE_ROWS]) and index not in table.ignored
        }
        self._texts = [index for index, cells in self._cells.items() if self._is_text(cells)]

    def named(self, name: str) -> int:
        """The index of the column with this name or number. Raises `InputError` if it has none."""
        indexes = range(len(self._table.names))
        by_number = {str(index + 1): index for index in indexes}
        by_name = {plain_name(self._table.names[index]): index for index in reversed(indexes)}
        index = (by_name | by_number).get(plain_name(name) or "0")
        if index is None:
            choices = ", ".join(map(self._table.label, indexes))
            raise InputError(f"there is no column {name!r}; choose from {choices}")
        return index

    def words(self) -> int | None:
        """The index of the column that holds the language's words.

        It is None if the rows are a plain list with several words to a line.
        """
        short = [index for index in self._texts if not self._is_prose(index)] or self._texts
        fits = {index: self._fit(index) for index in short}
        native = [index for index in short if not self._is_foreign(index, fits)] or short
        are_all_words = len(native) == len(self._texts) > 1 or len(self._table.rows) == 1
        if not native or (are_all_words and not self._table.is_certain):
            return None
        names = self._table.names
        fits[native[0]] += _LEFTMOST_BONUS
        return max(native, key=lambda it: fits[it] + _NAMED_BONUS * names_words(names[it]))

    def clues(self, words: int) -> int | None:
        """The index of the column that translates or defines column `words`, if there is one."""
        names = self._table.names
        return min(
            (index for index in self._texts if index != words),
            key=lambda index: (not names_meanings(names[index]), self._is_prose(index), index),
            default=None,
        )

    def _is_text(self, cells: list[str]) -> bool:
        """False for a column of numbers, IDs, articles, parts of speech or repeated labels."""
        label = rf"\S*\d\S*|\w+ \d+|#.*|{MARKER}|{PART_OF_SPEECH}"
        articles = self._language.articles
        if mostly(lambda cell: re.fullmatch(label, cell) or cell in articles, cells):
            return False
        distinct_rows = len(set(map(tuple, self._table.rows[:_SAMPLE_ROWS])))
        return 2 * len(set(cells)) >= min(len(cells), distinct_rows)

    def _is_prose(self, index: int) -> bool:
        """Whether the column holds sentences or definitions, and not words and short phrases."""
        cells = self._cells[index]
        lengths = [len(entry.split()) for entry in self._entries(index, self._language)]
        are_sentences = mostly(lambda cell: " " in cell and cell[-1] in ".!?", cells)
        return are_sentences or mostly(lambda length: length > 1, lengths)

    def _is_foreign(self, index: int, fits: dict[int, float]) -> bool:
        """Whether the column fits far worse than the best, or fits another language better."""
        gap = max(fits.values()) - fits[index]
        if gap == 0 or gap > _FOREIGN_GAP:
            return gap > 0
        others = (catalogue.language(code) for code in catalogue.codes())
        return any(
            _share(self._entries(index, other), other, set(other.words("everyday"))) > fits[index]
            for other in others
            if other.base_code != self._language.base_code
        )

    def _fit(self, index: int) -> float:
        entries = self._entries(index, self._language)
        common = _share(entries, self._language, self._common)
        rare = _share(entries, self._language, self._rare) if common < 1 else 0
        return min(common + _RARE_FIT * rare, 1)

    def _entries(self, index: int, language: Language) -> list[str]:
        """The first entry of each of the column's cells, without its article."""
        firsts = (entry for cell in self._cells[index] for entry in entries_of(cell, language)[:1])
        return [split_article(entry, language)[1] for entry in firsts]

    @cached_property
    def _common(self) -> set[str]:
        return set(self._language.words("common"))

    @cached_property
    def _rare(self) -> set[str]:
        return set(self._language.words("rare"))


def _share(entries: Iterable[str], language: Language, known: Collection[str]) -> float:
    """The share of the entries that are a known word, or a short phrase of known words."""
    phrases = ([played(word, language.alphabet) for word in it.split()] for it in entries)
    hits = [len(it) <= _LONGEST_PHRASE and all(word in known for word in it) for it in phrases]
    return fmean(hits or [0])
