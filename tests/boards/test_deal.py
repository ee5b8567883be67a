from functools import cache
from random import Random

import pytest

from boggle_tui.boards.deal import deal
from boggle_tui.engine import Lexicon, shake, solve
from boggle_tui.language.english import ENGLISH
from boggle_tui.play.modes import standard_rules
from tests.helpers import shipped


@cache
def dealt(dice_set, density, seed):
    """The number of steps in one deal, and of common words on its board."""
    dice, common = ENGLISH.dice(dice_set), shipped().common
    least = standard_rules("relaxed", len(dice)).min_length
    steps = deal(dice, common, least, density, Random(seed))
    return len(steps), len(solve(steps[-1].tray, common, least))


def word_counts(dice_set, density, boards):
    return [dealt(dice_set, density, seed)[1] for seed in range(boards)]


def test_no_board_is_too_poor_to_play():
    assert min(word_counts("4x4", "any", 200)) >= 20


@pytest.mark.parametrize("dice_set", ENGLISH.dice_files)
def test_every_sparse_board_has_fewer_words_than_every_rich_one(dice_set):
    sparse, rich = word_counts(dice_set, "sparse", 8), word_counts(dice_set, "rich", 8)
    assert min(sparse) >= 20
    assert max(sparse) < min(rich)


def test_a_poor_tray_is_shaken_on_past_500():
    counts = {dealt("4x4", "any", seed)[0] for seed in range(100)}
    assert min(counts) == 500 < max(counts)


def test_a_list_that_cannot_give_20_stops_at_the_best_tray_within_the_bound():
    dice, words = ENGLISH.dice("4x4"), Lexicon(["tea", "toe", "net", "set"])
    every_step = list(shake(dice, Random(1), until=lambda tray: False))
    steps = deal(dice, words, 3, "any", Random(1))
    assert steps == every_step[: len(steps)]
    best = max(len(solve(step.tray, words)) for step in every_step[499:])
    assert len(solve(steps[-1].tray, words)) == best
