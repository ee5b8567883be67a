"""Cut the text of a vocabulary list into a table's header and rows.

The engine's `word_table` reads a `--words` file, and guesses differently on purpose. It wants only
the words, and takes a doubtful table for a plain list. Here the other columns are clues, so every
likely table is kept, and `columns` then judges it by the language's word lists.
"""

import re
from html import unescape
from typing import NamedTuple

from boggle_tui.boards.spelling.column_names import is_column_name, names_words
from boggle_tui.engine.reading.headings import is_count, is_number
from boggle_tui.engine.reading.word_comments import rows_without_comments
from boggle_tui.engine.reading.word_entries import MARKER, Entries, mostly, sample_of
from boggle_tui.engine.reading.word_lines import labelled_line, layout_of
from boggle_tui.engine.reading.word_table import Cells, parsed_rows, usual_width, wide_rows

_MOST_COLUMNS = 50
_NUMBERING = rf"^\s*(?:\(?\d+[.)](?!\d)|#?\d+(?::|\s[-–]\s|(?= ))|{MARKER})\s*"
_ANKI_SETTING = r"(?m)^#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)\n"
_ANKI_MARKUP = r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]"
_MARKDOWN_RULE = r"(?m)^[ |:]*-+[ :]*\|[ :]*-[-|: ]*$"
_BEFORE_A_MEANING = r"\s(?:--?|[-=]>)\s|-\s|[:=–—→]"
# Each mark that may part cells, with what a line must show for it. The first that fits is taken.
_MARKS = (
    ("\t", r"\S *\t"),
    ("|", r"\|"),
    (";", r"^[^:=]*;(?! )"),
    (",", r"^[^:=]*?\S,(?! )"),
    (_BEFORE_A_MEANING, rf"\w.*(?:{_BEFORE_A_MEANING})\s*\S"),
    (";", ";"),
    (",", ","),
    (" {2,}", r"\S {2,}\S"),
)


class VocabularyTable(NamedTuple):
    """The cells of a list that has columns. Every row is as wide as `names`."""

    names: Cells
    """The name of each column, or "" for one that has none."""
    rows: list[Cells]
    titles: list[str]
    """The lines above the header."""
    ignored: frozenset[int]
    """The indexes of the columns that Anki marks as holding a deck, a note type, tags or an ID."""
    is_certain: bool
    """False if the rows might as well be a plain list with several words to a line."""

    def column(self, index: int) -> Cells:
        """The filled cells of a column."""
        return [row[index] for row in self.rows if row[index]]

    def label(self, index: int) -> str:
        """A column as a message names it: `2 (Palabra)`, or `2` if it has no name."""
        return f"{index + 1} ({self.names[index]})" if self.names[index] else str(index + 1)


def table_in(text: str, *, spreadsheet: bool) -> VocabularyTable | None:
    """The table in the text, or None if most of its lines have no columns.

    `spreadsheet` says that the file is named .csv or .tsv, which makes a header likelier.
    """
    anki = dict(re.findall(_ANKI_SETTING, text))
    text = rows_without_comments(re.sub(_ANKI_SETTING, "", text), Entries())
    lines = [line for line in text.split("\n") if not is_count(line)]
    if len(filled := sample_of(lines)) == 1:
        lines = _cards(filled[0])
    if not (mark := _mark(lines)):
        return None
    rows = [[_plain(cell, html=bool(anki)) for cell in row] for row in _rows(lines, mark)]
    wide = wide_rows(rows)
    if not wide:
        return None
    is_ruled = bool(re.search(_MARKDOWN_RULE, text))
    has_header = not anki and (is_ruled or _is_header(rows[wide[0] :], spreadsheet=spreadsheet))
    top = wide[0] + 1 if has_header else 0
    names = rows[top - 1] if has_header else re.split(r"[\t,;|]", anki.get("columns", ""))
    body = [row for row in rows[top:] if row != names]
    width = min(max(usual_width(body), len(names)), _MOST_COLUMNS)
    # One tab sets off a definition, as in Quizlet's export, unless a second numbered list follows.
    is_glossary = mark == "\t" and width == 2 and mostly(lambda it: it[-1][:1].isalpha(), body)
    return VocabularyTable(
        names=(names + [""] * width)[:width],
        rows=[_fitted(row, width) for row in body],
        titles=["".join(row) for row in rows[: max(top - 1, 0)]],
        ignored=_marked_columns(anki),
        is_certain=has_header or bool(anki) or mark == _BEFORE_A_MEANING or is_glossary,
    )


