"""The tray, the time and definitions, worded to be heard."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from boggle_tui.engine import InputError, Tray
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import BLANK, Path, label
from boggle_tui.language.model import Sense
from boggle_tui.play.hints import Hint
from boggle_tui.text.formatting import capitalised, share_of_points
from boggle_tui.text.translation import N_, _, ngettext

_WORDS_PER_LINE = 8
_STEPS_PER_LINE = 4
# Each part of speech as the English definitions abbreviate it, then alone and with its article.
_PARTS = {
    "n.": (N_("noun"), N_("a noun")),
    "v.": (N_("verb"), N_("a verb")),
    "adj.": (N_("adjective"), N_("an adjective")),
    "adv.": (N_("adverb"), N_("an adverb")),
    "art.": (N_("article"), N_("an article")),
    "pron.": (N_("pronoun"), N_("a pronoun")),
    "prep.": (N_("preposition"), N_("a preposition")),
    "conj.": (N_("conjunction"), N_("a conjunction")),
    "interj.": (N_("exclamation"), N_("an exclamation")),
}
_UNKNOWN_PART = ("", N_("a word"))
# By how many rows down and how many columns across it goes.
_STEPS = {
    (-1, -1): N_("up left to {letter}"),
    (-1, 0): N_("up to {letter}"),
    (-1, 1): N_("up right to {letter}"),
    (0, -1): N_("left to {letter}"),
    (0, 1): N_("right to {letter}"),
    (1, -1): N_("down left to {letter}"),
    (1, 0): N_("down to {letter}"),
    (1, 1): N_("down right to {letter}"),
}


def board(tray: Tray, alphabet: Alphabet) -> list[str]:
    """A line for each row of the tray."""
    return [row(tray, alphabet, str(number)) for number in range(1, tray.rows + 1)]


def row(tray: Tray, alphabet: Alphabet, asked: str) -> str:
    """The faces of the row whose number was typed. Raises `InputError` if there is no such row."""
    first = _row_index(tray, asked) * tray.columns
    faces = _faces(tray.faces[first : first + tray.columns], alphabet)
    return _("Row {number}: {letters}.", number=int(asked), letters=faces)


def column(tray: Tray, alphabet: Alphabet, asked: str) -> str:
    """The faces of the column whose number was typed. Raises `InputError` if there is none."""
    faces = _faces(tray.faces[_column_index(tray, asked) :: tray.columns], alphabet)
    return _("Column {number}: {letters}.", number=int(asked), letters=faces)


def neighbours(tray: Tray, alphabet: Alphabet, asked: str) -> list[str]:
    """Lines that name the dice around a die, which is asked for by row and column or by letter."""
    parts = asked.replace(",", " ").split()
    if len(parts) == 2:
        cells = [_row_index(tray, parts[0]) * tray.columns + _column_index(tray, parts[1])]
    else:
        wanted = alphabet.fold(asked)
        # Q finds the die Qu.
        faces = (wanted, wanted + "u") if wanted else ()
        cells = [cell for cell, face in enumerate(tray.faces) if face in faces]
    if not cells:
        raise InputError(
            _("Give a letter of the board, as in ?near E, or a row and a column: ?near 2 3.")
        )
    return [line for cell in cells for line in _around(tray, alphabet, cell)]


def die(tray: Tray, alphabet: Alphabet, cell: int) -> str:
    """A die by its face and its place: `S in row 2, column 4`."""
    down, across = divmod(cell, tray.columns)
    face = _faces([tray.faces[cell]], alphabet)
    return _("{letter} in row {row}, column {column}", letter=face, row=down + 1, column=across + 1)


def start(tray: Tray, alphabet: Alphabet, cell: int) -> str:
    """The opening of what is said about the ways from a die: `From S in row 2, column 4:`."""
    return _("From {die}:", die=die(tray, alphabet, cell))


def path(tray: Tray, alphabet: Alphabet, cells: Path) -> Iterator[str]:
    """Lines that say where a path starts, and then which way each step goes."""
    yield start(tray, alphabet, cells[0])
    yield from in_lines([_step(tray, alphabet, *pair) for pair in pairwise(cells)], _STEPS_PER_LINE)


def duration(seconds: float) -> str:
    """The time in words, rounded up to a second: `1 minute 20 seconds`."""
    minutes, rest = divmod(ceil(seconds), 60)
    in_minutes = ngettext("{count} minute", "{count} minutes", minutes)
    in_seconds = ngettext("{count} second", "{count} seconds", rest)
    if minutes and rest:
        return f"{in_minutes} {in_seconds}"
    return in_minutes if minutes else in_seconds


def time_left(seconds: float) -> str:
    return _("{duration} left.", duration=duration(seconds))


def score(points: int, total: int, bonus: int) -> str:
    """A score in words: `12 of 80 points, plus 3 for rare words`."""
    share = share_of_points(points, total)
    return _("{share}, plus {bonus} for rare words", share=share, bonus=bonus) if bonus else share


def meaning(sense: Sense) -> str:
    """A sense of a word as a sentence, with its part of speech written in full."""
    part, _with_article = _PARTS.get(sense.part, _UNKNOWN_PART)
    base = _("from {word}", word=sense.lemma) if sense.lemma else ""
    kind = ", ".join(filter(None, [base, _(part)]))
    return sentence(capitalised(": ".join(filter(None, [kind, sense.gloss]))))


def riddle(hint: Hint) -> str:
    """A hint's definition as a sentence, with `blank` where the hidden word would be."""
    _part, with_article = _PARTS.get(hint.part_of_speech, _UNKNOWN_PART)
    kind = _(with_article)
    gloss = hint.gloss.replace("…", _("blank"))
    if hint.defines_base_form:
        # Translators: {kind} is "a noun", "a word" or the like.
        return sentence(_("It is a form of {kind} that means: {meaning}", kind=kind, meaning=gloss))
    return sentence(_("It is {kind} that means: {meaning}", kind=kind, meaning=gloss))


