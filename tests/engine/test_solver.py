import csv
from functools import cache
from itertools import cycle
from random import Random

import pytest

from boggle_tui.engine import Lexicon, Tray, load_words, parse_board, solve
from boggle_tui.engine.reading.board_file import read_board
from boggle_tui.engine.scoring import score
from tests.engine.brute_force import paths, tray_of, trays_and_words

RUNS = Lexicon(letter * length for letter in "ab" for length in range(1, 41))


def test_words_need_touching_dice_and_use_each_once():
    words = Lexicon(["fab", "knife", "babe", "mine"])
    assert solve(tray_of("abcd/efgh/ijkl/mnop"), words) == {"fab", "knife"}


def test_qu_is_one_die_and_two_letters():
    words = Lexicon(["quite", "qit", "qui", "uite", "qu"])
    assert solve(tray_of("qu i t e"), words) == {"quite", "qui"}
    assert solve(tray_of("qu i t e"), words, min_length=4) == {"quite"}


def test_no_path_crosses_a_blank():
    assert solve(tray_of("ca#t"), Lexicon(["cat", "ca#t", "ca"]), 1) == {"ca"}


@pytest.mark.parametrize("words", [[], [""], ["zzz"]])
def test_a_board_may_have_no_words(words):
    assert solve(tray_of("ab/cd"), Lexicon(words), 0) == set()


def test_agrees_with_brute_force():
    for (tray, words), min_length in zip(trays_and_words(200), cycle(range(1, 6))):
        expected = {word for word in words if len(word) >= min_length and any(paths(tray, word))}
        assert solve(tray, Lexicon(words), min_length) == expected, tray


def test_a_lexicon_is_not_changed_by_the_trays_before():
    cases = trays_and_words(75)
    for group in zip(cases, cases, cases, strict=True):
        words = [word for _, some in group for word in some]
        used = Lexicon(words)
        for (tray, _), min_length in zip(group * 2, [1, 1, 2, 2, 1, 3], strict=True):
            assert solve(tray, used, min_length) == solve(tray, Lexicon(words), min_length), tray


def test_every_published_board(shared):
    sets = shared / "sets"
    lexicon = cache(lambda name: load_words(sets / name))
    with open(sets / "expected.tsv") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    for row in rows:
        board = row["board"]
        tray = read_board(sets / board) if board.endswith(".txt") else parse_board(board)
        words = solve(tray, lexicon(row["word_list"]))
        assert len(words) == int(row["words"]), board
        assert score(words) == int(row["score"]), board


@pytest.mark.parametrize(("side", "longest"), [(6, 36), (10, 40)])
def test_one_letter_against_runs_of_it(side, longest):
    found = solve(Tray(("a",) * side * side, side), RUNS)
    assert found == {"a" * length for length in range(3, longest + 1)}


def test_a_run_can_visit_only_two_of_three_pockets():
    # Pockets of 12, 12 and 9 dice meet at the middle die alone.
    tray = tray_of("aaa#aaa/aaa#aaa/aaa#aaa/aaa#aaa/###a###/#aaa###/#aaa###/#aaa###")
    assert max(map(len, solve(tray, RUNS))) == 12 + 1 + 12


@pytest.mark.parametrize("side", [6, 10])
def test_two_letters_against_runs_of_them(side):
    rng = Random(side)
    for _ in range(4):
        tray = Tray(tuple(rng.choices("ab", k=side * side)), side)
        found = solve(tray, RUNS, 1)
        assert {"aaa", "bbb"} <= found
        assert all(word[:-1] in found for word in found if len(word) > 1)
        assert all(len(word) <= tray.faces.count(word[0]) for word in found)


def test_a_word_may_be_longer_than_pythons_stack():
    word = "".join(Random(1).choices("abcdefgh", k=3000))
    assert solve(Tray(tuple(word), len(word)), Lexicon([word, word + "a"])) == {word}
    assert solve(Tray(("a",) * 2500, 50), Lexicon(["a" * 2000])) == {"a" * 2000}
