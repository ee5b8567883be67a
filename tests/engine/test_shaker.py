from collections import Counter
from itertools import count, pairwise
from random import Random

import pytest

from boggle_tui.engine import InputError, shake
from boggle_tui.engine.dice import at_rest

# Every face names its die and its side.
DICE = [[f"{die:x}{side}" for side in range(6)] for die in range(16)]


def chi_square(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((seen - expected) ** 2 / expected for seen in counts.values())


def is_even(counts, kinds):
    """Within four standard deviations of what chance gives."""
    return chi_square(counts, kinds) < kinds + 4 * (2 * kinds) ** 0.5


def test_each_of_500_steps_swaps_two_dice_and_leaves_the_rest():
    steps = list(shake(DICE, Random(1)))
    assert len(steps) == 500
    trays = pairwise([at_rest(DICE), *(step.tray for step in steps)])
    for (before, after), (_, (one, other)) in zip(trays, steps, strict=True):
        assert {cell for cell in range(16) if before.faces[cell] != after.faces[cell]} == {
            one,
            other,
        }
        assert before.faces[one][0] == after.faces[other][0]
        assert before.faces[other][0] == after.faces[one][0]


def test_a_seed_repeats_a_shake_and_no_seed_does_not():
    assert list(shake(DICE, Random(7))) == list(shake(DICE, Random(7)))
    assert list(shake(DICE)) != list(shake(DICE))


def test_it_goes_on_until_the_tray_suits_but_not_for_ever():
    asked = count(1)
    assert len(list(shake(DICE, Random(1), until=lambda tray: next(asked) == 4))) == 503
    assert len(list(shake(DICE, Random(1), until=lambda tray: False))) == 1000


@pytest.mark.parametrize("dice", [0, 1, 15])
def test_the_dice_must_fill_a_square(dice):
    with pytest.raises(InputError, match=f"{dice} dice"):
        next(shake(DICE[:dice]))


def test_every_pair_of_cells_and_every_roll_is_as_likely():
    rng = Random(2)
    steps = [step for _ in range(20) for step in shake(DICE, rng)]
    assert is_even(Counter(step.moved for step in steps), 16 * 15)
    assert is_even(Counter(tray.faces[cell] for tray, moved in steps for cell in moved), 16 * 6)


def test_every_die_ends_anywhere_with_any_face_up():
    rng = Random(3)
    trays = [list(shake(DICE, rng))[-1].tray for _ in range(300)]
    places = Counter((cell, face[0]) for tray in trays for cell, face in enumerate(tray.faces))
    assert is_even(places, 16 * 16)
    assert is_even(Counter(face for tray in trays for face in tray.faces), 16 * 6)
