"""The languages that are folders of families, as they ship."""

import codecs
import csv
import re
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from random import Random
from threading import current_thread

import pytest

from boggle_tui.boards.deal import FEWEST_WORDS, deal
from boggle_tui.engine import Tray, solve
from boggle_tui.language import families, folder
from boggle_tui.language.catalogue import language
from boggle_tui.language.files import xz_text
from boggle_tui.language.model import Sense
from boggle_tui.play.kinship import kinship
from scripts.data.finds import random_trays
from tests.language.tiers import FOLDERS, common_lexicon, folded, tier

HARDLY_USED = {"ru": "ъ", "uk": "ґ"}


def verdict(code, word):
    """Without building the rare tier: a word that no family holds has no base form."""
    word = language(code).alphabet.fold(word)
    if word in tier(code, "common"):
        return "common"
    return (
        "accepted"
        if word in tier(code, "unlisted") or language(code).base_forms(word)
        else "refused"
    )


def test_the_new_languages_probes_hold(shared):
    with open(shared / "new-language-probes.tsv", encoding="utf-8") as file:
        probes = list(csv.DictReader(file, delimiter="\t"))
    assert len(probes) > 40
    refused = [it for it in probes if verdict(it["language"], it["word"]) == "refused"]
    assert refused == [it for it in probes if it["expected"] == "refused"]


def test_the_probes_hold(shared):
    with open(shared / "language-probes.tsv", encoding="utf-8") as file:
        probes = list(csv.DictReader(file, delimiter="\t"))
    assert len(probes) > 90
    assert [it for it in probes if verdict(it["language"], it["word"]) != it["expected"]] == []


@pytest.mark.parametrize("code", FOLDERS)
def test_the_tiers_are_folded_and_apart(code):
    common, unlisted = tier(code, "common"), tier(code, "unlisted")
    # A whole list has up to three million forms, so this takes those on a few trays.
    listed = language(code).listed()
    columns = [Tray(tuple(word), 1) for word in sorted(unlisted)[::100]]
    trays = [*random_trays(language(code), "6x6", 2, seed=1), *columns]
    found = {word for tray in trays for word in solve(tray, listed)}
    rare = sorted(found - common)
    assert tier(code, "everyday") < common
    assert common.isdisjoint(unlisted)
    assert unlisted.isdisjoint(found)
    assert len(rare) > len(found) / 2
    letters = language(code).alphabet.own_letters
    words = [*common, *unlisted, *tier(code, "adult"), *rare[::50]]
    assert all(map(re.compile(f"[a-z{letters}]{{3,16}}").fullmatch, words))
    assert {verdict(code, word) for word in rare[::500]} == {"accepted"}


@pytest.mark.parametrize(
    ("code", "common", "not_common", "unlisted_in_rot13"),
    [
        ("fr", "justice gramme ours tronche", "serge abc queer", "pbaarevrf fnybcrf"),
        ("es", "pingüino anillo once", "gral roma tour", "wbqvqb chgnf"),
        ("de", "Risiken Läden Butter", "Trier csu News", "fpurvßr uhera"),
        ("it", "tribù aceto prenderò", "italia rai slot", "pnmmngr artev"),
        ("nl", "juli piste kaal", "aug geert store", "xhgwr arhxg"),
        ("pt", "perspectiva anais peru", "joão iii game", "sbqraqb ohprgn"),
        ("sv", "mars björn fanns", "egon obs heat", "xahyyne oötne"),
    ],
)
def test_the_corrections_are_built_in(code, common, not_common, unlisted_in_rot13):
    assert folded(code, common) <= tier(code, "common")
    assert folded(code, not_common).isdisjoint(tier(code, "common"))
    assert folded(code, codecs.decode(unlisted_in_rot13, "rot13")) <= tier(code, "unlisted")


