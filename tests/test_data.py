"""The shipped word lists and definitions, as built by the scripts."""

import codecs
import lzma
import re
from itertools import groupby
from operator import itemgetter, lt
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest

from boggle_tui.engine import Lexicon, Tray, load_dice, solve
from boggle_tui.engine.shipped import data_file, data_text
from boggle_tui.language.english import ENGLISH
from boggle_tui.play.definitions import define
from tests.language.tiers import tier

LISTS = ("words.txt", "en/rare.txt", "en/everyday.txt", "en/unlisted.rot13.txt")


def rows_of(name):
    """The rows of a file that only the build reads, and that the wheel therefore lacks."""
    lines = (Path(__file__).parents[1] / "data" / name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


@pytest.fixture
def common():
    return tier("en", "common")


@pytest.fixture
def rare():
    return tier("en", "rare")


@pytest.fixture
def unlisted():
    return tier("en", "unlisted")


@pytest.fixture(scope="module")
def definitions():
    return lzma.decompress(Path(data_file("en/definitions.xz")).read_bytes()).decode()


@pytest.fixture(scope="module")
def entries(definitions):
    """Each word's senses as the file has them: `part|gloss`, with tabs between them."""
    return dict(line.split("\t", 1) for line in definitions.splitlines() if line)


@pytest.fixture(scope="module")
def glosses(definitions):
    return set(re.findall(r"\|([^\t\n]*)", definitions))


@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_sorted_with_one_playable_word_to_a_line(name):
    text = data_text(name)
    lines = text.splitlines()
    assert all(map(lt, lines, lines[1:]))
    assert set(text) <= {*ascii_lowercase, "\n"}
    assert min(map(len, lines)) >= 3


def test_the_tiers_share_no_word(common, rare, unlisted):
    assert common & rare == set()
    assert common & unlisted == set()
    assert rare & unlisted == set()


def test_everyday_words_are_the_plainest_of_the_common_ones(common):
    everyday = tier("en", "everyday")
    assert {"cat", "house", "the"} <= everyday < common
    assert {"ewer", "tern"} <= common - everyday


def test_words_lie_in_the_tier_that_a_player_expects(common, rare):
    assert {"zen", "bot", "email", "color", "oar", "ewe", "epee", "cafe"} <= common
    assert {"colour", "realise", "maths", "qat", "shes", "lam", "lowed", "hart"} <= rare


def test_obscure_and_contrived_words_are_rare(rare):
    assert {"aery", "fer", "geed", "mads", "tannest", "whens", "wot", "loyaler"} <= rare


def test_familiar_and_modern_words_are_common(common):
    assert {"eon", "axe", "axes", "yay", "coder", "coders", "teddy", "teddies", "iconic"} <= common
    assert {"sudoku", "wifi", "vlog", "vlogs"} <= common


def test_adult_words_are_rare(rare):
    assert tier("en", "adult") - rare == {"pee", "poo"}


def test_the_lists_were_built_from_our_present_corrections(common, rare):
    corrected = {"common": set(), "rare": set(), "drop": set()}
    for action, words in rows_of("en/corrections.tsv"):
        corrected[action].update(words.split())
    assert corrected["common"] - common == set()
    assert corrected["rare"] - rare == set()
    assert corrected["drop"] - common - rare == corrected["drop"]


def test_names_abbreviations_and_contractions_are_no_words(common, rare):
    others = {"london", "nasa", "kcal", "ios", "zzz", "didnt"}
    assert others - common - rare == others


def test_slurs_and_obscenities_are_unlisted_with_their_inflections(unlisted):
    assert set(codecs.decode("fuvg fuvgf gheq gheqf nefr nefrf wnc", "rot13").split()) <= unlisted


def test_innocent_words_stay_listed(common):
    assert {"black", "queen", "spade", "pansy", "scrap", "cocktail", "assess"} <= common


def test_the_tiers_hold_nearly_all_of_enable(shared, common, rare, unlisted):
    text = (shared / "sets" / "enable2k.txt").read_text()
    enable = {word for word in text.lower().split() if len(word) >= 3}
    assert len(enable - common - rare - unlisted) / len(enable) < 0.001


def test_no_unlisted_word_is_defined_or_in_a_gloss(entries, glosses, unlisted):
    assert unlisted & entries.keys() == set()
    pieces = set(" ".join(glosses).lower().split())
    assert unlisted.intersection(re.findall("[a-z]+", " ".join(pieces))) == set()


def test_every_common_word_is_defined(common, entries):
    assert common - entries.keys() == set()


def test_most_rare_words_on_boards_are_defined(entries):
    rng, dice, rare = Random(5), load_dice(), Lexicon(ENGLISH.words("rare"))
    trays = [Tray(tuple(map(rng.choice, rng.sample(dice, 16))), 4) for _ in range(50)]
    finds = [word for tray in trays for word in solve(tray, rare, 3)]
    assert sum(word in entries for word in finds) / len(finds) > 0.6


def test_every_base_form_has_the_sense_that_is_asked_of_it(definitions, entries):
    asked = set(re.findall(r"\t([a-z.]+\|)=(.[a-z]*)", definitions))
    assert asked
    for part, lemma in asked:
        senses = f"\t{entries[lemma]}"
        assert f"\t{part}" in senses.replace(f"\t{part}=", ""), lemma


def test_glosses_are_short_and_hold_no_examples(glosses):
    assert [gloss for gloss in glosses if not 0 < len(gloss) <= 140 or '"' in gloss] == []
    assert sum(len(gloss) <= 84 for gloss in glosses) / len(glosses) > 0.9


def test_no_gloss_trails_off(glosses):
    assert [gloss for gloss in glosses if "…" in gloss or "..." in gloss] == []


def test_the_definitions_were_built_from_our_present_glosses(entries):
    stale = [
        word
        for word, part, gloss in rows_of("en/glosses.tsv")
        if gloss != "-" and f"{part}|{gloss}" not in entries.get(word, "").split("\t")
    ]
    assert stale == []


def test_the_first_and_last_entries_of_each_letter_can_be_found(entries):
    by_initial = {initial: list(words) for initial, words in groupby(entries, itemgetter(0))}
    assert "".join(by_initial) == ascii_lowercase
    for words in by_initial.values():
        for word in (words[0], words[-1]):
            parts = [sense.partition("|")[0] for sense in entries[word].split("\t")[:3]]
            assert [sense.part for sense in define(word)] == parts


def test_the_notices_ship_with_the_data():
    assert "UK Advanced Cryptics Dictionary" in data_text("en/LICENSE-scowl.txt")
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in data_text(
        "en/LICENSE-wordnet.txt"
    )
