"""Odd terminals, slow ones and ones that go away, each as a real pseudo-terminal."""

import os
import re
import shlex
import signal
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from boggle_tui.store.database import FILE_NAME, Database, data_folder
from boggle_tui.store.store import Store
from tests.helpers import BOARD

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

import termios

from scripts.terminal import GAME, Terminal
from tests.forking import ForkedTerminal

PLAY = [*GAME, "--board", BOARD]


def in_a_shell(before="", after=""):
    return ["sh", "-c", f"{before} exec {shlex.join(PLAY)} {after}"]


def test_stray_bytes_and_keys_with_shift_do_not_stop_the_round():
    with ForkedTerminal(PLAY) as terminal:
        terminal.wait_for("Type a word")
        terminal.send(b"s\xe9t \x1b[M\x20\x90\x25tipx\x1b[127;2u\x1b[13;2uhave\x1b[32;2u")
        terminal.wait_for("set  tip  have")
        assert not re.search(rb"\x1b\[>\d+u", terminal.output), "it asked for kitty's protocol"


def test_the_terminals_cursor_is_in_the_entry():
    with ForkedTerminal(PLAY) as terminal:
        terminal.wait_for("Type a word")
        terminal.send("sh漢v\x1b[D")
        terminal.wait_for("sh漢")
        cursor = terminal.screen.cursor
        terminal.wait_until(
            lambda: terminal.text and terminal.screen.buffer[cursor.y][cursor.x].data == "v"
        )
        assert "sh漢" in terminal.screen.display[cursor.y]


@pytest.mark.parametrize("method", ["run_input_thread", "process_message"])
def test_a_crash_does_not_exit_0(method):
    sabotage = (
        "import sys; from boggle_tui.ui.terminal.driver import UnixDriver;"
        f"UnixDriver.{method} = lambda *_: 1 / 0;"
        "from boggle_tui.cli.main import main; sys.exit(main([]))"
    )
    with Terminal([sys.executable, "-c", sabotage]) as terminal:
        terminal.send("x")
        terminal.wait_until(lambda: terminal.send("x") or terminal.process.poll() is not None)
        assert terminal.exit_status() == 1


def test_it_draws_with_standard_error_thrown_away():
    with Terminal(in_a_shell(after="2>/dev/null")) as terminal:
        terminal.wait_for("Type a word")


def test_a_locale_that_is_not_utf8_gets_the_plain_game_in_its_own_letters():
    with Terminal([*GAME, "daily"], environment={"PYTHONIOENCODING": "latin-1"}) as terminal:
        terminal.wait_for("Enter words")
        terminal.send(b"\xe9\xe9\xe9 zz\rn\r")
        assert terminal.exit_status() == 0
        assert b"need UTF-8" in terminal.output
        assert b"\neee\r" in terminal.output
        assert b"3  .......... 0/" in terminal.output


@pytest.mark.parametrize("hangup", ["", "trap '' HUP;"])
def test_when_its_terminal_closes_it_saves_and_exits(hangup):
    with Terminal(in_a_shell(before=hangup)) as terminal:
        terminal.wait_for("Type a word")
        terminal.send("shave\r")
        terminal.wait_for("shave +2")
        terminal.hang_up()
        assert terminal.process.wait(20) == 0
    assert Store().claim_unfinished().me.found == ["shave"]


def test_it_exits_when_its_input_ends_and_no_signal_comes():
    # Only the shell, which leads the terminal, is told of the hang-up.
    command = ["sh", "-c", f"trap '' HUP; {shlex.join(PLAY)}; exit $?"]
    with Terminal(command) as terminal:
        terminal.wait_for("Type a word")
        terminal.hang_up()
        assert terminal.process.wait(20) == 0


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM])
def test_a_signal_restores_the_terminal(ending):
    with ForkedTerminal(PLAY) as terminal:
        terminal.wait_for("Type a word")
        os.kill(terminal.process.pid, ending)
        assert terminal.exit_status() == 0
        assert b"\x1b[?25h" in terminal.output.rpartition(b"\x1b[?1049l")[2]


def is_raw(terminal):
    return not termios.tcgetattr(terminal.master)[3] & termios.ICANON


def stop(terminal, how):
    pid = terminal.process.pid
    os.kill(pid, how)
    terminal.wait_until(lambda: os.waitpid(pid, os.WUNTRACED | os.WNOHANG)[0])
    terminal.settle(0.05)


