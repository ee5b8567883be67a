"""How faces are written, on a die or in a row of a board."""

import re
from collections import Counter

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.code_literal import parse_json, without_assignment
from boggle_tui.engine.reading.headings import Line
from boggle_tui.engine.reading.text import FilePath, excerpt, place, read_text
from boggle_tui.engine.spelling import composed, is_mark, is_word, lower
from boggle_tui.engine.tray import BLANK

MOST_DICE = 200 * 200
TOO_MANY_DICE = f"more than the limit of {MOST_DICE:,} dice (200x200)"
_MOST_MEGABYTES = 2
_JSON_KEY = r"(?i)board|grid|tray|rows|dice|cubes|faces|sides|letters"
# An underscore, or the solid block that such a face has printed on it.
_BLANKS = "[_█▉░▒▓■□▪▫▮◻◼◽◾⬛⬜]\ufe0f?"

# Spaces, punctuation between cells, quotes, list brackets and the lines of a drawn grid.
_GAP = "[\\s,;|\"'“”‘’\\[\\]{}─-╿]+"


def prepared(text: str) -> str:
    """One way to write an accent, a blank and a bracketed face. The case still has work to do."""
    text = re.sub(r"[\[{]([^\W\d_]{2})[\]}]", r"(\1)", composed(text))
    text = re.sub(_BLANKS, BLANK, text)
    # Only a dotted capital shows that the plain capital is Turkish too.
    return text.replace("I", "ı") if "İ" in text else text


def tokens(text: str) -> list[str]:
    return [token for token in re.split(_GAP, text) if token]


def groups(line: str) -> list[list[str]]:
    """The tokens of a line, parted where a second kind of gap shows: `A B C, D E F`."""
    gaps = Counter(
        re.sub(" ", "", gap) for gap in re.findall(rf"(?<=[\w#)]){_GAP}(?=[\w#(])", line)
    )
    usual = max(gaps, key=gaps.__getitem__, default="")
    marked = re.sub(_GAP, lambda gap: " " if gap[0].replace(" ", "") == usual else "\n", line)
    return [group.split() for group in marked.split("\n") if group.strip()]


def letters(run: str) -> list[str]:
    """Split faces that are run together: a letter with its marks, or anything in brackets."""
    found: list[str] = []
    for piece in re.findall(r"\([^()]+\)|.", run):
        if found and is_mark(piece[0]):
            found[-1] += piece
        else:
            found.append(piece)
    return found


def by_capitals(run: str) -> list[str] | None:
    """Split `AnErHeInQuTh`, where each face starts with a capital. None if it isn't so written."""
    found: list[str] = []
    for letter in letters(run):
        if not letter.islower() or letter.startswith("("):
            found.append(letter)
        elif found and len(found[-1]) == 1 and found[-1].isupper():
            found[-1] += letter
        else:
            return None
    return found


def possible_lengths(run: str) -> set[int]:
    """How many faces a run may hold, as each QU may be one or two."""
    most = len(letters(run))
    fewest = most - len(re.findall(r"(?i)(?<!\()qu", run))
    return {*range(fewest, most + 1), len(by_capitals(run) or letters(run))}


def is_face(token: str) -> bool:
    bare = _unbracketed(token)
    return bare == BLANK or (is_word(bare) and sum(map(str.isalpha, bare)) <= 2)


def face(token: str) -> str:
    """A face as the engine holds it."""
    if not is_face(token):
        kind = "a letter" if len(token) == 1 else "a face of one or two letters"
        raise InputError(f"{excerpt(token)} is not {kind}, or # for a blank")
    spelled = lower(_unbracketed(token))
    return "qu" if spelled == "q" else spelled


def read_lines(path: FilePath) -> list[Line]:
    """The lines of a file of dice or of one board, without comments and empty rows."""
    text = without_assignment(read_text(path, _MOST_MEGABYTES))
    if (value := parse_json(text, path)) is not None:
        # Line 0 is no line, and messages leave it out.
        return [(0, row) for row in _json_rows(value) if not is_filler(row)]
    filled = [line for line in enumerate(text.split("\n"), 1) if line[1].strip()]
    # With room for a comment on each die.
    if len(filled) > 2 * MOST_DICE:
        raise InputError(f"{place(path)}: {TOO_MANY_DICE}")
    uncommented = [(number, without_comment(line)) for number, line in filled]
    return [(number, line) for number, line in uncommented if not is_filler(line)]


def _json_rows(value: object) -> list[str]:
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
    """A # starts a comment, unless it reads as a blank among the faces around it."""
    starts = [match.start() for match in re.finditer(r"(?<!\S)#", line)]
    if not starts or _is_all_faces(line):
        return line.strip()
    # The bound keeps a line of a thousand # quick.
    ends = (end for end in reversed(starts[-8:]) if _is_all_faces(line[:end]))
    return line[: next(ends, starts[0])].strip()


def is_filler(line: str) -> bool:
    """An empty row, a ruled line or a code fence."""
    return line.startswith("```") or not "".join(tokens(line)).strip("+-=:")


def _is_all_faces(text: str) -> bool:
    runs = tokens(prepared(text).replace("/", " "))
    if all(map(is_face, runs)):
        return True
    if not all(is_face(letter) for run in runs for letter in letters(run)):
        return False
    return bool(set.intersection(*map(possible_lengths, runs)))


def _unbracketed(token: str) -> str:
    return token[1:-1] if token.startswith("(") and token.endswith(")") else token
