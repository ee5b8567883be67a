from random import Random
from unicodedata import normalize

import pytest

from boggle_tui.engine.spelling import Alphabet, is_word


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("text", "letters", "folded"),
    [
        ("CAFÉ", "", "cafe"),
        ("Año", "", "ano"),
        ("AÑORÓ", "ñ", "añoro"),
        ("Straße", "", "strasse"),
        ("STRAẞE", "ß", "straße"),
        ("Œuvre Ærø łódź", "", "oeuvre aero lodz"),
        ("Ærø", "æø", "ærø"),
        ("ΛΌΓΟΣ λόγος ΐ", "", "λογοσ λογοσ ι"),
        ("İzmir KIZ kız", "", "izmir kiz kiz"),
        ("İzmir KIZ", "ı", "izmir kız"),
        ("KIZ", "ı", "kız"),
        ("ЁЖ мой за\u0301мок їжак", "", "еж мой замок їжак"),
        ("ЁЖ", "ёж", "ёж"),
        ("tiếng", "ê", "tiêng"),
        ("किताब がっこう 한글", "", "किताब がっこう 한글"),
        ("שָׁלוֹם", "", "שלומ"),
        ("ﬁne ＣＡＴ", "", "fine cat"),
        ("[/] ½ ≠ ™ \x1b", "", "[/] ½ ≠ ™ \x1b"),
    ],
)
def test_fold(text, letters, folded, form):
    assert Alphabet().with_faces(letters).fold(normalize(form, text)) == folded


@pytest.mark.parametrize("letters", ["", "ñ", "ıç", "ßä"])
def test_folding_twice_changes_nothing_more(letters):
    fold, rng = Alphabet().with_faces(letters).fold, Random(1)
    characters = rng.sample([chr(code) for code in range(0x530)], 0x530)
    for at in range(0, len(characters), 8):
        once = fold("".join(characters[at : at + 8]))
        assert fold(once) == once


def test_the_case_rule_is_data():
    assert Alphabet(case_pairs=(("I", "ı"),)).lower("KIZ İl") == "kız il"
    assert Alphabet().lower("KIZ") == "kiz"


def test_a_languages_stand_in_gives_way_to_a_die_that_has_the_letter():
    german = Alphabet(stand_ins=(("ä", "ae"), ("ö", "oe")))
    assert german.fold("SCHO\u0308N Bär") == "schoen baer"
    assert german.with_faces(["ö"]).fold("SCHO\u0308N Bär") == "schön baer"


def test_the_letters_that_faces_add_are_sorted_and_single():
    assert Alphabet("ñ").with_faces(["ñ", "qu", "#", "äu"]).own_letters == "äñ"


def test_a_word_may_carry_vowel_signs_but_no_other_signs():
    assert all(map(is_word, ["cat", "ёж", "किताब"]))
    assert not any(map(is_word, ["", "it's", "é1", "\u0301a"]))
