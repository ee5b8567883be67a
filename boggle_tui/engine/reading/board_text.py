"""Read a board from the text that somebody typed."""

import re
from collections import Counter
from collections.abc import Callable
from math import isqrt

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading import faces
from boggle_tui.engine.reading.face_lines import is_filler
from boggle_tui.engine.reading.faces import Readings, Tokens
from boggle_tui.engine.reading.text import excerpt, tell
from boggle_tui.engine.spelling import A_TO_Z, Alphabet
from boggle_tui.engine.tray import Tray, check_size

# The numbers of dice that are read as a square when they are written in one row.
_FLAT_SQUARES = (9, 16, 25, 36)
_ONE_DIE_OFF = (15, 17, 24, 26, 35, 37)

Size = tuple[int, int]
"""Rows, then columns."""
Where = Callable[[int], str]
"""What a message about a row starts with: in a file, its name and the line."""


def parse_board(text: str, *, warn: Warn | None = None, alphabet: Alphabet = A_TO_Z) -> Tray:
    """The tray written as `HAHI/VWOS/EESE/TIPW`, or in another form that docs/files.md lists.

    Raises `InputError` if the text is no board. `warn` is told if it could be read in another way.
    Capitals are read by the rule of `alphabet`, which matters in Turkish.
    """
    simple = None if alphabet.case_pairs else _simple_board(text)
    return simple or any_board(text, None, warn, lambda row: "", alphabet)


def _simple_board(text: str) -> Tray | None:
    """The tray, read quickly, if it is small, plain a to z and clear about Qu. Otherwise None."""
    rows = text.replace("Qu", "Q").split("/" if "/" in text else " ")
    letters, columns = "".join(rows), len(rows[0])
    if "QU" in text or "qu" in text or not re.fullmatch("[A-Z]{1,64}|[a-z]{1,64}", letters):
        return None
    read = tuple(["qu" if letter == "q" else letter for letter in letters.lower()])
    if len(rows) == 1:
        return Tray(read, isqrt(columns)) if columns in _FLAT_SQUARES else None
    return Tray(read, columns) if 2 < columns < 9 and len(set(map(len, rows))) == 1 else None


def any_board(
    text: str, size: Size | None, warn: Warn | None, where: Where, alphabet: Alphabet = A_TO_Z
) -> Tray:
    """The tray in the text, by its likeliest reading. `warn` hears of another likely one.

    `size` is the size that a file states, if any. A reading of that size is preferred, and nothing
    is warned of. `where` gives the start of a message about a row. Raises `InputError` if the text
    is no board.
    """
    prepared = faces.prepared(text.strip())
    written = _written_rows(prepared, where)
    alphabet = faces.alphabet_of(prepared, alphabet)
    trays = [_tray(rows, width, where, alphabet) for rows, width in _rectangles(written)]
    if "/" not in text or (size and len(written) == 1):
        trays = [_reshaped(tray, size) for tray in trays]
    # The stated size wins, then a square, then the likeliest reading.
    tray = min(trays, key=lambda it: ((it.rows, it.columns) != size, it.rows != it.columns))
    if not size and (doubt := _ambiguity_note(text, written, tray, trays)):
        tell(warn, where(0) + doubt)
    return tray


def _written_rows(text: str, where: Where) -> list[Tokens]:
    """Split a board's text into rows of tokens. A token is one face, or a run of faces.

    Raises `InputError` if the board is empty, or has an empty cell between commas or semicolons.
    """
    lines = [line for line in re.split(r"[/\r\n]", text) if faces.tokens(line)]
    lines = [line for line in lines if not ("|" in line and is_filler(line))]
    if not lines:
        raise InputError(f"{where(0)}the board is empty")
    for at, line in enumerate(lines):
        if re.search(r"[\w#]\"?([,;]) *(\"\")?\1[\s,;\"]*[\w#]", line):
            raise InputError(f"{where(at)}row {at + 1} has an empty cell; write # for a blank")
    if len(lines) > 1 or "/" in text:
        return [faces.tokens(line) for line in lines]
    tokens = faces.tokens(text)
    # Spaces part the faces in `A Th C` and `Th Er`, and the rows in `AB CD` and `ABC DEF`.
    are_pairs = set(map(len, tokens)) == {2} and not re.sub("QU|qu", "Qu", text).istitle()
    if are_pairs or not faces.are_spaced(tokens):
        return [[token] for token in tokens]
    rows = faces.groups(text)
    # A space too many may stray into a square.
    is_stray = len(set(map(len, rows))) > 1 and "  " in text and len(tokens) in _FLAT_SQUARES
    return [tokens] if is_stray else rows


