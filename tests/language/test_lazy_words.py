"""Unpacking only what a search reaches gives the same words as unpacking everything."""

from random import Random

import pytest

from boggle_tui.engine import Lexicon, Tray, parse_board, solve
from boggle_tui.engine.lexicon import LazyLexicon
from boggle_tui.engine.placeholders import MORE
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.catalogue import language
from boggle_tui.language.files import xz_text
from boggle_tui.language.packed_list import PackedList
from scripts.data.finds import random_trays
from scripts.data.language_build.writing import write_list

FOLD = Alphabet(stand_ins=(("ä", "ae"), ("’", ""))).fold


@pytest.fixture
def lines_and_list(tmp_path):
    rng = Random(1)
    lines = ["".join(rng.choices("aAäeb’", k=rng.randrange(6))) for _ in range(600)]
    lines = sorted(lines[:500]) + lines[500:]
    write_list(tmp_path / "list.xz", lines)
    return lines, PackedList(xz_text(str(tmp_path / "list.xz")), FOLD)


def test_a_packed_list_finds_every_line_that_folds_alike(lines_and_list):
    lines, packed = lines_and_list
    folded = list(map(FOLD, lines))
    for word in [*sorted(set(folded), reverse=True), "z", "aaaaaaaaaaaaa"]:
        expected = [(number, line) for number, line in enumerate(lines) if folded[number] == word]
        assert [(run.number, run.start) for run in packed.find(word)] == expected


def test_a_lazy_lexicon_reaches_words_behind_two_letter_faces_and_tangles():
    behind = {
        "": ["q" + MORE, "aaaa" + MORE, "t" + MORE],
        "q": ["quat", "qua" + MORE],
        "qua": ["qua"],
        "aaaa": ["aaaat", "aaaaz"],
        "t": [],
    }
    words = LazyLexicon(behind.__getitem__, lambda word: True)
    assert solve(parse_board("Qu A A/T A A"), words) == {"qua", "quat", "aaaat"}
    assert list(words) == ["aaaat", "aaaaz", "qua", "quat"]


@pytest.mark.parametrize("code", ["de", "it"])
def test_a_lazy_lexicon_solves_as_the_whole_lists_do(code):
    its = language(code)
    whole = Lexicon(its.words("common") + its.words("rare"))
    lazy = its.listed()
    for tray in random_trays(its, "5x5", 3, seed=1):
        found = solve(tray, lazy)
        assert found == solve(tray, whole)
        assert all(word in lazy for word in found)


def test_an_offensive_word_is_in_no_lexicon():
    spanish = language("es")
    listed = spanish.listed()
    words = spanish.words("unlisted")[::50]
    assert not [word for word in words if word in listed]
    assert not [word for word in words if word in solve(Tray(tuple(word), 1), listed)]


@pytest.mark.parametrize(
    ("code", "word", "headword"), [("es", "casas", "casa"), ("es", "puas", "pua")]
)
def test_the_likeliest_headword_comes_first(code, word, headword):
    assert language(code).base_forms(word)[0] == headword
