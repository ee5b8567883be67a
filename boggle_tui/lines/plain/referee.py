"""The referee, line by line: a board, each player's list, the reckoning, and any disputes."""

from collections.abc import Callable
from typing import TypeVar

from boggle_tui.engine import InputError, Tray, parse_board
from boggle_tui.lines.dialogue import Troubles, ask, board_text, lines_of_words
from boggle_tui.lines.plain.word_game import print_reckoning
from boggle_tui.lines.saving import saving_on_signals
from boggle_tui.lines.streams import warn
from boggle_tui.play.players import read_names
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict, split_words, tidy
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import Request

_Answer = TypeVar("_Answer")


def referee(dealer: Dealer, request: Request) -> None:
    with saving_on_signals(dealer.logbook):
        _judge_rounds(dealer, request)


def _judge_rounds(dealer: Dealer, request: Request) -> None:
    setup, troubles = dealer.setup, Troubles(dealer.logbook)
    setup.players = setup.players or _ask_for("The players' names, with commas:", read_names) or ()

    def next_board() -> Tray | None:
        tray = _ask_for("The board, or nothing to stop:", lambda text: parse_board(text, warn=warn))
        return tray and setup.as_played(tray)

    tray = (request.tray or next_board()) if setup.players else None
    while tray:
        round = dealer.deal(Request.chosen(tray)).round
        print(board_text(tray), end="\n\n")
        _take_lists(dealer, round)
        _settle_disputes(dealer, round)
        troubles.tell()
        match = Reckoning(round).match
        tray = None if match and match.over else next_board()


def _take_lists(dealer: Dealer, round: Round) -> None:
    while not round.finished:
        turn = dealer.turn(round)
        print(f"{turn.name}'s words, then ZZ:")
        for words in lines_of_words():
            for word, verdict in turn.submit(words):
                if verdict is not Verdict.FOUND:
                    print(f"{word}: {verdict.reason(round.rules.min_length)}")
        turn.end()
        print()


def _settle_disputes(dealer: Dealer, round: Round) -> None:
    print_reckoning(Reckoning(round))
    while words := split_words(ask("Words to allow or strike, or nothing to go on:") or ""):
        for word in (tidy(typed, round.language.alphabet) for typed in words):
            if round.may_dispute(word):
                dealer.rulings.dispute(round, word)
            else:
                print(f"{word}: nobody wrote it, or it is not on the board")
        print_reckoning(Reckoning(round))


def _ask_for(question: str, read: Callable[[str], _Answer]) -> _Answer | None:
    """Until the answer can be read. None for an empty one."""
    while text := (ask(question) or "").strip():
        try:
            return read(text)
        except InputError as error:
            warn(str(error))
    return None
