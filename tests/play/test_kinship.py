import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_tui.language.english import ENGLISH
from boggle_tui.play.kinship import extensions_among, families, kinship, relatives

PAIRS = {
    "ending": "shave/shaves shave/shaved shave/shaver shave/shaving box/boxes walk/walked "
    "hop/hopping big/bigger try/tries wolf/wolves knife/knives tie/tying go/going sad/sadly",
    "letter": "car/card cat/cot cat/bat cat/cab have/shave sake/snake tine/tiny a/i mère/mere",
    "anagram": "stale/least tea/eat form/from кот/ток",
    None: "cat/cat cat/dog cat/catnip cat/coats stare/stores seen/sense",
}


@pytest.mark.parametrize(
    ("pair", "kind"), [(pair, kind) for kind, pairs in PAIRS.items() for pair in pairs.split()]
)
def test_kinship_is_the_same_both_ways(pair, kind):
    word, other = pair.split("/")
    assert kinship(word, other, ENGLISH) == kinship(other, word, ENGLISH) == kind
    assert relatives(word, [other], ENGLISH) == ({other: kind} if kind else {})
    assert relatives(other, [word], ENGLISH) == ({word: kind} if kind else {})


def test_relatives_keep_their_order_and_leave_out_the_word():
    words = iter(["shaving", "dog", "shave", "haves", "share"])
    assert list(relatives("shave", words, ENGLISH)) == ["shaving", "haves", "share"]


short_words = st.text("desy", min_size=1, max_size=5)


@given(short_words, st.lists(short_words, min_size=20, max_size=30))
def test_the_quick_tests_lose_no_relative(word, words):
    related = {other for other in words if kinship(word, other, ENGLISH)}
    assert set(relatives(word, words, ENGLISH)) == related


def test_families_gather_endings_with_or_without_their_stem():
    words = ["shaves", "weeping", "tip", "shave", "weeps", "have", "shaved"]
    assert families(words, ENGLISH) == [
        ["shave", "shaves", "shaved"],
        ["weeps", "weeping"],
        ["tip"],
        ["have"],
    ]


def test_a_past_form_that_is_defined_as_an_adjective_belongs_to_its_verb():
    words = ["melt", "melted", "cap", "caped", "see", "seed"]
    assert families(words, ENGLISH) == [["melt", "melted"], ["cap"], ["caped"], ["see"], ["seed"]]


def test_a_family_is_of_one_word_and_not_of_one_look():
    words = ["his", "hiss", "hissed", "car", "cars", "care", "cared", "tat", "tater"]
    assert families(words, ENGLISH) == [
        ["his"],
        ["hiss", "hissed"],
        ["car", "cars"],
        ["care", "cared"],
        ["tat"],
        ["tater"],
    ]


@pytest.mark.parametrize(
    ("word", "extensions"),
    [("fer", {"fern"}), ("deaf", {"deafer"}), ("pet", {"petted"}), ("eat", {"seat", "eating"})],
)
def test_an_extension_is_a_form_or_one_letter_more(word, extensions):
    words = {"deafer", "fern", "peter", "carpet", "petted", "seat", "sweat", "eating", word}
    assert extensions_among(words, word, ENGLISH) == extensions
