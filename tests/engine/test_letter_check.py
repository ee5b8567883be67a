from functools import cache
from itertools import product
from random import Random

import pytest

from boggle_tui.engine import Tray
from boggle_tui.engine.letter_check import check_letters
from tests.engine.brute_force import tray_of


@pytest.mark.parametrize(
    ("faces", "text", "used", "lacking"),
    [
        ("e x e", "ee", (0, 2), ""),
        ("e x e", "eee", (0, 2), "e"),
        ("t a b", "battery", (2, 1, 0), "tery"),
        ("a b", "", (), ""),
        ("a #", "a#", (0,), "#"),
        ("qu i t", "qit", (0, 1, 2), ""),
        ("qu i t", "quit", (0, 1, 2), ""),
        ("qu i t", "tui", (2, 1), "u"),
        ("qu i", "uq", (0,), "u"),
        ("qu u", "qu", (0,), ""),
        ("qu u", "quu", (0, 1), ""),
        ("qu u", "uq", (1, 0), ""),
        ("qu x", "qqu", (0,), "q"),
        ("qu qu", "qqu", (1, 0), ""),
        ("th e", "te", (1,), "t"),
        ("th he t", "the", (2, 1), ""),
        ("th he e", "the", (0, 2), ""),
        ("th he e t", "thethe", (3, 1, 0, 2), ""),
    ],
)
def test_each_die_serves_once(faces, text, used, lacking):
    match = check_letters(tray_of(faces), text)
    assert match.used == used
    assert match.lacking == lacking


@cache
def fewest_lacking(faces, text):
    if not text:
        return 0
    served = [
        fewest_lacking(faces[:at] + faces[at + 1 :], text[len(piece) :])
        for at, face in enumerate(faces)
        for piece in ([face, "q"] if face == "qu" else [face])
        if text.startswith(piece)
    ]
    return min([1 + fewest_lacking(faces, text[1:]), *served])


def test_no_other_choice_of_dice_lacks_fewer_letters():
    rng = Random(1)
    for _ in range(200):
        faces = rng.choices(["qu", "u", "t", "h", "e", "th", "he", "et"], k=rng.randint(1, 5))
        text = "".join(rng.choices(["q", "qu", "u", "t", "the", "he", "e"], k=rng.randint(0, 4)))
        used, lacking = check_letters(Tray(tuple(faces), len(faces)), text)
        assert len(lacking) == fewest_lacking(tuple(faces), text), (faces, text)
        assert len(set(used)) == len(used)


def test_a_tray_of_nothing_but_pairs():
    faces = tuple(map("".join, product("abcdef", repeat=2)))
    match = check_letters(Tray(faces, 6), "".join(faces))
    assert match.used == tuple(range(36))
    assert match.lacking == ""
