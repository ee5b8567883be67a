import itertools

import pytest

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.word_file import read_words
from boggle_tui.engine.spelling import Alphabet
from tests.engine.reading import FAULTS

WORDS = ["cat", "dog", "bird", "ox"]


def each(form, case=str.lower):
    return "\n".join(form.format(word=case(word), n=n) for n, word in enumerate(WORDS, 1))


@pytest.fixture
def read(tmp_path, notes):
    def read(text, keep="", name="words.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return list(
            dict.fromkeys(
                read_words(tmp_path / name, Alphabet().with_faces(keep), warn=notes.append)
            )
        )

    return read


@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
@pytest.mark.parametrize(
    "form",
    [
        "{word}",
        "  {word} \n",
        "{word}\n{word}",
        '"{word}",\n,',
        "{word} # a note",
        "{word}%",
        "{word} {n}00",
        "{word},{n}",
        '"{word}";"1.234,{n}"',
        "{word}\t1.5e-0{n}",
        "{n}\t{word}\t{n}00",
        "{n}. {word}",
        "{n}){word}",
        "{n},{word}",
        "- {word}",
        "• {word}",
        "#{n} {word}",
        "●{word}",
        *(mark + "\t{word}" for mark in ["\uf0b7", "o", "▪", "§", "A.", "(b)", "iii.", "XIV)"]),
        "o\t{word}\tan animal",
        "{word}\t1. an animal 2. a pet",
        "{word}/SM",
        "{word}\tan animal, of a kind",
        "{word}: an animal, or a word for one",
        "{word} - an animal",
        "{n}. {word} (noun): an animal",
        '{word},"an animal,\nof a kind",{n}',
        "{word}/sdg",
    ],
)
def test_forms_of_a_line(read, notes, form, case):
    assert read(each(form, case)) == WORDS
    assert notes == []


@pytest.mark.parametrize(
    "text",
    [
        "cat dog bird ox",
        "Cat, Dog, Bird, Ox.",
        "cat,dog\nbird,ox",
        "cat,dog\ncat,dog\ncat,dog\ncat,dog\nbird,ox",
        "Words: cat dog bird ox",
        "cat; dog\nbird; ox",
        "cat\tdog\tbird\nox",
        "1. cat\t2. dog\n3. bird\t4. ox",
        "1.\tcat\t3.\tdog\n2.\tbird\t4.\tox",
        "1\tcat\t3\tdog\n2\tbird\t4\tox",
        "1,cat,3,dog\n2,bird,4,ox",
        "a.\tcat\tc.\tdog\nb.\tbird\td.\tox",
        "• cat\t• dog\n• bird\t• ox",
        "#1 cat\t#3 dog\n#2 bird\t#4 ox",
        "1. cat\ta pet\t3. dog\ta hound\n2. bird\ta flier\t4. ox\ta bull",
        "cat\nDOG\nbIRD\nox",
        "Week 1: cat, dog\nWeek 2: bird, ox",
        '["cat", "dog", "bird", "ox"]',
        '{"cat": 1, "dog": 1, "bird": 1, "ox": 1}',
        "CAT a small animal [n -S]\nDOG to follow\nBIRD (SCOTS) A GIRL\nOX a bovine",
    ],
)
def test_forms_of_a_list(read, notes, text):
    assert read(text) == WORDS
    assert notes == []


