"""Read a set of dice."""

import re
from collections import Counter
from itertools import product, takewhile
from math import isqrt
from typing import NamedTuple

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading import faces, headings
from boggle_tui.engine.reading.headings import MOST_HEADING_LINES, Line
from boggle_tui.engine.reading.text import FilePath, excerpt, place

_CUBE = 6
_LABEL = r"(?i)^\"?((die|dice|cube)\s*#?)?\d+\"?([.):]|(?=[\s,;]))(?=.*[^\W\d])"
_FACE_COLUMN = r"(face|side|letter)s?[\s#]*\w?"


class _Die(NamedTuple):
    """A die as it is written, and each way to part it into faces, the likeliest first."""

    line: Line
    text: str
    readings: list[list[str]]

    def with_sides(self, sides: int) -> list[str]:
        return next((way for way in self.readings if len(way) == sides), self.readings[0])

    def fits(self, sides: int) -> bool:
        reading = self.with_sides(sides)
        return len(reading) == sides and all(map(faces.is_face, reading))


def read_dice(path: FilePath, warn: Warn | None) -> list[list[str]]:
    header, lines = _split_at_header(faces.read_lines(path))
    # Prepared as one text, because any line may be the one that shows it to be Turkish.
    texts = faces.prepared("\n".join(text for _, text in lines)).split("\n")
    dice = [die for line, text in zip(lines, texts, strict=False) for die in _dice_on(line, text)]
    if len(dice) > faces.MOST_DICE + MOST_HEADING_LINES:
        raise InputError(f"{place(path)}: {faces.TOO_MANY_DICE}")
    votes = Counter(sides for die in dice for sides in set(map(len, die.readings)))
    sides = max(votes, key=lambda sides: (votes[sides], sides == _CUBE, sides), default=_CUBE)
    skipped = _lines_to_skip(dice, sides)
    read = [_faces_of(die, sides, path) for die in dice if die.line not in skipped]
    if not _fills_a_tray(len(read)):
        raise InputError(f"{place(path)}: {_count_problem(len(read))}")
    titles = {die.line for die in dice if die.fits(sides) or die.line[1][0] != "#"} & skipped
    headings.tell_of_headings(header + sorted(titles), path, warn)
    return read


def _split_at_header(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Under a header that names the columns of faces, the other columns don't matter."""
    for at, (_, header) in enumerate(lines[:MOST_HEADING_LINES]):
        delimiter = headings.delimiter_of(header)
        wanted = headings.columns_named(_FACE_COLUMN, header)
        rows = lines[at + 1 :] if wanted else []
        table = [(number, headings.cells(text, delimiter)) for number, text in rows]
        if table and len(table[0][1]) == len(headings.cells(header, delimiter)):
            return lines[: at + 1], [
                (number, " ".join(cell for column, cell in enumerate(row) if column in wanted))
                for number, row in table
            ]
    return [], lines


def _dice_on(line: Line, text: str) -> list[_Die]:
    text = re.sub(_LABEL, "", text)
    if re.fullmatch(r"\s*[\w#]{1,2}(-[\w#]{1,2})+", text):
        text = text.replace("-", " ")
    tokens = faces.tokens(text)
    if len(tokens) == 1 and len(tokens[0]) >= 4 * _CUBE and tokens[0].isalpha():
        tokens = list(tokens[0])
    if 2 * sum(len(token) <= 2 or faces.is_face(token) for token in tokens) <= len(tokens):
        return [_Die(line, run, _readings(run)) for run in tokens]
    if len(tokens) < 4 * _CUBE - 1:
        return [_Die(line, " ".join(tokens), [tokens])]
    groups = faces.groups(text)
    if len(groups) == 1:
        groups = [tokens[at : at + _CUBE] for at in range(0, len(tokens), _CUBE)]
    return [_Die(line, " ".join(group), [group]) for group in groups]


def _readings(run: str) -> list[list[str]]:
    capitals = faces.by_capitals(run)
    if capitals and "Qu" in capitals:
        return [capitals]
    # HIMNQU has a Qu and a U, and ABJMOQU has only a Qu: the other dice tell which.
    readings = [faces.letters(run), faces.letters(re.sub(r"(?i)(?<!\()qu", "Q", run))]
    pairs = re.findall("..?", run.lower())
    if len(pairs) == _CUBE and "qu" in pairs:
        readings.append(pairs)
    return [*readings, capitals] if capitals else readings


def _lines_to_skip(dice: list[_Die], sides: int) -> set[Line]:
    """The fewest titles and comments that leave a full tray. `#cubes` may be a die or not."""
    misfits = {die.line for die in dice if not die.fits(sides)}
    counts = Counter(die.line for die in dice)
    hashed = {line for line in counts if line[1].startswith("#")}
    top = [line for line in counts if line not in hashed][:-1][:MOST_HEADING_LINES]
    titles = list(takewhile(lambda line: line in misfits or _is_title(line[1], dice[-1]), top))
    for comments, count in product([hashed & misfits, hashed], range(len(titles) + 1)):
        skipped = comments | set(titles[:count])
        if misfits <= skipped and _fills_a_tray(len(dice) - sum(map(counts.__getitem__, skipped))):
            return skipped
    # No choice works, so keep what may be a faulty die, to be named as one.
    sure = {line for line in titles if _is_title(line[1], dice[-1]) or headings.is_count(line[1])}
    return sure | {line for line in hashed & misfits if not line[1].startswith("##")}


def _is_title(text: str, last: _Die) -> bool:
    """Even with as many letters as a die has faces: `BOGGLE`, or `German` over capitals."""
    is_prose = text.split()[0].istitle() and text[1:2].islower()
    return headings.has_heading_word(text) or (
        is_prose and not last.text.replace(" ", "").istitle()
    )


def _faces_of(die: _Die, sides: int, path: FilePath) -> list[str]:
    try:
        read = [faces.face(token) for token in die.with_sides(sides)]
    except InputError as error:
        raise InputError(f"{place(path, die.line[0])}: {error}") from None
    if len(read) != sides:
        count = "1 face" if len(read) == 1 else f"{len(read)} faces"
        raise InputError(
            f"{place(path, die.line[0])}: the die {excerpt(die.text)} has {count}, "
            f"but the others have {sides}"
        )
    return read


def _fills_a_tray(count: int) -> bool:
    return count >= 4 and isqrt(count) ** 2 == count


def _count_problem(count: int) -> str:
    side = isqrt(count)
    if side < 2:
        found = {0: "no dice", 1: "only 1 die"}.get(count, f"only {count} dice")
        return f"{found}; the smallest square tray, 2x2, takes 4"
    return (
        f"{count} dice don't fill a square tray: "
        f"{side}x{side} takes {side**2} and {side + 1}x{side + 1} takes {(side + 1) ** 2}"
    )
