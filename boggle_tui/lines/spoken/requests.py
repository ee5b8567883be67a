"""Lines that start with a question mark. They are requests, and never guesses."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from boggle_tui.engine import InputError, Tray
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.lines.spoken import phrases
from boggle_tui.session.session import Session


class Answer(NamedTuple):
    usage: str
    """How the list of requests gives it."""
    lines: Callable[[str], Iterable[str]]
    """From whatever follows the request's name."""


_OTHER_NAMES = {"col": "column", "neighbours": "near", "neighbors": "near", "help": "", "?": ""}


def read_request(line: str) -> tuple[str, str] | None:
    """Its name and what follows, or None for a line that is no request."""
    if not line.lstrip().startswith("?"):
        return None
    spaced = re.sub(r"^([a-zA-Z]+)(?=\d)", r"\1 ", line.lstrip()[1:])
    name, _, rest = " ".join(spaced.split()).partition(" ")
    return _OTHER_NAMES.get(name.lower(), name.lower()), rest


def answer(name: str, rest: str, answers: Mapping[str, Answer]) -> list[str]:
    if not name:
        return [one.usage for one in answers.values()]
    if name not in answers:
        return ["That is no request just now. A question mark alone lists them."]
    try:
        return list(answers[name].lines(rest))
    except InputError as error:
        return [str(error)]


def about_the_tray(tray: Tray, alphabet: Alphabet) -> dict[str, Answer]:
    return {
        "board": Answer("?board reads every row.", lambda _: phrases.board(tray)),
        "row": Answer("?row 2 reads one row.", lambda asked: [phrases.row(tray, asked)]),
        "column": Answer(
            "?column 3 reads one column.", lambda asked: [phrases.column(tray, asked)]
        ),
        "near": Answer(
            "?near E, or ?near 2 3 for a row and a column, reads a die's neighbours.",
            lambda asked: phrases.neighbours(tray, asked, alphabet),
        ),
    }


def about_the_choice(session: Session) -> dict[str, Answer]:
    def save(choice: str, confirmation: str) -> list[str]:
        session.remember({"reader": choice})
        return [confirmation]

    return {
        "remember": Answer(
            "?remember makes boggle-tui always start this way.",
            lambda _: save("on", "Saved: boggle-tui will start this way. ?forget undoes that."),
        ),
        "forget": Answer(
            "?forget makes it start on the full screen again.",
            lambda _: save("off", "Saved: boggle-tui will start on the full screen."),
        ),
    }
