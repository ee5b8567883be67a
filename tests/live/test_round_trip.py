"""Rounds played between a real host and terminal guests."""

import re

import pytest

from boggle_tui.engine import parse_board
from boggle_tui.engine.errors import InputError
from boggle_tui.language.catalogue import language
from boggle_tui.play.clock import Clock
from boggle_tui.play.marks import Mark
from boggle_tui.play.match import Goal
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.verdicts import Verdict
from boggle_tui.play.vocabulary import Answers
from boggle_tui.store.documents import from_document, to_document
from tests.live.rooms import ANSWERS, TRAY, dealt, enter, until


async def test_a_round_from_the_lobby_to_the_history(night):
    host = await night.open(goal=Goal(rounds=2))
    ann, bob = await night.guest("Ann"), await night.guest("Bob")
    await until(lambda: ann.names == ["Ann", "Bob"])
    assert host.seats == {"Ann": True, "Bob": True}
    assert ann.phase == "lobby"
    assert ann.results() is None

    await night.play(ann, bob)
    assert ann.turn.tray == TRAY
    assert ann.turn.time_left == 180
    assert host.tray == TRAY
    await enter(ann, "PEAR plate tael pear xyz")
    await enter(bob, "pear strain")
    assert [reply.verdict.value for reply in ann.replies] == [
        *("found", "found", "found", "repeated", "missing letter")
    ]
    view = ann.turn.view()
    assert view.found == {"pear": [], "plate": [], "tael": [Mark.RARE]}
    assert view.points == 3
    assert view.bonus == 1
    assert view.total == 11
    assert view.left_by_length == {3: 1, 4: 4, 5: 0, 6: 1}
    await until(lambda: ann.turn.others_counts() == {"Bob": 2})

    await night.finish(ann, bob)
    round = bob.results()
    assert [(one.name, one.kind) for one in round.players] == [("Bob", "person"), ("Ann", "guest")]
    assert round.origin == "live"
    assert round.finished
    assert round.clock.elapsed == 180
    assert round.answers.common == ANSWERS.common
    assert round.answers.rare == ANSWERS.rare
    assert Reckoning(round).match == host.match == ({"Ann": 3, "Bob": 3}, 1, Goal(rounds=2))
    assert host.results().players[0].guesses["xyz"] is Verdict.MISSING_LETTER
    assert from_document(to_document(round), Clock(night.now)).players == round.players


async def test_a_dispute_moves_everyones_results_and_totals_and_keeps_the_id(night):
    host = await night.open()
    ann, bob = await night.guest("Ann"), await night.guest("Bob")
    await night.play(ann, bob)
    await enter(ann, "plate sint")
    host.dispute("plate")
    await night.finish(ann, bob)
    before = bob.results()
    assert before.may_dispute("sint")
    assert host.match.totals == {"Ann": 2, "Bob": 0}

    for word in ("sint", "plate", "pear"):
        host.dispute(word)
    await until(lambda: Reckoning(bob.results()).match.totals == {"Ann": 1, "Bob": 0})
    await until(lambda: ann.results().me.guesses["plate"] is Verdict.STRUCK)
    assert ann.results().me.found == ["sint"]
    assert bob.results().players[1].guesses == ann.results().me.guesses
    assert bob.results().id == before.id != ann.results().id
    assert host.match.totals == {"Ann": 1, "Bob": 0}


async def test_totals_run_to_the_goal_and_then_start_again(night):
    host = await night.open(goal=Goal(points=4))
    ann = await night.guest("Ann")
    seen = []
    for _ in range(3):
        await night.play(ann)
        assert ann.turn.view().found == {}
        await enter(ann, "plate")
        await night.finish(ann)
        seen.append((ann.results().match.played, host.match.totals["Ann"], host.match.over))
    assert seen == [(0, 2, False), (1, 4, True), (0, 2, False)]


async def test_rivals_play_and_stop_when_the_host_ends_the_round(night):
    host = await night.open()
    keen = await night.guest("Keen")
    rival = Player("Keen", "rival", dict.fromkeys(["tin", "plate"], Verdict.FOUND), times=[5, 90])
    await night.play(keen, round=dealt(rival))
    night.time += 10
    assert host.standings() == [("Keen 2", 1, 1, False, False), ("Keen", 0, 0, False, False)]
    host.finish_round()
    await night.reach("results", 1, keen)
    assert keen.results().players[1].found == ["tin"]
    assert keen.results().clock.elapsed == 10


async def test_a_round_ended_in_its_countdown_is_called_off(night):
    host = await night.open()
    ann = await night.guest("Ann")
    host.start_round(dealt())
    await night.reach("countdown", 0, ann)
    assert ann.time_left == 3
    assert ann.turn is None
    assert host.tray is None
    with pytest.raises(InputError, match="in play"):
        host.start_round(dealt())
    host.finish_round()
    await night.reach("lobby", 0, ann)
    assert host.match.played == 0
    assert host.results() is None


async def test_an_unlisted_word_scores_and_is_shared_but_reaches_nobody_else(night):
    host = await night.open()
    ann, bob = await night.guest("Ann"), await night.guest("Bob")
    others = [await night.seated(wants=wants) for wants in ("summary", "record")]
    await night.play(ann, bob)
    await enter(ann, "nit lit")
    await enter(bob, "nit")
    await night.finish(ann, bob)
    reckoning = Reckoning(bob.results())
    assert reckoning.match.totals == host.match.totals
    assert host.match.totals["Ann"] == 1
    assert reckoning.shared == {"nit"}
    assert list(map(reckoning.shown, reckoning.unique(reckoning.winners[0]))) == ["•••"]
    for other in others:
        await other.hear("state", phase="results")
        assert "••" in other.heard[-1]
        assert not re.search(r"\b[nl]it\b", "".join(other.heard))


async def test_a_large_room_scores_every_word_and_sends_a_page_the_top_and_its_own_row(night):
    await night.open()
    wires = [await night.seated(f"P{number}") for number in range(14)]
    await night.play()
    for wire in wires[:-1]:
        await wire.guess("pear", 1)
        await wire.hear("verdict")
    await wires[3].guess("strain", 2)
    await wires[3].hear("verdict")
    await night.finish()
    summary = (await wires[-1].hear("state", phase="results"))["summary"]
    rows = [(row["place"], row["name"], row["points"], row["best"]) for row in summary["standings"]]
    assert summary["crowded"]
    assert summary["players"] == 14
    assert len(rows) == 11
    assert rows[:2] == [(1, "P3", 4, ["strain"]), (2, "P0", 1, [])]
    assert rows[-1] == (14, "P13", 0, [])
    assert {missed["word"] for missed in summary["missed"]} == ANSWERS.common


async def test_a_page_is_told_to_trace_a_ukrainian_word_without_its_apostrophe(night):
    ukrainian = language("uk")
    await night.open(ukrainian)
    page = await night.seated()
    await night.play(round=dealt(tray=parse_board("МЯ/ЧА"), language=ukrainian))
    state = await page.hear("state", phase="playing")
    assert state["board"]["folds"] == {"'": "", "’": "", "ʼ": ""}


async def test_the_host_folds_and_the_guest_takes_the_rooms_language(night):
    spanish = language("es")
    await night.open(spanish)
    ann = await night.guest("Ann")
    answers = Answers(frozenset(["niño"]))
    await night.play(ann, round=dealt(tray=parse_board("NI/ÑO"), answers=answers, language=spanish))
    await enter(ann, "NÍÑO nino")
    await night.finish(ann)
    assert ann.results().me.found == ["niño"]
    assert ann.results().language.code == "es"
