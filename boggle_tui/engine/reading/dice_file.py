"""Read a set of dice."""

import re
from collections import Counter
from math import isqrt
from typing import NamedTuple

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.engine.reading import faces, headings
from boggle_tui.engine.reading.headings import MOST_HEADING_LINES, Line
from boggle_tui.engine.reading.text import FilePath, excerpt, place, tell

_CUBE = 6
_LABEL = r"(?i)^\"?((die|dice|cube)\s*#?)?\d+\"?([.):]|(?=[\s,;]))(?=.*[^\W\d])"
_FACE_COLUMN = r"(face|side|letter)s?[\s#]*\w?"


class _Die(NamedTuple):
    """A die as it is written, and each way to part it into faces, the likeliest first."""

    line: int
    text: str
    readings: list[list[str]]

    def with_sides(self, sides: int) -> list[str]:
        return next((way for way in self.readings if len(way) == sides), self.readings[0])

    def fits(self, sides: int) -> bool:
        reading = self.with_sides(sides)
        return len(reading) == sides and all(map(faces.is_face, reading))


def read_dice(path: FilePath, warn: Warn | None) -> list[list[str]]:
    text = faces.read_file(path)
    header, lines = _split_at_header(_lines(text, path))
    dice = [die for number, text in lines for die in _dice_on(number, text)]
    if len(dice) > faces.MOST_DICE + MOST_HEADING_LINES:
        raise InputError(f"{place(path)}: {faces.TOO_MANY_DICE}")
    sides = _usual_sides(dice)
    dice = _without_comments(dice, sides, path, warn)
    titles = _title_lines(dice, sides)
    read = [_faces_of(die, sides, path) for die in dice if die.line not in titles]
    if not _fills_a_tray(len(read)):
        raise InputError(f"{place(path)}: {_count_problem(len(read))}")
    headings.tell_of_headings(header + [line for line in lines if line[0] in titles], path, warn)
    return read


def _lines(text: str, path: FilePath) -> list[Line]:
    kept = faces.lines_of(text, path)
    # Prepared as one text, because any line may be the one that shows it to be Turkish.
    texts = faces.prepared("\n".join(line for _, line in kept)).split("\n")
    return [(number, text) for (number, _), text in zip(kept, texts, strict=False)]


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


def _dice_on(line: int, text: str) -> list[_Die]:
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


def _usual_sides(dice: list[_Die]) -> int:
    votes = Counter(sides for die in dice for sides in set(map(len, die.readings)))
    return max(votes, key=lambda sides: (votes[sides], sides == _CUBE, sides), default=_CUBE)


def _without_comments(
    dice: list[_Die], sides: int, path: FilePath, warn: Warn | None
) -> list[_Die]:
    """`###EIO` is a die and `#dice` is a comment. `#cubes` is whichever fills the tray."""
    firsts = {die.line: die for die in reversed(dice)}
    doubtful = {line for line, die in firsts.items() if die.text.startswith("#")}
    comments = {line for line in doubtful if not firsts[line].fits(sides)}
    for dropped in (comments, doubtful):
        kept = [die for die in dice if die.line not in dropped]
        titles = _title_lines(kept, sides)
        if _fills_a_tray(sum(die.line not in titles for die in kept)):
            for line in sorted(dropped - comments)[:1]:
                tell(warn, f"{place(path, line)}: read {excerpt(firsts[line].text)} as a comment")
            return kept
    # The count is wrong either way, so keep what may be a faulty die, to be named as one.
    return [die for die in dice if die.line not in comments or die.text.startswith("##")]


def _title_lines(dice: list[_Die], sides: int) -> set[int]:
    """The first lines, if they are unlike the dice below."""
    titles: set[int] = set()
    if not any(die.fits(sides) for die in dice):
        return titles
    for line in list(dict.fromkeys(die.line for die in dice))[:-1][:MOST_HEADING_LINES]:
        here = [die for die in dice if die.line == line]
        below = [die for die in dice if die.line > line]
        if not _is_title(here, below, sides):
            return titles
        titles.add(line)
    return titles


def _is_title(here: list[_Die], below: list[_Die], sides: int) -> bool:
    text = " ".join(die.text for die in here)
    fitting = sum(die.fits(sides) for die in here)
    if headings.is_count(text) or headings.is_separator_hint(text):
        return True
    if headings.has_heading_word(text):
        return fitting < len(here) or not _fills_a_tray(len(here) + len(below))
    if 2 * fitting > len(here):
        # A title of six letters shows by its capital, and by being one too many.
        first, last = (die.text.replace(" ", "") for die in (here[0], below[-1]))
        return first.istitle() and not last.istitle() and not _fills_a_tray(len(here + below))
    # A faulty first die is no title: without it, the rest are one short.
    return not _fills_a_tray(sum(die.fits(sides) for die in below) + 1)


def _faces_of(die: _Die, sides: int, path: FilePath) -> list[str]:
    try:
        read = [faces.face(token) for token in die.with_sides(sides)]
    except InputError as error:
        raise InputError(f"{place(path, die.line)}: {error}") from None
    if len(read) != sides:
        count = "1 face" if len(read) == 1 else f"{len(read)} faces"
        raise InputError(
            f"{place(path, die.line)}: the die {excerpt(die.text)} has {count}, "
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
