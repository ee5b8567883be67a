import pytest

from boggle_tui.boards.spelling.reading import SpellingWord
from boggle_tui.language.english import ENGLISH
from boggle_tui.sheet.bank import clue_to
from boggle_tui.sheet.clues import our_clue, teachers_clue
from boggle_tui.sheet.design import Design


@pytest.mark.parametrize(
    ("word", "given", "shown"),
    [
        ("banana", "Banane", "Banane"),
        ("heron", "héron", "héron"),
        ("lamp", "die Lampe", "die Lampe"),
        ("horse", "horses", ""),
        ("tiger", "der Tiger", ""),
        ("horse", "Horses eat hay.", "… eat hay."),
        ("horse", "like a seahorse, but big", "like a …, but big"),
        ("wolves", "more than one wolf", "more than one …"),
        ("car", "it can carry you", "it can carry you"),
        ("cat", "the cat's cry is miaow", "the … cry is miaow"),
        ("ice cream", "sweet frozen cream", "sweet frozen …"),
        ("x-ray", "an X-ray shows bones", "an … shows bones"),
    ],
)
def test_a_teachers_clue_never_shows_the_word(word, given, shown):
    assert teachers_clue(SpellingWord(word, given), ENGLISH) == shown


def test_our_clues_never_show_the_word():
    words = [word for word in ENGLISH.words("children")[::10] if len(word) > 3]
    clues = {word: our_clue(SpellingWord(word), ENGLISH) for word in words}
    assert sum(map(bool, clues.values())) > 0.9 * len(words)
    assert [word for word, clue in clues.items() if word in clue.lower()] == []


def test_a_contraction_does_not_get_the_definition_of_its_letters():
    assert our_clue(SpellingWord("we'll"), ENGLISH) == ""


@pytest.mark.parametrize(
    ("word", "written", "blanks"),
    [("alot", "a lot", "A / _ _ _"), ("xray", "x-ray", "X - _ _ _"), ("ill", "I'll", "I ’ _ _")],
)
def test_blanks_show_the_breaks_in_an_entry(word, written, blanks):
    assert clue_to(word, Design(ENGLISH, 3, {word: written}, clues={})) == blanks
