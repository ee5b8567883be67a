"""Where a screen can ask to go. Screens know these, and only the app knows the screens."""

from collections.abc import Callable
from typing import NamedTuple

from textual.message import Message

from boggle_tui.engine import Tray
from boggle_tui.engine.errors import Warn
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import Request
from boggle_tui.session.rooms import HostRoom, JoinRoom
from boggle_tui.session.turn import Turn


class Menu(NamedTuple):
    request: Request | None = None
    """The round to offer, where it is not the one that would follow."""


class NewRound(NamedTuple):
    request: Request | None = None


class Play(NamedTuple):
    round: Round
    ready: bool = True
    """False where the tray stays hidden until its player says so."""


class TurnOver(NamedTuple):
    turn: Turn


class History(NamedTuple):
    cursor: int = 0
    back_to: Request | None = None


class PastRound(NamedTuple):
    round: Round
    listed_at: int


class LetterCheck(NamedTuple):
    tray: Tray
    shaken: bool = False


class LetterShake(NamedTuple):
    pass


class YourWords(NamedTuple):
    pass


class Help(NamedTuple):
    keys: dict[str, str]


class Palette(NamedTuple):
    pass


class Share(NamedTuple):
    review: Review


class Form(NamedTuple):
    title: str
    question: str
    example: str
    read: "Callable[[str, Dealer, Warn], Route | None]"
    """Where an answer leads, if not just back. It raises `InputError` for a bad one."""
    line_break: str = " "
    """What stands for one in a paste."""
    answer: str = ""


class NextScene(NamedTuple):
    """To whichever screen a live room has moved on to."""


class Close(NamedTuple):
    """Back from a page to the screen under it."""


Route = (
    Menu
    | NewRound
    | Play
    | TurnOver
    | History
    | PastRound
    | LetterCheck
    | LetterShake
    | YourWords
    | Help
    | Palette
    | Share
    | Form
    | HostRoom
    | JoinRoom
    | NextScene
    | Close
)


class Leaving(Message):
    """Wakes the app, to follow a route that no key led to."""
