import json

import pytest

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.word_layouts import entries_in


def read(text):
    return entries_in(text, "words.txt")


# What docs/files.md lists: how it is written, its words, and whether it gets a note.
@pytest.mark.parametrize("copies", [1, 3])
@pytest.mark.parametrize(
    ("line", "words", "noted"),
    [
        *(
            (line, "cat dog", False)
            for line in [
                *("cat dog", "cat, dog", "Week 1: cat, dog", '["cat", "dog"]'),
                *("1. cat 2. dog", "1,cat,2,dog"),
            ]
        ),
        *((line, "cat dog", True) for line in ["Monday: cat, dog", "Short a: cat, dog"]),
        *(
            (line, "cat", True)
            for line in [
                *("cat: feline, pet", "cat (n.) a pet", "cat The cat sat."),
                *("cat  a small pet", "cat\tgato"),
            ]
        ),
        *(
            (line, "cat", False)
            for line in [
                *("A. cat", "iv. cat", "#1 cat", "• cat", "\uf0b7\tcat", "1. cat", "- cat"),
                *("cat 120", "cat,120", "cat/SM", "cat/S", "cat%", "cat (noun)", "cat # a pet"),
                *("cat: a pet", "cat - a pet", "CAT a pet", "cat\ta pet"),
            ]
        ),
        ("cat\tdog\then", "cat dog hen", False),
        ("ice cream", "ice cream", False),
        ("cat/cats", "cat cats", False),
        ("cat/SM: a pet", "cat", False),
        ("cat(s)", "cat cats", True),
    ],
)
def test_documented_forms(line, words, noted, copies):
    found = read("\n".join([line] * copies))
    assert [word.lower() for word in found.words] == words.split() * copies
    assert found.headings == []
    assert any(found.doubts.values()) == noted


@pytest.mark.parametrize("at", range(4))
@pytest.mark.parametrize("form", ["{} {}", "{}: {}", "{} - {}", "{}\t{}"])
@pytest.mark.parametrize(
    "definition",
    ["a word on a list", "a pet : CATLIKE, CATTY", "as in:", "see Week 2, unit 3", "the # sign"],
)
def test_no_line_of_a_glossary_changes_its_layout(at, form, definition):
    entries = [("COT", "a narrow bed"), ("DOG", "a pet that barks"), ("HEN", "a bird")]
    entries.insert(at, ("LIST", definition))
    found = read("\n".join(form.format(*entry) for entry in entries))
    assert found.words == [word for word, _ in entries]
    assert found.headings == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Cat Dog List Grade Word", "Cat Dog List Grade Word"),
        ("CAT DOG\nWORD LIST\nHEN OX", "CAT DOG WORD LIST HEN OX"),
        (
            "Week 3\nMonday: cat, hat\nTuesday: bed red\nWeek 4\nBonus words: ox",
            "cat hat bed red ox",
        ),
        ("cat (n.) a pet\nrun to move fast\nWeek 2\nox (n.) a bull", "cat run ox"),
        ("3\n\tMade by hand\n# no fee\n/ no promise\nHaus/N\nals\nrot/A po:adj", "Haus als rot"),
        ("cat 120\nlist 30\nWeek 7", "cat list Week"),
        ("Cat (noun)\nList (noun)\nWord ____", "Cat List Word"),
        ("Year 2 - Autumn term\nName: ____ Date: ____\nCat\nDog", "Cat Dog"),
        ("/ no fee\ncasa/S\ncane/S", "casa cane"),
        ("Cat/Cats\nox / oxen\nto/too/two", "Cat Cats ox oxen to too two"),
        ("1. box(es)\n2. fly(ies)\n3. dog (s)", "box boxes fly flies dog dogs"),
        ("colo(u)r\n(un)tie\nrun(v)", "color colour tie untie run"),
        ("walk(ed/ing)\nchild(children)", "walk walked walking child children"),
    ],
)
def test_lines(text, words):
    assert read(text).words == words.split()


@pytest.mark.parametrize("mark", [",", ";", "\t", " | "])
@pytest.mark.parametrize(
    "header", ["#,Word,Type", "Item #,Word,Type", "#,English,Spanish", "Week 3,,\nNo,Word,Type"]
)
def test_a_header_is_no_comment(header, mark):
    found = read(f"# mine\n{header}\n1,friend,amigo\n2,dog,perro".replace(",", mark))
    assert found.words == ["friend", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "# Word,Type\nfriend,thing\ndog,animal",
        "friend/SM,120\ndog/S,30",
        "1,friend,noun\n2,dog,verb",
        'Word,Example sentence\nfriend,"My # one, friend."\ndog,A dog ran.',
    ],
)
def test_tables(text):
    assert read(text).words == ["friend", "dog"]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "value",
    [
        [{"id": 1, "definition": "pet", "Word": "cat"}, {"id": 2, "Word": "dog"}],
        [{"en": "cat", "es": "gato"}, {"en": "dog", "es": "perro"}],
        [{"week": 1, "words": ["cat"]}, {"week": 2, "words": ["dog"]}],
        [{"cat": "a pet"}, {"dog": "a hound"}],
        [["cat", 1], ["dog", 2]],
        [["cat", "a pet"], ["dog", "a hound"]],
        ["cat", 3, None, "dog"],
        {"title": "Pets", "words": [{"word": "cat"}, {"word": "dog"}]},
        {"data": {"words": ["cat", "dog"]}},
        {"week1": ["cat"], "week2": ["dog"]},
        {"indoors": ["cat"], "outdoors": ["dog"]},
        {"cat": ["a pet"], "dog": ["a hound"]},
        {"cat": {"pos": "noun"}, "dog": {"pos": "noun"}},
        {"cat": "a pet", "dog": "a hound"},
        {"1": "cat", "2": "dog"},
    ],
)
def test_json(value, indent):
    assert read(json.dumps(value, indent=indent)).words == ["cat", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        '{"word": "cat"}\n{"word": "dog"}',
        "const words = [\n'cat',\n'dog',\n];",
        '```json\n// pets\n[{"word": "cat"}, {"word": "dog"}]\n```',
    ],
)
def test_near_json(text):
    assert read(text).words == ["cat", "dog"]


def test_a_word_among_flags_is_not_dropped_in_silence():
    found = read("cat/s\ndog/s\ngoose/geese")
    assert found.doubts == {"as a word and its flags": ["goose/geese"]}


def test_broken_json_is_refused():
    with pytest.raises(InputError, match=r"words.txt: not valid JSON .*line 2"):
        read('[{"word": "cat"},\n{"word": "dog"')
