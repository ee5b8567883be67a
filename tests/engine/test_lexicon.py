import codecs

from hypothesis import given
from hypothesis import strategies as st

from boggle_tui.engine import Lexicon, load_words
from boggle_tui.engine.shipped import data_text

texts = st.text("abñ", max_size=3)


@given(st.lists(texts), texts)
def test_is_a_sorted_set_of_its_words(words, text):
    lexicon = Lexicon(iter(words))
    assert list(lexicon) == sorted(set(words))
    assert len(lexicon) == len(set(words))
    assert (text in lexicon) == (text in words)
    assert set(lexicon.starting_with(text)) == {word for word in words if word.startswith(text)}


def test_holds_nothing_but_text():
    assert None not in Lexicon(["cat"])


def test_the_rare_tier_comes_on_request_and_the_unlisted_never():
    common, both = load_words(), load_words(rare=True)
    assert "colour" not in common
    assert all(word in both for word in ("color", "colour"))
    unlisted = codecs.decode(data_text("unlisted.rot13.txt"), "rot13").split()
    assert not any(word in both for word in unlisted)


def test_a_file_is_the_whole_list(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("Café\nAño\n", encoding="utf-8")
    assert list(load_words(path, rare=True)) == ["ano", "cafe"]
    assert list(load_words(path, keep="ñ")) == ["año", "cafe"]