def _rectangles(written: list[Tokens]) -> list[tuple[list[Readings], int]]:
    """Each way to read the rows at one width, as their readings and that width, likeliest first.

    If no width suits every row, it gives the commonest, so that the odd row can be reported.
    """
    letters, capitals = list(map(faces.by_letters, written)), list(map(faces.by_capitals, written))
    # Capitals that only open rows of one length, as in `Ab/Cd`, mark no faces.
    is_titled = all(row[0].istitle() and len(row[0]) == len(written[0][0]) for row in written)
    has_small = any(map(str.islower, "".join(row[0] for row in written).replace("Qu", "")))
    styles = [capitals, letters] if all(capitals) and has_small and not is_titled else [letters]
    found = [
        (rows, width) for rows in styles for width in rows[0] if all(width in row for row in rows)
    ]
    votes = Counter(width for row in styles[0] for width in row)
    return found or [(styles[0], max(votes, key=votes.__getitem__))]


def _tray(rows: list[Readings], width: int, where: Where, alphabet: Alphabet) -> Tray:
    """The tray that has each row read at this width. Raises `InputError` if a row can't be."""
    check_size(len(rows), width, where(0))
    read: Tokens = []
    for at, row in enumerate(rows):
        read += faces.fitted(row, width, f"{where(at)}row {at + 1} of the board", alphabet)
    return Tray(tuple(read), width)


def _reshaped(tray: Tray, size: Size | None) -> Tray:
    """A tray of one row or column, reshaped to `size` or to a square. Any other is unchanged.

    The square must be of 3x3 to 6x6, and is tried only without a `size`. A tray whose dice don't
    fill the new shape exactly is unchanged too.
    """
    count = len(tray.faces)
    rows, columns = size or (isqrt(count), isqrt(count))
    can_reshape = 1 in (tray.rows, tray.columns) and (size or count in _FLAT_SQUARES)
    return Tray(tray.faces, columns) if can_reshape and rows * columns == count else tray


def _ambiguity_note(text: str, written: list[Tokens], tray: Tray, readings: list[Tray]) -> str:
    """A note on how else the board could have been read, or "" if there is no doubt."""
    width, first, last = tray.columns, written[0][0], written[-1][0]
    read = f"read the board as {tray.rows}x{width}"
    is_flat_square = len(written) == 1 and tray.rows > 1
    if len(set(readings)) > 1 and not is_flat_square:
        pair = "QU" if re.search("QU|qu|Qu[a-z]", text) else "a pair of letters"
        choose = "put spaces between the faces to choose"
        return f"{read} ({excerpt(str(tray))}), but {pair} could be one die or two; {choose}"
    if "/" in text:
        return ""
    if len(written) > tray.rows:
        return f"{read}; for one column, put / after each face"
    is_large_square = width > max(_FLAT_SQUARES) and isqrt(width) ** 2 == width
    if tray.rows == 1 and (width in _ONE_DIE_OFF or is_large_square):
        return f"read the {width} dice as one row; put / between the rows if there are more"
    if tray.rows not in (1, width) and width in _FLAT_SQUARES:
        return f"{read}; if each row is a board, give them to --boards, one to a line"
    has_extra_row = width >= 3 and tray.rows == width + 1
    if has_extra_row and len(first) > 2 and first.istitle() != last.istitle():
        return f"{read}; if {excerpt(first)} is a name and no row, remove it"
    return ""
