"""Swedish words whose tier, headword or sense a source had wrong."""

import pytest

from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier


def test_names_abbreviations_and_far_fetched_forms_are_not_common():
    assert folded("sv", "sid sam legends est rands") & tier("sv", "common") == set()


def test_modern_words_are_common():
    words = "mejl wifi app selfie covid emoji podd taco"
    assert folded("sv", words) - tier("sv", "common") == set()


@pytest.mark.parametrize(
    ("word", "headword"),
    [
        ("bror", "bror"),
        ("hann", "hinna"),
        ("rakade", "raka"),
        ("klent", "klen"),
        ("talar", "tala"),
        ("stekt", "steka"),
    ],
)
def test_a_word_leads_to_its_own_headword(word, headword):
    assert language("sv").define(word)[0].lemma == headword


@pytest.mark.parametrize(
    ("word", "telling"),
    [
        ("mor", "mamma"),
        ("kor", "råmar"),
        ("tåg", "räls"),
        ("sex", "fem"),
        ("sedan", "därefter"),
        ("härar", "arméer"),
        ("löss", "insekter"),
        ("person", "människa"),
    ],
)
def test_a_frequent_word_has_its_usual_sense_first(word, telling):
    assert telling in language("sv").define(word)[0].gloss


def test_the_children_have_their_animals_and_no_drink():
    assert folded("sv", "uggla päron katt öl vin") & tier("sv", "children") == {
        "uggla",
        "päron",
        "katt",
    }
