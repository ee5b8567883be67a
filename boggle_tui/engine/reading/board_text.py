"""Read a board from the text that somebody typed."""

import re
from collections import Counter
from math import isqrt

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading import faces
from boggle_tui.engine.reading.text import MEGABYTE, excerpt, tell
from boggle_tui.engine.tray import BLANK, Tray

_FLAT_SQUARES = (9, 16, 25, 36)
_ONE_DIE_OFF = (15, 17, 24, 26, 35, 37)

Row = list[str]


class RowError(InputError):
    """A fault in one row, which a file's reader can trace to its line."""

    def __init__(self, row: int, message: str) -> None:
        super().__init__(message)
        self.row = row


def parse_board(text: str, *, warn: Warn | None = None) -> Tray:
    """Read `HAHI/VWOS/EESE/TIPW`, or any other form that docs/files.md lists."""
    return _usual_board(text) or any_board(text, None, warn)


def _usual_board(text: str) -> Tray | None:
    """The quick way, for a to z in one case with no doubt about Qu."""
    plain = text.replace("Qu", "Q")
    if "QU" in text or not (plain.isupper() or (text.islower() and "qu" not in text)):
        return None
    rows = plain.lower().split("/" if "/" in text else " ")
    letters, columns = "".join(rows), len(rows[0])
    if len(rows) == 1:
        columns = isqrt(columns) if columns in _FLAT_SQUARES else 0
    elif columns in _FLAT_SQUARES and "/" not in text:
        return None
    if columns < 3 or len(set(map(len, rows))) > 1 or len(letters) > faces.MOST_DICE:
        return None
    if not (letters.isascii() and letters.replace(BLANK, "").isalpha()):
        return None
    if "q" in letters:
        return Tray(tuple(["qu" if letter == "q" else letter for letter in letters]), columns)
    return Tray(tuple(letters), columns)


def any_board(text: str, size: tuple[int, int] | None, warn: Warn | None) -> Tray:
    """Weigh each reading of the text. `size` is the rows and columns, where a file states them."""
    if len(text) > MEGABYTE:
        raise InputError(f"the board has {faces.TOO_MANY_DICE}")
    written = _written_rows(faces.prepared(text).strip())
    stacked = "/" not in text and _is_stacked_square(written, size)
    if stacked:
        written = [[row[0] for row in written]]
    flat = len(written) == 1 and "/" not in text
    splits = _splits(written, size)
    if sum(map(len, splits[-1])) > 2 * faces.MOST_DICE:
        raise InputError(f"the board has {faces.TOO_MANY_DICE}")
    _check_faces(splits[0])
    shapes = [
        (rows, width, _shape(len(rows), width, flat, size))
        for rows in splits
        for width in _widths(rows)
    ]
    if not shapes:
        raise _ragged(splits[0])
    # The stated size wins, then a square, then the likeliest reading.
    shapes.sort(key=lambda way: (way[2] != size, way[2][0] != way[2][1]))
    rows, width, (height, columns) = shapes[0]
    if height * columns > faces.MOST_DICE:
        raise InputError(f"the board has {faces.TOO_MANY_DICE}")
    tray = Tray(tuple(faces.face(token) for row in rows for token in _fit(row, width)), columns)
    settled = (height, columns) == size or (flat and height > 1)
    if any(0 < len(row) - width < len(_qu_pairs(row)) for row in rows) or (
        not settled and any(other != width for _, other, _ in shapes)
    ):
        tell(warn, _two_readings(text, tray))
    elif flat and not settled and (width in _ONE_DIE_OFF or 36 < width == isqrt(width) ** 2):
        tell(warn, f"read the {width} dice as one row; put / between the rows if there are more")
    if not size and "/" not in text and (doubt := _doubt_of_shape(written, tray, stacked)):
        tell(warn, f"read the board as {tray.rows}x{tray.columns}; {doubt}")
    return tray


def _is_stacked_square(written: list[Row], size: tuple[int, int] | None) -> bool:
    """A face to a line is a flat board too, unless a stated size makes it one column."""
    count = len(written)
    fits = size[0] < size[0] * size[1] == count if size else count in _FLAT_SQUARES
    return fits and all(
        len(row) == 1 and (len(faces.letters(row[0])) == 1 or _are_faces(row)) for row in written
    )


def _doubt_of_shape(written: list[Row], tray: Tray, stacked: bool) -> str:
    if stacked:
        return "for one column, put / after each face"
    if 1 < tray.rows != tray.columns and tray.columns in _FLAT_SQUARES:
        return "if each row is a board, give them to --boards, one to a line"
    first, last = written[0][0], written[-1][0]
    if tray.rows == tray.columns + 1 > 3 and len(first) > 2 and first.istitle() != last.istitle():
        return f"if {excerpt(first)} is a name and no row, remove it"
    return ""


