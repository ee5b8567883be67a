"""Find the words in a spreadsheet's export."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from boggle_tui.engine.headings import (
    MOST_HEADING_LINES,
    cells,
    columns_named,
    delimiter_of,
    is_number,
)

_SAMPLE_WIDTH = 500
_WORD_COLUMN = (
    r"((spelling|vocabulary|english|head)[ _]?)?words?|terms?|lemma|spelling|vocabulary"
    r"|wort|mot|palabra"
)
_OTHER_COLUMN = (
    r"count|freq\w*|rank|id|definitions?|meanings?|notes?|pos|part.of.speech|length|points|score"
    r"|level|category|translation|example|sentence"
)


class Table(NamedTuple):
    heading_lines: int
    delimiter: str
    column: int
    is_guess: bool = False


def find_table(sample: list[str]) -> Table | None:
    """Whether these first lines have one column of words, beside columns of other things."""
    for at, line in enumerate(sample[:MOST_HEADING_LINES]):
        delimiter = delimiter_of(line)
        named = columns_named(_WORD_COLUMN, line)
        if delimiter in line and named and _is_header(sample, at, delimiter):
            return Table(at + 1, delimiter, named[0])
    return _table_without_known_header(sample)


def column_of(table: Table, lines: list[str]) -> list[str]:
    """The cells of the column of words."""
    import csv

    try:
        return [_cell(row, table) for row in _rows(lines, table.delimiter, strict=True)]
    except csv.Error:
        # A stray quote must not swallow the lines after it.
        return [_cell(cells(line, table.delimiter), table) for line in lines]


def _rows(lines: list[str], delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    """Rows are not lines, because a quoted definition may run over several."""
    import csv

    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _columns(sample: list[str], delimiter: str) -> list[tuple[str, ...]]:
    rows = _rows([line[:_SAMPLE_WIDTH] for line in sample], delimiter)
    distinct = dict.fromkeys(tuple(map(str.strip, row)) for row in rows)
    return list(zip(*distinct, strict=False))


def _cell(row: list[str], table: Table) -> str:
    word = row[table.column].strip() if table.column < len(row) else ""
    # What is left of a row with no word is passed on as one lump, to be counted as skipped.
    rest = "" if word else "".join(row).split()
    return f"{rest[0]}…" if rest else word


def _is_header(sample: list[str], at: int, delimiter: str) -> bool:
    """`word,count` is a header. `word,120` and `word, sword, cord` are not."""
    names = [name for name in cells(sample[at], delimiter) if name]
    if any(map(is_number, names)):
        return False
    if len(names) == 1 or columns_named(_OTHER_COLUMN, sample[at]):
        return True
    if any(delimiter in line.rstrip(delimiter) for line in sample[:at]):
        return False
    described = any(map(_is_annotation, _columns(sample[at + 1 :], delimiter)))
    return described and all(" " not in name for name in names)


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
    # A tab is the stated way to set off a definition. A comma may as well part two words.
    return Table(top + has_header, delimiter, worded[0], delimiter != "\t" and not counts)


def _is_annotation(column: tuple[str, ...]) -> bool:
    """Counts, definitions, or a few labels over and over, such as "noun"."""
    filled = tuple(cell for cell in column if cell)
    return (
        _mostly(is_number, filled)
        or _mostly(lambda cell: sum(map(str.isalpha, cell.split())) > 1, filled)
        or 0 < 2 * len(set(filled)) < len(filled)
    )


def _mostly(test: Callable[[str], bool], column: tuple[str, ...]) -> bool:
    return 2 * sum(map(test, column)) > len(column)
