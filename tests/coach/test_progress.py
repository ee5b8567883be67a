from datetime import date

import pytest

from boggle_tui.coach.progress import Progress, beats_earlier, summarise
from boggle_tui.play.modes import Rules
from boggle_tui.play.players import Player
from tests.helpers import NOON, make_round


def summary(guesses="", **fields):
    return summarise(make_round(words="tip tie have shave", guesses=guesses, **fields))


@pytest.mark.parametrize(
    ("fields", "ranked"),
    [
        ({}, True),
        ({"rules": Rules("classic", 180)}, True),
        ({"origin": "daily", "day": NOON.date(), "started": NOON}, True),
        ({"origin": "daily", "day": date(2020, 1, 1), "started": NOON}, False),
        *(({"origin": origin}, False) for origin in ("replay", "chosen", "code", "drill")),
        ({"players": [Player(hints={"tip": 1})]}, False),
        ({"players": [Player("A"), Player("B")]}, False),
        ({"rules": Rules("classic", 999)}, False),
        ({"own_files": True}, False),
    ],
)
def test_which_rounds_may_set_records(fields, ranked):
    assert summary(**fields).ranked is ranked


def test_records_are_kept_for_each_size_and_mode():
    progress = Progress(
        [
            summary("tip"),
            summary("shave"),
            summary("tip tie have shave", origin="replay"),
            summary("have", rules=Rules("rush", 30)),
        ]
    )
    assert progress.records() == {
        ("4x4", "relaxed"): (2, 2, 0.4, "shave"),
        ("4x4", "rush"): (1, 1, 0.2, "have"),
    }


def test_a_new_record_must_beat_an_earlier_one():
    first, equal, better = summary("tip", id="a"), summary("tie", id="b"), summary("shave", id="c")
    assert not beats_earlier(first, lambda: [first])
    assert not beats_earlier(equal, lambda: [first, equal])
    assert beats_earlier(better, lambda: [first, better])


def test_the_trend_averages_rounds_to_fit_and_lengths_add_up():
    progress = Progress([summary(), summary("shave"), summary("tip"), summary("tip tie have")])
    assert progress.trend(10) == [0, 0.4, 0.2, 0.6]
    assert progress.trend(2) == pytest.approx([0.2, 0.4])
    assert progress.by_length() == {3: 3 / 8, 4: 1 / 4, 5: 1 / 4}
    assert Progress([]).trend(10) == []


def test_replays_stay_out_of_the_trend():
    assert Progress([summary("tip"), summary("shave", origin="replay")]).trend(10) == [0.2]


def test_friends_who_tie_have_drawn():
    assert summary(players=[Player("A"), Player("B")]).notes == "drawn by A and B"
    assert summary("tip", players=[Player("A"), Player("B")]).notes == "won by A"
