"""Romanian words that its sources, or their frequencies, had wrong."""

import codecs

import pytest

from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier

ROMANIAN = language("ro")


@pytest.mark.parametrize("word", ["iii", "cca", "google", "dându", "domnu"])
def test_abbreviations_names_and_halves_of_words_are_refused(word):
    assert ROMANIAN.base_forms(word) == ()


def test_words_that_borrow_a_frequency_are_not_common():
    assert folded("ro", "ana sie pia tară alina") & tier("ro", "common") == set()


def test_everyday_and_modern_words_are_common():
    words = folded("ro", "mereu august rac nai ață sarmale mărțișor selfie wifi emoji covid")
    assert words - tier("ro", "common") == set()


@pytest.mark.parametrize(
    ("word", "headword"),
    [
        ("ale", "al"),
        ("cei", "cel"),
        ("dea", "da"),
        ("luna", "lună"),
        ("cresc", "crește"),
        ("scanez", "scana"),
        ("ningea", "ninge"),
    ],
)
def test_a_form_leads_to_its_usual_headword(word, headword):
    assert ROMANIAN.define(word)[0].lemma == headword


def test_obscenities_and_slurs_are_unlisted():
    assert folded("ro", codecs.decode("chyă cvmqă shgr wvqna", "rot13")) <= tier("ro", "unlisted")


def test_their_innocent_look_alikes_are_fit_for_a_class():
    fit = tier("ro", "common") - tier("ro", "adult")
    assert folded("ro", "cură cioară putea pui sugar") - fit == set()


def test_the_childrens_words_are_common_and_fit_for_a_class():
    assert folded("ro", "pisică arici pară") <= tier("ro", "children")
    assert tier("ro", "children") - (tier("ro", "common") - tier("ro", "adult")) == set()


def test_pizza_is_its_own_headword():
    assert ROMANIAN.base_forms("pizza") == ("pizza",)


@pytest.mark.parametrize(
    ("word", "headword"),
    [("unde", "unde"), ("primi", "primi"), ("merele", "măr"), ("insule", "insulă")],
)
def test_an_everyday_word_is_not_taken_for_a_form_of_another(word, headword):
    assert ROMANIAN.define(word)[0].lemma == headword
