"""Words whose tier, base form or definition a source had wrong."""

import codecs
from pathlib import Path

import pytest

from boggle_tui.language.catalogue import language
from boggle_tui.language.files import xz_text
from scripts.data.language_build.corrections import WordCorrections
from tests.language.tiers import FOLDERS, folded, tier


def unveiled(code, text):
    return folded(code, codecs.decode(text, "rot13"))


def first_gloss(code, word):
    its = language(code)
    return its.define(its.alphabet.fold(word), word)[0].gloss


@pytest.mark.parametrize(
    ("code", "adult_in_rot13", "innocent"),
    [
        ("fr", "iretr tynaq gneé qéovyr onvfre pncbgr peégva srffr", "bande violons camions fous"),
        ("es", "begb pbtre tynaqr cnwn creen cbeeb zbeb pbapun", "mamá mora cojo viola"),
        ("es", "gnenqb pnchyyb cvgb vqvbgn anmv cvf pnpn", "pisa perro pajita"),
        ("de", "Anmv Craare Cnevfre Yhqre Ghffv Qrcc Vqvbg Rvpury Onfgneq", "Vögel Eiche"),
        ("it", "vqvbgn pergvav frtn pnppn anmvfgn fcvaryyb", "violento segno"),
        ("nl", "vqvbbg fhxxry qeby jvrg qryyra", "vrij kaken deal"),
        ("pt", "bgáevn ononpn kvkv znpbaun anmvfgn", "coco viola"),
        ("sv", "vqvbgra onwf xanex göag anmvfg", "super sex kräks"),
    ],
)
def test_adult_words_are_kept_off_sheets_without_their_innocent_look_alikes(
    code, adult_in_rot13, innocent
):
    assert unveiled(code, adult_in_rot13) - tier(code, "adult") == set()
    assert folded(code, innocent) - (tier(code, "common") - tier(code, "adult")) == set()


def test_a_german_slur_is_unlisted_and_the_carrot_is_not():
    assert unveiled("de", "Zbue Zbuera") <= tier("de", "unlisted")
    assert folded("de", "Möhre Möhren") <= tier("de", "common")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", "Terasse Terassen Standart Buss Berners Reclam gerner gehts Packet Entgeld Hauser"),
        ("fr", "hab févr janv"),
    ],
)
def test_misspellings_names_and_abbreviations_are_refused(code, words):
    assert [word for word in folded(code, words) if language(code).base_forms(word)] == []


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", "Muter Hanke Farin Baier Wat Bahner Regele Nahte fürn nix Ichs Wohnungs Strobel"),
        ("fr", "gallo rez ores vitro"),
    ],
)
def test_obscure_words_and_fragments_are_not_common(code, words):
    assert folded(code, words) & tier(code, "common") == set()


@pytest.mark.parametrize(
    ("code", "word", "telling"),
    [
        ("fr", "chien", "aboie"),
        ("fr", "œuf", "pond"),
        ("fr", "nous", "première personne"),
        ("fr", "encore", "de nouveau"),
        ("fr", "afin", "but"),
        ("fr", "site", "Internet"),
        ("fr", "bouche", "visage"),
        ("fr", "dés", "cube"),
        ("fr", "pari", "enjeu"),
        ("fr", "ananas", "fruit"),
        ("de", "Kuss", "Lippen"),
        ("de", "Floß", "Wasserfahrzeug"),
        ("de", "schon", "bereits"),
        ("de", "weil", "Grund"),
        ("de", "weiß", "Farbe"),
        ("de", "einen", "Akkusativ"),
    ],
)
def test_a_frequent_word_has_its_usual_sense_first(code, word, telling):
    assert telling in first_gloss(code, word)


def test_a_word_that_folds_like_a_more_frequent_one_still_shows_its_usual_sense():
    glosses = {sense.lemma: sense.gloss for sense in language("fr").define("marche")}
    assert "escalier" in glosses["marche"]


@pytest.mark.parametrize(
    ("code", "leftover"), [("fr", ",,"), ("fr", "\tou "), ("de", "\tdeutscher Familienname")]
)
def test_no_gloss_is_a_leftover_or_a_surname(code, leftover):
    assert leftover not in xz_text(f"{code}/definitions.xz")


@pytest.mark.parametrize(
    ("word", "base"),
    [
        ("ges", "ge"),
        ("ses", "se"),
        ("tas", "ta"),
        ("gas", "gas"),
        ("han", "han"),
        ("mot", "mot"),
        ("saker", "sak"),
        ("öar", "ö"),
    ],
)
def test_a_swedish_word_has_its_own_base_form(word, base):
    assert language("sv").base_forms(word) == (base,)


@pytest.mark.parametrize("code", FOLDERS)
def test_an_adult_word_is_common_only_if_a_correction_says_so(code):
    corrections = WordCorrections(Path(__file__).parents[2] / "data" / code / "corrections.tsv")
    named = folded(code, " ".join(corrections.words("common")))
    assert tier(code, "adult") & tier(code, "common") <= named
