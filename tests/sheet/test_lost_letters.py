import pytest

from boggle_tui.language import catalogue
from boggle_tui.sheet.lost_letters import lost_letters


def warnings(code, written, faces=""):
    language = catalogue.language(code).with_faces(faces)
    return list(lost_letters({language.alphabet.fold(written): written}, language))


@pytest.mark.parametrize(
    ("code", "written", "loss", "remedies"),
    [
        ("en", "año", "Ñ and is planted as ANO", ["--lang es has"]),
        ("fr", "AN\u0303O", "Ñ and is planted as ANO", ["--lang es has"]),
        ("en", "bär", "Ä and is planted as BAR", ["--lang de writes it as AE", "--lang sv has"]),
        ("de", "Åland", "Å and is planted as ALAND", ["--lang sv has"]),
        ("es", "maçã", "Ç and is planted as MACA", ["--lang pt has"]),
        ("en", "pâine", "Â and is planted as PAINE", ["--lang ro has"]),
    ],
)
def test_the_word_the_letter_and_the_language_are_named(code, written, loss, remedies):
    [warning] = warnings(code, written)
    assert warning.startswith(f"{written} loses its {loss}; ")
    assert all(remedy in warning for remedy in remedies)


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "café"),
        ("en", "Straße"),
        ("en", "château"),
        ("en", "canción"),
        ("es", "año"),
        ("es", "pingüino"),
        ("de", "Bär"),
        ("fr", "garçon"),
        ("fr", "Françoise"),
        ("nl", "reünie"),
        ("tr", "kâğıt"),
    ],
)
def test_an_accent_or_a_kept_letter_is_no_loss(code, written):
    assert warnings(code, written) == []


def test_a_language_is_advised_once_however_many_countries_spell_it():
    [warning] = warnings("es", "maçã")
    assert "pt-BR" not in warning


def test_dice_that_have_the_letter_keep_it():
    assert warnings("en", "año", faces="ñ") == []
