from random import Random

import pytest

from boggle_tui.coach.findings import findings
from boggle_tui.coach.habits import ANAGRAMS, ENDINGS, weakness
from boggle_tui.engine import trace
from boggle_tui.play.review import Review
from tests.helpers import make_game, make_round


def found_in(words, guesses):
    return findings(Review(make_round(words=f"{words} {guesses}", guesses=guesses)))


def test_endings_left_on_found_words():
    finding, *_ = found_in("shaves weeps pies", "shave weep pie")
    assert finding.headline == "6 points in endings: SHAVES, WEEPS, PIES"
    assert (finding.path, finding.marked) == ((7, 2, 1, 4, 9, 10), (10,))


def test_anagrams_left_behind():
    (finding,) = found_in("pit hose", "tip shoe")
    assert finding.headline == "2 points in anagrams: HOSE, PIT"
    assert "shoe → hose, tip → pit" in finding.explanation


def test_the_richest_cluster_that_was_never_entered():
    words = "weep weeps sweep veep hoe hoes shoe"
    (finding,) = found_in(words, "tip")
    assert finding.headline == "6 points around EEP: SWEEP, WEEPS, VEEP, WEEP"
    assert sorted(finding.marked) == [8, 9, 14]
    assert "around HOE" in found_in(words, "veeps wee")[-1].headline


def test_a_part_of_the_tray_that_was_never_used():
    board = "ABCD/EFGH/IJKL/MNOP"
    guesses = "abcd efgh ijn mif"
    round = make_round(board, words=f"{guesses} klop glp abe", guesses=guesses)
    (finding,) = findings(Review(round))
    assert finding.headline == "2 points at the bottom right: KLOP, GLP"
    assert finding.marked == (10, 11, 14, 15)


@pytest.mark.parametrize(
    ("words", "guesses"), [("", "tip have"), ("tips", "tip"), ("tip tips", "")]
)
def test_with_nothing_worth_saying_it_says_nothing(words, guesses):
    assert found_in(words, guesses) == []


@pytest.mark.parametrize("seed", range(12))
def test_every_finding_can_be_checked_against_the_panels(seed):
    round = make_game(seed=seed, dice_set=["4x4", "5x5", "6x6"][seed % 3]).deal().round
    for word in Random(seed).sample(sorted(round.answers.common), 10):
        round.submit(word)
    review = Review(round)
    assert 1 <= len(findings(review)) <= 3
    for finding in findings(review):
        assert set(finding.words) <= set(review.missed)
        assert "".join(round.tray.faces[cell] for cell in finding.path) == finding.words[0]
        if finding.subject.startswith("around"):
            run = finding.subject.split()[1].lower()
            assert sorted(finding.words) == [word for word in review.missed if run in word]
            assert not any(run in word for word in review.found)
        elif not finding.subject.startswith("in "):
            through = {
                word
                for word in round.answers.common
                for cell in finding.marked
                if trace(round.tray, word, through=cell)
            }
            assert through == set(finding.words)


def test_the_weakness_is_the_habit_that_cost_most_lately():
    endings = make_round(words="shave shaves", guesses="shave")
    anagrams = make_round(words="tip pit", guesses="tip")
    assert weakness([endings, anagrams]) == (ENDINGS, 3, 2)
    assert weakness([endings] * 50 + [anagrams] * 30) == (ANAGRAMS, 30, 30)
    assert weakness([make_round()]) is None
