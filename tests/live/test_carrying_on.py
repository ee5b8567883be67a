"""A room that outlives its host, and what goes into the histories, on `RoomSession`."""

import json
import sqlite3
import stat
import sys
import time
from contextlib import closing

import pytest
from msgspec.structs import replace

from boggle_tui.cli.commands.history.exports import exported
from boggle_tui.engine import InputError, parse_board
from boggle_tui.language.catalogue import language
from boggle_tui.language.english import ENGLISH
from boggle_tui.live.record import RecordBuilder
from boggle_tui.live.saved_room import find_saved_room
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.verdicts import Verdict
from boggle_tui.play.vocabulary import Answers
from boggle_tui.session.rooms import HostRoom
from boggle_tui.store.store import Store
from tests.live import rooms
from tests.live.rooms import dealt, until
from tests.live.terminals import crash, enter


async def test_a_room_comes_back_with_its_seats_totals_words_and_time(terminals):
    ann, bob = await terminals.host(), await terminals.join("👩\u200d💻 Bob")
    address = ann.host.address
    await terminals.play("tin", "strain")
    ann.step_choice("timer")
    await terminals.start()
    terminals.now.passes(20)
    await enter(ann, "pear")
    await enter(bob, "plate")
    await crash(terminals)
    await until(lambda: not bob.guest.connected)
    bob.turn.submit(["tin"])
    terminals.now.passes(500)

    ann = await terminals.host()
    assert ann.scene == "offer"
    await ann.answer_offer(carry_on=True)
    await until(lambda: len(bob.turn.view().found) == 2)
    assert ann.host.address == address
    assert ann.time_left == 40
    assert list(ann.turn.view().found) == ["pear"]
    assert ann.session.settings.rules.seconds == 60
    assert ann.session.next_request.tray is None
    await terminals.finish()
    assert ann.match.totals == {"👩\u200d💻 Bob": 6, "Ann": 2}
    assert [len(terminals.stored(room)) for room in (ann, bob)] == [2, 2]


async def test_a_round_that_is_carried_on_has_its_reveal(terminals):
    await terminals.host(watch=True)
    await terminals.join("Bob")
    await terminals.start()
    await crash(terminals)
    ann = await terminals.host(watch=True)
    ann.reveal_seconds = 20
    await ann.answer_offer(carry_on=True)
    ann.host.finish_round()
    terminals.now.passes(1)
    await until(lambda: ann.phase == "results")
    assert ann.scene == "reveal"


async def test_a_lock_a_pause_and_a_removal_outlive_the_host(terminals):
    ann, bob = await terminals.host(watch=True), await terminals.join("Bob")
    await terminals.start()
    await enter(bob, "plate")
    ann.host.remove("Bob")
    ann.host.set_paused(True)
    ann.host.locked = True
    await crash(terminals)
    ann = await terminals.host()
    await ann.answer_offer(carry_on=True)
    assert ann.paused
    assert ann.host.locked
    ann.host.undo_removal()
    assert [(one.name, one.points) for one in ann.host.standings()] == [("Bob", 2), ("Ann", 0)]


async def test_no_offer_follows_a_room_that_is_open_closed_or_declined(terminals):
    ann = await terminals.host()
    folder = ann.session.rooms_folder
    assert find_saved_room(folder, time.time()).found is None
    await crash(terminals)
    again = await terminals.host()
    await again.answer_offer(carry_on=False)
    assert again.host.address != ann.host.address
    await again.close()
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(("hours", "scene"), [(11.9, "offer"), (12.1, "lobby")])
async def test_a_round_that_is_not_carried_on_goes_into_the_history(terminals, hours, scene):
    ann = await terminals.host()
    await terminals.start()
    await enter(ann, "plate")
    ann.host.set_paused(True)
    await crash(terminals)
    edit_snapshot(*ann.session.rooms_folder.iterdir(), at=time.time() - hours * 3600)
    ann = await terminals.host()
    assert ann.scene == scene
    await ann.answer_offer(carry_on=False)
    assert [round.me.found for round in terminals.stored(ann)] == [["plate"]]
    assert len(list(ann.session.rooms_folder.glob("*.room"))) == 1


async def test_the_offer_stands_while_the_port_is_taken(terminals, night):
    await terminals.host()
    await crash(terminals)
    await night.open()
    ann = await terminals.open("Ann", HostRoom(False, "127.0.0.1", night.port))
    with pytest.raises(InputError, match="already in use"):
        await ann.answer_offer(carry_on=True)
    assert ann.scene == "offer"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
async def test_a_saved_room_is_private(terminals):
    folder = (await terminals.host()).session.rooms_folder
    modes = {stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.iterdir())}
    assert modes == {0o700, 0o600}


