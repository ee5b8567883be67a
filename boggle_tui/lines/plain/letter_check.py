"""The letter check, line by line."""

import sys
import time
from collections.abc import Callable

from boggle_tui.engine import Step, Tray
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.lines.dialogue import CLEAR_SCREEN, ask, board_text, lines_of_words
from boggle_tui.lines.streams import moves_cursor
from boggle_tui.play.letter_answers import answer_letters
from boggle_tui.session.session import Session
from boggle_tui.text.translation import _
from boggle_tui.text.words import letter_check_reason

_SHAKE_SECONDS = 2.0


def check_forever(
    session: Session,
    *,
    animate: bool,
    text_of: Callable[[Tray, Alphabet], str] = board_text,
) -> None:
    """Show trays and check typed strings against them, until input ends.

    A tray that the session asks for comes first. ZZ ends a tray, and Enter shakes the next.
    `text_of` gives a tray as it is to be printed, except in an animated shake.
    """
    alphabet = session.settings.language.alphabet
    if given := session.next_request.tray:
        print(text_of(given, alphabet))
        _check_strings(given, alphabet)
    while ask(_("Press Enter to shake the board.")) is not None:
        steps = session.shake()
        if animate and moves_cursor(sys.stdout):
            _draw_each(steps, alphabet)
        else:
            print(text_of(steps[-1].tray, alphabet))
        _check_strings(steps[-1].tray, alphabet)


def _draw_each(steps: list[Step], alphabet: Alphabet) -> None:
    """Animate the shake by clearing the screen and printing the tray after each step."""
    for count, step in enumerate(steps, 1):
        print(f"{CLEAR_SCREEN}{board_text(step.tray, alphabet)}\n{count}/{len(steps)}", flush=True)
        time.sleep(_SHAKE_SECONDS / len(steps))


def _check_strings(tray: Tray, alphabet: Alphabet) -> None:
    print(_("Enter any letters, or ZZ to shake again:"))
    for strings in lines_of_words():
        for string in strings:
            answer = answer_letters(tray, string, alphabet)
            if answer.found:
                print(_("{letters}: found", letters=answer.text))
            else:
                why = letter_check_reason(answer, alphabet)
                print(_("{letters}: {why}, not found", letters=answer.text, why=why))