def _written_rows(text: str) -> list[Row]:
    """The tokens of each row: its faces, or one run of them."""
    if re.fullmatch(r"[\w#]+( ?- ?[\w#]+)+", text):
        text = text.replace("-", " ")
    lines = [line for line in re.split(r"[/\r\n]", text) if faces.tokens(line)]
    lines = [line for line in lines if not ("|" in line and faces.is_filler(line))]
    if not lines:
        raise InputError("the board is empty")
    for at, line in enumerate(lines):
        if re.search(r"[\w#]\"?([,;]) *(\"\")?\1[\s,;\"]*[\w#]", line):
            raise RowError(at, f"row {at + 1} has an empty cell; write # for a blank")
    if len(lines) > 1 or "/" in text:
        return [faces.tokens(line) for line in lines]
    tokens = faces.tokens(lines[0])
    return _rows_of_faces(lines[0]) if _are_faces(tokens) else [[token] for token in tokens]


def _rows_of_faces(line: str) -> list[Row]:
    """Double spaces part rows, unless they only pad the faces or stray into a square."""
    groups = faces.groups(line)
    rows = [row for row in map(faces.tokens, line.split("  ")) if row]
    widths = set(map(len, rows))
    stray = len(widths) > 1 and len(groups[0]) in _FLAT_SQUARES
    return groups if len(groups) > 1 or 1 in widths or stray else rows


def _are_faces(tokens: list[str]) -> bool:
    """Spaces part the faces in `A Th C` and `Th Er`, and the rows in `AB CD` and `ABC DEF`."""
    if all(len(token) == 2 for token in tokens):
        return all(token.istitle() or token.lower() == "qu" for token in tokens)
    return all(map(faces.is_face, tokens)) or 2 * sum(len(t) == 1 for t in tokens) > len(tokens)


def _splits(written: list[Row], size: tuple[int, int] | None) -> list[list[Row]]:
    """The ways to part the runs into faces, the likeliest first."""
    if size == (len(written), 1):
        return [written]
    by_letters = [_spaced(row) if len(row) > 1 else _letters(row[0]) for row in written]
    by_capitals = [_spaced(row) if len(row) > 1 else faces.by_capitals(row[0]) for row in written]
    marked = [row for row in by_capitals if row]
    if len(marked) < len(written) or marked == by_letters:
        return [by_letters]
    if all(row[0].istitle() for row in written) and _widths(by_letters):
        return [by_letters]
    return [marked, by_letters]


def _spaced(row: Row) -> Row:
    # A Q that stands apart never joins the U beside it.
    return ["Qu" if token in ("q", "Q") else token for token in row]


def _letters(run: str) -> Row:
    """Among capitals, Qu is surely one die."""
    split = faces.letters(re.sub(r"(?<!\()Qu(?![a-z])", "(Qu)", run))
    return ["Qu" if letter == "(Qu)" else letter for letter in split]


def _qu_pairs(row: Row) -> list[int]:
    """Where a U follows a Q, so that the two may be one die."""
    return [at for at in range(1, len(row)) if row[at] in ("u", "U") and row[at - 1] in ("q", "Q")]


def _widths(rows: list[Row]) -> range:
    """Every width that makes a rectangle."""
    return range(max(len(row) - len(_qu_pairs(row)) for row in rows), min(map(len, rows)) + 1)


def _fit(row: Row, width: int) -> Row:
    # In QUU the first U surely belongs to the Q, so such pairs join first.
    pairs = sorted(_qu_pairs(row), key=lambda at: row[at + 1 : at + 2] not in (["u"], ["U"]))
    joined = set(pairs[: len(row) - width])
    return [token for at, token in enumerate(row) if at not in joined]


def _shape(height: int, width: int, flat: bool, size: tuple[int, int] | None) -> tuple[int, int]:
    if size and height == 1 and size[0] * size[1] == width:
        return size
    if flat and width in _FLAT_SQUARES:
        return isqrt(width), isqrt(width)
    return height, width


def _check_faces(rows: list[Row]) -> None:
    for at, row in enumerate(rows):
        try:
            for token in row:
                faces.face(token)
        except InputError as error:
            raise RowError(at, f"row {at + 1} of the board: {error}") from None


def _ragged(rows: list[Row]) -> RowError:
    usual = Counter(width for row in rows for width in _widths([row])).most_common(1)[0][0]
    odd = next(at for at, row in enumerate(rows) if usual not in _widths([row]))
    model = next(at for at, row in enumerate(rows) if usual in _widths([row]))
    count = "1 die" if len(rows[odd]) == 1 else f"{len(rows[odd])} dice"
    return RowError(
        odd,
        f"the board is not a rectangle: row {odd + 1} ({excerpt(''.join(rows[odd]))}) "
        f"has {count}, but row {model + 1} has {usual}",
    )


def _two_readings(text: str, tray: Tray) -> str:
    doubt = "QU" if re.search("QU|qu|Qu[a-z]", text) else "a pair of letters"
    return (
        f"{doubt} could be one die or two, so the board was read as {excerpt(str(tray))} "
        f"({tray.rows}x{tray.columns}); put spaces between the faces to choose"
    )
