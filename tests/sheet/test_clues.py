import pytest

from boggle_tui.boards.spelling.reading import SpellingWord
from boggle_tui.language.english import ENGLISH
from boggle_tui.sheet.clues import our_clue, teachers_clue


@pytest.mark.parametrize(
    ("word", "given", "shown"),
    [
        ("banana", "Banane", "Banane"),
        ("heron", "héron", ""),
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
