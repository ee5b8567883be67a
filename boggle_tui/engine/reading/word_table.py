"""Word lists that are tables: find the columns of words among those of other things."""

import csv
import re
from collections.abc import Collection, Sized
from itertools import dropwhile, zip_longest

from boggle_tui.engine.reading.csv_rows import is_hash_value
from boggle_tui.engine.reading.headings import MOST_HEADING_LINES, cells, is_number
from boggle_tui.engine.reading.text import FilePath
from boggle_tui.engine.reading.word_entries import MARKER, PART_OF_SPEECH, Entries, mostly

_SAMPLE_ROWS = 200
_WORD_COLUMN = (
    r"(?i)(# ?|(spelling|vocabulary|english|head)[ _]?)?words?|terms?|lemma|spellings?|vocabulary"
    r"|wort|mot|palabra"
)
_OTHER_COLUMN = (
    r"(?i)count|freq\w*|rank|id|definitions?|meanings?|notes?|pos|part.of.speech|length|points"
    r"|score|level|category|translation|example|sentence|name|student|pupil|list|week|no\.?|number|#"
)

Cells = list[str]
Column = tuple[str, ...]


def is_spreadsheet(path: FilePath) -> bool:
    """Whether the file is named .csv or .tsv, which makes a header likelier."""
    return str(path).lower().endswith((".csv", ".tsv"))


def is_word_column(name: str) -> bool:
    """Whether a column's name, such as `word` or `spelling`, says that it holds the words."""
    return bool(re.fullmatch(_WORD_COLUMN, name))


def table_cells(lines: list[str], mark: str, spreadsheet: bool, found: Entries) -> Cells | None:
    """The cells of a table's word columns, or None if the lines are no table or hold only words.

    `mark` parts the cells, and "" means that there are no columns. `spreadsheet` comes from
    `is_spreadsheet`. Headings and doubts are added to `found`.
    """
    rows = parsed_rows(lines, mark) if mark else []
    # Only above a header is a row that starts like `#note` a comment.
    uncommented = list(dropwhile(lambda row: re.match(r"#\S", row[0]), rows))
    if _header_rows(uncommented, spreadsheet):
        rows = uncommented
    wide, headers = wide_rows(rows[:MOST_HEADING_LINES]), _header_rows(rows, spreadsheet)
    if not headers and (not wide or len(rows) < wide[0] + 2):
        return None
    top = headers[0] + 1 if headers else wide[0]
    header = rows[top - 1] if headers else []
    columns = _columns(rows[top:])
    name = next(filter(is_word_column, header), None)
    named = [at for at, it in enumerate(header) if it == name]
    if not (chosen := named or _first_of_words(columns, mark, bool(header))):
        return None
    numbered = [at for at in range(chosen[0], len(columns)) if _is_numbered(columns, at)]
    # A numbered list may go on in further columns.
    if chosen[0] in numbered:
        chosen = sorted({*chosen, *numbered})
    found.headings += map(mark.join, rows[:top])
    if doubt := _ambiguity_note(columns, chosen, unmarked=not header and mark != "\t"):
        found.doubts[doubt] += map(mark.join, rows[top:])
    return [word for row in rows[top:] for word in _chosen_cells(row, chosen)]


def wide_rows(rows: list[Cells]) -> list[int]:
    """The indexes of the rows that have more than one cell filled."""
    return [at for at, row in enumerate(rows) if sum(map(bool, row)) > 1]


