"""The real program, as a process in a pseudo-terminal."""

import re
import sys

import pytest

from boggle_tui.store.store import Store
from tests.helpers import BOARD

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

import termios

from scripts.terminal import GAME, Terminal
from tests.forking import ForkedTerminal

LEAVE_FULL_SCREEN, SHOW_CURSOR = b"\x1b[?1049l", b"\x1b[?25h"


def test_a_whole_round(boggle):
    words = boggle("solve", "--common", boggle("shake", "--seed=5").out).out.split()
    with Terminal([*GAME, "--seed=5", "--share"]) as terminal:
        terminal.wait_for("Press Enter to shake")
        terminal.send("\r")
        terminal.wait_until(lambda: re.search(rb" 1/5\d\d", terminal.output))
        # tests/ui/terminal/test_driver.py watches a shake to its end.
        terminal.send(" ")
        terminal.wait_until(lambda: b"Finish" in terminal.output)
        terminal.send(f"{words[0]}\r{words[1].upper()}\r\x1b[200~{words[2]}\n[/]\x1b[201~zZ\r")
        terminal.wait_for("Play again?")
        for title in ("Found (3)", "Incorrect (1)", f"Missed ({len(words) - 3})"):
            terminal.wait_for(title)
        terminal.send("N")
        assert terminal.exit_status() == 0
        assert b"Code: " in terminal.output.rpartition(LEAVE_FULL_SCREEN)[2]


def test_a_killed_game_resumes_with_every_word_and_its_time():
    with ForkedTerminal([*GAME, "--board", BOARD, "--time=9000"]) as killed:
        killed.wait_for("Type a word")
        killed.send("shave tip xyzzy\r")
        killed.wait_for("xyzzy✗")
        assert Store().claim_unfinished() is None
        killed.process.kill()
    with ForkedTerminal(GAME) as terminal:
        terminal.wait_for("2 words, 3 points")
        terminal.wait_until(lambda: re.search(r"1(49|50):\d\d left", terminal.text))
        terminal.send("\r")
        terminal.wait_for("shave  tip  xyzzy✗")


@pytest.mark.parametrize("ending", ["ctrl+c", "sigterm"])
def test_quitting_leaves_the_terminal_as_it_was(ending):
    with ForkedTerminal([*GAME, "letters"]) as terminal:
        terminal.wait_for("any key")
        terminal.send("x")
        terminal.wait_until(lambda: b"Shaking" in terminal.output)
        terminal.send("\x03") if ending == "ctrl+c" else terminal.process.terminate()
        assert terminal.exit_status() == 0
        assert SHOW_CURSOR in terminal.output.rpartition(LEAVE_FULL_SCREEN)[2]
        modes = termios.tcgetattr(terminal.master)[3]
        assert modes & termios.ECHO
        assert modes & termios.ICANON


@pytest.mark.parametrize(
    ("environment", "forbidden"),
    [
        ({"NO_COLOR": "1"}, rb"\x1b\[(\d+;)*(3[0-8]|4[0-8]|9\d|10\d)[;m]"),
        ({"TERM": "xterm", "COLORTERM": ""}, rb"[34]8;[25];"),
    ],
)
def test_it_keeps_to_the_colours_that_it_may_use(environment, forbidden):
    with ForkedTerminal([*GAME, "--board", BOARD], environment=environment) as terminal:
        terminal.wait_for("Type a word")
        terminal.send("shave zz\r")
        terminal.wait_for("Found (1)")
        assert re.search(forbidden, terminal.output) is None


def test_the_daily_summary_is_printed_on_exit():
    with ForkedTerminal([*GAME, "daily", "--date=2024-02-29", "--no-animation"]) as terminal:
        terminal.wait_for("Daily board")
        terminal.send("\rzz\rn")
        assert terminal.exit_status() == 0
        assert b"daily 2024-02-29\r\n0/" in terminal.output.rpartition(LEAVE_FULL_SCREEN)[2]


def test_the_plain_letter_check_clears_the_screen_for_each_step():
    with ForkedTerminal([*GAME, "letters", "--plain"]) as terminal:
        terminal.wait_for("Press Enter")
        terminal.send("\r")
        terminal.wait_until(lambda: b"Enter any letters" in terminal.output)
        assert terminal.output.count(b"\x1b[2J") >= 500
        terminal.send("\x04\x04")
        assert terminal.exit_status() == 0


def test_a_dumb_terminal_gets_the_plain_game():
    with ForkedTerminal(GAME, environment={"TERM": "dumb"}) as terminal:
        terminal.wait_for("Enter words")
        terminal.send("zz\rn\r")
        assert terminal.exit_status() == 0
        assert terminal.output.count(b"Generated Board:") == 1
        assert b"\x1b" not in terminal.output


def test_a_first_launch_follows_the_system_and_a_later_one_keeps_its_dice():
    with ForkedTerminal(GAME, environment={"LANGUAGE": "fr_FR"}) as first:
        first.wait_for("Français")
        assert "to shake" not in first.text
        first.send("\x03")
        assert first.exit_status() == 0
    with ForkedTerminal([*GAME, "--screen-lang=en"], environment={"LANGUAGE": "de"}) as later:
        later.wait_for("Press Enter to shake")
        later.wait_for("Français")


def test_a_first_launch_by_ear_has_the_systems_dice_too():
    with ForkedTerminal([*GAME, "--screen-reader"], environment={"LANGUAGE": "ru"}) as terminal:
        terminal.wait_until(lambda: re.search("1: [А-Я], [А-Я]", terminal.text))


def test_a_player_with_a_history_keeps_english_dice_under_translated_screens(boggle):
    boggle("--board", BOARD, typed="shave zz\n")
    with ForkedTerminal(GAME, environment={"LANGUAGE": "de_DE"}) as terminal:
        terminal.wait_for("Hilfe")
        terminal.wait_for("English")
        terminal.send("\x03")


@pytest.mark.parametrize(
    ("option", "english"),
    [("--plain", "Enter words or ZZ"), ("--help", "With no options"), ("--players=A", "give two")],
)
def test_the_locale_leaves_plain_play_the_help_and_errors_in_english(option, english):
    with ForkedTerminal([*GAME, option], environment={"LANGUAGE": "ru_RU"}) as terminal:
        terminal.wait_until(lambda: english.encode() in terminal.output)


def test_the_spoken_game_follows_the_system_at_a_terminal_but_not_in_a_pipe(boggle, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    assert "Row 1: H" in boggle("--screen-reader", "--board", BOARD, typed="zz\n").out
    with ForkedTerminal([*GAME, "--screen-reader", "--board", BOARD]) as terminal:
        terminal.wait_for("1: H, A, H, I")
        assert "Row 1" not in terminal.text
