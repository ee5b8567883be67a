from boggle_tui.language.catalogue import language
from boggle_tui.language.english import ENGLISH
from tests.language.tiers import folded, tier

BRITISH, BRAZILIAN = language("en-GB"), language("pt-BR")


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


def test_brazilian_words_are_the_common_ones():
    common = tier("pt-BR", "common")
    assert folded("pt", "ônibus trem celular fato ato suco xícara time equipe pacto") <= common
    assert folded("pt", "facto equipa autocarro registo óptimo").isdisjoint(common)
    assert "facto" in BRAZILIAN.listed()


def test_a_word_is_shown_as_brazil_spells_it_unless_its_accent_was_typed():
    assert BRAZILIAN.spelled("genio") == "gênio"
    assert BRAZILIAN.spelled("genio", "génio") == "génio"
    assert BRAZILIAN.define("genio")[0].lemma == "gênio"


def test_brazilian_children_know_their_own_words():
    assert folded("pt", "ônibus suco sorvete") <= tier("pt-BR", "children")
    assert tier("pt-BR", "children") < tier("pt-BR", "common")


def test_the_rest_is_portuguese():
    assert BRAZILIAN.dice("4x4") == language("pt").dice("4x4")
    assert BRAZILIAN.words("unlisted") == language("pt").words("unlisted")
    assert BRAZILIAN.find_file("daily.tsv") == "pt/daily.tsv"


def test_british_spellings_follow_the_english_corrections():
    assert {"weatherise", "eviller", "costumire"} <= tier("en-GB", "rare")
    assert {"cuppa", "wellies", "brolly", "marginalised", "covid"} <= tier("en-GB", "common")
    assert tier("en-GB", "adult") & tier("en-GB", "common") <= tier("en", "common")
    assert "coloureds" in tier("en-GB", "unlisted")


def test_every_common_british_word_is_defined():
    assert [
        it for it in tier("en-GB", "common") - tier("en", "common") if not BRITISH.define(it)
    ] == []


def test_childrens_words_are_spelled_the_british_way():
    children = tier("en-GB", "children")
    assert {"colour", "mum", "grey", "hen"} <= children <= tier("en-GB", "common")
    assert children.isdisjoint({"color", "mom", "gray", "beer"})
