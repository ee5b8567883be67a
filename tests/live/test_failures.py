"""Each row of the table of mishaps in docs/game-night.md."""

import errno
import socket

import pytest

from boggle_tui.engine.errors import InputError
from boggle_tui.live.addresses import USUAL_PORT
from boggle_tui.live.guest import HOST_LOST
from boggle_tui.live.host import Host
from boggle_tui.live.protocol import Refusal
from boggle_tui.live.server import Server
from boggle_tui.live.wording import ending_sentence
from boggle_tui.play.review import Review
from boggle_tui.play.verdicts import Verdict
from boggle_tui.text.translation import Translator, show_in
from tests.live.rooms import ENGLISH, enter, until


async def test_a_dropped_link_keeps_the_seat_and_every_word_even_in_a_locked_room(night):
    host, relay = await night.open(), await night.relay()
    ann = await night.guest("Ann", relay.address)
    await night.play(ann)
    turn, host.locked = ann.turn, True
    await enter(ann, "pear")
    relay.cut()
    await until(lambda: not ann.connected and host.seats == {"Ann": False})
    ann.turn.submit(["plate", "tin"])
    relay.mend()
    await until(lambda: len(ann.replies) == 3)
    assert list(turn.view().found) == ["pear", "plate", "tin"]
    assert host.seats == {"Ann": True}


async def test_a_silent_link_is_replaced_and_a_lost_verdict_comes_once(night):
    host, relay = await night.open(), await night.relay()
    ann = await night.guest("Ann", relay.address, silence=0.25)
    await night.play(ann)
    relay.silence_the_host()
    await enter(ann, "pear")
    await enter(ann, "tin")
    assert ann.replies == [("pear", Verdict.FOUND), ("tin", Verdict.FOUND)]
    assert len(relay.writers) > 2
    assert host.seats == {"Ann": True}


async def test_a_guess_sent_twice_is_judged_once_and_never_in_another_round(night):
    await night.open()
    wire = await night.seated()
    await night.play()
    await night.finish()
    await night.play()
    for word, number, round in (("pear", 1, 1), ("tin", 2, 2), ("tin", 2, 2), ("pear", 3, 2)):
        await wire.guess(word, number, round)
    heard = [(await wire.hear("verdict"))["entry"]["verdict"] for _ in range(3)]
    assert heard == ["too late", "found", "found"]


async def test_a_guess_in_flight_at_the_deadline_counts_and_a_later_one_does_not(night):
    await night.open(grace=1)
    ann = await night.guest("Ann")
    await night.play(ann)
    await night.reach("grace", 180, ann)
    assert ann.turn.is_over
    await enter(ann, "pear")
    night.time += 1
    await enter(ann, "tin")
    assert [reply.verdict for reply in ann.replies] == [Verdict.FOUND, Verdict.TOO_LATE]
    assert ann.results().me.guesses == {"pear": Verdict.FOUND}


async def test_a_late_joiner_plays_the_time_left_whatever_its_own_clock_says(night):
    host = await night.open()
    await night.play(await night.guest("Ann"))
    night.time += 100
    bob = await night.guest("Bob", now=lambda: night.time + 3600)
    assert bob.phase == "playing"
    assert bob.turn.time_left == 80
    assert bob.turn.elapsed == 100
    assert {one.name: one.late for one in host.standings()} == {"Ann": False, "Bob": True}
    await night.finish(bob)
    assert (await night.guest("Cy")).phase == "lobby"


async def test_the_newer_connection_takes_the_seat(night):
    host = await night.open()
    first = await night.seated("Ann")
    second = await night.seated("Other", token=first.state["token"])
    assert await first.close_code() == Refusal.REPLACED
    await second.hear("tick")
    assert host.seats == {"Ann": True}


async def test_the_round_goes_on_without_a_player_who_may_come_back_to_the_same_words(night):
    host = await night.open()
    ann, bob = await night.guest("Ann", host.loopback_address), await night.guest("Bob")
    await night.play(ann, bob)
    await enter(ann, "pear")
    await ann.close()
    await until(lambda: host.seats == {"Ann": False, "Bob": True})
    await enter(bob, "tin")
    assert list((await night.guest("Ann")).turn.view().found) == ["pear"]


async def killed(night, wire):
    wire.connection.transport.abort()
    await until(lambda: not night.host.seats[wire.state["name"]])


async def test_a_killed_terminal_gets_its_words_and_total_back_by_name(night):
    host = await night.open()
    wire = await night.seated("Bob", wants="record")
    await night.play()
    await wire.guess("plate", 1)
    await wire.hear("verdict")
    await night.finish()
    await night.play()
    await wire.guess("pear", 2, round=2)
    await wire.hear("verdict")
    await killed(night, wire)
    bob = await night.guest("bob")
    await enter(bob, "tin")
    assert list(bob.turn.view().found) == ["pear", "tin"]
    await night.finish(bob)
    assert host.seats == {"Bob": True}
    assert host.match.totals == {"Bob": 4}


async def test_a_name_takes_only_an_away_terminals_seat_from_a_terminal_when_unlocked(night):
    host = await night.open()
    await killed(night, await night.seated("Pia"))
    await killed(night, await night.seated("Bob", wants="record"))
    await night.guest("Cy")
    assert [(await night.guest(name)).name for name in ("Pia", "Cy")] == ["Pia 2", "Cy 2"]
    assert (await night.seated("Bob")).state["name"] == "Bob 2"
    host.locked = True
    assert await (await night.hello("Bob", wants="record")).close_code() == Refusal.LOCKED


