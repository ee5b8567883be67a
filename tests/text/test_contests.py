import pytest

from boggle_tui.play.match import Goal, Match
from boggle_tui.text.contests import match_headline, match_report, winning_margin, winning_score
from tests.play.test_reckoning import reckon


@pytest.mark.parametrize(
    ("yours", "score", "margin"),
    [
        ("shave", "You win with 2 points", "You win by 1 point"),
        ("tip", "You and Keen draw, with 1 point each", "You and Keen draw"),
        ("", "Keen wins with 1 point", "Keen wins by 1 point"),
    ],
)
def test_who_won(yours, score, margin):
    reckoning = reckon(You=yours, Keen="have")
    assert winning_score(reckoning) == score
    assert winning_margin(reckoning) == margin


@pytest.mark.parametrize(
    ("match", "headline"),
    [
        (Match({"You": 5, "A": 3}, 2), "You lead after 2 rounds"),
        (Match({"A": 3, "B": 1}, 1, Goal(rounds=2)), "A leads after 1 of 2"),
        (Match({"A": 3, "B": 3}, 1, Goal(rounds=1)), "Level, so a tie-break follows"),
        (Match({"A": 8, "B": 1}, 1, Goal(points=9)), "A leads after 1 round, playing to 9"),
        (Match({"B": 10, "A": 9}, 2, Goal(points=9)), "B wins the match"),
    ],
)
def test_who_leads_the_match(match, headline):
    assert match_headline(match) == headline


@pytest.mark.parametrize(
    ("before", "report"),
    [(None, ""), (Match({}), ""), (Match({"A": 1}, 1), "A leads after 2 rounds: A 2, B 0")],
)
def test_totals_with_no_goal_are_reported_from_the_second_round(before, report):
    reckoning = reckon(A="tip", B="")
    reckoning.round.match = before
    assert match_report(reckoning) == report
