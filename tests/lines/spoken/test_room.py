"""A guest by ear, in a real room on loopback."""

import asyncio
import sys
from dataclasses import replace
from functools import partial
from queue import Queue

import pytest

from boggle_tui.language.model import Language
from boggle_tui.lines.spoken.room import conversation
from boggle_tui.lines.spoken.room.guest import SpokenGuest
from boggle_tui.live import room_session
from boggle_tui.live.guest import Guest
from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.match import Goal
from boggle_tui.play.scoring import FRIENDLY, TOGETHER
from boggle_tui.session.rooms import JoinRoom
from tests.helpers import make_game
from tests.live.rooms import Night, dealt, enter, until


@pytest.fixture
async def night(monkeypatch):
    monkeypatch.setattr(Language, "warm_up", lambda self: None)
    async with Night() as night:
        monkeypatch.setattr(
            room_session, "Guest", lambda **how: Guest(limits=night.limits, now=night.now, **how)
        )
        yield night


class Listener:
    """Somebody who has joined by ear."""

    def __init__(self, room):
        self.room, self.guest, self.heard = room, SpokenGuest(room), []

    def types(self, line):
        return self.guest.answer(line)

    async def hears(self, start):
        """Wait for a line that starts so, and return the new lines up to it."""

        def place():
            self.heard += self.guest.news()
            return next((n for n, line in enumerate(self.heard, 1) if line.startswith(start)), 0)

        await until(place)
        count = place()
        lines, self.heard = self.heard[:count], self.heard[count:]
        return lines


async def listener(night, address=None):
    game = make_game(name="Ann", words="pear plate strain tin")
    night.callback(game.store.close)
    room = RoomSession(game.session)
    night.push_async_callback(room.close)
    await room.open(JoinRoom(address or night.host.loopback_address))
    return Listener(room)


async def test_a_match_is_heard_from_the_lobby_to_its_winner(night):
    host = await night.open(goal=Goal(rounds=1))
    ann = await listener(night)
    assert (await ann.hears("Wait for the host"))[0] == "You are in the room as Ann."
    assert ann.types("pear")[0].startswith("No round is on")
    bob = await night.guest("Bob")
    await ann.hears("Joined: Bob.")
    assert ann.types("?players") == ["2 players.", "Ann, Bob."]

    host.start_round(dealt())
    await ann.hears("Get ready. Round 1 of 1 starts in 3 seconds.")
    await night.reach("playing", night.limits.countdown, bob)
    assert (await ann.hears("Type words"))[0] == "Row 1: P, E, R, S."
    ann.types("pear plate xyz")
    verdicts = await ann.hears("xyz: letter not on the board")
    assert verdicts[:2] == ["pear: 1 point.", "plate: 2 points."]
    await enter(bob, "pear")
    night.time += 151
    assert await ann.hears("30 seconds left.") == ["30 seconds left."]

    await night.finish(bob)
    results = await ann.hears("Wait for the host")
    assert "Ann: 2 points, after losing 1 to shared words." in results
    assert "Ann wins the match: Ann 2, Bob 0." in results
    assert not any("Grade" in line or "Coach" in line for line in results)
    assert ann.types("?strain")[0].startswith("strain: missed")
    assert "?accept" not in " ".join(ann.types("?"))
    host.dispute("plate")
    assert await ann.hears("Ann and Bob draw.") == ["The host struck plate.", "Ann and Bob draw."]
    assert "plate: struck by the referee." in ann.types("?incorrect")
    assert ann.types("?plate")[0] == "plate: struck by the referee."


async def test_a_pause_a_lost_link_and_finishing_early(night):
    host = await night.open()
    relay = await night.relay()
    ann, bob = await listener(night, relay.address), await night.guest("Bob")
    await night.play(bob)
    await ann.hears("Type words")
    host.set_paused(True)
    await ann.hears("The host has paused the round.")
    assert ann.types("pear") == ["The round is paused, so that was no guess."]
    host.set_paused(False)
    await ann.hears("Going on. 3 minutes left.")
    relay.cut()
    await ann.hears("The link to the host is lost.")
    assert ann.types("pear") == ["Kept, to be judged when the link is back."]
    relay.mend()
    assert await ann.hears("pear: 1 point") == ["Connected again.", "pear: 1 point."]
    ann.types("zz")
    assert ann.room.guest.done
    ann.types("tin")
    assert not ann.room.guest.done


