"""In a file of boards or dice, tell the lines of faces from the comments and the titles."""

import re

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading import faces
from boggle_tui.engine.reading.code_literal import parse_json, without_assignment
from boggle_tui.engine.reading.headings import has_heading_word, is_count
from boggle_tui.engine.reading.text import FileLine, FilePath, numbered_lines, place
from boggle_tui.engine.tray import MOST_DICE, TOO_MANY_DICE

MOST_MEGABYTES = 2
_JSON_KEY = r"(?i)board|grid|tray|rows|dice|cubes|faces|sides|letters"


def content_lines(text: str, path: FilePath) -> list[FileLine]:
    """The numbered lines of a file of dice or of one board, without comments and empty rows.

    JSON gives a line for each row or die, all numbered 0. Raises `InputError`, naming `path`, if
    there are far too many lines or a JSON object is broken.
    """
    text = without_assignment(text)
    lines = [line for line in numbered_lines(text) if line.text.strip()]
    if (value := parse_json(text, path)) is not None:
        lines = [FileLine(0, row) for row in _json_rows(value)]
    # With room for a comment on each die.
    if len(lines) > 2 * MOST_DICE:
        raise InputError(f"{place(path)}: {TOO_MANY_DICE}")
    uncommented = [FileLine(line.number, without_comment(line.text)) for line in lines]
    return [line for line in uncommented if not is_filler(line.text)]


def _json_rows(value: object) -> list[str]:
    """The rows of a board, or the dice, in a JSON value, each as a line of text."""
    if isinstance(value, dict):
        named = [it for key, it in value.items() if re.fullmatch(_JSON_KEY, key)]
        return _json_rows(named[0] if named else list(value.values()))
    if not isinstance(value, list):
        return [str(value)]
    if all(isinstance(item, str) and len(item.replace("Qu", "Q")) < 2 for item in value):
        return [",".join(value)]
    if all(isinstance(item, list) for item in value) and len(value) > 1:
        return [",".join(map(str, item)) for item in value]
    return [row for item in value for row in _json_rows(item)]


def without_comment(line: str) -> str:
    """The line without its # comment. A # that fits among the faces is a blank, and stays."""
    hashes = [match.start() for match in re.finditer(r"(?<!\S)#", line)]
    earliest, *later = [*hashes, len(line)]
    # Trying only the last eight ends keeps a line of a thousand # quick.
    fitting = (end for end in reversed(later[-8:]) if _is_all_faces(line[:end]))
    return line[: next(fitting, earliest)].strip()


def _is_all_faces(text: str) -> bool:
    """Whether the text holds only faces, or only runs of faces that are equally long."""
    runs = faces.tokens(faces.prepared(text).replace("/", " "))
    widths = (faces.widths(faces.readings([run])) for run in runs)
    return all(map(faces.is_face, runs)) or bool(set.intersection(*widths))


def is_filler(line: str) -> bool:
    """Whether the line is an empty row, a ruled line or a code fence."""
    return line.startswith("```") or not "".join(faces.tokens(line)).strip("+-=:")


def lengths(line: str) -> set[int]:
    """Each number of faces that the line can be split into, whether or not the faces are valid."""
    return set(faces.readings(faces.tokens(faces.prepared(line))))


def is_title(line: str, model: str) -> bool:
    """Whether a line at the top of a file is a title, and not a line of faces like `model`.

    A title holds only numbers, or holds words and is written unlike `model`.
    """
    words, runs = faces.tokens(line), faces.tokens(model)
    if is_count(line):
        return True
    has_word = re.search(r"[^\W\d_]{3}", line) and not faces.are_spaced(words)
    if line == model or not has_word or (len(words) == 1 and "/" in line):
        return False
    if len(words) > 1 and set(map(len, words)) != set(map(len, runs)):
        return True
    # Such as `Boggle`, or the `col1` of a spreadsheet.
    sounds_like_a_title = has_heading_word(line) or re.match(r"\W*[^\W\d]{3,}\d\b", line)
    if sounds_like_a_title and (len(words) > 1 or not lengths(line) & lengths(model)):
        return True
    word, row = words[0].removesuffix(":"), "".join(runs)
    in_prose_case = len(word) > 3 and word.isalpha() and word[1:].islower()
    return in_prose_case and not (row[1:].islower() and word[0].islower() == row.islower())