async def test_a_terminal_that_was_only_cut_off_takes_its_seat_back_from_a_namesake(night):
    host, relay = await night.open(), await night.relay()
    bob = await night.guest("Bob", relay.address)
    relay.cut()
    await until(lambda: host.seats == {"Bob": False})
    namesake = await night.guest("Bob")
    relay.mend()
    await until(lambda: bob.connected and namesake.ended == Refusal.REPLACED.cause)
    assert host.seats == {"Bob": True}


async def test_a_host_that_quits_sends_the_results_first(night):
    host = await night.open()
    ann, bob = await night.guest("Ann"), await night.guest("Bob")
    await night.play(ann, bob)
    await enter(bob, "plate")
    await host.close()
    await until(lambda: ann.ended)
    assert ann.ended == "the host closed the room"
    assert ann.phase == "results"
    assert not ann.connected
    assert ann.results().players[1].found == ["plate"]


async def test_a_guest_whose_host_vanishes_still_has_its_own_words(night):
    await night.open()
    relay = await night.relay()
    ann = await night.guest("Ann", relay.address, outage=0.1)
    await night.play(ann)
    await enter(ann, "pear xyz")
    relay.cut()
    ann.turn.submit(["plate"])
    await until(lambda: ann.ended == HOST_LOST)
    review = Review(ann.results())
    assert review.found == ["pear", "plate"]
    assert review.incorrect == ["xyz"]
    assert "strain" in review.missed


async def test_a_removed_player_loses_words_and_total_and_cannot_return(night):
    host = await night.open()
    ann, bob = await night.guest("Ann"), await night.seated("Bob")
    await night.play(ann)
    await night.finish(ann)
    await night.play(ann)
    host.remove("Bob")
    assert await bob.close_code() == Refusal.REMOVED
    assert await (await night.hello(token=bob.state["token"])).close_code() == Refusal.REMOVED
    await night.finish(ann)
    assert len(ann.results().players) == 1
    assert list(host.match.totals) == ["Ann"]
    host.remove("Ann")
    await until(lambda: ann.ended == "the host removed you from the room")


async def test_each_failure_to_join_names_its_cause(night, monkeypatch):
    host, relay = await night.open(seats=1), await night.relay()
    page = host.address.partition("#")[0]

    async def cause(address):
        with pytest.raises(InputError) as raised:
            await night.guest("Bob", address)
        return str(raised.value)

    assert "is not a room's address" in await cause("127.0.0.1:port/#code")
    assert "lacks the room's code" in await cause(page)
    assert "code is wrong" in await cause(f"{page}#wrong")
    assert "is not a boggle-tui room" in await cause(f"{page}elsewhere#code")
    relay.close()
    assert "nobody is hosting at 127.0.0.1" in await cause(relay.address)
    await night.guest("Ann", host.address.removeprefix("http://").upper())
    assert "full" in await cause(host.address)
    host.locked = True
    assert "locked" in await cause(host.address)
    monkeypatch.setattr("boggle_tui.live.guest.VERSION", 2)
    assert "another version" in await cause(host.address)


async def test_a_taken_port_is_an_error_only_if_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(InputError, match=f"port {port}: address already in use"):
            await Host(ENGLISH, bind="127.0.0.1", port=port).start()
        monkeypatch.setattr("boggle_tui.live.server.USUAL_PORT", port)
        host = Host(ENGLISH, bind="127.0.0.1")
        await host.start()
        await host.close()
    assert f":{port}/" not in host.address
    assert not host.endpoint.reachable_by_others


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (10048, "already in use"),
        (10013, "reserves that port"),
        (errno.EACCES, "reserves that port"),
    ],
)
async def test_a_refused_port_is_explained_and_the_usual_one_falls_back(monkeypatch, number, cause):
    listen = Server._listen

    async def refusing(self, address, port):
        if port == USUAL_PORT:
            raise OSError(number, "error while attempting to bind")
        return await listen(self, address, port)

    monkeypatch.setattr(Server, "_listen", refusing)
    with pytest.raises(InputError, match=cause):
        await Host(ENGLISH, bind="127.0.0.1", port=USUAL_PORT).start()
    host = Host(ENGLISH, bind="127.0.0.1")
    await host.start()
    await host.close()
    assert f":{USUAL_PORT}/" not in host.address


async def test_a_phone_that_slept_through_the_start_is_not_called_late(night):
    host = await night.open()
    phone = await night.seated("Pia")
    await killed(night, phone)
    await night.play(await night.guest("Ann"))
    await night.seated(token=phone.state["token"])
    await night.guest("Bob")
    assert {one.name: one.late for one in host.standings()} == {
        "Ann": False,
        "Pia": False,
        "Bob": True,
    }


async def test_an_ending_is_in_the_terminals_language_but_a_failed_launch_in_english(night):
    await night.open()
    show_in("de")
    night.host.locked = True
    with pytest.raises(InputError, match="the room is locked"):
        await night.guest("Ann")
    assert ending_sentence(Refusal.LOCKED.cause) == Translator("de").gettext("The room is locked.")
