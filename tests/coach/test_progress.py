from datetime import date

import pytest

from boggle_tui.coach.progress import Progress, kinds, records_set
from boggle_tui.coach.summary import summarise
from boggle_tui.play.modes import Rules
from boggle_tui.play.players import Player
from boggle_tui.play.verdicts import Verdict
from boggle_tui.text.history import outcomes_text
from tests.helpers import NOON, make_round

KIND = "4x4 relaxed"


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
    assert kinds(history) == ["4x4 rush", "4x4 relaxed"]
    assert Progress(history, "4x4 relaxed").records() == (most, most, longest)
    assert Progress(history, "4x4 rush").records().score.score == 1
    assert Progress(history, "5x5 rush").records() is None


def test_the_share_goes_by_common_points_with_the_bonus_beside_it():
    rare = summarise(make_round(guesses="shave wos"))
    assert (rare.points, rare.bonus, rare.share) == (2, 1, 2 / rare.total)
    assert rare.tally == f"2/{rare.total} +1"


def test_an_accepted_word_counts_toward_no_record():
    round = make_round(words="tip have", guesses="tip vwos", id="later")
    round.rule_on("vwos", accepted=True)
    assert (summarise(round).score, summarise(round).best_word) == (2, "tip")
    earlier = summarise(make_round(words="tip have", guesses="tip", id="earlier"))
    assert not records_set(summarise(round), lambda: [earlier])


def test_a_new_record_must_beat_an_earlier_one():
    first, equal, better = summary("tip", id="a"), summary("tie", id="b"), summary("shave", id="c")
    assert not records_set(first, lambda: [first])
    assert not records_set(equal, lambda: [first, equal])
    assert records_set(better, lambda: [first]) == ["best score", "best share", "longest word"]
    longer = summary("have", id="d")
    assert records_set(longer, lambda: [summary("tip tie", id="e")]) == ["longest word"]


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


def test_friends_who_tie_have_drawn():
    assert summary(players=[Player("A"), Player("B")]).notes == "drawn by A and B"
    assert summary("tip", players=[Player("A"), Player("B")]).notes == "won by A"


@pytest.mark.parametrize(
    ("guesses", "notes", "contests"),
    [
        ("", "lost", "won 0, drew 0, lost 1"),
        ("tip", "drew", "won 0, drew 1, lost 0"),
        ("tip tie", "won", "won 1, drew 0, lost 0"),
    ],
)
def test_an_accepted_word_wins_no_contest(guesses, notes, contests):
    players = [Player(), Player("Novice", "rival", {"have": Verdict.FOUND})]
    round = make_round(words="tip tie have", guesses=f"{guesses} vwose", players=players)
    round.rule_on("vwose", accepted=True)
    assert summarise(round).notes == f"{notes}, +2 not counted"
    assert outcomes_text([summarise(round)]) == contests
    assert "vwose" in round.me.found


def test_friends_keep_the_result_that_they_agreed_on():
    round = make_round(words="tip", guesses="vwos", players=[Player("A"), Player("B")])
    round.rule_on("vwos", accepted=True)
    assert summarise(round).notes == "won by A"


def test_the_best_score_shows_its_bonus_as_the_list_of_rounds_does():
    round = make_round(guesses="shave wos vwos")
    round.rule_on("vwos", accepted=True)
    assert Progress([summarise(round)], KIND).records().lines[0][:2] == ("Best score", "2 +1")
