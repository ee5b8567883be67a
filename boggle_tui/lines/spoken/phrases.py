"""The tray, the time and definitions, worded to be heard."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from boggle_tui.engine import InputError, Tray
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import BLANK, Path, label
from boggle_tui.language.model import Sense
from boggle_tui.play.hints import Hint
from boggle_tui.text.formatting import counted

_WORDS_PER_LINE = 8
_STEPS_PER_LINE = 4
_PARTS = {
    "n.": "noun",
    "v.": "verb",
    "adj.": "adjective",
    "adv.": "adverb",
    "art.": "article",
    "pron.": "pronoun",
    "prep.": "preposition",
    "conj.": "conjunction",
    "interj.": "exclamation",
}


def board(tray: Tray) -> list[str]:
    """A line for each row of the tray."""
    return [row(tray, str(number)) for number in range(1, tray.rows + 1)]


def row(tray: Tray, asked: str) -> str:
    """The faces of the row whose number was typed. Raises `InputError` if there is no such row."""
    start = _typed_index(tray.rows, asked, "row") * tray.columns
    return f"Row {int(asked)}: {_faces(tray.faces[start : start + tray.columns])}."


def column(tray: Tray, asked: str) -> str:
    """The faces of the column whose number was typed. Raises `InputError` if there is none."""
    start = _typed_index(tray.columns, asked, "column")
    return f"Column {int(asked)}: {_faces(tray.faces[start :: tray.columns])}."


def neighbours(tray: Tray, asked: str, alphabet: Alphabet) -> list[str]:
    """Lines that name the dice around a die, which is asked for by row and column or by letter."""
    parts = asked.replace(",", " ").split()
    if len(parts) == 2:
        down = _typed_index(tray.rows, parts[0], "row")
        across = _typed_index(tray.columns, parts[1], "column")
        cells = [down * tray.columns + across]
    else:
        wanted = alphabet.fold(asked)
        cells = [
            cell
            for cell, face in enumerate(tray.faces)
            if face in (wanted, wanted + "u") and wanted
        ]
    if not cells:
        raise InputError(
            "Give a letter of the board, as in ?near E, or a row and a column: ?near 2 3."
        )
    return [line for cell in cells for line in _around(tray, cell)]


def die(tray: Tray, cell: int) -> str:
    """A die by its face and its place: `S in row 2, column 4`."""
    down, across = divmod(cell, tray.columns)
    return f"{_faces([tray.faces[cell]])} in row {down + 1}, column {across + 1}"


def path(tray: Tray, cells: Path) -> Iterator[str]:
    """Lines that say where a path starts, and then which way each step goes."""
    yield f"From {die(tray, cells[0])}:"
    yield from in_lines([_step(tray, *pair) for pair in pairwise(cells)], _STEPS_PER_LINE)


def duration(seconds: float) -> str:
    """The time in words, rounded up to a second: `1 minute 20 seconds`."""
    minutes, rest = divmod(ceil(seconds), 60)
    if not (minutes and rest):
        return counted(minutes, "minute") if minutes else counted(rest, "second")
    return f"{counted(minutes, 'minute')} {counted(rest, 'second')}"


def meaning(sense: Sense) -> str:
    """A sense of a word as a sentence, with its part of speech written in full."""
    kind = ", ".join(
        filter(None, [sense.lemma and f"from {sense.lemma}", _PARTS.get(sense.part, sense.part)])
    )
    text = ": ".join(filter(None, [kind, sense.gloss]))
    return sentence(text[:1].upper() + text[1:])


def riddle(hint: Hint) -> str:
    """A hint's definition as a sentence, with `blank` where the hidden word would be."""
    part = _PARTS.get(hint.part_of_speech, hint.part_of_speech or "word")
    kind = f"{'an' if part[0] in 'aeiou' else 'a'} {part}"
    subject = f"a form of {kind}" if hint.defines_base_form else kind
    return sentence(f"It is {subject} that means: {hint.gloss.replace('…', 'blank')}")


def sentence(text: str) -> str:
    """The text, with a full stop added unless it already ends a sentence."""
    return text if text.endswith((".", "?", "!", "…")) else f"{text}."


def in_lines(items: Sequence[str], per_line: int = _WORDS_PER_LINE) -> list[str]:
    """The items as lines of `per_line` each, with commas between them and a full stop after."""
    return [", ".join(items[at : at + per_line]) + "." for at in range(0, len(items), per_line)]


def _around(tray: Tray, cell: int) -> list[str]:
    steps = [_step(tray, cell, near) for near in tray.neighbours[cell]]
    if not steps:
        return [f"{die(tray, cell)}, touches nothing."]
    return [f"From {die(tray, cell)}:", *in_lines(steps, _STEPS_PER_LINE)]


def _step(tray: Tray, start: int, end: int) -> str:
    """A move from one die to its neighbour: `up left to H`."""
    down = end // tray.columns - start // tray.columns
    across = end % tray.columns - start % tray.columns
    way = " ".join(filter(None, [("", "down", "up")[down], ("", "right", "left")[across]]))
    return f"{way} to {_faces([tray.faces[end]])}"


def _faces(faces: Sequence[str]) -> str:
    # With commas, or a voice would read them as a word.
    return ", ".join("blank" if face == BLANK else label(face) for face in faces)


def _typed_index(count: int, asked: str, kind: str) -> int:
    """The index, from 0, of the row or column whose number, from 1 to `count`, was typed."""
    if not (asked.isdecimal() and len(asked) < 6 and 1 <= int(asked) <= count):
        raise InputError(f"Give a {kind} from 1 to {count}.")
    return int(asked) - 1