def usual_width(rows: Collection[Sized]) -> int:
    """The number of cells that at least half of the rows reach, or 0 if there are no rows."""
    return sorted(map(len, rows))[len(rows) // 2] if rows else 0


def _header_rows(rows: list[Cells], spreadsheet: bool) -> list[int]:
    """The indexes of those rows near the top that could be the table's header."""
    wide = wide_rows(rows[:MOST_HEADING_LINES])
    return [at for at in wide if _is_header(rows[at:], at == wide[0], spreadsheet)]


def parsed_rows(lines: list[str], delimiter: str) -> list[Cells]:
    """The lines parsed as CSV, without empty and ruled rows. A quoted cell may span lines."""
    ended = (f"{line}\n" for line in lines)
    try:
        rows = list(csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        # A stray quote must not swallow the lines after it.
        rows = [cells(line, delimiter) for line in lines]
    return [[cell.strip() for cell in row] for row in rows if "".join(row).strip(" \t-=:+_")]


def _columns(rows: list[Cells]) -> list[Column]:
    """The columns of the first distinct rows, as a sample of the table."""
    distinct = dict.fromkeys(map(tuple, rows[:_SAMPLE_ROWS]))
    # Not the width of the shortest row, because a list in two columns may end on half a row.
    return list(zip_longest(*distinct, fillvalue=""))[: usual_width(distinct)]


def _is_header(rows: list[Cells], is_first: bool, spreadsheet: bool) -> bool:
    """Whether the first row is a header, as `word,count` is and `word,120` is not.

    `is_first` says that no row above it has several cells, and `spreadsheet` that the file is named
    .csv or .tsv. Each makes a header likelier.
    """
    names, below = list(filter(None, rows[0])), _columns(rows[1:])
    if any(map(is_number, names)) or any(map(is_hash_value, names)):
        return False
    if not any(map(is_word_column, names)):
        pairs = zip(rows[0], below, strict=False)
        return is_first and any(name and mostly(is_number, column) for name, column in pairs)
    described = any(map(_is_annotation, below))
    if mostly(lambda name: is_word_column(name) or re.fullmatch(_OTHER_COLUMN, name), names):
        return described or (is_first and (bool(below) or spreadsheet or len(names) == 2))
    if not any(map(str.islower, names)) and any(mostly(str.islower, it) for it in below):
        return True
    return is_first and (described or spreadsheet) and " " not in "".join(names).lstrip("# ")


def _first_of_words(columns: list[Column], delimiter: str, headed: bool) -> list[int]:
    """The index of the first column of words, in a list, or [] if no column can be singled out.

    One can be if the table has a header (`headed`), or has numbers or definitions after the words.
    """
    filled = [at for at, column in enumerate(columns) if any(column)]
    worded = [at for at in filled if not _is_annotation(columns[at])]
    if not worded or (delimiter == "," and not headed and _is_prose(columns[filled[0]])):
        return []
    beside = [columns[at] for at in filled if at > worded[0]]
    counted = any(mostly(is_number, column) for column in beside)
    return worded[:1] if headed or counted or any(map(_is_annotation, beside[:1])) else []


def _ambiguity_note(columns: list[Column], chosen: list[int], *, unmarked: bool) -> str:
    """How the table was read, for a note, if a column left out may hold words. Otherwise "".

    `unmarked` says that the table has neither a header nor tabs, so that any later column that is
    not numbers may hold words.
    """
    left = {at: column for at, column in enumerate(columns) if at not in chosen and any(column)}
    after = [column for at, column in left.items() if at > chosen[0]]
    # A tab is the stated way to set off a definition. A comma may as well part two words.
    if unmarked and after and not any(mostly(is_number, column) for column in after):
        return "as a word and its definition"
    if not all(map(_is_annotation, left.values())):
        return f"for column {' and '.join(str(at + 1) for at in chosen)} alone"
    return ""


def _chosen_cells(row: Cells, chosen: list[int]) -> list[str]:
    """The row's filled cells in the chosen columns.

    If there are none, it gives the start of the row with `…` added, which is later counted as a
    skipped entry.
    """
    words = [row[at].replace("\n", " ") for at in chosen if at < len(row) and row[at]]
    return words or [f"{rest}…" for rest in "".join(row).split()[:1]]


def _is_numbered(columns: list[Column], at: int) -> bool:
    """Whether column `at` is a numbered or bulleted list, by its own cells or the column before."""
    if mostly(lambda cell: re.match(rf"(\d+[.)]|{MARKER}) ", cell), columns[at]):
        return True
    before = tuple(filter(None, columns[at - 1])) if at else ()
    numbers = [int(found[0]) for cell in before if (found := re.search(r"\d{1,9}", cell))]
    counts_up = mostly(_is_mark, before) and numbers == sorted(set(numbers))
    return counts_up and not _is_annotation(columns[at])


def _is_mark(cell: str) -> bool:
    """Whether the cell is only a number, a spreadsheet's error or a bullet."""
    return is_number(cell) or is_hash_value(cell) or bool(re.fullmatch(MARKER, cell))


def _is_prose(column: Column) -> bool:
    """Whether most of the column's cells hold several words."""
    return mostly(lambda cell: len(re.findall(r"(?<!\S)[^\W\d]+(?![^\s.,!?])", cell)) > 1, column)


def _is_annotation(column: Column) -> bool:
    """Whether the column holds counts, definitions, parts of speech or a few repeated labels."""
    filled = tuple(filter(None, column))
    return (
        mostly(lambda cell: _is_mark(cell) or re.fullmatch(PART_OF_SPEECH, cell), filled)
        or _is_prose(filled)
        or 2 * len(set(filled)) < len(filled)
    )
