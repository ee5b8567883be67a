from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_tui.boards.deal import FEWEST_WORDS
from boggle_tui.boards.planting import cells_needed, dice_can_spell, plant_well, shake_onto
from boggle_tui.engine import Lexicon, Tray, solve, trace
from boggle_tui.engine.shipped import data_text
from boggle_tui.language.english import ENGLISH
from tests.helpers import shipped

DICE = ENGLISH.dice("4x4")
COMMON = shipped().common
EVERYDAY = data_text("en/everyday.txt").split()[::20]


def overrides(tray, dice):
    """How many faces have no die of their own, by a matching that is not the planter's."""
    holder = {}

    def seat(cell, seen):
        for number, die in enumerate(dice):
            if tray.faces[cell] in die and number not in seen:
                seen.add(number)
                if number not in holder or seat(holder[number], seen):
                    holder[number] = cell
                    return True
        return False

    return sum(not seat(cell, set()) for cell in range(len(tray.faces)))


@settings(max_examples=30)
@given(st.sampled_from(list(ENGLISH.dice_files)), st.lists(st.sampled_from(EVERYDAY), max_size=8))
def test_planted_words_are_on_a_board_that_the_dice_can_show(dice_set, words):
    dice = ENGLISH.dice(dice_set)
    words = [word for word in words if dice_can_spell(word, dice)]
    tray, planted = plant_well(words, dice, COMMON, 3, Random(1))
    assert len(tray.faces) == len(dice) == tray.columns**2
    assert all(trace(tray, word) for word in planted)
    assert list(planted) == [word for word in dict.fromkeys(words) if word in planted]
    assert list(planted[:1]) == words[:1]
    assert overrides(tray, dice) == 0


def test_words_share_dice():
    words = ["stare", "tears", "rates", "aster", "stale", "least"]
    assert plant_well(words, DICE, COMMON, 3, Random(1)).planted == tuple(words)


@pytest.mark.parametrize("most", [0, 1, 2])
def test_most_takes_the_earliest(most):
    words = ("cat", "dog", "hen")
    assert plant_well(words, DICE, COMMON, 3, Random(1), most=most).planted == words[:most]


@pytest.mark.parametrize(("word", "needed"), [("coffee", 1), ("rabbit", 1), ("bubble", 2)])
def test_a_word_beyond_the_dice_overrides_no_more_than_it_must(word, needed):
    assert not dice_can_spell(word, DICE)
    tray, planted = plant_well([word, "joke", "oak"], DICE, COMMON, 3, Random(1))
    assert word in planted
    assert trace(tray, word)
    assert overrides(tray, DICE) == needed


@pytest.mark.parametrize("word", ["iraq", "кот", "don't", "a#", "", "counterrevolutions"])
def test_a_word_that_cannot_fit_is_passed_over(word):
    for dice in (DICE, ENGLISH.dice("6x6")[12:28]):
        assert not dice_can_spell(word, dice)
        assert plant_well([word, "net"], dice, COMMON, 3, Random(1)).planted == ("net",)


@pytest.mark.parametrize("word", ["responsibilities", "inconsequentially"])
def test_a_word_can_fill_the_tray(word):
    assert cells_needed(word, DICE) == 16
    assert all(
        trace(plant_well([word], DICE, COMMON, 3, Random(seed)).tray, word) for seed in range(5)
    )


def test_a_two_letter_face_is_kept_for_where_it_is_needed():
    dice = ENGLISH.dice("6x6")
    tray, planted = plant_well(["earthquake"], dice, COMMON, 3, Random(1))
    assert planted == ("earthquake",)
    assert overrides(tray, dice) == 0


def test_another_alphabet():
    dice = [tuple("кот#"), tuple("оаи#"), tuple("тмн#"), ("ся", "#")]
    tray, planted = plant_well(["котся", "cat"], dice, COMMON, 3, Random(1))
    assert planted == ("котся",)
    assert sorted(tray.faces) == ["к", "о", "ся", "т"]


def test_the_rng_decides_the_board():
    boards = [plant_well(["cat", "dog"], DICE, COMMON, 3, Random(seed)) for seed in (1, 1, 2)]
    assert boards[0] == boards[1] != boards[2]


def test_plant_well_gives_a_good_board_around_awkward_words():
    for seed in range(15):
        tray, planted = plant_well(["jinx", "ivy", "zoo"], DICE, COMMON, 3, Random(seed))
        assert "jinx" in planted
        assert len(solve(tray, COMMON)) >= FEWEST_WORDS


def test_plant_well_follows_the_density():
    sparse, rich = (
        len(solve(plant_well(["cat"], DICE, COMMON, 3, Random(1), density=density).tray, COMMON))
        for density in ("sparse", "rich")
    )
    assert FEWEST_WORDS <= sparse < rich / 2


def test_plant_well_gives_up_on_a_list_too_small_for_a_good_board():
    assert plant_well(["cat"], DICE, Lexicon(["cat"]), 3, Random(1)).planted == ("cat",)


@pytest.mark.parametrize(
    "tray",
    [
        plant_well(["quiet"], DICE, COMMON, 3, Random(1)).tray,
        Tray(("x",) * 16, 4),
    ],
    ids=str,
)
def test_a_shake_ends_on_the_tray_and_moves_two_dice_a_step(tray):
    steps = shake_onto(tray, DICE, Random(1))
    assert len(steps) == 500
    assert steps[-1].tray == tray != steps[0].tray
    for before, after in pairwise(steps):
        faces = enumerate(zip(before.tray.faces, after.tray.faces, strict=True))
        assert {cell for cell, (old, new) in faces if old != new} <= set(after.moved)


def test_every_step_towards_a_real_board_is_a_real_board():
    steps = shake_onto(plant_well(["quiet"], DICE, COMMON, 3, Random(1)).tray, DICE, Random(1))
    assert {overrides(step.tray, DICE) for step in steps} == {0}
