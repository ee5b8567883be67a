import pytest

from boggle_tui.play.definitions import Sense, define


def lemmas(word):
    return {sense.lemma for sense in define(word)}


def test_a_sense_has_its_headword_its_part_and_a_gloss():
    assert define("ewe") == (Sense("ewe", "n.", "female sheep"),)
    assert define("EWE") == define("ewe")


@pytest.mark.parametrize(
    ("word", "lemma", "part", "said"),
    [
        ("wolves", "wolf", "n.", "packs"),
        ("ran", "run", "v.", "walk"),
        ("shaves", "shave", "v.", "razor"),
        ("mice", "mouse", "n.", "rodent"),
        ("tinier", "tiny", "adj.", "small"),
        ("skied", "ski", "v.", "skis"),
        ("stopped", "stop", "v.", "halt"),
        ("worked", "work", "v.", "work"),
        ("firemen", "fireman", "n.", "fire"),
        ("oxen", "ox", "n.", "bull"),
        ("apps", "app", "n.", "program"),
    ],
)
def test_an_inflection_has_the_sense_of_its_base(word, lemma, part, said):
    glosses = [sense.gloss for sense in define(word) if (sense.lemma, sense.part) == (lemma, part)]
    assert len(glosses) == 1
    assert said in glosses[0]


def test_a_word_has_its_own_senses_and_its_bases_with_the_most_used_first():
    assert [sense[:2] for sense in define("saw")] == [("see", "v."), ("saw", "n."), ("saw", "v.")]


@pytest.mark.parametrize(
    ("word", "lemma", "part"),
    [
        ("who", "who", "pron."),
        ("his", "his", "pron."),
        ("the", "the", "art."),
        ("are", "be", "v."),
        ("was", "be", "v."),
        ("has", "have", "v."),
        ("ate", "eat", "v."),
    ],
)
def test_a_small_word_is_no_acronym_name_or_symbol(word, lemma, part):
    assert [sense[:2] for sense in define(word)] == [(lemma, part)]


@pytest.mark.parametrize(
    ("word", "lemma"),
    [
        ("hating", "hate"),
        ("feed", "feed"),
        ("hoping", "hope"),
        ("singed", "singe"),
        ("vases", "vase"),
        ("seed", "seed"),
        ("news", "news"),
        ("owner", "owner"),
        ("offer", "offer"),
        ("forest", "forest"),
        ("thing", "thing"),
        ("pass", "pass"),
        ("resin", "resin"),
        ("unless", "unless"),
    ],
)
def test_no_false_base_is_invented(word, lemma):
    assert lemmas(word) == {lemma}


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("ass", "donkey"),
        ("fairy", "magic"),
        ("pansy", "plant"),
        ("larch", "conifer"),
        ("moon", "circles the earth"),
        ("bald", "hair"),
        ("queen", "woman"),
        ("chi", "Greek letter"),
        ("home", "where one lives"),
        ("tae", "Scots"),
        ("eth", "letter"),
        ("ait", "island"),
        ("aits", "island"),
    ],
)
def test_the_first_sense_is_the_one_a_player_expects(word, said):
    assert said in define(word)[0].gloss


def test_a_thing_of_which_there_is_one_keeps_its_sense():
    assert "Ursa Minor" in define("polestar")[0].gloss


@pytest.mark.parametrize(
    ("word", "ending"),
    [("ivory", "elephants and walruses"), ("visa", "the country issuing it")],
)
def test_a_long_gloss_is_not_cut_in_mid_thought(word, ending):
    assert define(word)[0].gloss.endswith(ending)


@pytest.mark.parametrize(
    ("word", "gloss", "root"),
    [
        ("adeptly", "in an adept way", "adept"),
        ("bossiness", "the quality of being bossy", "bossy"),
        ("quilter", "someone or something that quilts", "quilt"),
        ("retype", "to type again", "type"),
        ("nontrivial", "not trivial", "trivial"),
    ],
)
def test_a_derived_word_is_glossed_by_rule_and_then_by_its_root(word, gloss, root):
    own, its_root = define(word)
    assert own.gloss == gloss
    assert its_root.lemma == root


@pytest.mark.parametrize(
    ("word", "lemma"),
    [("retyped", "retype"), ("bookmarked", "bookmark"), ("renewables", "renewable")],
)
def test_a_form_that_wordnet_lacks_leads_to_its_base(word, lemma):
    assert lemmas(word) == {lemma}


@pytest.mark.parametrize("text", ["", "xqzzy", "wol", "ewe\t", "ewe\newer", "[/]", "é", "\ud800"])
def test_what_is_no_word_has_no_senses(text):
    assert define(text) == ()


def test_a_word_has_three_senses_at_most():
    assert len(define("well")) == 3
