from itertools import cycle

import pytest

from boggle_tui.engine import InputError, Tray
from boggle_tui.engine.tracing import pathfinder
from boggle_tui.engine.tracing.pathfinder import Pathfinder
from tests.engine.brute_force import REQUIRED_CELLS, paths, spells, tray_of, trays_and_words


@pytest.mark.parametrize("first_attempt", [0, 1], ids=["forward", "backward"])
def test_the_careful_search_agrees_with_brute_force(first_attempt, monkeypatch):
    carefully = pathfinder._WordSearch.carefully

    def from_the_first_attempt(search, attempt):
        return carefully(search, attempt) if attempt >= first_attempt else None

    monkeypatch.setattr(pathfinder, "_PLAIN_STEPS", 0)
    monkeypatch.setattr(pathfinder._WordSearch, "carefully", from_the_first_attempt)
    for (tray, words), through in zip(trays_and_words(100, 6), cycle(REQUIRED_CELLS)):
        for word in words:
            path = Pathfinder(tray).find(word, through)
            exists = any(through in (None, *path) for path in paths(tray, word))
            assert (path is not None) == exists, (tray, word, through)
            if path:
                assert spells(tray, path, word)
                assert through in (None, *path)


def test_a_word_that_ends_inside_a_die_rules_out_no_longer_one():
    words = ["quq", "ququ", "ququq", "quququ"]
    assert list(Pathfinder(tray_of("qu qu")).traceable(words)) == ["ququ"]


def test_a_search_past_its_limit_is_an_error_and_not_a_guess():
    with pytest.raises(InputError, match="too repetitive"):
        Pathfinder(Tray(("a",) * 36, 6)).find("a" * 37, attempts=0)
