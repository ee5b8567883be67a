from contextlib import closing

import pytest

from boggle_tui.coach.summary import summarise
from boggle_tui.store.store import Store
from tests.helpers import BOARD, make_game, start
from tests.store.histories import edit, fill, run_sql, stored

PLAYER = {"name": "You", "kind": "person", "guesses": {}, "hints": {}, "times": []}
BAD_ROUNDS = [
    *({"turn": turn} for turn in (1, -1, "0", True)),
    *({"columns": columns} for columns in (0, 3, 4.0)),
    *({"faces": faces} for faces in ([], "abcd", [""] * 4, ["\x1b"] * 4)),
    *({"seconds": seconds} for seconds in (0, "9", 10**400)),
    *({"started": started} for started in (5, "soon", "0001-01-01T00:00:00")),
    *({"mode": "Relaxed"}, {"origin": "found"}, {"min_length": None}, {"day": "never"}),
    *({"id": "another"}, {"finished": "no"}, {"planted": [1]}, {"keep": 1}, {"players": []}),
    {"answers": {"common": "\x1b[2J"}},
    {"players": [PLAYER | {"kind": "rival"}, PLAYER]},
    *(
        {"players": [PLAYER | flaw]}
        for flaw in (
            *({"name": "\x1b[2J"}, {"kind": "robot"}, {"times": [float("nan")]}),
            *({"guesses": {"a": "fine"}}, {"guesses": {"\ud800": "found"}}),
            *({"hints": {"have": "1"}}, {"hints": {"zzz": 1}}),
        )
    ),
]


def unfinished():
    game = make_game(BOARD, words="have tip", mode="classic")
    round, _ = start(game, "have")
    game.store.close()
    return round


@pytest.mark.parametrize("flaw", BAD_ROUNDS, ids=lambda flaw: ascii(flaw)[-40:])
def test_a_bad_round_is_not_resumed(home, flaw):
    unfinished()
    edit(home, "document", 1, **flaw)
    with closing(Store()) as store:
        assert (store.claim_unfinished(), store.claim_unfinished()) == (None, None)
        assert store.notice == "Left out 1 damaged round of the history"


@pytest.mark.parametrize("elapsed", ["soon", -1, float("inf")])
def test_a_bad_clock_makes_a_bad_round(home, elapsed):
    round = unfinished()
    run_sql(home, "UPDATE rounds SET elapsed = ?", elapsed)
    assert Store().round(round.id) is None


def test_a_round_that_is_bad_in_every_way_is_counted_once(home):
    bad, good = fill(2)
    edit(home, "document", 1, mode="Relaxed")
    edit(home, "summary", 1, mode="Relaxed")
    store = Store()
    assert [one.id for one in (*store.summaries(), *store.finished_rounds())] == [good, good]
    assert (store.round(bad), store.notice) == (None, "Left out 1 damaged round of the history")


def test_later_fields_are_ignored_and_kept(home):
    unfinished()
    edit(home, "document", 1, stars=3, players=[PLAYER | {"team": "red"}])
    with closing(Store()) as store:
        round = store.claim_unfinished()
        round.submit("tip")
        store.save(round)
    document = stored(home, "document", 1)
    assert document["stars"] == 3
    assert document["players"] == [PLAYER | {"team": "red", "guesses": {"tip": "found"}}]


def test_fields_that_an_earlier_release_lacks_get_defaults(home):
    round = unfinished()
    lacking = ("planted", "keep", "own_files", "turn", "day", "min_length", "seconds")
    edit(home, "document", 1, lacking, players=[{"guesses": {"have": "found"}}])
    resumed = Store().claim_unfinished()
    assert (resumed.players, resumed.rules, resumed.planted) == (round.players, round.rules, ())


def test_a_summary_with_a_later_field_is_read_as_it_is(home):
    fill(1)
    edit(home, "summary", 1, stars=3, score=77)
    assert [summary.score for summary in Store().summaries()] == [77]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda home: edit(home, "summary", 2, ["total"]),
        lambda home: edit(home, "summary", 2, score="1"),
        lambda home: edit(home, "summary", 2, winners=["\x1b[2J"]),
        lambda home: edit(home, "summary", 2, by_length=[[3, 0, 0]]),
        lambda home: edit(home, "summary", 2, by_length=[[3, 0]]),
        lambda home: run_sql(home, "UPDATE summaries SET summary = '[]' WHERE number = 2"),
        lambda home: run_sql(home, "DELETE FROM summaries WHERE number = 2"),
    ],
)
def test_a_bad_summary_is_made_again_from_its_round_and_stored(home, spoil):
    ids = fill(3)
    sound = stored(home, "summary", 2)
    spoil(home)
    with closing(Store()) as store:
        summaries = store.summaries()
        assert summaries[1] == summarise(store.round(ids[1]))
    assert ([summary.id for summary in summaries], store.notice) == (ids, "")
    assert stored(home, "summary", 2) == sound
