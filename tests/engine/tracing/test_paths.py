from itertools import cycle

import pytest

from boggle_tui.engine import Tray, trace
from boggle_tui.engine.tracing.paths import Obstacle, obstacle, trace_typed
from tests.engine.brute_force import REQUIRED_CELLS, paths, spells, tray_of, trays_and_words

ALPHABET = tray_of("abcd/efgh/ijkl/mnop")
QUITE = tray_of("qu i t e")


def test_a_path_is_found_in_any_case():
    assert trace(ALPHABET, "KnIfE") == (10, 13, 8, 5, 4)


@pytest.mark.parametrize("word", ["", "babe", "mine", "zoo", "f b"])
def test_no_path_is_none(word):
    assert trace(ALPHABET, word) is None


@pytest.mark.parametrize("cell", [-1, 15, 16])
def test_no_path_goes_through_a_cell_that_is_far_off_or_absent(cell):
    assert trace(ALPHABET, "fab", through=cell) is None


def test_the_path_is_the_first_in_reading_order():
    for (tray, words), through in zip(trays_and_words(90, 6), cycle(REQUIRED_CELLS)):
        for word in words:
            fitting = (path for path in paths(tray, word) if through in (None, *path))
            assert trace(tray, word, through=through) == next(fitting, None), (tray, word, through)


@pytest.mark.parametrize(
    ("text", "path"),
    [("", ()), ("x", ()), ("q", (0,)), ("qu", (0,)), ("qi", (0,)), ("iq", (1, 0)), ("itq", (1, 2))],
)
def test_typing_lights_the_longest_start_and_a_half_typed_die(text, path):
    assert trace_typed(QUITE, text) == path


def test_typing_prefers_a_whole_die_to_half_of_one():
    tray = tray_of("th e t")
    assert [trace_typed(tray, text) for text in ("t", "th", "the")] == [(2,), (0,), (0, 1)]


def test_typing_agrees_with_brute_force():
    for tray, words in trays_and_words(60, 4):
        endings = {"", *(face[1:] for face in tray.faces)}
        for word in words:
            lit = "".join(tray.faces[cell] for cell in trace_typed(tray, word))
            starts = [word[:length] for length in range(1, len(word) + 1)]
            traceable = [s for s in starts if any(any(paths(tray, s + end)) for end in endings)]
            longest = max(traceable, key=len, default="")
            assert lit in {longest + ending for ending in endings}, (tray, word)


@pytest.mark.parametrize(
    ("tray", "word", "reason"),
    [
        (ALPHABET, "knife", None),
        (ALPHABET, "babe", Obstacle.DIE_REUSED),
        (ALPHABET, "fee", Obstacle.DIE_REUSED),
        (ALPHABET, "mine", Obstacle.NOT_ADJACENT),
        (ALPHABET, "dam", Obstacle.NOT_ADJACENT),
        (ALPHABET, "deed", Obstacle.NOT_ADJACENT),
        (ALPHABET, "fez", Obstacle.MISSING_LETTER),
        (ALPHABET, "", Obstacle.MISSING_LETTER),
        (QUITE, "qit", Obstacle.MISSING_LETTER),
        (QUITE, "tui", Obstacle.MISSING_LETTER),
        (tray_of("a#b"), "a#b", Obstacle.MISSING_LETTER),
    ],
)
def test_the_obstacle_is_named(tray, word, reason):
    assert obstacle(tray, word) is reason


@pytest.mark.parametrize("side", [6, 10])
def test_a_hundred_letters_on_a_tray_of_one(side):
    tray, dice = Tray(("a",) * side * side, side), side * side
    assert (trace(tray, "a" * 100) is not None) == (dice == 100)
    assert obstacle(tray, "a" * 100) is (None if dice == 100 else Obstacle.DIE_REUSED)
    assert obstacle(tray, "a" * 99 + "b") is Obstacle.MISSING_LETTER
    assert len(trace_typed(tray, "a" * 100)) == dice
    assert len(trace_typed(tray, "a" * 99 + "b")) == min(dice, 99)
    assert dice - 1 in trace(tray, "a" * 9, through=dice - 1)


@pytest.mark.parametrize(("side", "odd"), [(6, 0), (6, 14), (10, 0), (10, 44), (10, 99)])
def test_a_path_over_every_die_to_an_odd_one(side, odd):
    tray = Tray(tuple("b" if cell == odd else "a" for cell in range(side * side)), side)
    word = "a" * (side * side - 1) + "b"
    assert spells(tray, trace(tray, word), word)
    assert spells(tray, trace_typed(tray, word), word)
    assert obstacle(tray, word) is None
    assert obstacle(tray, "a" + word) is Obstacle.DIE_REUSED
