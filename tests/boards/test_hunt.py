from random import Random

import pytest

from boggle_tui.boards.hunt import hunt_tray
from boggle_tui.engine import Lexicon, solve, trace
from boggle_tui.language import catalogue
from tests.helpers import make_game

CASES = [("en", size) for size in ("4x4", "4x4 older", "5x5", "6x6")] + [("sv", "4x4")]


@pytest.mark.parametrize(("language", "dice_set"), CASES)
def test_a_hunts_board_has_its_count_a_long_word_and_no_idle_die(language, dice_set):
    game = make_game(mode="hunt", language=language, dice_set=dice_set, rival_1="keen", seed=1)
    for _ in range(3):
        round, steps, _ = game.deal()
        tray, words = round.tray, round.answers.common
        assert steps[-1].tray == tray
        assert len(words) in round.language.hunt_counts[len(tray.faces)]
        assert min(map(len, words)) == 4
        assert max(map(len, words)) >= 7
        letters = (cell for cell, face in enumerate(tray.faces) if face != "#")
        assert all(any(trace(tray, word, through=cell) for word in words) for cell in letters)
        assert round.time_left is None
        assert not round.contested


def test_an_english_hunt_of_16_dice_has_20_to_40_words_and_larger_trays_have_more():
    assert catalogue.language("en").hunt_counts[16] == range(20, 41)
    for code in catalogue.codes():
        small, big, biggest = catalogue.language(code).hunt_counts.values()
        assert small[-1] < big[-1] < biggest[-1]


def test_a_list_that_allows_no_good_hunt_gets_the_nearest_board():
    words = Lexicon(["tea", "eat"])
    tray = hunt_tray([list("teaxxx")] * 4, words, 3, range(20, 41), Random(1))
    assert len(solve(tray, words, 3)) == 2
