"""The shipped word lists and definitions, as built by the scripts."""

import codecs
import lzma
import re
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest

from boggle_tui.engine import Tray, load_dice, solve
from boggle_tui.engine.shipped import data_file, data_text
from boggle_tui.play.definitions import define
from boggle_tui.play.vocabulary import Vocabulary

LISTS = ("words.txt", "words-rare.txt", "words-everyday.txt", "unlisted.rot13.txt")


def words_of(name):
    return set(data_text(name).split())


def rows_of(name):
    lines = data_text(name).splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


@pytest.fixture(scope="module")
def common():
    return words_of("words.txt")


@pytest.fixture(scope="module")
def rare():
    return words_of("words-rare.txt")


@pytest.fixture(scope="module")
def unlisted():
    return {codecs.decode(word, "rot13") for word in words_of("unlisted.rot13.txt")}


@pytest.fixture(scope="module")
def definitions():
    return lzma.decompress(Path(data_file("definitions.xz")).read_bytes()).decode()


@pytest.fixture(scope="module")
def entries(definitions):
    rows = (line.split("\t") for line in definitions.splitlines() if line)
    return {word: [tuple(sense.split("|")) for sense in senses] for word, *senses in rows}


@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_sorted_with_one_playable_word_to_a_line(name):
    lines = data_text(name).splitlines()
    assert lines == sorted(set(lines))
    assert [line for line in lines if not re.fullmatch("[a-z]{3,}", line)] == []


def test_the_tiers_share_no_word(common, rare, unlisted):
    assert common & rare == set()
    assert (common | rare) & unlisted == set()


def test_everyday_words_are_the_plainest_of_the_common_ones(common):
    everyday = words_of("words-everyday.txt")
    assert {"cat", "house", "the"} <= everyday < common
    assert {"ewer", "tern"} <= common - everyday


def test_words_lie_in_the_tier_that_a_player_expects(common, rare):
    assert {"zen", "bot", "email", "color", "oar", "ewe", "epee", "cafe"} <= common
    assert {"colour", "realise", "maths", "qat", "shes"} <= rare


def test_obscure_and_contrived_words_are_rare(rare):
    assert {"aery", "fer", "geed", "mads", "tannest", "whens", "wot", "loyaler"} <= rare


def test_familiar_and_modern_words_are_common(common):
    assert {"eon", "axe", "axes", "yay", "coder", "coders", "teddy", "teddies", "iconic"} <= common
    assert {"sudoku", "wifi", "vlog", "vlogs"} <= common


def test_adult_words_are_rare(rare):
    adult = {codecs.decode(word, "rot13") for word in words_of("adult.rot13.txt")}
    assert adult - rare == set()


def test_the_lists_were_built_from_our_present_corrections(common, rare):
    corrected = {"common": set(), "rare": set(), "drop": set()}
    for tier, words in rows_of("word-corrections.tsv"):
        corrected[tier].update(words.split())
    assert corrected["common"] - common == set()
    assert corrected["rare"] - rare == set()
    assert corrected["drop"] & (common | rare) == set()


def test_names_abbreviations_and_contractions_are_no_words(common, rare):
    assert {"london", "nasa", "kcal", "ios", "zzz", "didnt"} & (common | rare) == set()


def test_slurs_and_obscenities_are_unlisted_with_their_inflections(unlisted):
    assert set(codecs.decode("fuvg fuvgf gheq gheqf nefr nefrf wnc", "rot13").split()) <= unlisted


def test_innocent_words_stay_listed(common):
    assert {"black", "queen", "spade", "pansy", "scrap", "cocktail", "assess"} <= common


def test_the_tiers_hold_nearly_all_of_enable(shared, common, rare, unlisted):
    text = (shared / "sets" / "enable2k.txt").read_text()
    enable = {word for word in text.lower().split() if len(word) >= 3}
    assert len(enable - common - rare - unlisted) / len(enable) < 0.001


def test_no_unlisted_word_is_defined_or_in_a_gloss(definitions, unlisted):
    assert set(re.findall("[a-z]+", definitions.lower())) & unlisted == set()


def test_every_common_word_is_defined(common, entries):
    assert common - entries.keys() == set()


def test_most_rare_words_on_boards_are_defined(entries):
    rng, dice, vocabulary = Random(5), load_dice(), Vocabulary()
    trays = [Tray(tuple(map(rng.choice, rng.sample(dice, 16))), 4) for _ in range(50)]
    finds = [word for tray in trays for word in solve(tray, vocabulary.rare, 3)]
    assert sum(word in entries for word in finds) / len(finds) > 0.6


def test_every_base_form_has_the_sense_that_is_asked_of_it(entries):
    senses = [(word, part, text) for word, its in entries.items() for part, text in its]
    glossed = {(word, part) for word, part, text in senses if not text.startswith("=")}
    assert {(text[1:], part) for _, part, text in senses if text.startswith("=")} <= glossed


def test_glosses_are_short_and_hold_no_examples(entries):
    glosses = {text for senses in entries.values() for _, text in senses}
    assert [gloss for gloss in glosses if not 0 < len(gloss) <= 140 or '"' in gloss] == []
    assert sum(len(gloss) <= 84 for gloss in glosses) / len(glosses) > 0.9


def test_no_gloss_trails_off(definitions):
    assert [line for line in definitions.splitlines() if "…" in line or "..." in line] == []


def test_the_definitions_were_built_from_our_present_glosses(entries):
    stale = [
        word
        for word, part, gloss in rows_of("glosses.tsv")
        if gloss != "-" and (part, gloss) not in entries.get(word, ())
    ]
    assert stale == []


def test_the_first_and_last_entries_of_each_letter_can_be_found(entries):
    for initial in ascii_lowercase:
        words = [word for word in entries if word[0] == initial]
        for word in (words[0], words[-1]):
            parts = [part for part, _ in entries[word][:3]]
            assert [sense.part for sense in define(word)] == parts


def test_the_notices_ship_with_the_data():
    assert "UK Advanced Cryptics Dictionary" in data_text("LICENSE-scowl.txt")
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in data_text("LICENSE-wordnet.txt")
