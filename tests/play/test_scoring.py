import pytest

from boggle_tui.play.awards import AwardKind, award
from boggle_tui.play.grades import Grade
from boggle_tui.play.match import Match
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.scoring import CLASSIC, FRIENDLY, TOGETHER
from boggle_tui.play.verdicts import Verdict
from tests.helpers import make_round

WORDS = "tip tie pit have hose shave"
SKILLS = {"A": "beginner", "B": "regular", "C": "expert"}


def played(scoring, *lists, words=WORDS):
    players = [Player(name, skill=skill) for name, skill in SKILLS.items()]
    round = make_round(words=words, scoring=scoring, players=players, match=Match({}))
    for typed in lists:
        for word in typed.split():
            round.submit(word)
        round.end_turn()
    return round


@pytest.mark.parametrize(("scoring", "points"), [(FRIENDLY, [6, 3, 2]), (CLASSIC, [0, 0, 0])])
def test_levels_matter_only_under_friendly_scoring(scoring, points):
    round = played(scoring, *["tip shave"] * 3)
    assert list(map(Reckoning(round).points, round.players)) == points


def test_an_expert_is_not_said_to_have_missed_short_words_and_no_ruling_gives_them_one():
    round = played(FRIENDLY, "tip", "", "tip have")
    expert = round.players[2]
    assert Review(round, expert).missed == ["hose", "shave"]
    assert Review(round, expert).total == 4
    round.dispute("tip")
    round.dispute("tip")
    assert round.players[0].found == ["tip"]
    assert expert.guesses["tip"] is Verdict.TOO_SHORT


def test_a_team_counts_each_word_once_and_ranks_nobody():
    round = played(TOGETHER, "tip", "tip shave", "tie")
    reckoning = Reckoning(round)
    assert {word: one.name for word, one in round.team_words.items()} == {
        "tip": "A",
        "shave": "B",
        "tie": "C",
    }
    assert round.players[1].found == ["shave"]
    assert Review(round).missed == ["have", "hose", "pit"]
    assert reckoning.team_grade is Grade.EXPERT
    assert reckoning.winners == []
    assert list(reckoning.match.totals.values()) == [4]


@pytest.mark.parametrize(
    ("lists", "kinds"),
    [
        (("shave", "tip tie", ""), ["LONGEST_OF_ALL", "MOST_WORDS", "TOOK_PART"]),
        (("have tip", "have pit", "have"), ["ONLY_FINDER", "ONLY_FINDER", "OWN_BEST"]),
    ],
)
def test_each_player_gets_the_rarest_award_that_is_true(lists, kinds):
    round = played(FRIENDLY, *lists)
    assert [award(round, one).kind for one in round.players] == [AwardKind[it] for it in kinds]


def test_a_word_that_an_expert_wrote_in_vain_is_nobodys_alone():
    round = played(FRIENDLY, "tip", "have", "tip")
    assert Reckoning(round).unique(round.players[0]) == []
    assert award(round, round.players[0]).kind is AwardKind.OWN_BEST
