from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from boggle_tui.boards.classroom import ClassDealer, along_rows_and_columns, left_out
from boggle_tui.boards.paths import easiest_path, share_a_side
from boggle_tui.engine import Lexicon, parse_board
from boggle_tui.language.english import ENGLISH
from tests.helpers import shipped

WORDS = ["because", "friend", "people", "cat", "elephant", "dog", "hen", "butterfly", "school"]


def dealer(seed, **options):
    return ClassDealer(ENGLISH.dice("4x4"), shipped(), 3, Random(seed), **options)


def test_words_are_seen_along_rows_and_columns_either_way():
    words = Lexicon(["cat", "god", "dug", "toe", "cut"])
    assert along_rows_and_columns(parse_board("CATG/XUOU/XXED/XXXX"), words) == {
        "cat",
        "toe",
        "dug",
    }


@pytest.mark.parametrize("easy", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_words_are_spread_evenly(seed, easy):
    boards = dealer(seed, spelling=WORDS, easy=easy).deal(None)
    shares = [len(board.spelling) for board in boards]
    assert left_out(WORDS, boards) == []
    assert max(shares) - min(shares) <= 1


def test_an_easy_boards_words_never_step_across_a_corner():
    words = ["because", "friend", "people", "elephant"]
    for board in dealer(1, spelling=words, easy=True).deal(3):
        paths = [easiest_path(board.tray, word) for word in board.spelling]
        assert paths
        assert all(share_a_side(*step, 4) for path in paths for step in pairwise(path))


def test_an_easy_board_takes_a_word_that_fills_it():
    [board] = dealer(1, spelling=["responsibilities"], easy=True).deal(None)
    assert board.spelling == {"responsibilities"}


def test_one_board_after_another_goes_through_the_list():
    rounds = dealer(1, spelling=WORDS)
    uses = Counter(word for _ in range(4) for word in rounds.next_board().spelling)
    assert set(uses) == set(WORDS)


@pytest.mark.parametrize("seed", range(8))
def test_two_rounds_give_each_of_six_words_its_turn(seed):
    words = ["horse", "icecream", "couldnt", "river", "bread", "cloud"]
    rounds = dealer(seed, spelling=words, easy=True)
    assert left_out(words, [rounds.next_board(2), rounds.next_board(1)]) == []


@pytest.mark.parametrize("seed", range(3))
def test_words_that_need_corner_steps_to_fit_are_still_spread_evenly(seed):
    words = ["hen", "cat", "dog", "pig", "owl", "fox", "rat", "bus", "milk", "tree", "nest", "sun"]
    shares = [len(board.spelling) for board in dealer(seed, spelling=words, easy=True).deal(2)]
    assert max(shares) - min(shares) <= 1
