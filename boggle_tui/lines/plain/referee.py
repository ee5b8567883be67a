"""The referee, line by line: a board, each player's list, the reckoning, and any disputes."""

from collections.abc import Callable
from typing import TypeVar

from boggle_tui.engine import InputError, Tray
from boggle_tui.lines.dialogue import SavingNotices, ask, board_text
from boggle_tui.lines.plain.paper_lists import HOW_TO_CORRECT, ListReader
from boggle_tui.lines.plain.word_game import print_reckoning
from boggle_tui.lines.saving import saving_on_signals
from boggle_tui.lines.streams import is_interactive, warn
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import split_words, tidy
from boggle_tui.session.names import read_names
from boggle_tui.session.request import Request
from boggle_tui.session.session import Session
from boggle_tui.text.boards import read_board
from boggle_tui.text.translation import _

_Answer = TypeVar("_Answer")


def referee(session: Session) -> None:
    """Judge one board after another, until a match is won or no board is given."""
    with saving_on_signals(session.history):
        names = session.settings.players or _ask_for(
            _("The players' names, with commas:"), read_names
        )
        if names:
            first_board = session.next_request.tray
            session.start_refereeing(names)
            # A script's output stays free of advice.
            if is_interactive():
                print(_(HOW_TO_CORRECT))
            _judge_rounds(session, first_board or _ask_for_board(session))


def _judge_rounds(session: Session, tray: Tray | None) -> None:
    notices = SavingNotices(session.history)
    while tray:
        round = session.deal(Request.chosen(tray)).round
        print(board_text(tray, round.language.alphabet), end="\n\n")
        _take_lists(session, round)
        _settle_disputes(session, round)
        notices.tell()
        match = Reckoning(round).match
        tray = None if match and match.over else _ask_for_board(session)


def _ask_for_board(session: Session) -> Tray | None:
    alphabet = session.settings.language.alphabet
    tray = _ask_for(
        _("The board, or nothing to stop:"), lambda text: read_board(text, alphabet, warn)
    )
    return tray and session.settings.as_played(tray)


def _take_lists(session: Session, round: Round) -> None:
    """Read and judge each player's list of words, which finishes the round."""
    while not round.finished:
        session.start_turn(round)
        ListReader(session, round).read_list()
        session.end_turn(round)
        print()


def _settle_disputes(session: Session, round: Round) -> None:
    """Print the result, then read words to allow or strike, and corrections to the lists.

    The result is printed again after each answer. An empty answer ends it.
    """
    print_reckoning(Reckoning(round))
    while split_words(line := ask(_("Words to allow or strike, or nothing to go on:")) or ""):
        if not ListReader(session, round).correct(line):
            _dispute(session, round, split_words(line))
        print_reckoning(Reckoning(round))


def _dispute(session: Session, round: Round, words: list[str]) -> None:
    for word in (tidy(typed, round.language.alphabet) for typed in words):
        if round.may_dispute(word):
            session.dispute(round, word)
        else:
            print(_("{word}: nobody wrote it, or it is not on the board", word=word))


def _ask_for(question: str, read: Callable[[str], _Answer]) -> _Answer | None:
    """Ask until `read` accepts the answer, and return what it gives.

    Each `InputError` from `read` is printed as a warning. An empty answer, or the end of input,
    gives None.
    """
    while text := (ask(question) or "").strip():
        try:
            return read(text)
        except InputError as error:
            warn(str(error))
    return None
