from datetime import date

import pytest

from boggle_tui.coach.progress import Progress, Record, kinds, records_set
from boggle_tui.coach.summary import RoundKind, summarise
from boggle_tui.play.modes import Rules
from boggle_tui.play.players import Player
from tests.helpers import NOON, make_round

KIND = RoundKind("4x4", "relaxed")
RUSH = RoundKind("4x4", "rush")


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


def test_records_are_kept_for_each_size_and_mode_and_each_names_its_round():
    most, longest = summary("tip tie have", id="most"), summary("shave", id="longest")
    others = [
        summary("tip tie have shave", origin="replay"),
        summary("have", rules=Rules("rush", 30)),
    ]
    history = [most, longest, *others]
    assert kinds(history) == [RUSH, KIND]
    assert Progress(history, KIND).records() == {
        Record.BEST_SCORE: most,
        Record.BEST_SHARE: most,
        Record.LONGEST_WORD: longest,
    }
    assert Progress(history, RUSH).records()[Record.BEST_SCORE].score == 1
    assert Progress(history, RoundKind("5x5", "rush")).records() == {}


def test_the_share_goes_by_common_points_with_the_bonus_beside_it():
    rare = summarise(make_round(guesses="shave wos"))
    assert rare.points == 2
    assert rare.bonus == 1
    assert rare.share == 2 / rare.total


def test_an_accepted_word_counts_toward_no_record():
    round = make_round(words="tip have", guesses="tip vwos", id="later")
    round.rule_on("vwos", accepted=True)
    assert summarise(round).score == 2
    assert summarise(round).best_word == "tip"
    earlier = summarise(make_round(words="tip have", guesses="tip", id="earlier"))
    assert not records_set(summarise(round), [earlier])


def test_a_new_record_must_beat_an_earlier_one():
    first, equal, better = summary("tip", id="a"), summary("tie", id="b"), summary("shave", id="c")
    assert not records_set(first, [first])
    assert not records_set(equal, [first, equal])
    assert records_set(better, [first]) == [it for it in Record if it is not Record.BEST_HUNT]
    longer = summary("have", id="d")
    assert records_set(longer, [summary("tip tie", id="e")]) == [Record.LONGEST_WORD]


def test_the_trend_averages_rounds_to_fit_and_lengths_add_up():
    progress = Progress(
        [summary(), summary("shave"), summary("tip"), summary("tip tie have")], KIND
    )
    assert progress.trend(10) == [0, 0.4, 0.2, 0.6]
    assert progress.trend(2) == pytest.approx([0.2, 0.4])
    assert progress.by_length() == {3: 3 / 8, 4: 1 / 4, 5: 1 / 4}
    assert Progress([], KIND).trend(10) == []


def test_replays_stay_out_of_the_trend():
    assert Progress([summary("tip"), summary("shave", origin="replay")], KIND).trend(10) == [0.2]
