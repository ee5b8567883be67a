import codecs
from itertools import product
from random import Random

from boggle_tui.engine import Lexicon, load_words
from boggle_tui.engine.shipped import data_text

TEXTS = ["".join(letters) for length in range(4) for letters in product("abñ", repeat=length)]


def test_is_a_sorted_set_of_its_words():
    rng = Random(1)
    for count in range(30):
        words = rng.choices(TEXTS, k=count)
        lexicon = Lexicon(iter(words))
        assert list(lexicon) == sorted(set(words))
        assert len(lexicon) == len(set(words))
        for text in TEXTS:
            assert (text in lexicon) == (text in words)


def test_holds_nothing_but_text():
    assert None not in Lexicon(["cat"])


def test_the_rare_tier_comes_on_request_and_the_unlisted_never():
    common, both = load_words(), load_words(rare=True)
    assert "colour" not in common
    assert all(word in both for word in ("color", "colour"))
    unlisted = codecs.decode(data_text("en/unlisted.rot13.txt"), "rot13").split()
    assert not any(word in both for word in unlisted)


def test_a_file_is_the_whole_list(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("Café\nAño\n", encoding="utf-8")
    assert list(load_words(path, rare=True)) == ["ano", "cafe"]
    assert list(load_words(path, keep="ñ")) == ["año", "cafe"]


def test_a_file_that_is_not_unicode_is_read_in_the_given_code_page(tmp_path):
    (tmp_path / "words.txt").write_bytes("кот\nдом\n".encode("cp1251"))
    notes = []
    words = load_words(tmp_path / "words.txt", warn=notes.append, code_page="Windows-1251")
    assert list(words) == ["дом", "кот"]
    assert len(notes) == 1
