"""A new mode or a new scoring rule is one new value, and needs no change anywhere else."""

import csv
import io
import json
import re

import pytest

from boggle_tui.lines.plain.word_game import play
from boggle_tui.lines.spoken.conversation import converse
from boggle_tui.play.modes import MODES, Mode
from boggle_tui.play.scoring import SCORINGS, Scoring
from tests.helpers import BOARD, make_game

# It has no clock, and ends when SHAVE is found.
SHAVE = Mode(9, ends_early=lambda turn: "shave" not in turn.unfound)
# Shared words count, and Kid has ten points for each word.
HEAD_START = Scoring("head start", False, lambda player, word: 10 if player.name == "Kid" else 1)


@pytest.fixture(autouse=True)
def _new_values(monkeypatch):
    monkeypatch.setitem(MODES, "shave", SHAVE)
    monkeypatch.setitem(SCORINGS, HEAD_START.name, HEAD_START)


def exports(boggle):
    (as_json,) = json.loads(boggle("history", "--json").out)
    (as_csv,) = csv.DictReader(io.StringIO(boggle("history", "--csv").out))
    return as_json, as_csv


@pytest.mark.parametrize("way", ["--plain", "--screen-reader"])
def test_a_new_mode_ends_the_round_and_is_stored_and_exported(boggle, way):
    out = boggle(way, "--mode=shave", "--board", BOARD, typed="tip\nshave have\nweep\n").out
    assert "Play again?" in out
    as_json, as_csv = exports(boggle)
    assert as_json["found"] == ["tip", "shave"]
    assert as_json["mode"] == "shave"
    assert as_csv["mode"] == "shave"
    assert "4x4 shave, 1 round" in boggle("history").out


@pytest.mark.parametrize("timed", [False, True])
def test_a_new_mode_travels_in_a_code(boggle, monkeypatch, timed):
    monkeypatch.setitem(MODES, "shave", SHAVE._replace(timed=timed))
    code = re.search("Code: (.+)", boggle("--mode=shave", "--board", BOARD, "--share").out)[1]
    boggle("--code", code, typed="shave\ntip\n")
    _, received = json.loads(boggle("history", "--json").out)
    assert received["mode"] == "shave"
    assert received["seconds"] == (180 if timed else None)
    assert received["found"] == ["shave"]


def test_a_round_of_a_new_mode_is_resumed_and_followed_by_another(boggle):
    boggle("--screen-reader", "--mode=shave", "--board", BOARD, typed="tip\n?quit\n")
    assert boggle("--screen-reader", typed="shave\ny\n?quit\n").out.count("Shave 4x4.") == 2


@pytest.mark.parametrize(
    ("front_end", "result"),
    [(play, "Kid wins with 10 points."), (converse, "Kid wins by 8 points.")],
)
def test_a_new_scoring_decides_the_round_and_is_stored_and_exported(
    boggle, capsys, monkeypatch, front_end, result
):
    game = make_game(BOARD, players=("Mum", "Kid"), scoring=HEAD_START.name)
    monkeypatch.setattr("sys.stdin", io.StringIO("\nshaves tip zz\n\ntip zz\n"))
    front_end(game.session, share=False)
    game.store.close()
    assert result in capsys.readouterr().out
    as_json, as_csv = exports(boggle)
    assert [player["points"] for player in as_json["players"]] == [2, 10]
    assert as_csv["winners"] == "Kid"


def test_a_resumed_round_keeps_a_new_scoring_and_passes_it_on():
    game = make_game(BOARD, players=("Mum", "Kid"), scoring=HEAD_START.name)
    game.session.end_turn(game.deal().round)
    game.store.close()
    session = make_game(resumes=True).session
    session.resume(left_off := session.left_off())
    assert left_off.scoring is HEAD_START
    assert session.deal().round.scoring is HEAD_START
