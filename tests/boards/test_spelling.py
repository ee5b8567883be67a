import pytest

from boggle_tui.boards.spelling.reading import read_spelling
from boggle_tui.engine import InputError
from boggle_tui.language import catalogue
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.families import Families
from tests.engine.reading import FAULTS

WORDS = ENGLISH.words("everyday")
PAIRS = {"horse": "Pferd", "river": "Fluss", "cloud": "Wolke"}


@pytest.fixture
def notes():
    return []


@pytest.fixture
def read(tmp_path, notes):
    """Reads a list, and gives each entry as written with its clue."""

    def read(text, code="en", column=None, name="list.txt", encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        words = read_spelling(str(tmp_path / name), catalogue.language(code), notes.append, column)
        return dict(words.values())

    return read


def test_a_column_is_chosen_without_making_millions_of_rare_forms(read, monkeypatch):
    monkeypatch.setattr(Families, "forms", lambda families: pytest.fail("made every form"))
    assert read("dog\tpies\nriver\trzeka\nhouse\tdom\n", "pl")["rzeka"] == "river"


def test_a_turkish_word_that_comes_again_with_a_capital_is_one_word(read):
    assert list(read("Işık\nışık\nİnek\ninek\n", "tr")) == ["ışık", "inek"]


def table(row, top=""):
    return top + "".join(
        row.format(n=n, en=en, de=de) + "\n" for n, (en, de) in enumerate(PAIRS.items(), 1)
    )


@pytest.mark.parametrize(
    ("name", "code", "words", "clues", "column"),
    [
        ("two-languages.csv", "en", "horse river cloud bread chair", "Pferd", "1 (englisch)"),
        ("two-languages.csv", "de", "pferd fluss wolke brot stuhl", "horse", "2 (deutsch)"),
        ("id-column.csv", "es", "ventana cuchara puente", "window", "2 (Palabra_ES)"),
        ("anki-deck-column.txt", "en", "otter badger heron", "loutre", "3;"),
    ],
)
def test_a_table_gives_the_column_in_the_language(notes, name, code, words, clues, column):
    entries = read_spelling(str(FAULTS / name), catalogue.language(code), notes.append)
    assert list(entries) == words.split()
    assert entries[words.split()[0]].clue == clues
    assert f"took the words from column {column}" in notes[0]


def test_a_phrase_is_played_by_its_letters_and_kept_as_written():
    entries = read_spelling(str(FAULTS / "phrases.txt"), ENGLISH, pytest.fail)
    assert {word: entry.written for word, entry in entries.items()} == {
        "icecream": "ice cream",
        "couldnt": "couldn't",
        "xray": "x-ray",
        "bridge": "bridge",
    }


@pytest.mark.parametrize(
    ("row", "top"),
    [
        ("{en},{de}", ""),
        ("{de},{en}", ""),
        ("{en}, {de}", ""),
        ("{de}\t{en}", ""),
        ("{en}    {de}", ""),
        ("{de};{en};;", "sep=;\nVokabeln Unit 3;;;\n;;;\nDeutsch;Englisch;;\n"),
        ('"{n}","{en}","{de}"', '"Nr","Tier","Antwort"\n'),
        ("{en},{de}", "Nature,Natur\n"),
        ("| **{en}** | {de} |", "# Week 3\n\n| a | b |\n|:--|---|\n"),
        ("{en} - {de}", "Week 3\n"),
        ("{n}. {de} – {en}", ""),
        ("{n}.\t{en} = {de}", ""),
        ("- {en}: {de}", "Nature words\n\n"),
        ("the {en}\t{de}", ""),
        ("{en} (n.);noun;{de};I can see the {en}.", ""),
        ("I can see the {en}.\t{de}\t{en}", ""),
        ("Unit 1,{en},{de}", "Unit,Word,Translation\n"),
        (
            "x{n}\tcat\t<b>{en}</b>&nbsp;[sound:a.mp3]\t{de}",
            "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n",
        ),
    ],
)
def test_tables_as_people_write_them(read, row, top):
    assert read(table(row, top)) == PAIRS


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_a_table_as_windows_saves_it(read, encoding):
    text = "English;Français\nschool;l'école\nsummer;un été\nthe window;la fenêtre\n"
    expected = {"école": "school", "été": "summer", "fenêtre": "the window"}
    assert read(text, "fr", encoding=encoding) == expected


def test_translations_that_look_like_english_are_still_told_apart(read):
    assert list(read("pain,bread\nchat,cat\nmain,hand\nchien,dog")) == [
        "bread",
        "cat",
        "hand",
        "dog",
    ]


@pytest.mark.parametrize("mark", [": ", " - ", "\t", ","])
def test_a_definition_is_a_clue_and_keeps_its_commas(read, mark):
    clues = {
        "otter": "a sleek swimmer, with fur",
        "ice cream": "a cold sweet",
        "hen": "a farm bird",
    }
    assert read("\n".join(word + mark + clue for word, clue in clues.items())) == clues


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("horse,Pferd;river,Fluss;cloud,Wolke;", ["horse", "river", "cloud"]),
        ("to get up - aufstehen\nto look after - aufpassen", ["get up", "look after"]),
        ("zorbly - a small pet\nblicket - a red toy", ["zorbly", "blicket"]),
        ("Topic,Item\nanimal,horse\nplace,river", ["horse", "river"]),
        ("go,went,gehen\nsee,saw,sehen", ["go", "see"]),
        ("horse /hɔːs/ - Pferd\nriver [ˈrɪvə] - Fluss", ["horse", "river"]),
    ],
)
def test_the_words_are_told_from_what_stands_beside_them(read, text, words):
    assert list(read(text)) == words


