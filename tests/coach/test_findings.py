from random import Random
from statistics import mean

import pytest

from boggle_tui.coach.findings import Cluster, findings
from boggle_tui.coach.habits import ANAGRAMS, ENDINGS, weakness
from boggle_tui.coach.parts import Part, parts_of
from boggle_tui.engine import parse_board, trace
from boggle_tui.play.review import Review
from tests.helpers import make_game, make_round


def found_in(words, guesses):
    return findings(Review(make_round(words=f"{words} {guesses}", guesses=guesses)))


def test_endings_left_on_found_words():
    finding, *_ = found_in("shaves weeps pies", "shave weep pie")
    assert finding.topic == ENDINGS
    assert finding.words == ["shaves", "weeps", "pies"]
    assert finding.path == (7, 2, 1, 4, 9, 10)
    assert finding.marked == (10,)


def test_anagrams_left_behind():
    (finding,) = found_in("pit hose", "tip shoe")
    assert finding.topic == ANAGRAMS
    assert finding.words == ["hose", "pit"]


def test_the_richest_cluster_that_was_never_entered():
    words = "weep weeps sweep veep hoe hoes shoe"
    (finding,) = found_in(words, "tip")
    assert finding.topic == Cluster("eep")
    assert finding.words == ["sweep", "weeps", "veep", "weep"]
    assert sorted(finding.marked) == [8, 9, 14]
    assert found_in(words, "veeps wee")[-1].topic == Cluster("hoe")


def test_a_part_of_the_tray_that_was_never_used():
    board = "ABCD/EFGH/IJKL/MNOP"
    guesses = "abcd efgh ijn mif"
    round = make_round(board, words=f"{guesses} klop glp abe", guesses=guesses)
    (finding,) = findings(Review(round))
    assert finding.topic == Part.BOTTOM_RIGHT
    assert finding.words == ["klop", "glp"]
    assert finding.marked == (10, 11, 14, 15)


def test_an_unused_part_is_where_its_name_says_and_leaves_out_words_that_only_brush_it():
    finding = found_in("his how who tip pit spite sweet", "shave vaws awe")[-1]
    assert finding.topic == Part.BOTTOM_ROW
    assert finding.words == ["spite", "pit", "tip"]
    assert finding.marked == (12, 13, 14, 15)
    assert finding.path == (10, 14, 13, 12, 8)


def test_each_part_of_a_tray_has_its_own_dice():
    tray = parse_board("ABCD/EFGH/IJKL")
    parts = {
        place: "".join(tray.faces[at] for at in dice) for place, dice in parts_of(tray).items()
    }
    assert parts == {
        Part.TOP_LEFT: "abef",
        Part.TOP_RIGHT: "cdgh",
        Part.BOTTOM_LEFT: "efij",
        Part.BOTTOM_RIGHT: "ghkl",
        Part.TOP_ROW: "abcd",
        Part.BOTTOM_ROW: "ijkl",
        Part.LEFT_EDGE: "aei",
        Part.RIGHT_EDGE: "dhl",
    }
    assert parts_of(parse_board("ABCD/EFGH")) == {}


def test_a_word_that_only_looks_like_an_ending_is_none():
    words = "pet car bee cared carer peter beer"
    review = Review(make_round("PETE/CARR/BEED/XXXX", words=words, guesses="pet car bee"))
    assert ENDINGS.left_behind(review) == {}
    assert ENDINGS.points_on(["tat", "tater", "care", "cared"], review.round.language) == 2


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
        if isinstance(finding.topic, Cluster):
            run = finding.topic.letters
            assert sorted(finding.words) == [word for word in review.missed if run in word]
            assert not any(run in word for word in review.found)
        elif isinstance(finding.topic, Part):
            assert finding.marked == parts_of(round.tray)[finding.topic]
            for cell in finding.marked:
                assert not any(trace(round.tray, word, through=cell) for word in review.found)
            for word in review.missed:
                on_it = [cell in finding.marked for cell in trace(round.tray, word)]
                assert (word in finding.words) == (mean(on_it) >= 0.5)


def test_the_weakness_is_the_habit_that_cost_most():
    endings = make_round(words="shave shaves", guesses="shave")
    anagrams = make_round(words="tip pit", guesses="tip")
    assert weakness([endings, anagrams]) == (ENDINGS, 3, 2)
    assert weakness([endings] + [anagrams] * 4) == (ANAGRAMS, 4, 5)
    assert weakness([make_round()]) is None
