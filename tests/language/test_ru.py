"""Russian words: headwords, tiers and definitions."""

import pytest

from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier

RUSSIAN = language("ru")


@pytest.mark.parametrize(
    ("word", "headword"),
    [
        ("люди", "человек"),
        ("дети", "ребёнок"),
        ("шёл", "идти"),
        ("две", "два"),
        ("огня", "огонь"),
        ("матери", "мать"),
        ("ушей", "ухо"),
        ("дел", "дело"),
        ("пол", "пол"),
        ("век", "век"),
        ("лев", "лев"),
        ("три", "три"),
        ("ого", "ого"),
    ],
)
def test_a_form_leads_to_its_usual_headword_and_is_defined(word, headword):
    first = RUSSIAN.define(RUSSIAN.alphabet.fold(word), word)[0]
    assert first.lemma == headword
    assert first.gloss


def test_everyday_and_modern_words_are_common():
    words = "оса ива енот ёжик котлета лучше селфи вайфай имейл ковид эмодзи лайки чипсы пазл"
    assert folded("ru", words) <= tier("ru", "common")


def test_names_and_obscure_words_are_not_common():
    assert folded("ru", "тор дон али лена рома вика юра бек").isdisjoint(tier("ru", "common"))


@pytest.mark.parametrize("word", ["отв", "руб", "тыс", "англ", "иван", "жыраф"])
def test_abbreviations_names_and_misspellings_are_refused(word):
    assert RUSSIAN.base_forms(word) == ()


def test_obscenities_and_slurs_are_unlisted_with_their_forms():
    assert folded("ru", "суки хером заебал нахуй жиды кацапы") <= tier("ru", "unlisted")


def test_innocent_words_that_look_like_obscenities_are_listed_and_fit_for_a_class():
    words = folded("ru", "корабля рубля страхуя хлеба мандарин херувим жидкий бугор сук трахея")
    assert words.isdisjoint(tier("ru", "unlisted") | tier("ru", "adult"))


def test_crude_words_are_kept_from_children():
    assert folded("ru", "секс порно попа кал дура эротика") <= tier("ru", "adult")


def test_the_childrens_words_are_common_and_fit_for_a_class():
    children = tier("ru", "children")
    assert folded("ru", "курица сова груша пиво ром") & children == {"курица", "сова", "груша"}
    assert children <= tier("ru", "common") - tier("ru", "adult")


@pytest.mark.parametrize(
    ("word", "headword"),
    [("пары", "пара"), ("голов", "голова"), ("почти", "почти"), ("душу", "душа")],
)
def test_an_everyday_word_is_not_taken_for_a_form_of_another(word, headword):
    assert RUSSIAN.define(word)[0].lemma == headword
