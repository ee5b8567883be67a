"""Read boards from files: one as a grid, or many, one to a line."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise, takewhile

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading import faces, headings
from boggle_tui.engine.reading.board_text import RowError, any_board, parse_board
from boggle_tui.engine.reading.headings import MOST_HEADING_LINES, Line
from boggle_tui.engine.reading.text import FilePath, excerpt, place, stream_lines, tell
from boggle_tui.engine.tray import BLANK, Tray

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_SECOND_BOARD = "a second board; --boards reads many, one to a line"
_SIZE = r"[\s\"]*(\d{1,6})[\s\",;xX×]+(\d{1,6})[\s\",;]*"
_BOARD_COLUMN = r"(boggle[ _])?(board|tray|grid|puzzle|letters)s?"


def read_board(path: FilePath, *, warn: Warn | None = None) -> Tray:
    """One board as a grid, with or without a first line of rows and columns."""
    top, rows = _split_heading(faces.read_lines(path))
    stated = [(number, size) for number, text in top if (size := _stated_size(text))]
    size = stated[-1][1] if stated else None
    if not size:
        top, rows = _without_coordinates(top, rows)
    tray = _grid(rows, size, path, warn)
    if size and size != (tray.rows, tray.columns):
        raise InputError(
            f"{place(path, stated[-1][0])}: the size is given as {size[0]}x{size[1]}, "
            f"but the board is {tray.rows}x{tray.columns} (rows, then columns)"
        )
    if not size and len(rows) == tray.rows != tray.columns > 1:
        _check_gaps([number for number, _ in rows], tray, path, warn)
    headings.tell_of_headings([line for line in top if not _stated_size(line[1])], path, warn)
    if not size and len(rows) > 1 and _letters_columns(rows[:2]):
        tell(warn, f"{place(path, rows[0][0])}: read {excerpt(rows[0][1])} as a row, not a heading")
    if not size and re.fullmatch(r"#[^\W\d][a-z]{2,}", rows[0][1]) and len(rows) != tray.columns:
        tell(warn, f"{place(path, rows[0][0])}: read {excerpt(rows[0][1])} as a row, not a comment")
    return tray


def _without_coordinates(top: list[Line], rows: list[Line]) -> tuple[list[Line], list[Line]]:
    """Column letters over a square, and numbers or letters down the side under such a heading."""
    lettered = _letters_columns(rows[:1])
    body = [(number, faces.tokens(text)) for number, text in rows[lettered:]]
    side = "".join(row[0] for _, row in body).upper()
    widths = {len(row) for _, row in body}
    is_lettered = top and side == _ALPHABET[: len(body)] and widths == {len(body) + 1}
    if len(body) > 1 and (is_lettered or (side == "123456789"[: len(body)] and min(widths) > 1)):
        return top + rows[:lettered], [(number, " ".join(row[1:])) for number, row in body]
    goes_on = "".join(faces.tokens(" ".join(text for _, text in rows[:2]))).upper() in _ALPHABET
    if lettered and widths == {len(body)} and not goes_on:
        return top + rows[:1], rows[1:]
    return top, rows


def _letters_columns(rows: list[Line]) -> bool:
    """The first row is A B C and so on, and no second row goes on with the alphabet."""
    first, *second = [faces.tokens(text.upper()) for _, text in rows] or [[]]
    is_alphabet = len(first) > 2 and first == list(_ALPHABET[: len(first)])
    return is_alphabet and all(row[0][0] != _ALPHABET[len(first) % 26] for row in second)


def _check_gaps(numbers: list[int], tray: Tray, path: FilePath, warn: Warn | None) -> None:
    """A gap that is wider than the other gaps between rows may part two boards."""
    gaps = [below - above for above, below in pairwise(numbers)]
    narrowest = min(gaps, default=0)
    starts = [at for at, gap in enumerate(gaps, 1) if gap > narrowest and 1 < at < len(gaps)]
    if tray.columns in starts and tray.rows % tray.columns == 0:
        raise InputError(f"{place(path, numbers[tray.columns])}: {_SECOND_BOARD}")
    if starts and tray.rows > tray.columns:
        shape = f"{tray.rows}x{tray.columns}"
        tell(warn, f"{place(path, numbers[starts[0]])}: read on past a gap, as one {shape} board")


def _split_heading(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The headings and the rows. The last row shows what a row looks like."""
    plain = [line for line in lines if not line[1].startswith(BLANK)]
    # A lone plain line may be a title over rows that all start with a blank.
    last = (plain if len(plain) > 1 else lines)[-1][1] if lines else ""
    first = plain[:MOST_HEADING_LINES]
    top = list(takewhile(lambda line: _is_heading(line[1], last, len(lines)), first))
    below = lines[lines.index(top[-1]) + 1 :] if top else lines
    model = last if len(plain) > len(top) or not below else below[-1][1]
    return top, [line for line in below if not _is_comment(line[1], model)]


def _is_comment(text: str, row: str) -> bool:
    if not text.startswith(BLANK) or text.count("/") == row.count("/") > 0:
        return False
    if text.islower() and row != row.lower():
        return True
    # `#BC` among rows of four is a row that lacks a die, and has to be reported as one.
    is_short = text.isupper() and max(_widths(text)) < min(_widths(row))
    return not (_widths(text) & _widths(row) or is_short)


def _widths(row: str) -> set[int]:
    tokens = faces.tokens(faces.prepared(row))
    return faces.possible_lengths(tokens[0]) if len(tokens) == 1 else {len(tokens)}


