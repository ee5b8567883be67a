"""Find the words in a spreadsheet's export."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from boggle_tui.engine.reading.headings import (
    MOST_HEADING_LINES,
    cells,
    columns_named,
    delimiter_of,
    is_number,
)

# A bullet, a letter or a roman number. Word's own bullets paste as o, v, Ø and ü before a tab.
MARKER = (
    r"(?:[-*•·–\u2190-\u2bff\uf000-\uf0ff]|[ovØü](?=\t|$)"
    r"|(?:[^\w\s]|\(?(?i:[a-z]|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))[.)])(?!\S))"
)

_SAMPLE_WIDTH = 500
_WORD_COLUMN = (
    r"((spelling|vocabulary|english|head)[ _]?)?words?|terms?|lemma|spelling|vocabulary"
    r"|wort|mot|palabra"
)
_OTHER_COLUMN = (
    r"count|freq\w*|rank|id|definitions?|meanings?|notes?|pos|part.of.speech|length|points|score"
    r"|level|category|translation|example|sentence|name|student|pupil|list|week|no\.?|number"
)


class Table(NamedTuple):
    heading_lines: int
    delimiter: str
    columns: list[int]
    doubt: str
    """How the rows were read, if the columns that are left out may hold words too."""


def find_table(sample: list[str]) -> Table | None:
    """Whether these first lines have columns of words, beside columns of other things."""
    for at, line in enumerate(sample[:MOST_HEADING_LINES]):
        delimiter = delimiter_of(line)
        named = columns_named(_WORD_COLUMN, line)
        if delimiter in line and named and _is_header(sample, at, delimiter):
            names = cells(line, delimiter)
            alike = [column for column in named if names[column] == names[named[0]]]
            return _table(at + 1, delimiter, _columns(sample[at + 1 :], delimiter), alike)
    return _table_without_known_header(sample)


def words_of(table: Table, lines: list[str]) -> list[str]:
    """The cells of the columns of words."""
    try:
        rows = _rows((f"{line}\n" for line in lines), table.delimiter, strict=True)
        return [word for row in rows for word in _words_in(row, table)]
    except csv.Error:
        # A stray quote must not swallow the lines after it.
        return [word for line in lines for word in _words_in(cells(line, table.delimiter), table)]


def _rows(lines: Iterable[str], delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    """Rows are not lines, because a quoted definition may run over several."""
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _columns(sample: list[str], delimiter: str) -> list[tuple[str, ...]]:
    rows = _rows([line[:_SAMPLE_WIDTH] for line in sample], delimiter)
    distinct = dict.fromkeys(tuple(map(str.strip, row)) for row in rows)
    # As wide as half the rows, because a list in two columns may end on half a row.
    width = sorted(map(len, distinct))[len(distinct) // 2] if distinct else 0
    return list(zip_longest(*distinct, fillvalue=""))[:width]


def _words_in(row: list[str], table: Table) -> list[str]:
    chosen = (row[at].strip() for at in table.columns if at < len(row))
    words = [word.replace("\n", " ") for word in chosen if word]
    # What is left of a row with no word is passed on as one lump, to be counted as skipped.
    return words or [f"{rest}…" for rest in "".join(row).split()[:1]]


def _is_header(sample: list[str], at: int, delimiter: str) -> bool:
    """`word,count` is a header. `word,120` and `word, sword, cord` are not."""
    names = [name for name in cells(sample[at], delimiter) if name]
    if any(map(is_number, names)):
        return False
    if len(names) == 1 or columns_named(_OTHER_COLUMN, sample[at]):
        return len(names) == 1 or len(sample) > at + 1 or ", " not in sample[at]
    if any(delimiter in line.rstrip(delimiter) for line in sample[:at]):
        return False
    below = _columns(sample[at + 1 :], delimiter)
    capitals = not any(map(str.islower, names)) and any(_mostly(str.islower, it) for it in below)
    described = any(map(_is_annotation, below))
    return (capitals or described) and all(" " not in name for name in names)


def _table_without_known_header(sample: list[str]) -> Table | None:
    if len(sample) < 2:
        return None
    delimiter = delimiter_of(sample[-1])
    top = next((at for at, line in enumerate(sample) if delimiter in line), len(sample))
    if top > min(MOST_HEADING_LINES, len(sample) - 2):
        return None
    columns = _columns(sample[top:], delimiter)
    worded = [at for at, cut in enumerate(columns) if any(cut) and not _is_annotation(cut)]
    beside = [cut for cut in columns[worded[0] + 1 :] if any(cut)] if worded else []
    counts = [cut for cut in beside if _mostly(is_number, cut[1:])]
    if not beside or not (counts or _is_annotation(beside[0])):
        return None
    has_header = any(_mostly(is_number, cut[1:]) and cut[0][:1].isalpha() for cut in columns)
    table = _table(top + has_header, delimiter, columns, worded[:1])
    # A tab is the stated way to set off a definition. A comma may as well part two words.
    left = [cut for at, cut in enumerate(columns) if at > worded[0] and at not in table.columns]
    if delimiter != "\t" and not counts and any(map(any, left)):
        return table._replace(doubt="as a word and its definition")
    return table


def _table(top: int, delimiter: str, columns: list[tuple[str, ...]], chosen: list[int]) -> Table:
    """Columns that are numbered like the first hold more of the same list."""
    numbered = [at for at in range(chosen[0], len(columns)) if _is_numbered(columns, at)]
    if chosen[0] in numbered:
        chosen = sorted({*chosen, *numbered})
    left = [cut for at, cut in enumerate(columns) if at not in chosen and not _is_annotation(cut)]
    doubt = f"for column {' and '.join(str(at + 1) for at in chosen)} alone"
    return Table(top, delimiter, chosen, doubt if any(map(any, left)) else "")


def _is_numbered(columns: list[tuple[str, ...]], at: int) -> bool:
    """By numbers that count up, or by bullets, in the column's own cells or in the one before."""
    if _mostly(lambda cell: bool(re.match(rf"(\d+[.)]|{MARKER}) ", cell)), columns[at]):
        return True
    before = tuple(filter(None, columns[at - 1])) if at else ()
    numbers = [int(found[0]) for cell in before if (found := re.search(r"\d+", cell))]
    counts_up = _mostly(_is_mark, before) and numbers == sorted(set(numbers))
    return counts_up and not _is_annotation(columns[at])


def _is_mark(cell: str) -> bool:
    return is_number(cell) or bool(re.fullmatch(MARKER, cell))


def _is_annotation(column: tuple[str, ...]) -> bool:
    """Counts, definitions, or a few labels over and over, such as "noun"."""
    filled = tuple(cell for cell in column if cell)
    return (
        _mostly(_is_mark, filled)
        or _mostly(lambda cell: sum(map(str.isalpha, cell.split())) > 1, filled)
        or 0 < 2 * len(set(filled)) < len(filled)
    )


def _mostly(test: Callable[[str], bool], column: tuple[str, ...]) -> bool:
    return 2 * sum(map(test, column)) > len(column)
