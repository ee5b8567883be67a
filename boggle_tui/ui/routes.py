"""Where a screen can ask to go. Screens know these, and only the navigators know the screens."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from textual.message import Message
from textual.screen import Screen

from boggle_tui.engine import Tray
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.session.request import Request
from boggle_tui.session.rooms import HostRoom, JoinRoom


class Menu(NamedTuple):
    """A route to the opening screen. Enter there plays `request`, or else the session's next."""

    request: Request | None = None


class SettingsPage(NamedTuple):
    """A route to the settings screen."""


class NewRound(NamedTuple):
    """A route that deals and starts the round requested, or with None the session's next one."""

    request: Request | None = None


class NextTurn(NamedTuple):
    """A route to a round's next turn. With `ask_first`, its player must say that they are ready."""

    round: Round
    ask_first: bool = False


class TurnOver(NamedTuple):
    """A route that ends the turn being played, and leads on. `cut_off` says that time ran out."""

    cut_off: bool


class Overtime(NamedTuple):
    """A route to an untimed, unscored search for the words that a finished round has left."""

    round: Round


class Results(NamedTuple):
    """A route to the results of the round that has just been played."""

    round: Round


class Corrections(NamedTuple):
    """A route to the lists of a refereed round, to add or remove words."""

    round: Round


class Dailies(NamedTuple):
    """A route to the calendar of daily boards, with the cursor on that day."""

    day: date


class HistoryList(NamedTuple):
    """A route to the history, with the cursor on that row."""

    cursor: int = 0


class PastRound(NamedTuple):
    """A route to the results of a stored round, from which Esc follows the route `back`."""

    round: Round
    back: "Route"


class LetterPrompt(NamedTuple):
    """A route to the start of the letter check, showing that tray, or else the chosen dice."""

    tray: Tray | None = None


class LetterShake(NamedTuple):
    """A route to a shake, and then to the letter check."""


class LetterCheck(NamedTuple):
    """A route to the letter check on that tray."""

    tray: Tray


class YourWords(NamedTuple):
    """A route to the page of every word that the player has found."""


class Share(NamedTuple):
    """A route to the page of codes for one player's round."""

    review: Review


class Ask(Enum):
    """A route to a form that asks for this, and then to wherever the answer leads."""

    CODE = auto()
    BOARD = auto()
    PLAYERS = auto()
    REFEREED_PLAYERS = auto()
    ROOM_ADDRESS = auto()


Route = (
    Menu
    | SettingsPage
    | NewRound
    | NextTurn
    | TurnOver
    | Overtime
    | Results
    | Corrections
    | Dailies
    | HistoryList
    | PastRound
    | LetterPrompt
    | LetterShake
    | LetterCheck
    | YourWords
    | Share
    | Ask
    | HostRoom
    | JoinRoom
)


@dataclass
class Navigate(Message):
    """Asks the app to follow a route from that screen.

    The app does it, because a screen that replaced itself would wait on its own queue for ever.
    """

    screen: Screen[None]
    route: Route


class RoomChanged(Message, bubble=False):
    """A message that something may have changed in the room that we host or have joined."""

    def can_replace(self, message: Message) -> bool:
        return isinstance(message, RoomChanged)
