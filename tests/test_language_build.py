"""The steps of scripts/data/build_languages.py that need no package."""

import pytest

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.families import Families, Inflection
from boggle_tui.language.files import list_text
from scripts.data.language_build.corrections import WordCorrections, adult_forms, with_families
from scripts.data.language_build.dice import derive_dice
from scripts.data.language_build.glosses import gloss
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.source import Family
from scripts.data.language_build.writing import write_families, write_list

AFFIXES = """
NEEDAFFIX !
FORBIDDENWORD %
SFX S Y 2
SFX S 0 s [^z]
SFX S z ces z
SFX C Y 1
SFX C r ción/S r
PFX d Y 1
PFX d 0 des .
"""


def family(*forms):
    return Family(forms[0], frozenset(forms))


def test_hunspell_entries_expand_into_families():
    hunspell = Hunspell(AFFIXES, "5\nluz/S\ncrear/Cd\nmal/S\nmals/%\ntijera/S!\nLima/S\n")
    entries = [it for entry in hunspell.entries() for it in hunspell.with_prefixes(entry)]
    assert [it for entry in entries for it in hunspell.families(entry, derivations="C")] == [
        family("luz", "luces"),
        family("crear"),
        family("creación", "creacións"),
        family("descrear"),
        family("descreación", "descreacións"),
        family("mal"),
        Family("tijera", frozenset({"tijeras"})),
    ]
    assert hunspell.names() == {"lima"}


@pytest.mark.parametrize("name", ["words.xz", "words.rot13.txt", "words.txt"])
def test_a_list_reads_back_as_it_was_written(name, tmp_path):
    words = ["été", "étés", "eta", "Haus"]
    write_list(tmp_path / name, words)
    assert list_text(str(tmp_path / name)).split() == words


def test_families_read_back_even_with_no_stem_in_common(tmp_path):
    write_families(tmp_path / "families.xz", [family("œil", "yeux"), family("été", "étés")])
    families = Families(str(tmp_path / "families.xz"), Alphabet())
    assert sorted(families.forms()) == ["ete", "etes", "oeil", "yeux"]
    assert list(families.readings("yeux")) == [Inflection("yeux", "œil")]


def test_corrections_name_families_in_short_and_unlist_them_whole(tmp_path):
    path = tmp_path / "corrections.tsv"
    path.write_text("# A comment\nfamily\tperla,-e gatto,gatti,+ne\nunlist\ttngg*\n")
    corrections = WordCorrections(path)
    assert corrections.families()[0] == family("perla", "perle")
    unlisted = with_families(corrections.words("unlist"), corrections.families())
    assert unlisted == {"gatto", "gatti", "gattone"}


def test_an_adult_family_leaves_a_form_to_a_more_frequent_headword():
    families = [family("mamar", "mama", "maman", "mamo"), family("mamá"), family("mamo")]
    zipfs = {"mamar": 3, "mamá": 5, "mamo": 2}
    assert adult_forms({"mamar"}, families, zipfs.get, Alphabet()) == {"mamar", "maman", "mamo"}
    assert adult_forms({"mama"}, families, zipfs.get, Alphabet()) == {"mama"}
    assert adult_forms({"m*r"}, families, zipfs.get, Alphabet()) == {"mamar", "maman", "mamo"}


def test_a_mistyped_correction_is_named_by_its_line(tmp_path):
    (tmp_path / "corrections.tsv").write_text("common\tcasa\ncommon casa\n")
    with pytest.raises(SystemExit, match="line 2"):
        WordCorrections(tmp_path / "corrections.tsv")


def test_dice_follow_the_short_words_letters():
    faces = "".join(derive_dice(["tata", "que", "xxxxxxxx"], 7, Alphabet()))
    assert {letter: faces.count(letter) for letter in faces} == {"A": 14, "T": 14, "E": 7, "Q": 7}


@pytest.mark.parametrize(
    ("senses", "expected"),
    [
        ("Saison (chaude) de l’année. Elle suit le printemps. | Autre", "Saison de l’année"),
        ("Variante de | Un vilain mot | Petit outil.", "Petit outil"),
        ("Outil " + "très " * 9 + "long, qui " + "sert " * 30, "Outil " + "très " * 9 + "long"),
        ("Grand félin, (Panthera leo), d’Afrique", "Grand félin, d’Afrique"),
        ("(Vieilli) ou (Rare) Tête | Personne qui commande", "Personne qui commande"),
        (
            "Mammifère carnivore domestique, apparenté au " + "loup " * 30,
            "Mammifère carnivore domestique",
        ),
        ("Promesse par laquelle deux amis, qui " + "jouent " * 20 + "bien, s’engagent", None),
        ("mot " * 50 + "| Sens rare", None),
    ],
)
def test_a_gloss_is_the_first_short_whole_and_fit_sense(senses, expected):
    assert gloss(senses, lambda text: "vilain" not in text) == expected
