"""Portuguese words that its sources, or their frequencies, had wrong."""

import pytest

from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier

PORTUGUESE = language("pt")


@pytest.mark.parametrize("stem", ["falamo", "comemo", "usamo", "ajudamo"])
def test_a_form_that_stands_only_before_a_hyphen_is_refused(stem):
    assert PORTUGUESE.define(stem) == ()


def test_names_and_foreign_words_are_not_common():
    assert folded("pt", "veiga fine risa lauro rouge") & tier("pt", "common") == set()


def test_modern_words_are_common():
    assert folded("pt", "selfie selfies wifi app emoji covid") - tier("pt", "common") == set()


@pytest.mark.parametrize(
    ("word", "headword"),
    [
        ("gurias", "guria"),
        ("casas", "casa"),
        ("ema", "ema"),
        ("doa", "doar"),
        ("porem", "porém"),
        ("casais", "casal"),
        ("ferias", "férias"),
        ("criam", "criar"),
    ],
)
def test_a_form_leads_to_its_usual_headword(word, headword):
    assert PORTUGUESE.define(word)[0].lemma == headword
