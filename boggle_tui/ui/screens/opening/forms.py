"""What the opening screen can ask for: a code, a board, or the players' names."""

from functools import partial

from boggle_tui.engine import parse_board
from boggle_tui.engine.errors import Warn
from boggle_tui.play.codes import decode
from boggle_tui.play.players import read_names
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import ORDINARY, Request
from boggle_tui.session.rooms import JoinRoom
from boggle_tui.ui.routes import Form, Menu, NewRound, Route


def _play_code(text: str, dealer: Dealer, warn: Warn) -> Route:
    request = Request.of_code(decode(text))
    dealer.check(request)
    if request.challenge is not None:
        dealer.setup.dismiss_rivals()
    return NewRound(request)


def _play_board(text: str, dealer: Dealer, warn: Warn) -> Route:
    tray = parse_board(text, warn=warn)
    if tray.rows == 1:
        warn("that is a single row")
    return NewRound(Request.chosen(dealer.setup.as_played(tray)))


def _name_players(offered: Request, text: str, dealer: Dealer, warn: Warn) -> Route:
    dealer.setup.players = read_names(text) if text else ()
    if dealer.setup.players:
        dealer.setup.dismiss_rivals()
    else:
        dealer.setup.at_a_table = False
    return Menu(offered)


def _seat_the_table(text: str, dealer: Dealer, warn: Warn) -> Route:
    dealer.setup.players, dealer.setup.at_a_table = read_names(text), True
    return NewRound(ORDINARY)


CODE = Form(
    "Play a code",
    "Type or paste a board code, or a friend's challenge.",
    "1441M-B3707-8NPEJ-44J4K-8FPD8-VE",
    _play_code,
)
BOARD = Form(
    "Type in a board",
    "Row by row, with / or a space between the rows. Q is the Qu die, and # is a blank.",
    "HAHI/VWOS/EESE/TIPW",
    _play_board,
    line_break="/",
)
TABLE = Form(
    "Name the players",
    "Two to six names, with commas. You will type in the real tray, then each one's list.",
    "Red, Blue",
    _seat_the_table,
    line_break=",",
)
JOIN = Form(
    "Join a game night",
    "Type or paste the address that the host's screen shows.",
    "192.168.1.20:8044/#abcd2345",
    lambda address, dealer, warn: JoinRoom(address),
)


def players_for(offered: Request) -> Form:
    return TABLE._replace(
        question="Two to six names, with commas. They take turns at this keyboard. "
        "With none, you play alone.",
        read=partial(_name_players, offered),
    )
