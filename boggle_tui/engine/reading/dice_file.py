"""Read a set of dice."""

import re
from collections import Counter
from itertools import dropwhile, pairwise, product, takewhile
from math import isqrt

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading import face_lines, faces, headings
from boggle_tui.engine.reading.csv_rows import is_remark, whole_rows
from boggle_tui.engine.reading.face_lines import without_comment
from boggle_tui.engine.reading.headings import MOST_HEADING_LINES, has_heading_word
from boggle_tui.engine.reading.text import FileLine, FilePath, numbered_lines, place
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import MOST_DICE, TOO_MANY_DICE

_CUBE = 6
_FEWEST_DICE = 4
_LABEL = r"(?i)^\"?((die|dice|cube)\s*#?)?\d+\"?([.):]|(?=[\s,;]))(?=.*[^\W\d])"
_FACE_COLUMN = r"(face|side|letter)s?[\s#]*\w?"


def parse_dice(text: str, path: FilePath, alphabet: Alphabet, warn: Warn | None) -> list[list[str]]:
    """Each die's faces in lower case, from the text of a dice file. Messages name `path`.

    `warn` hears of skipped headings. Raises `InputError` if a die is faulty, or if the dice don't
    fill a square tray.
    """
    lines = face_lines.content_lines(text, path)
    header, lines = _as_table(text) or ([], lines)
    lines = [FileLine(line.number, re.sub(_LABEL, "", line.text).strip()) for line in lines]
    prepared = faces.prepared("\n".join(line.text for line in lines))
    alphabet = faces.alphabet_of(prepared, alphabet)
    written = zip(lines, prepared.split("\n"), strict=False)
    rows = [(line, row) for line, text in written for row in _dice_on(text)]
    if len(rows) > MOST_DICE + MOST_HEADING_LINES:
        raise InputError(f"{place(path)}: {TOO_MANY_DICE}")
    dice = [(line, faces.readings(row)) for line, row in rows]
    # HIMNQU has a Qu and a U, and ABJMOQU has only a Qu: the other dice tell which.
    votes = Counter(sides for _, ways in dice for sides in faces.widths(ways))
    sides = max(votes, key=lambda sides: (votes[sides], sides == _CUBE, sides), default=_CUBE)
    misfits = {line for line, ways in dice if sides not in faces.widths(ways)}
    skipped = _lines_to_skip(Counter(line for line, _ in dice), misfits)
    kept = [(place(path, line.number), ways) for line, ways in dice if line not in skipped]
    read = [faces.fitted(ways, sides, where, alphabet) for where, ways in kept]
    if problem := _count_problem(len(read)):
        raise InputError(f"{place(path)}: {problem}")
    # These are surely comments, and need no note.
    comments = {line for line in misfits if line.text.startswith("#")}
    titles = sorted(skipped - comments)
    headings.tell_of_headings(header + titles, path, warn)
    return read


def _as_table(text: str) -> tuple[list[FileLine], list[FileLine]] | None:
    """The headings, and each row's faces, of a table whose header names the columns of faces.

    It is None if the text has no such header.
    """
    written = whole_rows(numbered_lines(text))
    filled = (FileLine(number, row.strip(" ")) for number, row in written if _may_be_row(row))
    # Above the header a line that starts with # is a comment, but the header may be `#,Face 1`.
    rows = list(dropwhile(lambda line: re.match(r"#\w", line.text), filled))
    top = [line.text for line in rows[: MOST_HEADING_LINES + 1]]
    for at, (header, first) in enumerate(pairwise(top), 1):
        widths = {len(headings.cells(it, headings.delimiter_of(header))) for it in (header, first)}
        if len(widths) == 1 and headings.cells_under(_FACE_COLUMN, header, first):
            return rows[:at], [
                FileLine(number, _faces_under(header, row)) for number, row in rows[at:]
            ]
    return None


def _may_be_row(line: str) -> bool:
    """Whether a line of a table is neither empty nor surely a comment."""
    has_cells = re.search(r"[,;|\t]", line) and not is_remark(line)
    return bool(line) and not face_lines.is_filler(line if has_cells else without_comment(line))


def _faces_under(header: str, row: str) -> str:
    """The row's cells that `header` names as faces, joined by spaces and without any comment."""
    cells = headings.cells_under(_FACE_COLUMN, header, row)
    return without_comment(" ".join(cells).replace("\n", " "))


def _dice_on(text: str) -> list[faces.Tokens]:
    """The tokens of each die on a line. A line with the faces of a whole tray is cut into dice.

    Where most tokens are runs of faces, as in `AAEEGN ABBJOO`, each token is a die.
    """
    tokens = faces.tokens(text)
    if len(tokens) == 1 and len(tokens[0]) >= _FEWEST_DICE * _CUBE and tokens[0].isalpha():
        tokens = list(tokens[0])
    if 2 * sum(map(faces.is_face, tokens)) <= len(tokens):
        return [[run] for run in tokens]
    if len(tokens) < _FEWEST_DICE * _CUBE - 1:
        return [tokens]
    cubes = [tokens[at : at + _CUBE] for at in range(0, len(tokens), _CUBE)]
    groups = faces.groups(text)
    return groups if len(groups) >= _FEWEST_DICE else cubes


def _lines_to_skip(counts: Counter[FileLine], misfits: set[FileLine]) -> set[FileLine]:
    """The title and comment lines to leave out of a dice file.

    They are the fewest that leave a square tray of good dice. If no choice does, they are only the
    clear titles and comments, and the dice that remain may still not fill a tray. `counts` has the
    number of dice on each line. `misfits` are the lines with a die of the wrong size.
    """
    hashed = {line for line in counts if line.text.startswith("#")}
    plain = [line for line in counts if line not in hashed]
    # The last line serves as the example of how a die is written.
    model = plain[-1].text if plain else ""
    top = plain[:-1][:MOST_HEADING_LINES]
    worded = {it for it in top if has_heading_word(it.text) or face_lines.is_title(it.text, model)}
    titles = list(takewhile(lambda line: line in misfits or line in worded, top))
    for comments, count in product([hashed & misfits, hashed], range(len(titles) + 1)):
        skipped = comments | set(titles[:count])
        left = counts.total() - sum(counts[line] for line in skipped)
        if misfits <= skipped and not _count_problem(left):
            return skipped
    # No choice works, so keep what may be a faulty die, to be named as one.
    return (worded & set(titles)) | {it for it in hashed & misfits if not it.text.startswith("##")}


def _count_problem(count: int) -> str:
    """A message that says why this many dice don't fill a square tray, or "" if they do."""
    side = isqrt(count)
    if count < _FEWEST_DICE:
        found = {0: "no dice", 1: "only 1 die"}.get(count, f"only {count} dice")
        return f"{found}; the smallest square tray, 2x2, takes 4"
    takes = f"{side}x{side} takes {side**2} and {side + 1}x{side + 1} takes {(side + 1) ** 2}"
    return "" if side**2 == count else f"{count} dice don't fill a square tray: {takes}"
