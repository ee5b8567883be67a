import pytest

from boggle_tui.language import catalogue
from boggle_tui.sheet.design import Design
from boggle_tui.sheet.wording import Wording
from boggle_tui.text import translation


def wording_of(code, faces=""):
    return Wording(catalogue.language(code).with_faces(faces))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["0 words", "1 word", "1,200 words"]),
        ("fr", ["0 mot", "1 mot", "1 200 mots"]),
        ("de", ["0 Wörter", "1 Wort", "1.200 Wörter"]),
    ],
)
def test_numbers_and_plurals(code, expected):
    assert [" ".join(wording_of(code).words(n).split()) for n in (0, 1, 1200)] == expected


def test_a_sheet_keeps_its_language_whatever_the_screens_are_in(monkeypatch):
    monkeypatch.setattr(translation, "_screens", translation.Translator("de"))
    assert wording_of("en").words(2) == "2 words"


def test_only_bold_is_markup_in_a_phrase():
    assert wording_of("en").gettext("<b>{a}</b> &", a="<i>") == "<b>&lt;i&gt;</b> &amp;"


@pytest.mark.parametrize(
    ("code", "words"), [("es", "ana año aso"), ("sv", "zon ål är öl"), ("pt", "aco aço ado")]
)
def test_words_are_sorted_by_the_languages_alphabet(code, words):
    design = Design(catalogue.language(code), 3, {})
    assert sorted(set(words.split()), key=design.alphabetical) == words.split()


def test_the_rule_about_letters_goes_when_the_dice_change_them():
    assert "AE" in wording_of("de").alphabet_rule
    assert wording_of("de", faces="ä").alphabet_rule == ""
