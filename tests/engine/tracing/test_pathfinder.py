import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_tui.engine import InputError, Tray
from boggle_tui.engine.tracing import pathfinder
from boggle_tui.engine.tracing.pathfinder import Pathfinder
from tests.engine.brute_force import paths, spells, tray_of, trays_and_words


@pytest.mark.parametrize("first_attempt", [0, 1], ids=["forward", "backward"])
@settings(max_examples=100)
@given(case=trays_and_words(most_words=6), through=st.none() | st.integers(0, 8))
def test_the_careful_search_agrees_with_brute_force(first_attempt, case, through):
    tray, words = case
    carefully = pathfinder._Hunt.carefully
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pathfinder, "_PLAIN_STEPS", 0)
        patch.setattr(
            pathfinder._Hunt,
            "carefully",
            lambda hunt, attempt: carefully(hunt, attempt) if attempt >= first_attempt else None,
        )
        for word in words:
            path = Pathfinder(tray).find(word, through)
            exists = any(through in (None, *path) for path in paths(tray, word))
            assert (path is not None) == exists
            assert path is None or (spells(tray, path, word) and through in (None, *path))


def test_a_word_that_ends_inside_a_die_rules_out_no_longer_one():
    words = ["quq", "ququ", "ququq", "quququ"]
    assert list(Pathfinder(tray_of("qu qu")).traceable(words)) == ["ququ"]


def test_a_search_past_its_limit_is_an_error_and_not_a_guess():
    with pytest.raises(InputError, match="too repetitive"):
        Pathfinder(Tray(("a",) * 36, 6)).find("a" * 37, attempts=0)
