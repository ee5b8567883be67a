import os
import subprocess
import sys
from pathlib import Path

import pytest

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.shipped import data_file
from boggle_tui.language.catalogue import codes, language
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.files import is_shipped


def test_the_languages_come_in_their_order_with_their_own_names():
    assert " ".join(codes()) == "en en-GB fr es de it nl pt pt-BR sv pl ro tr ru uk"
    assert language("en") is ENGLISH
    assert [language(code).name for code in ("fr", "pt")] == ["Français", "Português"]


@pytest.mark.parametrize("code", ["xx", "", "FR", "../data/fr"])
def test_an_unknown_code_is_told_the_known_ones(code):
    with pytest.raises(InputError, match="choose from en, en-GB, fr"):
        language(code)


def test_capitals_mark_names_in_all_but_german():
    assert [code for code in codes() if not language(code).capitals_mark_names] == ["de"]


def test_naming_the_languages_reads_no_list_and_shipped_data_needs_no_chardet():
    program = (
        "import sys\n"
        "from boggle_tui.language.catalogue import codes, language\n"
        "opened = []\n"
        "sys.addaudithook(lambda event, about: event == 'open' and opened.append(about[0]))\n"
        "[language(code).with_faces('é') for code in codes()]\n"
        "print(*opened, sep='\\n')\n"
        "language('sv').dice('4x4'), language('en').words('everyday')\n"
        "print('chardet' in sys.modules)"
    )
    *opened, imported = subprocess.check_output([sys.executable, "-c", program]).splitlines()
    assert {Path(os.fsdecode(name)).name for name in opened} == {"language.tsv"}
    assert imported == b"False"


def test_a_variant_takes_what_it_lacks_from_its_base_language():
    british = language("en-GB")
    assert british.base_code == "en"
    assert british.dice_files == ENGLISH.dice_files
    assert british.find_file("language.tsv") == "en-GB/language.tsv"
    assert british.find_file("daily.tsv") == "en/daily.tsv"
    assert british.find_file("absent.tsv") is None


def test_only_english_has_no_accents():
    assert [code for code in codes() if not language(code).has_accents] == ["en", "en-GB"]


@pytest.mark.parametrize("code", codes())
def test_a_manifest_names_a_code_page_with_its_letters_and_dice_that_exist(code):
    alphabet = language(code).alphabet
    letters = alphabet.own_letters + alphabet.vowels
    # Windows-1250 lacks Romanian's ș and ț, but has their stand-ins.
    writable = alphabet.fold(bytes(range(256)).decode(alphabet.code_page, "ignore"))
    assert set(letters) <= set(writable)
    assert alphabet.fold(alphabet.vowels) == alphabet.vowels
    assert [name for name in language(code).dice_files.values() if not is_shipped(name)] == []


def test_only_the_specifications_files_lie_outside_the_languages_folders():
    loose = {path.name for path in Path(data_file("")).iterdir() if path.is_file()}
    assert loose == {"BoggleDiceCaps.txt", "words.txt"}


@pytest.mark.parametrize(
    ("code", "typed", "folded"),
    [
        ("es", "AN\u0303O pingüino", "año pinguino"),
        ("pt", "Corac\u0327a\u0303o", "coraçao"),
        ("sv", "Kafe\u0301 ÅÄO\u0308", "kafe åäö"),
        ("de", "scho\u0308n ÄÖÜẞ Café", "schoen aeoeuess cafe"),
        ("fr", "Cœur garçon", "coeur garcon"),
        ("ro", "ŢARĂ şi", "țară și"),
        ("tr", "IŞIK İz kâr", "ışık iz kar"),
        ("uk", "М'яч п’ять", "мяч пять"),
        ("nl", "vrĳ reëel", "vrij reeel"),
    ],
)
def test_a_language_keeps_its_own_letters_whatever_the_dice(code, typed, folded):
    assert language(code).with_faces("abc").alphabet.fold(typed) == folded


@pytest.mark.parametrize("code", [code for code in codes()[2:] if code != "pt-BR"])
def test_each_folder_credits_its_words_and_their_frequencies(code):
    notices = {path.name for path in Path(data_file(code)).glob("LICENSE-*.txt")}
    assert notices > {"LICENSE-wordfreq.txt"}