async def test_a_beginner_hears_their_level_and_praise_first_but_only_after_the_reveal(night):
    host = await night.open()
    host.set_choices({"language": "en", "scoring": "friendly"})
    ann, bob = await listener(night), await night.guest("Bob")
    await ann.hears("Your level is Regular")
    assert len(ann.types("?level wizard")) == 4
    ann.types("?level Beginner")
    await ann.hears("Your level is Beginner: points count double.")
    host.start_round(replace(dealt(), scoring=FRIENDLY), reveal=20)
    await night.reach("playing", night.limits.countdown, bob)
    await ann.hears("Type words")
    assert ann.types("?level expert") == ["Your level can't be changed just now."]
    ann.types("plate")
    await ann.hears("plate: 2 points, doubled to 4")
    await night.reach("grace", host.time_left)
    night.time += 1
    await ann.hears("The big screen is revealing")
    assert ann.heard == []
    host.end_reveal()
    praise, _ = await ann.hears("Ann wins by 4 points.")
    assert "PLATE" in praise


async def test_a_team_hears_each_others_words_and_no_winner(night):
    host = await night.open()
    host.set_choices({"language": "en", "scoring": "together"})
    ann, bob = await listener(night), await night.guest("Bob")
    host.hand_start("Ann")
    await ann.hears("The host lets you start")
    host.on_start = lambda: host.start_round(replace(dealt(), scoring=TOGETHER))
    ann.types("?start")
    await ann.hears("Get ready.")
    await night.reach("playing", night.limits.countdown, bob)
    await ann.hears("Type words")
    await enter(bob, "pear")
    await ann.hears("Bob found pear.")
    ann.types("?quiet")
    await enter(bob, "tin")
    ann.types("tin")
    assert await ann.hears("tin:") == ["tin: already found by Bob."]
    assert ann.types("?team") == ["Together you have 2 words.", "pear, tin."]
    await night.finish(bob)
    results = await ann.hears("Together you found 2 of")
    assert not any("wins" in line for line in results + ann.heard)
    assert ann.types("?tin")[0].startswith("tin: found")


async def test_a_crowd_is_cut_short_until_it_is_asked_for(night):
    await night.open()
    others = [await night.guest(f"Guest {number}") for number in range(7)]
    ann = await listener(night)
    await ann.hears("Also here: 7 players.")
    await night.play(*others)
    for other in others:
        await enter(other, "tin")
    await night.finish(*others)
    results = await ann.hears("Ann: 0 points, in place 8.")
    assert sum("in place" in line for line in results) == 4
    lines = ann.types("?standings") + ann.types("?more") + ann.types("?more")
    assert sum("in place" in line for line in lines) == 8


async def test_a_taken_name_is_refused_and_another_is_given(night):
    await night.open()
    await night.guest("Bob")
    ann = await listener(night)
    ann.types("?name bob")
    await ann.hears("The name that you asked for is taken.")
    ann.types("?name Annie")
    await ann.hears("You are in the room as Annie.")


async def test_the_conversation_ends_with_the_room_though_no_line_comes(night, monkeypatch, capsys):
    host, typed = await night.open(), Queue()
    monkeypatch.setattr(conversation, "read_line", partial(typed.get, timeout=30))
    ann = await listener(night)
    notices = conversation.SavingNotices(ann.room.session.history)
    talking = asyncio.create_task(conversation._converse(ann.guest, notices))
    await host.close()
    await asyncio.wait_for(talking, 5)
    typed.put(None)
    assert capsys.readouterr().out.endswith("The host closed the room.\n")


async def test_the_command_joins_by_ear_through_a_pipe(night):
    host = await night.open()
    command = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "boggle_tui", "join", host.loopback_address, "--screen-reader"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    out, _ = await command.communicate(b"?players\n")
    assert command.returncode == 0
    assert b"1 player." in out
    assert b"You have left." in out
