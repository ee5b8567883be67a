"""Where a screen can ask to go. Screens know these, and only the navigators know the screens."""

from dataclasses import dataclass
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
    """To the opening screen."""


class NewRound(NamedTuple):
    """To the round that is asked for, or else to the session's next one."""

    request: Request | None = None


class NextTurn(NamedTuple):
    """To the next turn of a round. With `ask_first`, its player must say that they are ready."""

    round: Round
    ask_first: bool = False


class TurnOver(NamedTuple):
    """On from the turn being played. `cut_off` says that it ended by itself, and not by ZZ."""

    cut_off: bool


class HistoryList(NamedTuple):
    """To the history, with the cursor on that row."""

    cursor: int = 0


class PastRound(NamedTuple):
    """To the results of the round in that row of the history."""

    round: Round
    row: int


class LetterPrompt(NamedTuple):
    """To the start of the letter check, with that tray at rest."""

    tray: Tray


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
    | NewRound
    | NextTurn
    | TurnOver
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
