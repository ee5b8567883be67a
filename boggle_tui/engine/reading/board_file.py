"""Read boards from files: one as a grid, or many, one to a line."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise, takewhile
from string import ascii_uppercase

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading import face_lines, faces, headings
from boggle_tui.engine.reading.board_text import Size, any_board, parse_board
from boggle_tui.engine.reading.csv_rows import is_hash_value, is_remark, whole_rows
from boggle_tui.engine.reading.headings import MOST_HEADING_LINES
from boggle_tui.engine.reading.text import (
    FileLine,
    FilePath,
    excerpt,
    place,
    read_text,
    stream_lines,
    tell,
)
from boggle_tui.engine.spelling import A_TO_Z, WESTERN_CODE_PAGE, Alphabet
from boggle_tui.engine.tray import BLANK, Tray

_SECOND_BOARD = "a second board; --boards reads many, one to a line"
_SIZE = r"[\s\"]*(\d{1,6})[\s\",;xX×]+(\d{1,6})[\s\",;]*"
_BOARD_COLUMN = r"(boggle[ _])?(board|tray|grid|puzzle|letters)s?"


def read_board(path: FilePath, *, warn: Warn | None = None, alphabet: Alphabet = A_TO_Z) -> Tray:
    """The one board in a file. A first line may state its numbers of rows and columns.

    `warn` hears of skipped headings and doubtful readings. Raises `InputError` if the file can't be
    read, has no board or several, or states a size that the board doesn't have.
    """
    content = read_text(path, face_lines.MOST_MEGABYTES, code_page=alphabet.code_page, warn=warn)
    top, rows = _split_heading(face_lines.content_lines(content, path))
    if stated := [line for line in top if re.fullmatch(_SIZE, line.text)]:
        number, text = stated[-1]
        height, width = map(int, re.findall(r"\d+", text))
        tray = _grid(rows, (height, width), path, alphabet, warn)
        if (height, width) != (tray.rows, tray.columns):
            raise InputError(
                f"{place(path, number)}: the size is given as {height}x{width}, "
                f"but the board is {tray.rows}x{tray.columns} (rows, then columns)"
            )
    else:
        top, rows = _without_coordinates(top, rows)
        tray = _grid(rows, None, path, alphabet, warn)
        _check_rows(rows, tray, path, warn)
    headings.tell_of_headings([line for line in top if line not in stated], path, warn)
    return tray


def _split_heading(lines: list[FileLine]) -> tuple[list[FileLine], list[FileLine]]:
    """Split a board file's lines into the headings at the top and the rows, without comments.

    The last row serves as the example of how a row is written.
    """
    plain = [line for line in lines if not line.text.startswith(BLANK)]
    last = plain[-1].text if plain else ""
    # A lone plain line may be a title over rows that all start with a blank.
    is_row = "/" in last or (len(plain) > 1 and not headings.is_count(last))
    model = last if is_row or not lines else lines[-1].text
    # An editor may have given a square's first row a capital.
    is_square = all(line.text.isalpha() and len(line.text) == len(lines) for line in lines)
    candidates = [] if is_square and model.islower() else plain[:MOST_HEADING_LINES]
    top = list(takewhile(lambda line: face_lines.is_title(line.text, model), candidates))
    below = lines[lines.index(top[-1]) + 1 :] if top else lines
    return top, [line for line in below if not _is_comment(line.text, model)]


def _is_comment(text: str, row: str) -> bool:
    """Whether a line is a # comment and not a row with a blank, judged by the example `row`."""
    if not text.startswith(BLANK) or text.count("/") == row.count("/") > 0:
        return False
    if text.islower() and row != row.lower():
        return True
    own, usual = face_lines.lengths(text), face_lines.lengths(row)
    # `#BC` among rows of four is a row that lacks a die, and has to be reported as one.
    return not (own & usual or (text.isupper() and max(own) < min(usual)))


