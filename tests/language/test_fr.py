"""French words: tiers and definitions."""

import pytest

from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier

FRENCH = language("fr")


@pytest.mark.parametrize(
    ("word", "telling"),
    [
        ("volet", "fenêtre"),
        ("merle", "Oiseau"),
        ("train", "wagons"),
        ("baie", "golfe"),
        ("métro", "souterrain"),
        ("liste", "Suite"),
        ("buée", "Vapeur"),
        ("four", "cuire"),
        ("fusée", "espace"),
        ("racine", "plante"),
    ],
)
def test_the_usual_sense_comes_first(word, telling):
    assert telling in FRENCH.define(FRENCH.alphabet.fold(word), word)[0].gloss


def test_modern_words_are_common():
    words = folded("fr", "kale covid email wifi appli selfies émoji podcast quinoa")
    assert words - tier("fr", "common") == set()


def test_the_childrens_words_are_common_and_fit_for_a_class():
    assert folded("fr", "poule hibou poire") <= tier("fr", "children")
    assert tier("fr", "children") <= tier("fr", "common") - tier("fr", "adult")