def test_a_cell_may_have_what_a_dictionary_adds(read):
    text = "der Hund, -e;dog\nKatze, die;cat\ndas Haus (n.);house\ngehen, ging;go\nBaum;"
    assert list(read(text, "de")) == ["Hund", "Katze", "Haus", "gehen", "ging", "Baum"]


@pytest.mark.parametrize(
    "text",
    [
        "cat dog hen\nowl pig cow",
        "cat, dog, hen\nowl, pig, cow",
        "cat,dog\nhen,owl\npig,cow",
        "1. cat\t4. dog\n2. hen\t5. owl\n3. pig\t6. cow",
        "cat\tdog\then\nowl\tpig\tcow",
        "cat, dog, hen, owl\npig, cow",
        "cat, dog, hen, owl, pig, cow",
        "cat, dog; hen, owl; pig, cow",
        "Week 1: cat, dog, hen\nWeek 2: owl, pig, cow",
        "1\tcat\t4\tdog\n2\then\t5\towl\n3\tpig\t6\tcow",
        "1. cat   4. dog\n2. hen   5. owl\n3. pig   6. cow",
        "English\ncat\ndog\nhen\nowl\npig\ncow",
        '["cat", "dog", "hen", "owl", "pig", "cow"]',
    ],
)
def test_a_plain_list_gives_all_its_words(read, text):
    assert set(read(text)) == {"cat", "dog", "hen", "owl", "pig", "cow"}


def test_a_phrase_may_start_like_an_article(read):
    assert list(read("because\na lot\nfriend")) == ["because", "a lot", "friend"]


@pytest.mark.parametrize("column", ["2", "Deutsch", "deutsch"])
def test_a_column_is_chosen_by_number_or_name(read, column):
    entries = read(table("{en},{de}", "English,Deutsch\n"), column=column)
    assert entries == {de: en for en, de in PAIRS.items()}


@pytest.mark.parametrize("column", ["0", "3", "French", ""])
def test_a_column_that_is_not_there_is_refused_with_the_choices(read, column):
    with pytest.raises(InputError, match=r"choose from 1 \(English\), 2 \(Deutsch\)"):
        read(table("{en},{de}", "English,Deutsch\n"), column=column)


def test_a_plain_list_has_no_second_column(read):
    with pytest.raises(InputError, match="has no columns"):
        read("cat\ndog", column="2")


def test_a_list_may_have_2000_different_words(read):
    assert list(read("\n".join(WORDS[:2000] * 2))) == WORDS[:2000]


def test_a_longer_list_is_refused_and_nothing_is_written(boggle, tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(WORDS[:2001]))
    outcome = boggle("sheet", "--with", tmp_path / "list.txt", "-o", tmp_path / "week.html")
    assert outcome.status == 2
    assert "2,001 spelling words, more than the limit of 2,000; split the list" in outcome.err
    assert not (tmp_path / "week.html").exists()


def test_a_russian_table_in_its_old_code_page(read):
    text = "English;Русский\ncat;кошка\nsomebody;кто-то\n"
    assert read(text, "ru", encoding="cp1251") == {"кошка": "cat", "кто-то": "somebody"}


@pytest.mark.parametrize(
    "text",
    [
        "Artikel;Wort;Plural;Englisch\nder;Hund;Hunde;dog",
        "der;Hund;Hunde;dog\ndie;Katze;Katzen;cat\ndas;Pferd;Pferde;horse",
        "Der;Hund;die Hunde;dog\nDie;Maus;die Mäuse;mouse\nDer;Vogel;die Vögel;bird",
        "Hund;-e;dog\nKatze;-n;cat\nKind;-er;child",
        "Hund;pet;dog\nKatze;pet;cat\nKuh;farm;cow\nSchaf;farm;sheep",
    ],
)
def test_articles_forms_and_repeated_values_are_no_clues(read, text):
    assert read(text, "de")["Hund"] == "dog"


def test_another_languages_articles_are_no_clues(read):
    assert read("der;Hund;dog\ndie;Katze;cat\ndas;Pferd;horse")["dog"] == "Hund"


@pytest.mark.parametrize(("encoding", "is_doubted"), [("cp1251", True), ("utf-8", False)])
def test_the_clues_column_is_named_and_a_clue_in_a_code_page_is_shown(
    tmp_path, notes, encoding, is_doubted
):
    (tmp_path / "list.csv").write_text("Word;Clue\ncat;кошка\ndog;собака\n", encoding)
    read_spelling(str(tmp_path / "list.csv"), ENGLISH, notes.append, clues=True)
    said = "\n".join(notes)
    assert "took the clues from column 2 (Clue)" in said
    assert ("the clue to cat was read as 'êîøêà'; if that looks wrong" in said) == is_doubted


def test_a_first_word_that_may_be_a_title_is_kept_with_a_remedy(read, notes):
    assert list(read("Animals\ncat\ndog")) == ["Animals", "cat", "dog"]
    assert notes[0].endswith("read 'Animals' as a word; if it is a title, put a colon after it")
    assert list(read("Animals:\ncat\ndog")) == ["cat", "dog"]


def test_a_list_of_phrases_is_split_with_a_remedy(read, notes):
    assert "ice" in read("ice cream\nbus stop\nschool")
    assert notes[0].endswith("join its words with _, as in ice_cream")
    assert list(read("ice_cream\nbus_stop\nschool")) == ["ice cream", "bus stop", "school"]