def _without_coordinates(
    top: list[FileLine], rows: list[FileLine]
) -> tuple[list[FileLine], list[FileLine]]:
    """The headings and the rows, with any coordinates around the grid taken out of the rows.

    A first row of column letters (A, B, C) moves to the headings, and a number or letter that
    labels each row is removed. Without coordinates, both lists come back unchanged.
    """
    grid = [faces.tokens(text) for _, text in rows]
    # On the board ABCD/EFGH/..., the letters run on into the second row.
    is_lettered = len(grid) > 2 and _is_a_b_c(grid[0]) and not _is_a_b_c(grid[0] + grid[1])
    if is_lettered and (len(grid[0]) == len(grid) - 1 or grid[1][0] == "1"):
        top, rows, grid = top + rows[:1], rows[1:], grid[1:]
    side = [row[0] if len(row) > 1 else "" for row in grid]
    has_letters = top and _is_a_b_c(side) and set(map(len, grid)) == {len(grid) + 1}
    has_numbers = len(grid) > 1 and side == [str(at + 1) for at in range(len(grid))]
    if has_letters or has_numbers:
        rows = [
            FileLine(line.number, " ".join(row[1:])) for line, row in zip(rows, grid, strict=True)
        ]
    return top, rows


def _is_a_b_c(cells: list[str]) -> bool:
    """Whether there are three or more cells, and they are A, B, C and so on, in either case."""
    return len(cells) > 2 and [cell.upper() for cell in cells] == [*ascii_uppercase[: len(cells)]]


def _grid(
    rows: list[FileLine], size: Size | None, path: FilePath, alphabet: Alphabet, warn: Warn | None
) -> Tray:
    """The tray that the rows make. Raises `InputError` if they make no board, or several.

    `size` is the size that the file states, if any. Without it, `warn` hears of a doubtful reading.
    """
    whole_boards = [number for number, text in rows if "/" in text.strip("/")]
    if len(whole_boards) > 1:
        raise InputError(f"{place(path, whole_boards[1])}: {_SECOND_BOARD}")

    def where(row: int) -> str:
        # A line with slashes holds several rows, so there may be more rows than lines.
        number = rows[min(row, len(rows) - 1)].number if rows else None
        return f"{place(path, number)}: "

    return any_board("\n".join(line.text for line in rows), size, warn, where, alphabet)


def _check_rows(rows: list[FileLine], tray: Tray, path: FilePath, warn: Warn | None) -> None:
    """Warn if the first row may be a heading or a comment, or if a gap may part two boards.

    Raises `InputError` where a gap parts square boards.
    """
    number, first = rows[0]
    cells = faces.tokens(" ".join(text for _, text in rows[:2]))
    if _is_a_b_c(cells[: tray.columns]) and not _is_a_b_c(cells[: tray.columns + 1]):
        tell(warn, f"{place(path, number)}: read {excerpt(first)} as a row, not a heading")
    if re.fullmatch(r"#[^\W\d][a-z]{2,}", first) and len(rows) != tray.columns:
        tell(warn, f"{place(path, number)}: read {excerpt(first)} as a row, not a comment")
    gaps = [below.number - above.number for above, below in pairwise(rows)]
    narrowest = min(gaps, default=0)
    # The rows after a wider gap, at which another board of two rows or more could start.
    starts = [at for at, gap in enumerate(gaps, 1) if gap > narrowest and 1 < at < len(gaps)]
    if starts and len(rows) == tray.rows > tray.columns > 1:
        if tray.columns in starts and tray.rows % tray.columns == 0:
            raise InputError(f"{place(path, rows[tray.columns].number)}: {_SECOND_BOARD}")
        where = place(path, rows[starts[0]].number)
        tell(warn, f"{where}: read on past a gap, as one {tray.rows}x{tray.columns} board")


def board_lines(
    path: FilePath, *, warn: Warn | None = None, code_page: str = WESTERN_CODE_PAGE
) -> Iterator[FileLine]:
    """The number and board text of each line of a file, or of "-", as the lines arrive.

    Headings, comments and labels are left out. The text is for `parse_board`, which may refuse it.
    `warn` hears of the headings and labels. Raises `InputError` if the file can't be read as text.
    """
    rows = whole_rows(stream_lines(path, code_page=code_page, warn=warn))
    top, first = _read_heading(rows)
    headings.tell_of_headings(top, path, warn)
    header = top[-1].text if top and _is_table_header(top[-1].text) else ""
    told_of_labels = False
    for number, row in chain(first, rows):
        if (cell := _board_cell(row, header)) is not None:
            yield FileLine(number, _board_text(cell) or cell)
        elif text := _board_text(row):
            board, labels = _board_and_labels(text)
            if labels and not told_of_labels:
                told_of_labels, label = True, excerpt(labels[0])
                tell(warn, f"{place(path, number)}: skipped {label} and any later labels")
            yield FileLine(number, board)
        elif header and _may_be_row(row):
            tell(warn, f"{place(path, number)}: read {excerpt(row)} as a comment")


