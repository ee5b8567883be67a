"""Italian words that its sources, or their frequencies, had wrong."""

import pytest

from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier

ITALIAN = language("it")


def test_truncated_forms_and_names_are_not_common():
    assert folded("it", "dicon avran ciel marti taro") & tier("it", "common") == set()


def test_the_truncated_forms_of_ordinary_speech_are_common():
    assert folded("it", "aver far buon signor") - tier("it", "common") == set()


def test_modern_words_are_common():
    assert folded("it", "selfie wifi app emoji covid") - tier("it", "common") == set()


@pytest.mark.parametrize(
    ("word", "headword"),
    [
        ("ioni", "ione"),
        ("rose", "rosa"),
        ("ceci", "cece"),
        ("marini", "marino"),
        ("animali", "animale"),
        ("sedano", "sedano"),
        ("rimasi", "rimanere"),
        ("auguri", "augurio"),
        ("originali", "originale"),
        ("prodotti", "prodotto"),
    ],
)
def test_a_form_leads_to_its_usual_headword(word, headword):
    assert ITALIAN.define(word)[0].lemma == headword


@pytest.mark.parametrize("word", ["sole", "stella", "undici", "aquila"])
def test_a_definition_is_more_than_a_label(word):
    assert ITALIAN.define(word)[0].gloss not in ("termine araldico", "numero cardinale")
