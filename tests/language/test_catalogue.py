import subprocess
import sys
from pathlib import Path

import pytest

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.shipped import data_file
from boggle_tui.language.catalogue import codes, language
from boggle_tui.language.english import ENGLISH


def test_the_languages_come_in_their_order_with_their_own_names():
    assert codes() == ("en", "en-GB", "fr", "es", "de", "it", "nl", "pt", "sv")
    assert language("en") is ENGLISH
    assert [language(code).name for code in ("fr", "pt")] == ["Français", "Português"]


@pytest.mark.parametrize("code", ["xx", "", "FR", "../data/fr"])
def test_an_unknown_code_is_told_the_known_ones(code):
    with pytest.raises(InputError, match="choose from en, en-GB, fr"):
        language(code)


def test_capitals_mark_names_in_all_but_german():
    assert [code for code in codes() if not language(code).capitals_mark_names] == ["de"]


def test_naming_the_languages_reads_no_list():
    program = (
        "import sys\n"
        "from boggle_tui.language.catalogue import codes, language\n"
        "sys.addaudithook(lambda event, about: event == 'open' and print(about[0]))\n"
        "[language(code).with_faces('é') for code in codes()]"
    )
    opened = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert {Path(name).name for name in opened} == {"language.tsv"}


@pytest.mark.parametrize(
    ("code", "typed", "folded"),
    [
        ("es", "AN\u0303O pingüino", "año pinguino"),
        ("pt", "Corac\u0327a\u0303o", "coraçao"),
        ("sv", "Kafe\u0301 ÅÄO\u0308", "kafe åäö"),
        ("de", "scho\u0308n ÄÖÜẞ Café", "schoen aeoeuess cafe"),
        ("fr", "Cœur garçon", "coeur garcon"),
        ("nl", "vrĳ reëel", "vrij reeel"),
    ],
)
def test_a_language_keeps_its_own_letters_whatever_the_dice(code, typed, folded):
    assert language(code).with_faces("abc").alphabet.fold(typed) == folded


@pytest.mark.parametrize("code", codes()[2:])
def test_each_folder_credits_its_words_and_their_frequencies(code):
    notices = {path.name for path in Path(data_file(code)).glob("LICENSE-*.txt")}
    assert notices > {"LICENSE-wordfreq.txt", "LICENSE-naughty-words.txt"}
