"""What players stored with commit b1e6de9 opens whole. That commit wrote the files beside this.

The history has a live round; a refereed round with HWES allowed and HOSE struck; a round against
two keen rivals; one with BLOR accepted, and BNOE accepted and taken back; a French round with TESA
accepted; the first round of a match of two; and then an unfinished French round.
"""

import csv
import json
import sqlite3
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


def latest_round(boggle):
    return json.loads(boggle("history", "--json").out)[-1]


def test_the_json_export_keeps_every_field(boggle):
    released = json.loads((HERE / "history.json").read_text("utf-8"))
    status, out, err = boggle("history", "--json")
    assert status == 0
    assert err == ""
    assert len(released) == 6
    assert cut_down_to(released, json.loads(out)) == released


def test_the_csv_export_keeps_every_column_in_its_place(boggle):
    released = list(csv.reader((HERE / "history.csv").read_text("utf-8").splitlines()))
    rows = csv.reader(boggle("history", "--csv").out.splitlines())
    assert [row[: len(released[0])] for row in rows] == released


def test_an_export_can_be_of_one_language(boggle):
    (french,) = json.loads(boggle("history", "--json", "--lang", "fr").out)
    assert french["board"] == "ETES/SARI/LONU/MEDT"


def test_the_listing_has_every_round(boggle):
    _, out, err = boggle("history")
    assert err == ""
    assert out.count("\n2026-12-2") == 6
    for note in ("lost, live", "won by Blue, table", "won by Bob", "Français", "+1 not counted"):
        assert note in out
    assert "won 0, drew 0, lost 2" in out


def test_the_match_goes_on_with_its_totals(boggle):
    options = ("--screen-reader", "--players", "Ann,Bob", "--rounds", 2)
    out = boggle(*options, typed="\nzz\n\nzz\n").out
    assert "Bob leads after 1 of 2: Bob 3, Ann 1" in out
    assert "round 2 of 2" in out
    assert "Bob wins the match: Bob 3, Ann 1" in out


def test_an_accepted_word_still_counts_and_one_taken_back_does_not(boggle):
    boggle("--board", "BLOR/NOEX", typed="blor bnoe")
    played = latest_round(boggle)
    assert played["found"] == ["blor"]
    assert played["bonus"] == 1
    assert played["incorrect"] == ["bnoe"]


def test_an_accepted_word_counts_in_its_own_language_only(boggle):
    assert boggle("define", "tesa", "--lang", "fr").status == 0
    assert boggle("define", "tesa").status == 1


def test_the_french_round_resumes_in_french(boggle):
    out = boggle("--screen-reader", typed="étés zz\n").out
    assert "arête" in out
    played = latest_round(boggle)
    assert played["board"] == "ETESA/SARIN/LONUE/MEDTS/PARIE"
    assert played["language"] == "fr"
    assert played["found"] == ["arete", "etes"]
    assert played["incorrect"] == ["xyzz"]
