import pytest

from boggle_tui.language.english import ENGLISH
from boggle_tui.sheet.spelling_list import read_spelling

WORDS = ENGLISH.words("everyday")


def test_a_list_may_have_2000_different_words(tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(WORDS[:2000] * 2))
    assert list(read_spelling(str(tmp_path / "list.txt"), ENGLISH, pytest.fail)) == WORDS[:2000]


def test_a_longer_list_is_refused_and_nothing_is_written(boggle, tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(WORDS[:2001]))
    outcome = boggle("sheet", "--with", tmp_path / "list.txt", "-o", tmp_path / "week.html")
    assert outcome.status == 2
    assert "2,001 spelling words, more than the limit of 2,000; split the list" in outcome.err
    assert not (tmp_path / "week.html").exists()
