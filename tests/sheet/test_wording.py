import re

import pytest

from boggle_tui.language import catalogue
from boggle_tui.language.files import is_shipped, settings
from boggle_tui.language.model import Language
from boggle_tui.sheet.wording import WORDING_FILE, Wording

ENGLISH = settings(f"en/{WORDING_FILE}")
WORDED = [code for code in catalogue.codes()[1:] if is_shipped(f"{code}/{WORDING_FILE}")]


def wording_of(code, faces=""):
    return Wording(catalogue.language(code).with_faces(faces))


@pytest.mark.parametrize("code", WORDED)
def test_a_wording_file_has_every_phrase_with_the_same_gaps(code):
    phrases = settings(f"{code}/{WORDING_FILE}")
    assert set(phrases) - {"order"} == set(ENGLISH) - {"order"} | {"rule-alphabet", "articles"}
    for name, phrase in phrases.items():
        assert set(re.findall("{.*?}", phrase)) == set(re.findall("{.*?}", ENGLISH.get(name, "")))
        assert re.findall(r"<(\w+)>", phrase) == re.findall(r"</(\w+)>", phrase)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["0 words", "1 word", "1,200 words"]),
        ("fr", ["0 mot", "1 mot", "1&nbsp;200 mots"]),
        ("de", ["0 Wörter", "1 Wort", "1.200 Wörter"]),
        ("sv", ["0 ord", "1 ord", "1&nbsp;200 ord"]),
    ],
)
def test_numbers_and_plurals(code, expected):
    assert [wording_of(code).say("words", n) for n in (0, 1, 1200)] == expected


@pytest.mark.parametrize(
    ("code", "words"), [("es", "ana año aso"), ("sv", "zon ål är öl"), ("pt", "aco aço ado")]
)
def test_words_are_sorted_by_the_languages_alphabet(code, words):
    assert sorted(words.split(), key=wording_of(code).alphabetical) == words.split()


def test_a_language_without_a_wording_file_gets_english(monkeypatch):
    monkeypatch.setattr(Language, "find_file", lambda language, name: None)
    swedish = wording_of("sv")
    assert swedish.code == "en"
    assert swedish.say("answers") == "Answers"
    assert swedish.alphabet_rule == ""


def test_a_variant_has_its_base_languages_wording_under_its_own_code():
    assert wording_of("en-GB").code == "en-GB"
    assert wording_of("en-GB").say("answers") == "Answers"


def test_the_rule_about_letters_goes_when_the_dice_change_them():
    assert "<b>AE</b>" in wording_of("de").alphabet_rule
    assert wording_of("de", faces="ä").alphabet_rule == ""
