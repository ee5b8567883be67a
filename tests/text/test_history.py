import pytest

from boggle_tui.coach.progress import Progress, Record
from boggle_tui.coach.summary import summarise
from boggle_tui.play.players import Player
from boggle_tui.play.verdicts import Verdict
from boggle_tui.text.history import (
    kind_name,
    notes_on,
    outcomes_text,
    record_lines,
    record_name,
    score_text,
)
from tests.coach.test_progress import KIND, summary
from tests.helpers import make_round


def test_the_names_of_kinds_and_records():
    assert kind_name(KIND) == "4x4 relaxed"
    assert kind_name(KIND._replace(language="fr")) == "4x4 relaxed Français"
    assert [record_name(it) for it in Record] == [
        "best score",
        "best share",
        "longest word",
        "best hunt",
    ]


def test_a_score_has_its_bonus_beside_it():
    rare = summarise(make_round(guesses="shave wos"))
    assert score_text(rare) == f"2/{rare.total} +1"


def test_friends_who_tie_have_drawn():
    assert notes_on(summary(players=[Player("A"), Player("B")])) == "drawn by A and B"
    assert notes_on(summary("tip", players=[Player("A"), Player("B")])) == "won by A"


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
    assert notes_on(summarise(round)) == f"{notes}, +2 not counted"
    assert outcomes_text([summarise(round)]) == contests
    assert "vwose" in round.me.found


def test_friends_keep_the_result_that_they_agreed_on():
    round = make_round(words="tip", guesses="vwos", players=[Player("A"), Player("B")])
    round.rule_on("vwos", accepted=True)
    assert notes_on(summarise(round)) == "won by A"


def test_the_best_score_shows_its_bonus_as_the_list_of_rounds_does():
    round = make_round(guesses="shave wos vwos")
    round.rule_on("vwos", accepted=True)
    best, *_ = record_lines(Progress([summarise(round)], KIND))
    assert best.name == "Best score"
    assert best.figure == "2 +1"
