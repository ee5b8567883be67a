import os
import subprocess
import sys
from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from boggle_tui.boards.deal import deal
from boggle_tui.engine import parse_board, points
from boggle_tui.engine.scoring import score
from boggle_tui.language.english import ENGLISH
from boggle_tui.play.kinship import kinship
from boggle_tui.play.modes import Rules, standard_rules
from boggle_tui.play.rivals import LEVELS, rival_words
from boggle_tui.play.vocabulary import Answers
from tests.helpers import shipped

VOCABULARY = shipped()
CLASSIC = standard_rules("classic", 16)
every_level = pytest.mark.parametrize("level", LEVELS)


@pytest.fixture(scope="module")
def boards():
    dice, rng = ENGLISH.dice("4x4"), Random(1)
    trays = [deal(dice, VOCABULARY.common, 3, "any", rng)[-1].tray for _ in range(80)]
    return tuple(VOCABULARY.answers(tray, 3) for tray in trays)


@pytest.fixture(scope="module")
def rich():
    return VOCABULARY.answers(parse_board("PERS/LATG/SINE/TERS"), 3)


def play(level, answers, rules=CLASSIC, seed=1, cells=16):
    return rival_words(level, answers, VOCABULARY, rules, cells, Random(seed))


@cache
def rounds(level, boards):
    return [(it, list(dict(play(level, it, seed=seed)))) for seed, it in enumerate(boards)]


@pytest.mark.parametrize(
    ("level", "share"), [("novice", 0.1), ("casual", 0.2), ("keen", 0.4), ("champion", 0.65)]
)
def test_each_level_takes_its_share_of_the_common_points(boards, level, share):
    played = rounds(level, boards)
    taken = mean(score(it.common.intersection(words)) / score(it.common) for it, words in played)
    assert taken == pytest.approx(share, rel=0.15)


@every_level
def test_only_the_champion_knows_rare_words(boards, level):
    beyond = [(it, set(words) - it.common) for it, words in rounds(level, boards)]
    assert all(words <= it.rare for it, words in beyond)
    assert any(words for _, words in beyond) == (level == "champion")


def test_short_familiar_words_come_first(boards):
    played = rounds("keen", boards)
    first = [words[0] for _, words in played]
    missed = [word for it, words in played for word in it.common.difference(words)]
    assert mean(map(len, first)) < mean(map(len, missed)) - 0.4
    familiar = VOCABULARY.everyday.__contains__
    assert mean(map(familiar, first)) > mean(map(familiar, missed)) + 0.15


def test_relatives_follow_each_other(boards):
    played = [words for _, words in rounds("keen", boards)]
    in_order = [pair for words in played for pair in pairwise(words)]
    shuffled = [pair for words in played for pair in pairwise(Random(1).sample(words, len(words)))]
    kin, by_chance = (
        sum(bool(kinship(*pair, ENGLISH)) for pair in pairs) for pairs in (in_order, shuffled)
    )
    assert kin > 2 * by_chance


@every_level
def test_the_pace_is_human_on_the_richest_board(rich, level):
    entries = play(level, rich)
    assert len(dict(entries)) == len(entries) > 10
    assert 2 < entries[0][1] < entries[-1][1] < 180
    assert all(now - then > len(word) / 5 for (_, then), (word, now) in pairwise(entries))


@every_level
def test_less_time_cuts_the_same_round_short(rich, level):
    whole, short = play(level, rich), play(level, rich, Rules("classic", 60))
    assert short == [entry for entry in whole if entry[1] < 60] != whole


@pytest.mark.parametrize(("cells", "seconds"), [(16, 180), (36, 240)])
def test_with_no_clock_a_rival_has_the_sand_timer(rich, cells, seconds):
    assert play("keen", rich, Rules(), cells=cells) == play("keen", rich, Rules("classic", seconds))


def test_in_rush_a_rival_plays_until_its_own_clock_runs_out(boards):
    rush = standard_rules("rush", 16)
    for answers in boards[:20]:
        entries = play("keen", answers, rush)
        deadline = rush.seconds
        for word, second in entries:
            assert second < deadline
            deadline += points(word) * rush.seconds_per_point
        unhurried = play("keen", answers, Rules("classic", 86400))
        assert entries == [entry for entry in unhurried if entry[1] < deadline]


def test_a_novice_with_all_day_still_misses_words(boards):
    played = [(it, play("novice", it, Rules("classic", 86400))) for it in boards[:10]]
    assert mean(len(entries) / len(it.common) for it, entries in played) < 0.8


def test_an_unlisted_word_is_never_played():
    answers = Answers(frozenset({"cat"}), unlisted=frozenset({"cats", "act"}))
    played = {word for seed in range(20) for word, _ in play("champion", answers, seed=seed)}
    assert played == {"cat"}


def test_a_list_in_another_language_is_played_as_well(boards):
    greek = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϙρστθωϝχυζ")
    foreign = [Answers(frozenset(word.translate(greek) for word in it.common)) for it in boards]
    here, there = (
        sum(len(words) for _, words in rounds("casual", tuple(it))) for it in (boards, foreign)
    )
    assert there == pytest.approx(here, rel=0.25)


def test_a_board_with_no_words():
    assert play("champion", Answers(frozenset())) == []


def test_the_seed_alone_decides_the_round():
    script = """
from itertools import permutations
from random import Random
from boggle_tui.play.modes import Rules
from boggle_tui.play.rivals import rival_words
from boggle_tui.play.vocabulary import Answers, Vocabulary
common, rare = (frozenset(map("".join, permutations("stare", size))) for size in (3, 4))
for seed in (1, 2):
    print(rival_words("champion", Answers(common, rare), Vocabulary(), Rules(), 16, Random(seed)))
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": hash_seed}
        )
        for hash_seed in ("1", "2")
    )
    assert first == second
    assert len(set(first.splitlines())) == 2