def edit_snapshot(path, **fields):
    with closing(sqlite3.connect(path)) as connection, connection:
        (entry,) = connection.execute("SELECT entry FROM entries").fetchone()
        connection.execute("UPDATE entries SET entry = ?", [json.dumps(json.loads(entry) | fields)])


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"no database at all"),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: edit_snapshot(path, phase="playing"),
        lambda path: edit_snapshot(path, round="{}"),
        lambda path: edit_snapshot(path, language="xx"),
        lambda path: edit_snapshot(path, ruled_word="\x1b[2J"),
    ],
)
async def test_a_damaged_room_is_absent_and_the_host_is_told(terminals, damage):
    folder = (await terminals.host()).session.rooms_folder
    await crash(terminals)
    damage(*folder.iterdir())
    ann = await terminals.host()
    assert ann.scene == "lobby"
    assert "damaged" in ann.saving_notice


async def test_a_room_that_cannot_be_saved_plays_on_and_says_so(terminals, tmp_path):
    (tmp_path / "Ann").mkdir()
    (tmp_path / "Ann" / "rooms").write_text("a file in the way")
    ann = await terminals.host()
    await terminals.play("plate")
    assert ann.match.totals == {"Ann": 2}
    assert "would not survive a crash" in ann.saving_notice


async def test_a_watched_round_is_kept_whole_and_is_not_the_hosts_own(terminals, tmp_path):
    ann = await terminals.host(watch=True)
    bob, _ = await terminals.join("Bob"), await terminals.join("Cy")
    await terminals.start()
    await enter(bob, "plate")
    await terminals.finish()
    [round] = terminals.stored(ann)
    fields = exported(round)
    assert fields["watched"] is True
    assert fields["winners"] == ["Bob"]
    assert {one["name"]: one["found"] for one in fields["players"]} == {"Bob": ["plate"], "Cy": []}
    own = ("score", "bonus", "found", "incorrect", "missed", "hinted", "outcome", "ranked")
    assert [name for name in own if fields[name]] == []
    assert ann.session.history.words_ever_found(ENGLISH) == set()
    with closing(Store(tmp_path / "Ann")) as store:
        assert store.found_words("en") == set()
        assert [one.watched for one in store.summaries()] == [True]


async def test_a_guest_who_quits_and_comes_back_has_one_round_as_the_host_judged_it(terminals):
    await terminals.host(watch=True)
    bob = await terminals.join("Bob")
    await terminals.start()
    await enter(bob, "plate")
    bob.guest._disconnect()
    bob.turn.submit(["pear"])
    await bob.close()
    terminals.rooms.remove(bob)
    assert len(terminals.stored(bob)) == 1
    await until(lambda: not terminals.hosting.seats["Bob"])
    bob = await terminals.join("Bob")
    await enter(bob, "tin")
    bob.set_done(True)
    await until(lambda: bob.phase == "grace")
    await terminals.reach("results", 1)
    assert [round.me.found for round in terminals.stored(bob)] == [["plate", "tin"]]


async def test_a_host_who_plays_strikes_a_masked_word(terminals):
    ann, bob = await terminals.host(), await terminals.join("Bob")
    ann.host.start_round(dealt())
    await terminals.reach("playing", 3)
    await enter(ann, "tin")
    await enter(bob, "nit")
    await terminals.finish()
    ann.host.dispute(*ann.results.players[1].found)
    await until(lambda: bob.results.me.guesses == {"nit": Verdict.STRUCK})
    assert ann.ruling.word == "•••"


async def test_a_terminal_takes_the_standings_from_the_host(night, monkeypatch):
    record_of = RecordBuilder.of

    def doubled(self, player):
        record = record_of(self, player)
        rows = [replace(row, points=2 * row.points) for row in record.standings]
        return replace(record, standings=rows, scoring="a later rule")

    monkeypatch.setattr(RecordBuilder, "of", doubled)
    await night.open()
    ann = await night.guest("Ann")
    await night.play(ann)
    await rooms.enter(ann, "plate")
    await night.finish(ann)
    assert Reckoning(ann.results()).match.totals == {"Ann": 4}


async def test_each_player_sees_their_own_spelling(night):
    french = language("fr")
    await night.open(french)
    ann, bob, page = await night.guest("Ann"), await night.guest("Bob"), await night.seated()
    answers = Answers(frozenset(["eleve", "sur"]))
    await night.play(
        ann, bob, round=dealt(tray=parse_board("ELEV/SURE"), answers=answers, language=french)
    )
    await rooms.enter(ann, "élève sûr zèbre")
    await rooms.enter(bob, "élevé")
    await page.guess("Élève", 1)
    assert (await page.hear("verdict"))["entry"]["spelled"] == "élève"
    assert ann.turn.spelled("zebre") == "zèbre"
    await night.finish(ann, bob)
    night.host.dispute("sur")
    await until(lambda: "sur" in ann.results().me.incorrect)
    assert list(map(ann.results().spelled, ann.results().me.guesses)) == ["élève", "sûr", "zèbre"]
    assert list(map(bob.results().spelled, ["eleve", "sur"])) == ["élevé", "sûr"]
