"""The rows of a CSV or TSV file, which may span lines and may start with a #."""

import re
from collections.abc import Iterator

from boggle_tui.engine.reading.text import FileLine

# Enough for the tallest square board in one cell. Past it, the quote was a stray one.
_MOST_LINES_IN_A_ROW = 200
_OPENS_CELL = r'(?:^|[,;|\t]) *"(?:[^"]|"")*$'
_CLOSES_CELL = r'(?:[^"]|"")*" *(?:[,;|\t]|$)'


def whole_rows(lines: Iterator[FileLine]) -> Iterator[FileLine]:
    """The lines, with those that one quoted cell runs over joined into one."""
    for first in lines:
        held, text = [first], first.text
        is_open = _has_odd_quotes(text) and re.search(_OPENS_CELL, text) and not is_remark(text)
        while is_open and len(held) < _MOST_LINES_IN_A_ROW and (line := next(lines, None)):
            held.append(line)
            is_open = not _has_odd_quotes(line.text)
        if len(held) > 1 and not is_open and re.match(_CLOSES_CELL, held[-1].text):
            yield FileLine(first.number, "\n".join(line.text for line in held))
        else:
            yield from held


def is_remark(line: str) -> bool:
    """Whether the line starts with # and a space, which makes it a comment even in a table."""
    return line.lstrip(" ").startswith("# ")


def is_hash_value(cell: str) -> bool:
    """Whether the cell is a number such as `#1`, or a spreadsheet's error such as `#N/A`."""
    return bool(re.fullmatch(r"#(\d+|N/[A-Z]|[\w/]+[!?])", cell))


def _has_odd_quotes(text: str) -> bool:
    return text.count('"') % 2 == 1
