import signal
import sys
import time

import pytest

from boggle_tui.store.database import Database
from boggle_tui.store.store import Store
from tests.helpers import BOARD

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from scripts.terminal import GAME, Terminal
from tests.forking import ForkedTerminal

STUDY_SECONDS = 0.2


@pytest.mark.parametrize("way", ["--plain", "--screen-reader"])
@pytest.mark.parametrize("ending", ["terminate", "hang up"])
def test_a_game_that_is_cut_off_keeps_the_time_that_was_used(way, ending):
    with ForkedTerminal([*GAME, way, "--board", BOARD, "--time=9000"]) as terminal:
        # By ear the clock starts after the introduction, so only an answer shows that it runs.
        terminal.send("tip\r")
        terminal.wait_for("ZZ" if way == "--plain" else "tip: ")
        time.sleep(STUDY_SECONDS)
        terminal.process.terminate() if ending == "terminate" else terminal.hang_up()
        status = terminal.process.wait(30)
    assert status == -signal.SIGTERM if ending == "terminate" else status in (0, -signal.SIGHUP)
    assert Store().claim_unfinished().clock.elapsed >= STUDY_SECONDS


@pytest.mark.parametrize("way", ["--plain", "--screen-reader"])
def test_the_clock_is_saved_while_the_game_waits_for_a_line(home, way):
    with ForkedTerminal([*GAME, way, "--board", BOARD, "--time=9000"]) as terminal:
        terminal.wait_for("ZZ")
        terminal.send("\r")
        database = Database(home)
        terminal.wait_until(lambda: database.read("SELECT 1 FROM rounds WHERE elapsed >= 1"))
    assert Store().claim_unfinished().clock.elapsed >= 1


@pytest.mark.usefixtures("ctrl_c")
def test_by_ear_what_interrupts_a_word_has_a_line_of_its_own_and_ctrl_c_keeps_the_round():
    with Terminal([*GAME, "--screen-reader", "--board", BOARD, "--time=1"]) as terminal:
        terminal.wait_for("ZZ")
        terminal.send("\rwee")
        terminal.wait_for("Time is up.")
        # The clock is saved at this very moment, by a new thread. A thread that is starting can
        # take the signal, and the read of the main one is then not interrupted.
        terminal.settle(0.1)
        terminal.send("\x03")
        assert terminal.exit_status() == 130
        assert b"\nTime is up." in terminal.output
        assert b"\nThe round is kept." in terminal.output
    assert Store().claim_unfinished().out_of_time
