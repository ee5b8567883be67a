"""What players stored with commit 9e89ec3 opens whole. That commit wrote the files beside this.

The history has a round alone, against rivals, among friends, from a challenge, from the drill,
with own words and Ñ, a daily and a hinted replay; then a paused daily and an unfinished round.
"""

import csv
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.released.comparing import cut_down_to

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def _released_history(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "boggle.sqlite3")) as database:
        database.executescript((HERE / "history.sql").read_text("utf-8"))


def test_the_json_export_keeps_every_field(boggle):
    released = json.loads((HERE / "history.json").read_text("utf-8"))
    status, out, err = boggle("history", "--json")
    assert status == 0
    assert err == ""
    assert len(released) == 8
    assert cut_down_to(released, json.loads(out)) == released


def test_the_csv_export_keeps_every_column_in_its_place(boggle):
    released = list(csv.reader((HERE / "history.csv").read_text("utf-8").splitlines()))
    rows = csv.reader(boggle("history", "--csv").out.splitlines())
    assert [row[: len(released[0])] for row in rows] == released


def test_the_listing_has_every_round(boggle):
    _, out, err = boggle("history")
    assert out.count("\n2026-02-0") == 8
    assert err == ""
    assert "won 1, drew 0, lost 1" in out


def test_the_paused_daily_goes_on(boggle):
    out = boggle("daily", "--date", "2026-02-10").out
    assert "Your words so far: bed beds\nTime left: 1:50" in out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_settings_hold_and_the_unfinished_round_resumes():
    terminals = pytest.importorskip("scripts.terminal")
    with terminals.Terminal(terminals.GAME) as terminal:
        terminal.wait_for("2:50 left")
        terminal.send("5")
        for saying in ("5x5", "rush", "1:00", "rich", "keen", "text", "light"):
            terminal.wait_for(saying)
        terminal.send("\r\r")
        for saying in ("sine  xyz✗", "marked L"):
            terminal.wait_for(saying)
        terminal.send("latin\rpñ\r")
        terminal.wait_for("sine  latin?  xyz✗  pñ✗")


def test_a_plain_english_round_has_a_summary_that_the_release_can_read(boggle, home):
    boggle("--board", "HAHI/VWOS/EESE/TIPW", typed="shave")
    with closing(sqlite3.connect(home / "boggle.sqlite3")) as database:
        rows = database.execute("SELECT summary FROM summaries ORDER BY number").fetchall()
    released, *_, ours = (json.loads(summary) for (summary,) in rows)
    assert ours["best_word"] == "shave"
    assert list(ours) == list(released)
