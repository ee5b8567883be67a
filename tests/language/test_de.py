"""German words whose tier, headword or sense a source had wrong."""

import pytest

from boggle_tui.language.catalogue import language
from tests.language.tiers import folded, tier


def first_sense(word):
    german = language("de")
    return german.define(german.alphabet.fold(word))[0]


def test_names_and_foreign_words_are_not_common():
    assert folded("de", "arte Font end Aalen Reims sonder") & tier("de", "common") == set()


def test_modern_words_are_common():
    words = "Email Wifi App Selfie Covid Emoji Podcast"
    assert folded("de", words) - tier("de", "common") == set()


@pytest.mark.parametrize("noun", ["Hexe", "Stiel", "Motte", "Eiche", "Beton", "Butter", "Spaten"])
def test_a_noun_is_not_taken_for_a_form_of_a_rarer_verb(noun):
    assert first_sense(noun).lemma == noun


@pytest.mark.parametrize(
    ("word", "headword"),
    [("Akten", "Akte"), ("Sekten", "Sekte"), ("ersten", "erste")],
)
def test_a_form_leads_to_its_usual_headword(word, headword):
    assert first_sense(word).lemma == headword


def test_sonder_is_no_form_of_sondern():
    assert "sondern" not in language("de").base_forms("sonder")


@pytest.mark.parametrize(("plural", "noun"), [("Mengen", "Menge"), ("Mauern", "Mauer")])
def test_a_plural_is_not_taken_for_a_town(plural, noun):
    assert first_sense(plural).lemma == noun


@pytest.mark.parametrize("word", ["Elster", "Made", "egal", "regnen", "Nabel"])
def test_a_sense_keeps_no_label(word):
    assert ":" not in first_sense(word).gloss


@pytest.mark.parametrize(
    ("word", "telling"),
    [
        ("Bote", "Nachricht"),
        ("Wein", "Getränk"),
        ("Herd", "Kochen"),
        ("lockten", "anziehen"),
        ("Erben", "Menschen"),
        ("kein", "nicht ein"),
        ("Alter", "Lebensjahre"),
        ("Faden", "Nähen"),
        ("Ampel", "Lichtsignal"),
        ("Wolf", "Hund"),
    ],
)
def test_a_frequent_word_has_its_usual_sense_first(word, telling):
    assert telling in first_sense(word).gloss


def test_the_children_have_their_animals_and_no_drink():
    words = folded("de", "Eule Birne Henne Bier Sekt")
    assert words & tier("de", "children") == {"eule", "birne", "henne"}
