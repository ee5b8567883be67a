"""Spanish words: attached pronouns, headwords, tiers and definitions."""

import pytest

from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier

SPANISH = language("es")


def first_sense(word):
    return SPANISH.define(SPANISH.alphabet.fold(word), word)[0]


@pytest.mark.parametrize(
    ("word", "verb"),
    [
        ("secarlo", "secar"),
        ("regarla", "regar"),
        ("sécalo", "secar"),
        ("riégala", "regar"),
        ("cuídalo", "cuidar"),
        ("dímelo", "decir"),
        ("dárselo", "dar"),
        ("comiéndolo", "comer"),
    ],
)
def test_a_verb_counts_with_its_pronouns_and_is_spelled_with_its_accent(word, verb):
    assert SPANISH.spelled(SPANISH.alphabet.fold(word)) == word
    assert first_sense(word).lemma == verb


@pytest.mark.parametrize("word", ["nubelo", "secabalo", "mandolo"])
def test_a_pronoun_attaches_only_to_an_infinitive_a_gerund_or_a_command(word):
    assert SPANISH.base_forms(word) == ()


@pytest.mark.parametrize(
    ("word", "headword"),
    [
        ("púas", "púa"),
        ("casa", "casa"),
        ("casas", "casa"),
        ("salas", "sala"),
        ("uvas", "uva"),
        ("espada", "espada"),
        ("mala", "malo"),
        ("daría", "dar"),
        ("dios", "dios"),
        ("cobre", "cobre"),
        ("relato", "relato"),
        ("ases", "as"),
        ("crees", "creer"),
        ("suele", "soler"),
        ("barrio", "barrio"),
        ("nutria", "nutria"),
    ],
)
def test_a_form_leads_to_the_headword_that_a_player_means(word, headword):
    assert first_sense(word).lemma == headword


def test_modern_words_are_common():
    words = folded("es", "email wifi app apps selfie covid emoji podcast sisal quinoa tablet")
    assert words - tier("es", "common") == set()


def test_obscure_words_and_names_are_not_common():
    assert folded("es", "ter tas siles callao carla teresa") & tier("es", "common") == set()


def test_a_verb_form_has_its_verbs_definition():
    assert "agua" in first_sense("nadan").gloss


def test_the_childrens_words_are_common_and_fit_for_a_class():
    assert folded("es", "gato búho pera") <= tier("es", "children")
    assert tier("es", "children") <= tier("es", "common") - tier("es", "adult")
