"""Turkish words: inflections, headwords, tiers and definitions."""

import codecs

import pytest

from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier

TURKISH = language("tr")


@pytest.mark.parametrize(
    ("word", "headword"),
    [
        ("eki", "ek"),
        ("sana", "sen"),
        ("bana", "ben"),
        ("yanı", "yan"),
        ("alta", "alt"),
        ("kedimde", "kedi"),
        ("eriğim", "erik"),
        ("renge", "renk"),
        ("suyun", "su"),
        ("oynuyor", "oynamak"),
        ("artar", "artmak"),
        ("diyerek", "demek"),
        ("internete", "internet"),
        ("ilanı", "ilan"),
        ("eder", "etmek"),
        ("ederim", "etmek"),
        ("edersin", "etmek"),
        ("topum", "top"),
        ("evin", "ev"),
        ("elde", "el"),
        ("gelir", "gelmek"),
        ("gelen", "gelmek"),
    ],
)
def test_an_everyday_inflection_counts_and_leads_to_its_headword(word, headword):
    assert TURKISH.define(word)[0].lemma == headword


@pytest.mark.parametrize("word", ["ali", "emine", "mete", "ayşe", "dna", "aaa", "renke", "saata"])
def test_names_abbreviations_and_wrong_endings_are_refused(word):
    assert TURKISH.base_forms(word) == ()


def test_modern_words_are_common():
    assert folded("tr", "internet wifi emoji selfie selfi covid tablet") <= tier("tr", "common")


def test_an_obscenity_is_unlisted():
    assert codecs.decode("fvx", "rot13") in tier("tr", "unlisted")


def test_words_that_only_look_crude_are_common_and_fit_for_a_class():
    innocent = folded("tr", "sık sıkı sıkış ama amca götür karın")
    assert innocent <= tier("tr", "common") - tier("tr", "adult")


def test_a_verb_form_has_its_verbs_definition():
    assert TURKISH.define("attı")[0].gloss == "fırlatmak"


def test_the_childrens_words_are_common_and_fit_for_a_class():
    assert folded("tr", "kedi elma baykuş") <= tier("tr", "children")
    assert tier("tr", "children") <= tier("tr", "common") - tier("tr", "adult")


@pytest.mark.parametrize(
    ("word", "headword"),
    [("otuz", "otuz"), ("hatta", "hatta"), ("taktı", "takmak"), ("neyin", "ne")],
)
def test_an_everyday_word_is_not_taken_for_a_form_of_another(word, headword):
    assert TURKISH.define(word)[0].lemma == headword
