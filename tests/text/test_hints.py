import pytest

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.play.hints import Hint
from boggle_tui.text.hints import clue


@pytest.mark.parametrize(
    ("hint", "text"),
    [
        (Hint((0,), "w"), "A word starts at the marked W."),
        (Hint((0,), "w", 6, "n.", "a dog", True), "W_____ (6 letters)\nIts base word: n. a dog"),
        (Hint((0, 1), "wo", 4, "n.", "a dog"), "WO__ (4 letters)\nn. a dog"),
        (Hint((0, 1, 2, 3), "have", 4), "HAVE (4 letters)"),
    ],
)
def test_a_clue_has_all_that_the_hint_gives_away(hint, text):
    assert clue(hint, Alphabet()) == text
