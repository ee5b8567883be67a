"""What the tests of the rules, the store and both front ends share."""

from datetime import datetime
from functools import cache
from typing import NamedTuple

from boggle_tui.engine import Lexicon, parse_board
from boggle_tui.play.clock import Clock
from boggle_tui.play.modes import Rules
from boggle_tui.play.round import Round
from boggle_tui.play.vocabulary import Vocabulary
from boggle_tui.session.choices import Choices
from boggle_tui.session.request import ORDINARY, Request
from boggle_tui.session.session import Session
from boggle_tui.session.settings import Settings
from boggle_tui.store.store import Store

BOARD = "HAHI/VWOS/EESE/TIPW"
NOON = datetime.fromisoformat("2027-03-10T12:00:00+00:00")


class FakeTime:
    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds

    def passes(self, seconds):
        self.seconds += seconds


@cache
def shipped():
    return Settings().vocabulary


def vocabulary(words=None):
    return shipped() if words is None else Vocabulary(Lexicon(words.split()))


def make_round(board=BOARD, rules=None, *, words=None, guesses="", now=None, **fields):
    tray, rules = parse_board(board), rules or Rules()
    answers = vocabulary(words).answers(tray, rules.min_length)
    round = Round(tray, rules, answers, Clock(now or FakeTime()), **fields)
    round.clock.start()
    for guess in guesses.split():
        round.submit(guess)
    return round


class Game(NamedTuple):
    """What a launch puts together."""

    session: Session
    request: Request
    store: Store

    def deal(self):
        return self.session.deal(self.request)


def make_game(
    board=None, *, words=None, now=None, at=NOON, request=ORDINARY, resumes=False, **options
):
    """Options are fields of `Choices` or `Settings`. `at` is a time, or a list that holds one."""
    chosen = {name: options.pop(name) for name in list(options) if hasattr(Choices, name)}
    settings = Settings(Choices(**chosen), words and Lexicon(words.split()), **options)
    store = Store(now=now or FakeTime())
    request = Request.chosen(parse_board(board)) if board else request
    times = at if isinstance(at, list) else [at]
    session = Session(settings, store, request, resumes=resumes, calendar=lambda: times[0])
    return Game(session, request, store)


def start(game, guesses=""):
    """A round and its first turn, with the clock running."""
    round = game.deal().round
    turn = game.session.start_turn(round)
    turn.set_in_view(True)
    turn.submit(guesses.split())
    game.store.wait_for_writes()
    return round, turn


def play(game, guesses=""):
    """One whole round, in which each person enters the same words."""
    round = game.deal().round
    while not round.finished:
        turn = game.session.start_turn(round)
        turn.set_in_view(True)
        turn.submit(guesses(round) if callable(guesses) else guesses.split())
        game.session.end_turn(round)
    game.store.wait_for_writes()
    return round


def some_words(count):
    return lambda round: sorted(round.answers.common)[:count]
