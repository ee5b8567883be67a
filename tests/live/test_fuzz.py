"""Random changes to the messages of revision 2, and to a saved room.

FUZZ_TIMES=100 makes each run that many times as long.
"""

import json
import os
import sqlite3
from contextlib import closing
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from boggle_tui.engine import InputError
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.scoring import SCORINGS
from boggle_tui.session.rooms import Lesson
from tests.live.rooms import dealt, enter, until
from tests.live.terminals import crash
from tests.live.terminals import enter as enter_in
from tests.live.test_untrusted import ODD, slots, survives

TIMES = int(os.environ.get("FUZZ_TIMES", 1))
VALUES = [*ODD, "together", "friendly", "beginner", "expert", "grace", "playing", "ru", "off", 2]
each_scoring = pytest.mark.parametrize("scoring", ["friendly", "together"])


def odd_like(original, rng):
    alike = [odd for odd in VALUES if type(odd) is type(original)]
    return rng.choice(rng.choice([alike or VALUES, alike or VALUES, VALUES]))


def changed(value, rng):
    """A copy of a JSON value with one field changed."""
    copy = json.loads(json.dumps(value))
    holder, key = rng.choice(list(slots(copy)))
    holder[key] = odd_like(holder[key], rng)
    return copy


@each_scoring
async def test_a_guest_refuses_or_survives_any_changed_field(night, scoring):
    host = await night.open()
    host.room.chosen_scoring = SCORINGS[scoring]
    red, blue = await night.seated("Red", wants="record", revision=2), await night.guest("Blue")
    round = dealt()
    round.lesson_words = {"pear": "Pear"}
    await night.play(blue, round=round)
    await enter(blue, "pear nit")
    await red.guess("plate", 1)
    await red.hear("verdict")
    await night.finish()
    await red.hear("state", phase="results")
    heard = [it for it in map(json.loads, red.heard) if it["type"] in ("state", "verdict", "team")]
    assert heard[-1]["room"]["scoring"] == scoring
    rng = Random(scoring)
    outcomes = [survives(changed(heard, rng)) for _ in range(150 * TIMES)]
    assert len(set(outcomes)) == 2


@each_scoring
async def test_no_request_of_one_guest_spoils_the_round_of_another(night, scoring):
    host = await night.open()
    host.room.chosen_scoring = SCORINGS[scoring]
    blue, rng = await night.guest("Blue"), Random(scoring)
    requests = [
        {"type": "rename", "name": "Blue"},
        {"type": "finish", "round": 1, "done": True},
        {"type": "skill", "skill": "expert"},
        {"type": "start", "round": 0},
        {"type": "define", "word": "pear"},
    ]

    async def pester():
        token = "ab" * 16
        for _ in range(10 * TIMES):
            wire = await night.seated("Red", revision=2, token=token)
            await wire.say(**changed(rng.choice(requests), rng))
            await wire.say(type="define", word="last")
            try:
                await wire.hear("meaning", word="last")
            except ConnectionClosed:
                assert wire.connection.close_code == 4008
            wire.connection.transport.abort()

    await pester()
    await night.play(blue)
    await pester()
    await enter(blue, "plate")
    await night.finish(blue)
    await pester()
    points = {it.player.name: it.points for it in Reckoning(host.results()).standings}
    assert points["Blue"] == 2


@each_scoring
async def test_a_saved_room_with_any_changed_field_is_dropped_or_plays_on(terminals, scoring):
    lesson = Lesson(easy=False, words={"pear": "Pear"})
    red = await terminals.host(scoring=scoring, lesson=lesson, rival_1="keen")
    blue = await terminals.join("Blue")
    await terminals.play("tin", "strain")
    await terminals.start()
    await enter_in(blue, "plate")
    await crash(terminals)
    terminals.rooms.remove(blue)
    await blue.close()
    (file,) = red.session.rooms_folder.iterdir()
    with closing(sqlite3.connect(file)) as connection:
        entries = [json.loads(it) for (it,) in connection.execute("SELECT entry FROM entries")]
    # Its round is JSON within the JSON.
    entries[0]["round"] = json.loads(entries[0]["round"])
    original, rng, scenes = file.read_bytes(), Random(scoring), set()
    for _ in range(15 * TIMES):
        file.write_bytes(original)
        save(changed(entries, rng), file)
        scenes.add(await carry_on(terminals))
        assert not file.exists()
    assert scenes == {"offer", "lobby"}


def save(entries, file):
    if isinstance(entries[0], dict) and isinstance(entries[0].get("round"), dict):
        entries[0]["round"] = json.dumps(entries[0]["round"])
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("DELETE FROM entries")
        rows = [[json.dumps(entry)] for entry in entries]
        connection.executemany("INSERT INTO entries (entry) VALUES (?)", rows)


async def carry_on(terminals):
    """Host again, take up any offer and play on to another round. Returns the first scene."""
    room = await terminals.host()
    first_scene = room.scene
    try:
        await room.answer_offer(carry_on=True)
    except InputError:
        # The port can't be opened, or the host's own seat refuses the changed round.
        await room.answer_offer(carry_on=False)
    terminals.now.passes(4)
    await until(lambda: room.host.phase != "countdown" or room.paused)
    room.host.finish_round()
    terminals.now.passes(2)
    await until(lambda: room.host.phase in ("results", "lobby"))
    room.start_round()
    terminals.rooms.remove(room)
    await room.close()
    room.session.history.wait_for_writes()
    return first_scene