def _is_heading(text: str, row: str, line_count: int) -> bool:
    if headings.is_count(text) or headings.is_separator_hint(text) or _stated_size(text):
        return True
    tokens = faces.tokens(text)
    if text == row or not re.search(r"[^\W\d_]{3}", text) or (len(tokens) == 1 and "/" in text):
        return False
    if len(tokens) > 1:
        is_alike = list(map(len, tokens)) == list(map(len, faces.tokens(row)))
        is_spaced = 2 * sum(len(token) == 1 and token.isalpha() for token in tokens) > len(tokens)
        return headings.has_heading_word(text) if is_alike else not is_spaced
    if not _widths(text) & _widths(row) and headings.has_heading_word(text):
        return True
    # A word in another case than the rows, but not a square's first row that an editor capitalised.
    word = tokens[0].removesuffix(":")
    in_prose_case = len(word) > 3 and word.isalpha() and word[1:].islower()
    in_square = row.islower() and len(word) == len(row) == line_count
    return in_prose_case and _case(word) != _case(row) and not in_square


def _case(text: str) -> tuple[bool, bool]:
    return text.islower(), text[:1].isupper() and text[1:].islower()


def _stated_size(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(_SIZE, text)
    return (int(match[1]), int(match[2])) if match else None


def _grid(
    rows: list[Line], size: tuple[int, int] | None, path: FilePath, warn: Warn | None
) -> Tray:
    whole_boards = [number for number, text in rows if "/" in text.strip("/")]
    if len(whole_boards) > 1:
        raise InputError(f"{place(path, whole_boards[1])}: {_SECOND_BOARD}")
    try:
        text = "\n".join(text for _, text in rows)
        return any_board(text, size, lambda note: tell(warn, f"{place(path)}: {note}"))
    except RowError as error:
        number, _ = rows[min(error.row, len(rows) - 1)]
        raise InputError(f"{place(path, number)}: {error}") from None
    except InputError as error:
        raise InputError(f"{place(path)}: {error}") from None


def board_lines(path: FilePath, *, warn: Warn | None = None) -> Iterator[Line]:
    """Each line that should be a board, for `parse_board`, from a file or "-" as it arrives."""
    lines = ((number, text) for number, line in stream_lines(path) if (text := _content(line)))
    top, first = _read_heading(lines)
    headings.tell_of_headings(top, path, warn)
    header = top[-1][1] if top else ""
    delimiter = headings.delimiter_of(header)
    columns = headings.columns_named(_BOARD_COLUMN, header) if delimiter in header else []
    first_label = None
    for number, text in chain(first, lines):
        if columns:
            row = headings.cells(text, delimiter)
            yield number, row[columns[0]] if columns[0] < len(row) else text
        else:
            board, labels = _board_and_labels(text)
            if labels and first_label is None:
                first_label = excerpt(labels[0])
                tell(warn, f"{place(path, number)}: skipped {first_label} and any later labels")
            yield number, board


def _content(line: str) -> str:
    """The line without its comment, or nothing if it is not meant as a board."""
    if line.replace("/", "").isalpha():
        return line
    if line.lstrip().startswith(BLANK):
        return _board_that_starts_blank(line.strip())
    if re.search(r"\s#", line):
        line = faces.without_comment(line) if not _tray_or_none(line) else line
    return "" if faces.is_filler(line) else line.strip(" ")


def _board_that_starts_blank(line: str) -> str:
    for text in (line, faces.without_comment(line)):
        tray = _tray_or_none(text)
        letters = _board_and_labels(text)[0].replace("Qu", "Q")
        if tray and ("/" in text or (tray.rows > 1 and (letters.isupper() or tray.rows > 3))):
            return text
    # Neither a board nor one put out of use with a #, so the caller has a fault to report.
    faulty = "/" in line and " " not in line and not _tray_or_none(line.lstrip(BLANK))
    return line if faulty and not line.startswith("#!") else ""


def _read_heading(lines: Iterator[Line]) -> tuple[list[Line], list[Line]]:
    """The headings, and the line after them if there is one."""
    top: list[Line] = []
    for line in lines:
        if len(top) == MOST_HEADING_LINES or not _is_title(line[1], first=not top):
            return top, [line]
        top.append(line)
    return top, []


def _is_title(text: str, *, first: bool) -> bool:
    """Whether a line at the top is prose, as against a board with a mistake in it."""
    if headings.is_count(text) or headings.columns_named(_BOARD_COLUMN, text):
        return True
    tray = _tray_or_none(text)
    if not first or re.search(r"[^\W\d] ?/|#/", text) or (tray and tray.rows > 2):
        return False
    # Prose has a capital to open it, or words of quite different lengths.
    lengths = [len(token) for token in faces.tokens(text)]
    is_uneven = max(lengths) - min(lengths) > 1 and not text.isupper()
    is_prose = is_uneven or re.match(r"\W*[A-Z][a-z]{2}", text)
    return bool(is_prose) or headings.has_heading_word(text) or headings.is_separator_hint(text)


def _board_and_labels(text: str) -> tuple[str, list[str]]:
    """Part a board from names beside it, and drop numbers, such as those that `solve` prints."""
    delimiter = headings.delimiter_of(text)
    if delimiter not in text:
        return text, []
    row = headings.cells(text, delimiter)
    kept = [cell for cell in row if cell and not headings.is_number(cell)]
    if len(kept) == 1 or (kept and "/" in kept[0] and not any(map(faces.is_face, kept))):
        return kept[0], []
    longest = max(kept, key=len, default="")
    tray = _tray_or_none(longest) if 2 * len(longest) > sum(map(len, kept)) else None
    if tray and min(tray.rows, tray.columns) > 1:
        return longest, [cell for cell in kept if cell != longest]
    return text.strip(), []


def _tray_or_none(text: str) -> Tray | None:
    try:
        return parse_board(_board_and_labels(text)[0], warn=lambda note: None)
    except InputError:
        return None