def unnumbered(text: str) -> str:
    """The text without the number or bullet that starts it."""
    return re.sub(_NUMBERING, "", text)


def _marked_columns(anki: dict[str, str]) -> frozenset[int]:
    """The indexes of the columns that Anki's settings name, as `#tags column:3` does."""
    numbers = (value for name, value in anki.items() if name.endswith(" column"))
    return frozenset(int(number) - 1 for number in numbers if re.fullmatch(r"\d{1,3} *", number))


def _cards(line: str) -> list[str]:
    """The rows of a table on one line, as Quizlet can export it: `horse,Pferd;river,Fluss`."""
    cards = [card for card in line.split(";") if card.strip()]
    return cards if all(re.search(r"[,\t]| - ", card) for card in cards) else [line]


def _mark(lines: list[str]) -> str:
    """The character or pattern that parts the cells of most lines, or "" if there is none."""
    unquoted = re.sub(r'"[^"]{0,2000}"', "cell", "\n".join(lines)).split("\n")
    sample = [unnumbered(line)[:500] for line in sample_of(unquoted)]
    fitting = (
        mark
        for mark, sign in _MARKS
        if mostly(re.compile(sign).search, sample) or mostly(re.compile(sign).search, sample[1:])
    )
    mark = next(fitting, "")
    # In `Week 1: cat, dog` the colon follows a label.
    return "" if mark == _BEFORE_A_MEANING and layout_of(sample) is labelled_line else mark


def _rows(lines: list[str], mark: str) -> list[Cells]:
    if mark == "|":
        return parsed_rows([re.sub(r"^\s*\||\|\s*$", "", line) for line in lines], mark)
    if len(mark) == 1:
        return parsed_rows(lines, mark)
    # A definition may have dashes and colons of its own.
    most_cuts = 1 if mark == _BEFORE_A_MEANING else 0
    filled = (unnumbered(line).strip() for line in lines if re.search(r"[^\W_]", line))
    return [re.split(mark, line, maxsplit=most_cuts) for line in filled]


def _plain(cell: str, *, html: bool) -> str:
    """The cell's text on one line, without Markdown's emphasis or, with `html`, Anki's markup."""
    if html:
        cell = unescape(re.sub(_ANKI_MARKUP, "", re.sub(r"<(br|div)\b", r" <\1", cell)))
    return " ".join(re.sub(r"\*\*|`", "", cell).split())


def _fitted(row: Cells, width: int) -> Cells:
    """The row with that many cells. Any beyond them, as after an unquoted comma, join the last."""
    padded = row + [""] * width
    return [*padded[: width - 1], ", ".join(filter(None, row[width - 1 :]))]


def _is_header(rows: list[Cells], *, spreadsheet: bool) -> bool:
    """Whether the first row names the columns, by its words or by being unlike the other rows."""
    names = list(filter(None, rows[0]))
    if len(rows) == 1 or any(map(is_number, names)):
        return False
    if mostly(is_column_name, names) or (spreadsheet and any(map(names_words, names))):
        return True
    below = [
        [row[at] for row in rows[1:] if at < len(row) and row[at]]
        for at, name in enumerate(rows[0][:_MOST_COLUMNS])
        if name
    ]
    are_titles = all(name[0].isupper() and name.count(" ") < 2 for name in names)
    return any(
        mostly(is_number, column) or (are_titles and all(cell[0].islower() for cell in column))
        for column in below
        if column
    )
