"""Lines that start with a question mark. They are requests, and never guesses."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from boggle_tui.engine import InputError, Tray
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.lines.spoken import phrases
from boggle_tui.session.session import Session


class RequestHandler(NamedTuple):
    """One request that a player can make, such as `?row`: its line of help and its answer."""

    usage: str
    """Its line in the list of requests."""
    lines: Callable[[str], Iterable[str]]
    """Gives the lines of the answer, from the text that follows the request's name."""


_OTHER_NAMES = {"col": "column", "neighbours": "near", "neighbors": "near", "help": "", "?": ""}


def read_request(line: str) -> tuple[str, str] | None:
    """A request's name and the text after it, or None if the line has no leading question mark."""
    if not line.lstrip().startswith("?"):
        return None
    spaced = re.sub(r"^([a-zA-Z]+)(?=\d)", r"\1 ", line.lstrip()[1:])
    name, _, rest = " ".join(spaced.split()).partition(" ")
    return _OTHER_NAMES.get(name.lower(), name.lower()), rest


def answer(name: str, rest: str, handlers: Mapping[str, RequestHandler]) -> list[str]:
    """The lines that answer the named request. With no name, they list all the requests."""
    if not name:
        return [one.usage for one in handlers.values()]
    if name not in handlers:
        return ["That is no request just now. A question mark alone lists them."]
    try:
        return list(handlers[name].lines(rest))
    except InputError as error:
        return [str(error)]


def tray_requests(tray: Tray, alphabet: Alphabet) -> dict[str, RequestHandler]:
    """The requests that read out the tray, by name."""
    return {
        "board": RequestHandler("?board reads every row.", lambda _: phrases.board(tray)),
        "row": RequestHandler("?row 2 reads one row.", lambda asked: [phrases.row(tray, asked)]),
        "column": RequestHandler(
            "?column 3 reads one column.", lambda asked: [phrases.column(tray, asked)]
        ),
        "near": RequestHandler(
            "?near E, or ?near 2 3 for a row and a column, reads a die's neighbours.",
            lambda asked: phrases.neighbours(tray, asked, alphabet),
        ),
    }


def start_up_requests(session: Session) -> dict[str, RequestHandler]:
    """The requests that save whether the game starts by ear, by name."""

    def save(choice: str, confirmation: str) -> list[str]:
        session.remember({"reader": choice})
        return [confirmation]

    return {
        "remember": RequestHandler(
            "?remember makes boggle-tui always start this way.",
            lambda _: save("on", "Saved: boggle-tui will start this way. ?forget undoes that."),
        ),
        "forget": RequestHandler(
            "?forget makes it start on the full screen again.",
            lambda _: save("off", "Saved: boggle-tui will start on the full screen."),
        ),
    }
