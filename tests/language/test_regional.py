from boggle_tui.language.catalogue import language
from boggle_tui.language.english import ENGLISH
from tests.language.tiers import tier

BRITISH = language("en-GB")


def test_british_spellings_are_the_common_ones():
    common, rare, everyday = (tier("en-GB", it) for it in ("common", "rare", "everyday"))
    assert {"colour", "centre", "realise", "grey", "tyre", "maths", "check", "tire"} <= common
    assert {"color", "center", "realize", "gray", "math"} <= rare
    assert {"colour", "centre", "house"} <= everyday < common


def test_words_only_move_between_the_tiers():
    common, rare = tier("en-GB", "common"), tier("en-GB", "rare")
    assert common.isdisjoint(rare)
    assert common ^ tier("en", "common") == rare ^ tier("en", "rare")
    assert BRITISH.words("unlisted") == ENGLISH.words("unlisted")


def test_the_rest_is_english():
    assert BRITISH.dice("5x5") == ENGLISH.dice("5x5")
    assert BRITISH.define("colours") == ENGLISH.define("colours") != ()
    assert BRITISH.spelled("cafe") == "cafe"
    assert BRITISH.base_forms("wolves") == ("wolf",)