def sentence(text: str) -> str:
    """The text, with a full stop added unless it already ends a sentence."""
    return text if text.endswith((".", "?", "!", "…")) else f"{text}."


def in_lines(items: Sequence[str], per_line: int = _WORDS_PER_LINE) -> list[str]:
    """The items as lines of `per_line` each, with commas between them and a full stop after."""
    return [", ".join(items[at : at + per_line]) + "." for at in range(0, len(items), per_line)]


def _around(tray: Tray, alphabet: Alphabet, cell: int) -> list[str]:
    steps = [_step(tray, alphabet, cell, near) for near in tray.neighbours[cell]]
    if not steps:
        return [_("{die}, touches nothing.", die=die(tray, alphabet, cell))]
    return [start(tray, alphabet, cell), *in_lines(steps, _STEPS_PER_LINE)]


def _step(tray: Tray, alphabet: Alphabet, first: int, second: int) -> str:
    """A move from one die to its neighbour: `up left to H`."""
    down = second // tray.columns - first // tray.columns
    across = second % tray.columns - first % tray.columns
    return _(_STEPS[down, across], letter=_faces([tray.faces[second]], alphabet))


def _faces(faces: Sequence[str], alphabet: Alphabet) -> str:
    # With commas, or a voice would read them as a word.
    return ", ".join(_("blank") if face == BLANK else label(face, alphabet) for face in faces)


def _row_index(tray: Tray, asked: str) -> int:
    return _typed_index(tray.rows, asked, N_("Give a row from 1 to {last}."))


def _column_index(tray: Tray, asked: str) -> int:
    return _typed_index(tray.columns, asked, N_("Give a column from 1 to {last}."))


def _typed_index(last: int, asked: str, advice: str) -> int:
    """The index, from 0, of a typed number from 1 to `last`. Any other raises the `advice`."""
    # `int` refuses thousands of digits with an error of its own.
    if not (asked.isdecimal() and len(asked) < 6 and 1 <= int(asked) <= last):
        raise InputError(_(advice, last=last))
    return int(asked) - 1