@pytest.mark.parametrize(
    "body",
    [each("{word}"), each("{word}", str.title), each("{n}. {word}"), "cat, dog, bird, ox"],
)
@pytest.mark.parametrize(
    "top",
    ["4", "Week 3 Spelling Words", "my word list", "Farm animals", "Animals:", "Words", "Unit 3"],
)
def test_a_title_is_skipped_with_a_note(read, notes, top, body):
    assert read(f"{top}\n{body}") == WORDS
    assert len(notes) == 1
    assert f"words.txt: skipped 1 as a heading (line 1: '{top}')" in notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "word,count\n" + each("{word},{n}"),
        "word count\n" + each("{word} {n}"),
        "english;uses\n" + each("{word};{n}"),
        "Pets\n\nnote,Word\n" + each("tame,{word}"),
        "Word\tDefinition\n" + each("{word}\tan animal"),
        "| word | meaning |\n|---|---|\n" + each("| {word} | an animal |"),
        "No.,Word,No.,Word\n1,cat,3,dog\n2,bird,4,ox",
        "Word,Meaning,Word,Meaning\ncat,a pet,dog,a hound\nbird,a flier,ox,a bull",
        "Name,Word\n" + each("Anna,{word}", str.title),
        "List,Spelling\nPets,cat\nPets,dog\nFarm,bird\nFarm,ox",
        "Word,Plural\n" + each("{word},{word}s"),
        "4 words\n" + each("{word}"),
        "ENABLE word list\n" + each("{word}"),
        "list of words\ncat dog\nbird ox",
        "4\n" + each("{word}/ms po:noun"),
        "Farm animals\n\nWord\n" + each("{word}"),
        "Animals\n\n" + each("{word}", str.title),
        "Animals\n" + each("{n}. {word}", str.title),
        "Name: ______\nWeek 1\nCat\nDog\nChallenge Words\nBird\nOx",
    ],
)
def test_headers(read, notes, text):
    assert read(text) == WORDS
    assert "as a heading" in notes[0]


@pytest.mark.parametrize(
    "text", ["word\ncat", "word,5\ncat,3", "word 5\ncat 3", "word, cat", "word: a unit\ncat: a pet"]
)
def test_word_is_a_word_too(read, text):
    assert read(text) == ["word", "cat"]


def test_word_is_no_header_below_other_rows(read):
    assert read("cat\ta pet\nword\tunit\nox\ta tame bull") == ["cat", "word", "ox"]


def test_word_heads_a_spreadsheet_of_one_column(read):
    assert read("word\ncat\ndog", name="list.csv") == ["cat", "dog"]


def test_whatever_is_skipped_is_counted(read, notes):
    text = "cat\nParis\ncat's\ndog’s\nx-ray\nb2b\ndog\n" + "a" * 101
    assert read(text) == ["cat", "dog"]
    [note] = notes
    assert '2 with an apostrophe (line 3: "cat\'s")' in note
    assert "1 as a name (line 2: 'Paris')" in note
    for count in ["1 with a hyphen", "1 with digits or signs", "1 of more than 100 letters"]:
        assert count in note


@pytest.mark.parametrize(
    ("text", "words", "note"),
    [
        ("cat\tgato\ndog\tperro", "cat dog", "read 2 as a word, a tab and a definition (line 1"),
        ("cat\nice cream\ndog\nox\nyak\nemu", "cat ice cream dog ox yak emu", "as several words"),
        ("cat,a pet\nox,a tame bull", "cat ox", "2 as a word and its definition"),
        ("cat,noun\nox,noun\nyak,noun", "cat ox yak", "3 as a word and its definition"),
        ("Monday: cat, hat\nTuesday: bed", "cat hat bed", "2 as a label and its words (line 1"),
        ("Short a: cat, hat\nLong o: boat; road", "cat hat boat road", "2 as a label"),
        ('"Monday: cat"," hat"\n"Friday: bed"," red"', "cat hat bed red", "2 as a label"),
        ("Monday: cat\that\tmap\nFriday: bed\tred", "cat hat map bed red", "2 as a label"),
        ("because\xa0 I stayed in.\nfriend\xa0 a pal", "because friend", "2 as a word and its"),
        ("Nouns - cat, ice cream, map", "cat ice cream map", "1 as a label"),
        ("cat: feline, pet\nox: a bull", "cat ox", "1 as a word and its definition (line 1"),
        ("Cat: a pet\nOx: a bull\nBig: large, huge", "cat ox big", "definition (line 3"),
        ("Monday: cat hat\nFriday: bed red", "monday friday", "2 as a word and its definition"),
        ("apple (n.) a fruit\nrun (v.) to move fast", "apple run", "2 as a word and its"),
        ("1. because  I stayed in.\n2. friend  a pal", "because friend", "2 as a word and its"),
        ("friend She is my friend.\nox The ox pulls.", "friend ox", "2 as a word and its"),
        ("1,cat,90,gato\n2,run,80,correr", "cat run", "2 for column 2 alone (line 1"),
        ("cat\nDOG a pet\nox", "cat dog ox", "1 as a word and its definition"),
        ("word,count\ncat,1\n,2", "cat", "skipped 1 as a heading (line 1: 'word,count'), 1 with"),
    ],
)
def test_a_doubtful_reading_is_mentioned(read, notes, text, words, note):
    assert read(text) == words.split()
    assert note in notes[0]


