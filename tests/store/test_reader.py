import json
from contextlib import closing

import pytest

from boggle_tui.coach.summary import summarise
from boggle_tui.play.modes import MODES, Mode, Rules
from boggle_tui.play.scoring import CLASSIC, LARGE_ROOM, SCORINGS
from boggle_tui.store.store import Store
from boggle_tui.store.summaries import from_text
from boggle_tui.text.saving import saving_notice
from tests.helpers import BOARD, make_round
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
    *({"answers": answers} for answers in ({"common": "\x1b[2J"}, {"rare": "have"})),
    *({"scoring": "golf"}, {"language": "xx"}, {"typed": {"have": "\u202e"}}),
    *({"match": match} for match in ([{"Ann": -1}, 0, [1, None]], [{}, 10**400, [1, None]])),
    {"players": [PLAYER | {"kind": "rival"}, PLAYER]},
    *(
        {"players": [PLAYER | flaw]}
        for flaw in (
            *({"name": "\x1b[2J"}, {"kind": "robot"}, {"times": [float("nan")]}),
            *({"times": [-0.5]}, {"times": [1e300]}, {"level": "grand"}),
            *({"guesses": {"a": "fine"}}, {"guesses": {"\ud800": "found"}}),
            *({"hints": {"have": "1"}}, {"hints": {"zzz": 1}}),
        )
    ),
]


def unfinished():
    round = make_round(BOARD, Rules("classic", 180), words="have tip", guesses="have", id="a")
    with closing(Store()) as store:
        store.save(round)
    return round


@pytest.mark.parametrize("flaw", BAD_ROUNDS, ids=lambda flaw: ascii(flaw)[-40:])
def test_a_bad_round_is_not_resumed(home, flaw):
    unfinished()
    edit(home, "document", 1, **flaw)
    with closing(Store()) as store:
        assert store.claim_unfinished() is None
        assert store.claim_unfinished() is None
        assert saving_notice(store) == "Left out 1 damaged round of the history"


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
    assert store.round(bad) is None
    assert saving_notice(store) == "Left out 1 damaged round of the history"


def test_later_fields_are_ignored_and_kept(home):
    unfinished()
    edit(home, "document", 1, stars=3, players=[PLAYER | {"team": "red"}])
    with closing(Store()) as store:
        round = store.claim_unfinished()
        round.submit("tip")
        store.save(round)
    document = stored(home, "document", 1)
    assert document["stars"] == 3
    [player] = document["players"]
    assert player["team"] == "red"
    assert player["guesses"] == {"tip": "found"}


def test_fields_that_an_earlier_release_lacks_get_defaults(home):
    round = unfinished()
    lacking = ("planted", "keep", "own_files", "turn", "day", "min_length", "seconds")
    edit(home, "document", 1, lacking, players=[{"guesses": {"have": "found"}}])
    resumed = Store().claim_unfinished()
    assert resumed.players == round.players
    assert resumed.rules == round.rules
    assert resumed.planted == ()


def test_a_summary_with_a_later_field_is_read_as_it_is(home):
    fill(1)
    edit(home, "summary", 1, stars=3, score=77)
    assert [summary.score for summary in Store().summaries()] == [77]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda home: edit(home, "summary", 2, ["total"]),
        lambda home: edit(home, "summary", 2, score="1"),
        lambda home: edit(home, "summary", 2, score=-1),
        lambda home: edit(home, "summary", 2, score=10**400),
        lambda home: edit(home, "summary", 2, best_word="\ud800"),
        lambda home: run_sql(
            home, "UPDATE summaries SET summary = replace(summary, 'have', 'hâve')"
        ),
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
    assert [summary.id for summary in summaries] == ids
    assert saving_notice(store) == ""
    assert stored(home, "summary", 2) == sound


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text.replace('"You"', '"Yoû"'),
        lambda text: text.replace("{", '{"later":' + "[" * 100_000, 1),
        lambda text: text.replace('"turn":0', '"turn":' + "9" * 5000),
        lambda text: text.encode(),
    ],
    ids=["not ASCII", "deep", "long number", "blob"],
)
def test_a_document_that_no_release_could_have_written_is_left_out(home, spoil):
    round = unfinished()
    [(document,)] = run_sql(home, "SELECT document FROM rounds")
    run_sql(home, "UPDATE rounds SET document = ?", spoil(document))
    store = Store()
    assert store.round(round.id) is None
    assert store.damaged_rows == [1]


def test_an_old_documents_rivals_get_their_levels_from_their_names(home):
    round = unfinished()
    rivals = [PLAYER | {"kind": "rival", "name": name} for name in ("Novice", "Keen 2")]
    edit(home, "document", 1, players=[PLAYER | {"name": "Champion"}, *rivals])
    assert [player.level for player in Store().round(round.id).players] == ["", "novice", "keen"]


@pytest.mark.parametrize(
    ("origin", "players", "scoring"),
    [("live", 6, CLASSIC), ("live", 7, LARGE_ROOM), ("table", 7, CLASSIC)],
)
def test_an_old_document_gets_the_scoring_that_it_was_played_by(home, origin, players, scoring):
    round = unfinished()
    others = [PLAYER | {"kind": "guest", "name": f"P{at}"} for at in range(1, players)]
    edit(home, "document", 1, ["scoring"], origin=origin, players=[PLAYER, *others])
    assert Store().round(round.id).scoring is scoring


def test_a_new_mode_and_a_new_scoring_are_stored_with_no_change_to_the_store(home, monkeypatch):
    golf = CLASSIC._replace(name="golf")
    monkeypatch.setitem(MODES, "stroll", Mode(9))
    monkeypatch.setitem(SCORINGS, "golf", golf)
    with closing(Store()) as store:
        store.save(
            make_round(BOARD, Rules("stroll"), words="tip", id="a", scoring=golf, finished=True)
        )
    assert Store().round("a").scoring is golf
    assert from_text(json.dumps(stored(home, "summary", 1))).mode == "stroll"


def test_a_plain_summary_has_only_the_fields_that_the_first_release_knows(home):
    fill(1)
    assert " ".join(stored(home, "summary", 1)) == (
        "id started board size mode origin score total found best_word by_length people hinted"
        " outcome winners ranked"
    )
