"""Dutch words whose tier, headword or sense a source had wrong."""

import pytest

from boggle_tui.engine import Lexicon, parse_board, solve
from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier


def test_obscure_and_foreign_words_are_not_common():
    assert folded("nl", "tee lede ice mall petit") & tier("nl", "common") == set()


def test_modern_words_are_common():
    words = "email wifi app appje selfie covid emoji podcast"
    assert folded("nl", words) - tier("nl", "common") == set()


@pytest.mark.parametrize(
    ("word", "headword"),
    [
        ("meneer", "meneer"),
        ("water", "water"),
        ("rent", "rennen"),
        ("sneed", "snijden"),
        ("hele", "heel"),
        ("bomen", "boom"),
        ("zwom", "zwemmen"),
        ("planeten", "planeet"),
    ],
)
def test_a_word_leads_to_its_own_headword(word, headword):
    assert language("nl").define(word)[0].lemma == headword


@pytest.mark.parametrize(
    ("word", "telling"),
    [
        ("trap", "treden"),
        ("mee", "samen"),
        ("mol", "gangen"),
        ("pad", "weg"),
        ("overal", "alle plaatsen"),
        ("ramen", "vensters"),
    ],
)
def test_a_frequent_word_has_its_usual_sense_first(word, telling):
    assert telling in language("nl").define(word)[0].gloss


def test_the_children_have_their_animals_and_no_drink():
    assert folded("nl", "uil peer kip bier rum") & tier("nl", "children") == {"uil", "peer", "kip"}


def test_a_die_written_with_the_ligature_spells_ij():
    tray = parse_board("Ĳ S/V E", alphabet=language("nl").alphabet)
    assert "ijs" in solve(tray, Lexicon(["ijs"]))