def test_a_dictionary_loses_its_names_and_abbreviations(read):
    common = ["".join(letters) for letters in itertools.product("abcdefghij", repeat=3)]
    assert read("\n".join(["Aaron", "Bob", "Cy", "McCoy", "NATO", *common])) == common


def test_german_nouns_are_no_names():
    words = read_words(FAULTS / "german-nouns.dic", Alphabet(), warn=len, capitals_mark_names=False)
    assert words == ["hase", "nase", "sehen", "lesen", "essen", "sagen", "nah", "als"]


def test_a_long_frequency_list(read):
    common = ["".join(letters) for letters in itertools.product("abcdefg", repeat=3)]
    assert read("".join(f"{word} 12\n" for word in common)) == common


def test_accents_fold_unless_kept(read):
    assert read("mere\nmère\ncafe\u0301\naño") == ["mere", "cafe", "ano"]
    assert read("AÑO\nCAFÉ", keep="ñ") == ["año", "cafe"]
    assert read("дом\nМосква\nмой\nकिताब") == ["дом", "мой", "किताब"]


@pytest.mark.parametrize("text", ["", "\n\n", "# nothing", "12\n13", "it's", "word,count\n"])
def test_no_usable_word(read, text):
    with pytest.raises(InputError, match=r"words\.txt: no usable word"):
        read(text)


@pytest.mark.parametrize("name", ["enable2k.txt", "dictionary-yawl.txt", "dictionary-16q.txt"])
def test_published_clean_lists(shared, name):
    path = shared / "sets" / name
    assert read_words(path, Alphabet(), warn=pytest.fail) == path.read_text().lower().split()


@pytest.mark.parametrize(
    ("name", "present", "absent"),
    [
        ("words-2of12inf.txt", "abandonments", "abandonments%"),
        ("words-frequency.txt", "you", "don"),
        ("words-tabs.dic", "abacus", "52890"),
    ],
)
def test_published_lists(shared, notes, name, present, absent):
    words = read_words(shared / "files" / name, Alphabet(), warn=notes.append)
    assert present in words
    assert absent not in words
    assert 280 <= len(words) <= 300


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1. cat\t3. dog\n2. ox\t4. ice cream", "cat dog ox ice cream"),
        ("1. cat\t3. guinea pig\n2. ox\t4. ice cream", "cat guinea pig ox ice cream"),
        ("1. cat  3. guinea pig\n2. ox  4. ice cream", "cat guinea pig ox ice cream"),
        ("cat\tdog\tyak\nox\temu\tguinea pig", "cat dog yak ox emu guinea pig"),
        ('word,count\n"cat\ndog",1\nox,2', "cat dog ox"),
        ("1,cat,4,dog\n2,ox,5,emu\n3,yak", "cat dog ox emu yak"),
        ("1\tcat\t4\tdog\n2\tox\t\t\n3\tyak\t\t", "cat dog ox yak"),
        ("1\tcat\t4\tdog\n2\tox\n3\tyak", "cat dog ox yak"),
    ],
)
def test_a_list_in_columns_keeps_its_right_half(read, text, words):
    assert read(text) == words.split()