@pytest.mark.parametrize(
    ("code", "word", "spelled"),
    [
        ("fr", "ete", "été"),
        ("fr", "cote", "côté"),
        ("fr", "mangeames", "mangeâmes"),
        ("fr", "zzz", "zzz"),
        ("fr", "", ""),
        ("de", "haeuser", "Häuser"),
        ("de", "feuer", "Feuer"),
        ("de", "aber", "aber"),
        ("de", "strasse", "Straße"),
        ("de", "schloss", "Schloss"),
        ("de", "muss", "muss"),
        ("de", "stunde", "Stunde"),
        ("pt", "coraçao", "coração"),
        ("ru", "елка", "ёлка"),
        ("ru", "небо", "небо"),
        ("uk", "мяч", "мʼяч"),
    ],
)
def test_a_word_is_spelled_properly(code, word, spelled):
    assert language(code).spelled(word) == spelled


@pytest.mark.parametrize(
    ("code", "base", "form"),
    [
        ("nl", "boek", "boeken"),
        ("nl", "lopen", "lopend"),
        ("sv", "bil", "bilar"),
        ("de", "haus", "haeuser"),
        ("fr", "cheval", "chevaux"),
        ("es", "luz", "luces"),
        ("it", "uomo", "uomini"),
        ("pt", "pao", "paes"),
        ("pl", "pies", "psami"),
        ("ro", "copil", "copiii"),
        ("ru", "сон", "снами"),
        ("tr", "kitap", "kitabı"),
        ("uk", "вода", "водою"),
    ],
)
def test_endings_and_base_forms_come_from_the_families(code, base, form):
    assert kinship(form, base, language(code)) == "ending"
    assert base in language(code).base_forms(form)
    assert base not in language(code).with_endings(form)


def test_a_definition_is_in_the_language_or_else_is_the_base_form():
    assert "félin" in language("fr").define("chats")[0].gloss
    assert language("de").define("haeuser")[0].lemma == "Haus"
    assert language("es").define("canciones") == (Sense("canción", "", ""),)
    assert language("es").define("house") == ()


@pytest.mark.parametrize("code", ["fr", "de"])
def test_glosses_are_short_whole_and_free_of_unlisted_words(code):
    text = xz_text(f"{code}/definitions.xz")
    glosses = [line.split("\t")[1] for line in text.split("\n")]
    assert [it for it in glosses if len(it) > 150 or it.endswith(("…", ",", ":"))] == []
    assert tier(code, "unlisted").isdisjoint(re.findall(r"\w+", language(code).alphabet.fold(text)))
    assert not any(map(language(code).define, tier(code, "unlisted")))


def test_a_word_is_looked_up_rightly_while_another_thread_is_loading_the_lists(monkeypatch):
    """Before each file that the warm-up reads, it lets another thread look a word up."""
    unloaded = folder.folder_wordbook.__wrapped__("it", language("it").alphabet)
    warming, lookups = current_thread(), []

    def interrupted(read, name):
        if current_thread() is warming:
            lookups.append(pool.submit(unloaded.base_forms, "uomini"))
            # Not to its end, as the look-up may rightly be waiting for this very file.
            wait(lookups[-1:], timeout=0.05)
        return read(name)

    monkeypatch.setattr(folder, "list_text", partial(interrupted, folder.list_text))
    monkeypatch.setattr(families, "xz_bytes", partial(interrupted, families.xz_bytes))
    with ThreadPoolExecutor() as pool:
        unloaded.warm_up()
    assert {lookup.result() for lookup in lookups} == {("uomo",)}


def test_dice_that_carry_a_letter_keep_it_in_the_lists():
    with_accent = language("it").with_faces(["à"])
    assert with_accent.base_forms("città") == ("città",)
    assert "città" in with_accent.words("common")
    assert {"schön", "schon", "haeuser"} <= set(language("de").with_faces("ö").words("common"))


@pytest.mark.parametrize("code", FOLDERS)
def test_each_set_of_dice_has_the_letters_and_deals_a_full_board(code):
    common = common_lexicon(code)
    for side, min_length in ((4, 3), (5, 4), (6, 4)):
        dice = language(code).dice(f"{side}x{side}")
        assert [len(die) for die in dice] == [6] * side**2
        lacking = set(language(code).alphabet.own_letters).difference(*dice)
        assert lacking <= set(HARDLY_USED.get(code, ""))
        tray = deal(dice, common, min_length, "any", Random(side))[-1].tray
        assert len(solve(tray, common, min_length)) >= FEWEST_WORDS
