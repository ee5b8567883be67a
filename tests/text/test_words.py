import pytest

from boggle_tui.play.marks import Mark
from boggle_tui.play.verdicts import Verdict
from boggle_tui.text.words import mark_name, reason


@pytest.mark.parametrize("verdict", Verdict)
def test_every_verdict_has_a_reason(verdict):
    assert reason(verdict, 3)


def test_the_reason_for_a_short_word_names_the_shortest():
    assert reason(Verdict.TOO_SHORT, 4) == "too short: under 4 letters"


def test_every_mark_is_called_by_its_name():
    assert [mark.name.lower().replace("_", " ") for mark in Mark] == list(map(mark_name, Mark))
