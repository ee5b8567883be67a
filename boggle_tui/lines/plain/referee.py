"""The referee, line by line: a board, each player's list, the reckoning, and any disputes."""

from collections.abc import Callable
from typing import TypeVar

from boggle_tui.engine import InputError, Tray, parse_board
from boggle_tui.lines.dialogue import SavingNotices, ask, board_text, lines_of_words
from boggle_tui.lines.plain.word_game import print_reckoning
from boggle_tui.lines.saving import saving_on_signals
from boggle_tui.lines.streams import warn
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict, split_words, tidy
from boggle_tui.session.names import read_names
from boggle_tui.session.request import Request
from boggle_tui.session.session import Session
from boggle_tui.text.words import reason

_Answer = TypeVar("_Answer")


def referee(session: Session) -> None:
    """Judge one board after another, until a match is won or no board is given."""
    with saving_on_signals(session.history):
        names = session.settings.players or _ask_for("The players' names, with commas:", read_names)
        if names:
            first_board = session.next_request.tray
            session.start_refereeing(names)
            _judge_rounds(session, first_board or _ask_for_board(session))


def _judge_rounds(session: Session, tray: Tray | None) -> None:
    notices = SavingNotices(session.history)
    while tray:
        round = session.deal(Request.chosen(tray)).round
        print(board_text(tray), end="\n\n")
        _take_lists(session, round)
        _settle_disputes(session, round)
        notices.tell()
        match = Reckoning(round).match
        tray = None if match and match.over else _ask_for_board(session)


def _ask_for_board(session: Session) -> Tray | None:
    tray = _ask_for("The board, or nothing to stop:", lambda text: parse_board(text, warn=warn))
    return tray and session.settings.as_played(tray)


def _take_lists(session: Session, round: Round) -> None:
    """Read and judge each player's list of words, which finishes the round."""
    while not round.finished:
        turn = session.start_turn(round)
        print(f"{turn.name}'s words, then ZZ:")
        for words in lines_of_words():
            turn.submit(words)
            for word, verdict in turn.take_replies():
                if verdict is not Verdict.FOUND:
                    print(f"{word}: {reason(verdict, round.rules.min_length)}")
        session.end_turn(round)
        print()


def _settle_disputes(session: Session, round: Round) -> None:
    """Print the result, and let the referee allow or strike words until an empty answer."""
    print_reckoning(Reckoning(round))
    while words := split_words(ask("Words to allow or strike, or nothing to go on:") or ""):
        for word in (tidy(typed, round.language.alphabet) for typed in words):
            if round.may_dispute(word):
                session.dispute(round, word)
            else:
                print(f"{word}: nobody wrote it, or it is not on the board")
        print_reckoning(Reckoning(round))


def _ask_for(question: str, read: Callable[[str], _Answer]) -> _Answer | None:
    """Ask until `read` accepts the answer, and return what it gives. An empty answer is None."""
    while text := (ask(question) or "").strip():
        try:
            return read(text)
        except InputError as error:
            warn(str(error))
    return None