def _is_table_header(row: str) -> bool:
    """Whether the row names several columns, of which one is the boards'."""
    is_wide = headings.delimiter_of(row) in row and not is_remark(row)
    return is_wide and bool(headings.cells_under(_BOARD_COLUMN, row, row))


def _board_cell(row: str, header: str) -> str | None:
    """The row's cell in the table's column of boards, or None if it has no such cell."""
    is_table_row = header and headings.delimiter_of(header) in row and _may_be_row(row)
    cells = headings.cells_under(_BOARD_COLUMN, header, row) if is_table_row else []
    return cells[0] if cells else None


def _may_be_row(line: str) -> bool:
    """Whether a line under a table's header is neither empty nor surely a comment."""
    return not face_lines.is_filler(line) and not (is_remark(line) and not _board_text(line))


def _board_text(line: str) -> str:
    """The line without its comment, or "" if the line is not meant as a board."""
    if line.replace("/", "").isalpha():
        return line
    # Unless it is a board put out of use with a #, the caller has a fault to report.
    is_faulty = re.fullmatch(r"#(?!!)[^ ]*/[^ ]*", line) and not _is_board(line.lstrip(BLANK))
    if BLANK in line and not (is_faulty or _is_board(line)):
        line = face_lines.without_comment(line)
        if line.startswith(BLANK) and not _is_board(line):
            return ""
    return "" if face_lines.is_filler(line) else line.strip(" ")


def _is_board(text: str) -> bool:
    """Whether a line holds a board that can be read.

    `#comments` has nine characters, and would make a square. So a board that starts with # counts
    only if it has slashes, or several rows of capitals, or at least four rows.
    """
    board = _board_and_labels(text)[0].strip()
    if is_remark(text) and not board.startswith(BLANK):
        return False
    if "/" in board or not board.startswith(BLANK):
        return _size_of(board) != (0, 0)
    rows, _ = _size_of(board)
    return rows >= (2 if board.replace("Qu", "Q").isupper() else 4)


def _read_heading(rows: Iterator[FileLine]) -> tuple[list[FileLine], list[FileLine]]:
    """Take the headings from the top of `rows`, and return them and the first row after them.

    That row is taken from `rows` too. It comes in a list, which is empty if the rows ran out.
    """
    top: list[FileLine] = []
    for number, row in rows:
        text = row.strip() if _is_table_header(row) else _board_text(row)
        if text:
            is_header = headings.is_count(text) or headings.cells_under(_BOARD_COLUMN, text, text)
            if len(top) == MOST_HEADING_LINES or not (is_header or (not top and _is_prose(text))):
                return top, [FileLine(number, row)]
            top.append(FileLine(number, text))
        elif top and _is_table_header(top[-1].text) and _may_be_row(row):
            return top, [FileLine(number, row)]
    return top, []


def _is_prose(text: str) -> bool:
    """Whether a first line is a title in words, and not a board with a mistake in it."""
    board, _ = _board_and_labels(text)
    rows, _ = _size_of(board)
    if rows > 2 or re.search(r"[^\W\d] ?/|#/", text):
        return False
    # Prose has a capital to open it, or words of quite different lengths.
    lengths = [len(token) for token in faces.tokens(text)]
    is_uneven = max(lengths) - min(lengths) > 1 and not text.isupper()
    return is_uneven or bool(re.match(r"\W*[A-Z][a-z]{2}", text)) or headings.has_heading_word(text)


def _board_and_labels(text: str) -> tuple[str, list[str]]:
    """Split a line into its board and the names beside it. Columns of numbers are dropped.

    A line that can't be split so is returned whole, with no names.
    """
    delimiter = headings.delimiter_of(text)
    if delimiter not in text:
        return text, []
    row = headings.cells(text, delimiter)
    kept = [cell for cell in row if cell and not (headings.is_number(cell) or is_hash_value(cell))]
    if len(kept) == 1 or (kept and "/" in kept[0] and not any(map(faces.is_face, kept))):
        return kept[0], []
    longest = max(kept, key=len, default="")
    if 2 * len(longest) > sum(map(len, kept)) and min(_size_of(longest)) > 1:
        return longest, [cell for cell in kept if cell != longest]
    return text.strip(), []


def _size_of(text: str) -> Size:
    """The rows and columns of the board in the text, or (0, 0) if it is no board."""
    try:
        tray = parse_board(text, warn=lambda note: None)
    except InputError:
        return 0, 0
    return tray.rows, tray.columns