@pytest.mark.parametrize("how", [signal.SIGTSTP, signal.SIGSTOP])
def test_once_continued_it_draws_everything_takes_words_and_quits(how):
    with Terminal(PLAY) as terminal:
        terminal.wait_for("Type a word")
        for _ in range(2):
            stop(terminal, how)
            assert is_raw(terminal) == (how == signal.SIGSTOP)
            terminal.emulate()
            terminal.screen.reset()
            os.kill(terminal.process.pid, signal.SIGCONT)
            terminal.wait_for("Finish")
        terminal.send("shave\r")
        terminal.wait_for("shave +2")
        terminal.send("\x03")
        assert terminal.exit_status() == 0
        assert not is_raw(terminal)


def seconds_played():
    with closing(sqlite3.connect(data_folder() / FILE_NAME)) as database:
        return database.execute("SELECT elapsed FROM rounds").fetchone()[0]


def test_the_clock_stops_while_the_game_is_suspended_and_then_goes_on():
    with Terminal([*PLAY, "--time=600"]) as terminal:
        terminal.wait_for("Type a word")
        terminal.send("shave\r")
        terminal.wait_for("shave +2")
        stop(terminal, signal.SIGTSTP)
        stopped_at = seconds_played()
        time.sleep(1)
        continued = time.monotonic()
        os.kill(terminal.process.pid, signal.SIGCONT)
        terminal.wait_until(lambda: seconds_played() > stopped_at + 0.9)
        assert seconds_played() - stopped_at < time.monotonic() - continued + 0.5


def test_a_suspended_game_can_be_killed():
    with Terminal(PLAY) as terminal:
        terminal.wait_for("Type a word")
        stop(terminal, signal.SIGTSTP)
        os.kill(terminal.process.pid, signal.SIGTERM)
        os.kill(terminal.process.pid, signal.SIGCONT)
        assert terminal.exit_status() == 0
        assert not is_raw(terminal)


def test_the_receipt_that_starts_the_clock_is_asked_for_after_the_first_screen():
    with ForkedTerminal(PLAY) as terminal:
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[6n") == 2)
        assert b"Finish" in terminal.output.rpartition(b"\x1b[6n")[0]


def test_a_new_screen_is_sent_once():
    with ForkedTerminal([*GAME, "--seed=1", "--no-animation"]) as terminal:
        terminal.wait_for("Help")
        terminal.settle()
        terminal.output.clear()
        terminal.send("\r")
        terminal.wait_until(lambda: b"Finish" in terminal.output)
        terminal.settle()
        assert terminal.output.count(b"Finish") == 1
        assert len(terminal.output) < 25_000


def steps_shown(terminal):
    terminal.wait_for("Help")
    terminal.send("\r")
    terminal.wait_until(lambda: b"Finish" in terminal.output[-50_000:])
    return len(set(re.findall(rb" (\d+)/500", terminal.output.partition(b"Relaxed")[0])))


@pytest.mark.parametrize("answers", [True, False])
def test_a_quick_link_gets_every_step_in_under_one_and_a_half_megabytes(answers):
    with ForkedTerminal([*GAME, "--seed=1"], answers=answers) as terminal:
        assert steps_shown(terminal) == 500
        assert len(terminal.output) < 1_500_000


def test_a_slow_link_gets_fewer_steps():
    with ForkedTerminal([*GAME, "--seed=1"], bits_a_second=250_000) as terminal:
        assert 3 < steps_shown(terminal) < 300


def test_the_clock_waits_until_the_terminal_has_shown_the_tray(home):
    database = Database(home)
    with_a_hint = """SELECT 1 FROM rounds WHERE document GLOB '*"hints":{"*'"""
    with ForkedTerminal([*GAME, "--time=600", "--no-animation"]) as terminal:
        terminal.wait_for("Help")
        terminal.answers = False
        terminal.send("\r")
        terminal.wait_for("Type a word")
        time.sleep(0.3)
        # A hint saves the round with its time. So does a guess, but that starts the clock.
        terminal.send("\x14")
        terminal.wait_until(lambda: database.read(with_a_hint))
        assert seconds_played() == 0
        terminal.answers = True
        terminal.send(b"\x1b[1;1R")
        terminal.wait_until(lambda: seconds_played() > 0)
