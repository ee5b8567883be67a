"""Ukrainian words: tiers, headwords and definitions."""

import pytest

from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier

UKRAINIAN = language("uk")


def first_sense(word):
    return UKRAINIAN.define(UKRAINIAN.alphabet.fold(word), word)[0]


def test_everyday_and_modern_words_are_common():
    words = folded("uk", "їжак хом'як ґанок поліцейський прийом ковід вайфай імейл селфі лайки")
    assert words - tier("uk", "common") == set()


@pytest.mark.parametrize("word", ["ато", "кво", "йорк", "надо", "конечно"])
def test_abbreviations_names_and_russian_words_are_refused(word):
    assert word not in UKRAINIAN.listed()


def test_obscure_words_that_look_like_names_are_not_common():
    assert folded("uk", "алан рома юра лора оскар київ") & tier("uk", "common") == set()


@pytest.mark.parametrize(
    ("form", "headword"),
    [
        ("був", "бути"),
        ("була", "бути"),
        ("люди", "людина"),
        ("діти", "дитина"),
        ("очі", "око"),
        ("ока", "око"),
        ("ішов", "іти"),
        ("кота", "кіт"),
    ],
)
def test_a_form_leads_to_its_usual_headword(form, headword):
    assert first_sense(form).lemma == headword


def test_a_word_with_an_apostrophe_is_defined():
    assert "куля" in first_sense("мʼяч").gloss


def test_obscenities_and_slurs_are_unlisted_with_their_prefixed_forms():
    assert folded("uk", "курва курви насрав заїбав сука жиди") - tier("uk", "unlisted") == set()


def test_innocent_words_that_resemble_them_are_listed():
    words = folded("uk", "сук сер гімну хуліган дупло сучасний херсонський виробляти")
    assert words & tier("uk", "unlisted") == set()


def test_words_that_a_class_would_giggle_at_are_adult():
    assert folded("uk", "дупа попа секс лох кал") - tier("uk", "adult") == set()


def test_the_childrens_words_are_common_and_fit_for_a_class():
    assert folded("uk", "курка сова груша") <= tier("uk", "children")
    assert tier("uk", "children") <= tier("uk", "common") - tier("uk", "adult")


@pytest.mark.parametrize(
    ("word", "headword"),
    [("піни", "піна"), ("разом", "разом"), ("комах", "комаха"), ("кору", "кора")],
)
def test_an_everyday_word_is_not_taken_for_a_form_of_another(word, headword):
    assert UKRAINIAN.define(word)[0].lemma == headword
