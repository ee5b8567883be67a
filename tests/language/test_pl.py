"""Polish words: names and abbreviations, tiers, headwords and definitions."""

import pytest

from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier

POLISH = language("pl")


@pytest.mark.parametrize(
    "word", ["warszawa", "lublin", "kanada", "martin", "filipa", "itp", "inż", "iii", "the", "love"]
)
def test_names_abbreviations_and_english_words_are_refused(word):
    assert POLISH.base_forms(word) == ()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("tutaj trzy dziś aby znów las gęś kra oaza", id="everyday"),
        pytest.param("domek kulka lek marchewka nitka", id="also surnames"),
        pytest.param("mejl wifi apka selfie covid emoji podcast smartfon", id="modern"),
        pytest.param("jajko pieprz dmuchać ciocie", id="innocent"),
    ],
)
def test_familiar_words_are_common(words):
    assert folded("pl", words) - tier("pl", "common") == set()


def test_obscure_forms_are_not_common():
    assert folded("pl", "mai war cas sima nona kaid") & tier("pl", "common") == set()


@pytest.mark.parametrize(
    ("word", "headword"), [("oczy", "oko"), ("słów", "słowo"), ("kim", "kto"), ("lasy", "las")]
)
def test_a_form_leads_to_the_headword_that_a_player_means(word, headword):
    assert POLISH.define(word)[0].lemma == headword


@pytest.mark.parametrize(
    ("word", "part"),
    [("lew", "grzywą"), ("bar", "lokal"), ("koń", "zwierzę"), ("spać", "odpoczywać")],
)
def test_the_usual_sense_comes_first(word, part):
    assert part in POLISH.define(word)[0].gloss


def test_the_childrens_words_are_common_and_fit_for_a_class():
    assert folded("pl", "kot sowa żaba") <= tier("pl", "children")
    assert tier("pl", "children") <= tier("pl", "common") - tier("pl", "adult")


@pytest.mark.parametrize(("word", "headword"), [("ludzie", "człowiek"), ("lody", "lody")])
def test_a_plural_leads_first_to_the_headword_that_is_usually_meant(word, headword):
    assert POLISH.define(word)[0].lemma == headword


@pytest.mark.parametrize(
    ("word", "headword"),
    [("klik", "klik"), ("też", "też"), ("tam", "tam"), ("ucha", "ucho"), ("liny", "lina")],
)
def test_an_everyday_word_is_not_taken_for_a_form_of_a_rarer_one(word, headword):
    assert POLISH.define(word)[0].lemma == headword
