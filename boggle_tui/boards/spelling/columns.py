"""Choose a table's column of words, and its column of clues."""

import re
from collections import Counter
from collections.abc import Container, Iterable
from functools import cached_property
from statistics import fmean

from boggle_tui.boards.spelling.cells import LONGEST_PHRASE, entries_of, split_article
from boggle_tui.boards.spelling.column_names import (
    names_grammar,
    names_labels,
    names_meanings,
    names_words,
    plain_name,
)
from boggle_tui.boards.spelling.table import VocabularyTable
from boggle_tui.engine import InputError, Lexicon
from boggle_tui.engine.reading.word_entries import MARKER, PART_OF_SPEECH, mostly
from boggle_tui.language import catalogue
from boggle_tui.language.model import Language
from boggle_tui.play.verdicts import played

_SAMPLE_ROWS = 100
# A column's fit runs from 0 to 1. A rare word is weak evidence, as many are loans from abroad.
_RARE_FIT = 0.6
_FAIR_FIT = 0.5
_FOREIGN_GAP = 0.5
_NAMED_BONUS = 0.45
_LEFTMOST_BONUS = 0.2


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
        # Reversed, so that the first of two columns with one name wins.
        by_name = {plain_name(self._table.names[index]): index for index in reversed(indexes)}
        by_name.pop("", None)
        index = (by_name | by_number).get(plain_name(name))
        if index is None:
            choices = ", ".join(map(self._table.label, indexes))
            raise InputError(f"there is no column {name!r}; choose from {choices}")
        return index

    def words(self) -> int | None:
        """The index of the column that holds the language's words.

        It is None if the rows are a plain list with several words to a line.
        """
        fits = {index: self._fit(index) for index in self._candidates()}
        native = [index for index in fits if not self._is_foreign(index, fits)]
        is_plain = len(native) == len(fits) > 1 and not any(map(self._has_sentences, self._texts))
        may_be_a_list = is_plain or len(self._table.rows) == 1
        if not native or (may_be_a_list and not self._table.is_certain):
            return None

        def merit(index: int) -> float:
            name = self._table.names[index]
            named = names_words(name) - 2 * names_labels(name)
            return fits[index] + _NAMED_BONUS * named + _LEFTMOST_BONUS * (index == native[0])

        return max(native, key=merit)

    def clues(self, words: int) -> int | None:
        """The index of the column that translates or defines column `words`, if there is one."""
        names = self._table.names
        return min(
            (index for index in self._texts if index != words and self._suits_clues(index, words)),
            key=lambda index: (not names_meanings(names[index]), self._has_phrases(index), index),
            default=None,
        )

    def _suits_clues(self, index: int, words: int) -> bool:
        """Whether a column holds more than labels, articles, repeats or forms of column `words`."""
        name, cells = self._table.names[index], self._cells[index]
        if names_labels(name) or names_grammar(name):
            return False
        if names_meanings(name):
            return True
        articles = {it for code in catalogue.codes() for it in catalogue.language(code).articles}
        pairs = {(row[words], row[index]) for row in self._table.rows[:_SAMPLE_ROWS] if row[index]}
        uses = Counter(cell for _, cell in pairs)
        return not (
            mostly(lambda cell: cell.lower() in articles, cells)
            or mostly(lambda pair: uses[pair[1]] > 1, list(pairs))
            or mostly(lambda pair: self._is_form_of(*pair), list(pairs))
        )

    def _is_form_of(self, word_cell: str, cell: str) -> bool:
        """Whether the cell holds a form of the other's word, such as `die Vögel`, or an ending."""
        return cell.startswith("-") or bool(self._base_forms(word_cell) & self._base_forms(cell))

    def _base_forms(self, cell: str) -> set[str]:
        """The cell's first entry as it is played, and the headwords that it is a form of."""
        language = self._language
        firsts = (split_article(entry, language)[1] for entry in entries_of(cell, language)[:1])
        words = {played(entry, language.alphabet) for entry in firsts}
        return words.union(*map(language.base_forms, words))

    def _is_text(self, cells: list[str]) -> bool:
        """Whether the cells hold more than numbers, IDs, articles, parts of speech or labels."""
        label = rf"\S*\d\S*|\w+ \d+|#.*|{MARKER}|{PART_OF_SPEECH}"
        articles = self._language.articles
        if mostly(lambda cell: re.fullmatch(label, cell) or cell.lower() in articles, cells):
            return False
        distinct_rows = len(set(map(tuple, self._table.rows[:_SAMPLE_ROWS])))
        return 2 * len(set(cells)) >= min(len(cells), distinct_rows)

    def _candidates(self) -> list[int]:
        """The columns that may hold the words: those of single words, unless only phrases can.

        A column of phrases is usually one of definitions. It holds the words if the single words
        are unknown, and either follow it or are another language's: `to get up - aufstehen`.
        """
        singles = [index for index in self._texts if not self._has_phrases(index)]
        if any(self._fit(index) >= _FAIR_FIT for index in singles):
            return singles
        phrases = [
            index
            for index in self._texts
            if not self._has_sentences(index)
            and self._fit(index) >= _FAIR_FIT
            and all(index < single or self._fits_another_language(single) for single in singles)
        ]
        return phrases or singles or self._texts[:1]

    def _has_phrases(self, index: int) -> bool:
        return mostly(lambda entry: " " in entry, self._entries(index, self._language))

    def _has_sentences(self, index: int) -> bool:
        return mostly(
            lambda cell: cell.count(" ") >= LONGEST_PHRASE or re.search(r" .*[.!?]$", cell[-80:]),
            self._cells[index],
        )

    def _is_foreign(self, index: int, fits: dict[int, float]) -> bool:
        """Whether the column fits far worse than the best, or fits another language better."""
        gap = max(fits.values()) - fits[index]
        return gap > _FOREIGN_GAP or (gap > 0 and self._fits_another_language(index))

    def _fits_another_language(self, index: int) -> bool:
        fit, others = self._fit(index), map(catalogue.language, catalogue.codes())
        return any(
            _share(self._entries(index, other), other, other.word_set("everyday")) > fit
            for other in others
            if other.base_code != self._language.base_code
        )

    def _fit(self, index: int) -> float:
        """The share of the column's entries that are known words. A rare one counts in part."""
        entries = self._entries(index, self._language)
        common = _share(entries, self._language, self._common)
        listed = _share(entries, self._language, self._listed) if common < 1 else 1
        return common + _RARE_FIT * (listed - common)

    def _entries(self, index: int, language: Language) -> list[str]:
        """The first entry of each of the column's cells, without its article."""
        firsts = (entry for cell in self._cells[index] for entry in entries_of(cell, language)[:1])
        return [split_article(entry, language)[1] for entry in firsts]

    @cached_property
    def _common(self) -> set[str]:
        return set(self._language.words("common"))

    @cached_property
    def _listed(self) -> Lexicon:
        return self._language.listed()


def _share(entries: Iterable[str], language: Language, known: Container[str]) -> float:
    """The share of the entries that are a known word, or a short phrase of known words."""

    def is_known(word: str) -> bool:
        # The lists leave out what is too short to play, such as go and up.
        return word in known or (len(word) <= 2 and word.isascii() == language.alphabet.is_latin)

    phrases = ([played(word, language.alphabet) for word in it.split()] for it in entries)
    hits = [len(it) <= LONGEST_PHRASE and all(map(is_known, it)) for it in phrases]
    return fmean(hits or [0])
