"""Lines that start with a question mark. They are requests, and never guesses."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from boggle_tui.engine import InputError, Tray
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.lines.spoken import phrases
from boggle_tui.lines.spoken.request_names import english_name
from boggle_tui.session.session import Session
from boggle_tui.text.translation import _


class RequestHandler(NamedTuple):
    """One request that a player can make, such as `?row`: its line of help and its answer."""

    usage: str
    """Its line in the list of requests."""
    lines: Callable[[str], Iterable[str]]
    """Gives the lines of the answer, from the text that follows the request's name."""


def read_request(line: str) -> tuple[str, str] | None:
    """A request's English name and the text after it, or None if the line is no request."""
    if not line.lstrip().startswith("?"):
        return None
    # ?row2 means ?row 2.
    spaced = re.sub(r"^([^\W\d]+)(?=\d)", r"\1 ", line.lstrip()[1:])
    name, _space, rest = " ".join(spaced.split()).partition(" ")
    return english_name(name), rest


def answer(name: str, rest: str, handlers: Mapping[str, RequestHandler]) -> list[str]:
    """The lines that answer the named request. With no name, they list all the requests."""
    if not name:
        return [one.usage for one in handlers.values()]
    if name not in handlers:
        return [_("That is no request just now. A question mark alone lists them.")]
    try:
        return list(handlers[name].lines(rest))
    except InputError as error:
        return [str(error)]


def tray_requests(tray: Tray, alphabet: Alphabet) -> dict[str, RequestHandler]:
    """The requests that read out the tray, by name."""
    return {
        "board": RequestHandler(
            _("?board reads every row."), lambda rest: phrases.board(tray, alphabet)
        ),
        "row": RequestHandler(
            _("?row 2 reads one row."), lambda asked: [phrases.row(tray, alphabet, asked)]
        ),
        "column": RequestHandler(
            _("?column 3 reads one column."), lambda asked: [phrases.column(tray, alphabet, asked)]
        ),
        "near": RequestHandler(
            _("?near E, or ?near 2 3 for a row and a column, reads a die's neighbours."),
            lambda asked: phrases.neighbours(tray, alphabet, asked),
        ),
    }


def start_up_requests(session: Session) -> dict[str, RequestHandler]:
    """The requests that save whether the game starts by ear, by name."""

    def save(choice: str, confirmation: str) -> list[str]:
        session.remember({"reader": choice})
        return [confirmation]

    return {
        "remember": RequestHandler(
            _("?remember makes boggle-tui always start this way."),
            lambda rest: save(
                "on", _("Saved: boggle-tui will start this way. ?forget undoes that.")
            ),
        ),
        "forget": RequestHandler(
            _("?forget makes it start on the full screen again."),
            lambda rest: save("off", _("Saved: boggle-tui will start on the full screen.")),
        ),
    }
