"""Recognise what people put above their data: titles, counts and the names of columns."""

import csv
import re

from boggle_tui.engine.errors import Warn
from boggle_tui.engine.reading.text import FileLine, FilePath, excerpt, place, tell

MOST_HEADING_LINES = 6

_HEADING_WORD = (
    r"(?i)(?<![^\W\d_])(boggle|board|puzzle|grid|dice|die|cube|face|side|letter|word|wordlist|list"
    r"|spelling|vocabulary|dictionary|week|unit|lesson|grade|title)s?(?![^\W\d_])"
)


def has_heading_word(text: str) -> bool:
    """Whether the text has a word that is typical of titles, such as `board` or `week`."""
    return bool(re.search(_HEADING_WORD, text))


def is_count(text: str) -> bool:
    """Whether the line holds only numbers, or is the `sep=;` line that Excel reads."""
    return bool(re.fullmatch(r"[\s,;|\"]*(\d[\d\s,;|.x×\"]*|sep=.?\"?\s*)", text))


def is_number(text: str) -> bool:
    """Whether the text is a number, in any of the ways in which a spreadsheet writes one."""
    return bool(re.fullmatch(r"[-+(]?\d[\d\s,.]*([eE][-+]?\d+)?[%)]?", text))


def delimiter_of(line: str) -> str:
    """The mark that most likely parts the line's cells: a tab, comma, semicolon or bar.

    A line with none of them gives a comma.
    """
    return "\t" if "\t" in line else max(",;|", key=line.count)


def cells(line: str, delimiter: str) -> list[str]:
    """The cells of one line of CSV or TSV, without their quotes and outer spaces."""
    try:
        row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        row = line.split(delimiter)
    return [cell.strip() for cell in row]


def cells_under(pattern: str, header: str, line: str) -> list[str]:
    """The cells of a line in the columns whose names, in `header`, match the pattern."""
    delimiter = delimiter_of(header)
    pairs = zip(cells(header, delimiter), cells(line, delimiter), strict=False)
    return [cell for name, cell in pairs if re.fullmatch(pattern, name, re.IGNORECASE)]


def tell_of_headings(headings: list[FileLine], path: FilePath, warn: Warn | None) -> None:
    """Give one note that these lines were skipped as headings, if there are any."""
    if headings:
        number, text = headings[0]
        what = "1 line as a heading" if len(headings) == 1 else f"{len(headings)} lines as headings"
        tell(warn, f"{place(path, number)}: skipped {what} ({excerpt(text)})")
