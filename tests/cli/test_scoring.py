import csv
import io
import json

import pytest

from tests.helpers import BOARD


@pytest.mark.parametrize("command", [[], ["referee"], ["--screen-reader"]])
def test_friendly_points_follow_the_rule_and_the_score_stays_plain(boggle, command):
    ready = "" if command == ["referee"] else "\n"
    levels = ("--players=Kid,Mum", "--beginner=kid", "--expert=Mum", "--board", BOARD)
    out = boggle(*command, *levels, typed=f"{ready}tip shave zz\n{ready}tip shave zz\n").out
    assert "Every word scores" in out
    (round,) = json.loads(boggle("history", "--json").out)
    assert round["score"] == 3
    assert [(it["level"], it["points"]) for it in round["players"]] == [
        ("beginner", 6),
        ("expert", 2),
    ]
    (row,) = csv.DictReader(io.StringIO(boggle("history", "--csv").out))
    assert row["scoring"] == round["scoring"] == "friendly"


def test_an_expert_rival_plays_no_short_word(boggle):
    boggle("--rival=champion", "--expert=champion", "--board", BOARD)
    (round,) = json.loads(boggle("history", "--json").out)
    assert min(map(len, round["players"][1]["found"])) == 4


def test_a_resumed_round_keeps_its_rule_and_levels_for_the_next(boggle):
    boggle("--screen-reader", "--rival=keen", "--beginner=you", typed="xyz\n?quit\n")
    assert boggle("--screen-reader", typed="zz\ny\nzz\n").out.count("You: Beginner.") == 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--scoring=together"], "is for a room"),
        (["--players=A,B", "--beginner=C"], "choose from A and B"),
        (["--players=A,B", "--beginner=A", "--expert=a"], "a beginner and an expert"),
        (["--players=A,B", "--beginner=A", "--scoring=classic"], "levels are for"),
    ],
)
def test_a_rule_or_a_level_that_cannot_apply_is_refused(boggle, flags, cause):
    status, _, err = boggle(*flags)
    assert status == 2
    assert cause in err
