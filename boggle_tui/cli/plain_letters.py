"""The letter check, line by line."""

import sys
import time

from boggle_tui.cli.plain import CLEAR_SCREEN, ask, board_text, lines_of_words
from boggle_tui.cli.terminal import moves_cursor
from boggle_tui.engine import Step, Tray
from boggle_tui.game import Game
from boggle_tui.play.letter_check import answer_letters

_SHAKE_SECONDS = 2.0


def check_forever(game: Game, *, animate: bool) -> None:
    if given := game.take_given_tray():
        print(board_text(given))
        _check_strings(given, game.setup.keep)
    while ask("Press Enter to shake the board.") is not None:
        steps = game.shake()
        if animate and moves_cursor(sys.stdout):
            _draw_each(steps)
        else:
            print(board_text(steps[-1].tray))
        _check_strings(steps[-1].tray, game.setup.keep)


def _draw_each(steps: list[Step]) -> None:
    for count, step in enumerate(steps, 1):
        print(f"{CLEAR_SCREEN}{board_text(step.tray)}\n{count}/{len(steps)}", flush=True)
        time.sleep(_SHAKE_SECONDS / len(steps))


def _check_strings(tray: Tray, keep: str) -> None:
    print("Enter any letters, or ZZ to shake again:")
    for strings in lines_of_words():
        for string in strings:
            answer = answer_letters(tray, string, keep)
            verdict = "found" if answer.found else f"{answer.reason}, not found"
            print(f"{answer.text}: {verdict}")
