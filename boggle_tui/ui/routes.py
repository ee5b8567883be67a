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
    """To the opening screen, where Enter will play that request, or else the session's next."""

    request: Request | None = None


class SettingsPage(NamedTuple):
    """To the list of every choice."""


class NewRound(NamedTuple):
    """To the round that is asked for, or else to the session's next one."""

    request: Request | None = None


class NextTurn(NamedTuple):
    """To the next turn of a round. With `ask_first`, its player must say that they are ready."""

    round: Round
    ask_first: bool = False


class TurnOver(NamedTuple):
    """On from the turn being played. `cut_off` says that its time ran out."""

    cut_off: bool


class Overtime(NamedTuple):
    """To a hunt for the words that a finished round has left."""

    round: Round


class Results(NamedTuple):
    """To the results of the round that has just been played."""

    round: Round


class Corrections(NamedTuple):
    """To the lists of a refereed round, to add or remove words."""

    round: Round


class Dailies(NamedTuple):
    """To the calendar of daily boards, with the cursor on that day."""

    day: date


class HistoryList(NamedTuple):
    """To the history, with the cursor on that row."""

    cursor: int = 0


class PastRound(NamedTuple):
    """To the results of a stored round, from which Esc leads `back`."""

    round: Round
    back: "Route"


class LetterPrompt(NamedTuple):
    """To the start of the letter check, with that tray at rest, or else the chosen dice."""

    tray: Tray | None = None


class LetterShake(NamedTuple):
    """To a shake, and then the letter check."""


class LetterCheck(NamedTuple):
    """To the letter check on that tray."""

    tray: Tray


class YourWords(NamedTuple):
    """To the page of every word that the player has found."""


class Share(NamedTuple):
    """To the page of codes for one player's round."""

    review: Review


class Ask(Enum):
    """To a form that asks for this, and then to wherever the answer leads."""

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
    """Something may have changed in the room that this terminal hosts or has joined."""

    def can_replace(self, message: Message) -> bool:
        return isinstance(message, RoomChanged)
