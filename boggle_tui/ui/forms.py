"""The questions that the game can ask, each with the function that reads its answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from boggle_tui.engine.errors import Warn
from boggle_tui.session.names import read_name, read_names
from boggle_tui.session.request import Request
from boggle_tui.session.session import Session
from boggle_tui.session.settings import Settings
from boggle_tui.text.boards import read_board
from boggle_tui.text.sharing import read_code
from boggle_tui.text.translation import _, pgettext

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Form(Generic[Answer]):
    """One question, for a `FormScreen` to ask."""

    title: str
    question: str
    example: str
    read: Callable[[str, Warn], Answer]
    """Turns the typed text into the answer. It raises `InputError`, or warns of a doubt."""
    line_break: str = " "
    """What a line break in pasted text is replaced by."""
    text: str = ""
    """What the input holds at first."""


def code_form(session: Session) -> Form[Request]:
    def read(text: str, warn: Warn) -> Request:
        request = Request.of_code(read_code(text))
        session.check(request)
        return request

    question = _("Type or paste a board code, or a friend's challenge.")
    return Form(_("Play a code"), question, "1441M-B3707-8NPEJ-44J4K-8FPD8-VE", read)


def board_form(settings: Settings) -> Form[Request]:
    def read(text: str, warn: Warn) -> Request:
        tray = read_board(text, settings.language.alphabet, warn)
        if tray.rows == 1:
            warn(_("that is a single row"))
        return Request.chosen(settings.as_played(tray))

    example = (
        "HAHI/VWOS/EESE/TIPW" if settings.language.alphabet.is_latin else "СЛОН/АРТЕ/ДОМИ/КАВУ"
    )
    question = _(
        "Row by row, with / or a space between the rows. Q is the Qu die, and # is a blank."
    )
    return Form(_("Type in a board"), question, example, read, line_break="/")


def referee_form(settings: Settings) -> Form[tuple[str, ...]]:
    """The form that asks for the names of the two to six people who play with real dice."""
    return Form(
        _("Name the players"),
        _("Two to six names, with commas. You will type in the real tray, then each one's list."),
        pgettext("an example of names", "Red, Blue"),
        lambda text, warn: read_names(text),
        line_break=",",
        text=", ".join(settings.players),
    )


def players_form(settings: Settings) -> Form[tuple[str, ...]]:
    """The form that asks for the names of the friends who share the keyboard.

    An empty answer gives (), which means playing alone.
    """
    return replace(
        referee_form(settings),
        question=_(
            "Two to six names, with commas. They take turns at this keyboard. "
            "With none, you play alone."
        ),
        read=lambda text, warn: read_names(text) if text else (),
    )


def address_form() -> Form[str]:
    question = _("Type or paste the address that the host's screen shows.")
    return Form(
        _("Join a game night"), question, "192.168.1.20:8044/#abcd2345", lambda text, warn: text
    )


def name_form(settings: Settings) -> Form[str]:
    question = _("A friend sees it beside your words. It may be empty.")
    return Form(
        _("Your name"),
        question,
        example_name(),
        lambda text, warn: read_name(text),
        text=settings.name,
    )


def example_name() -> str:
    return pgettext("an example of a name", "Red")
