import gc
import os
import weakref
from contextlib import AsyncExitStack
from itertools import cycle
from random import Random

import pytest
from textual import events

from boggle_tui.live.guest import Guest
from boggle_tui.play.match import Goal
from boggle_tui.session.rooms import HostRoom
from boggle_tui.text.translation import show_in
from boggle_tui.ui.screens.results.screens import ResultsScreen
from boggle_tui.ui.screens.room.results import RoomResultsScreen
from boggle_tui.ui.screens.shaking.choreography import frames
from boggle_tui.ui.screens.too_small import is_too_small
from tests.helpers import make_game
from tests.live.rooms import QUICK
from tests.ui.driving import playing

# The keys that lead from each screen to the next, and something that the next one says.
TOUR = [
    ("", "5 Settings"),
    ("5", "Reader"),
    ("\x1b\n", "B's turn"),
    ("\n", "ZZ ends"),
    ("zz\n", "C's turn"),
    ("\nzz\n", "Play again?"),
    ("c", "Board code"),
    ("\x1b\x1b4", "Rounds (1)"),
    ("w", "Your collection"),
    ("\x1bd", "March 2027"),
    ("\x1b\x1b33", "any key"),
    ("x", "ZZ ends"),
]


@pytest.mark.parametrize(
    ("size", "dice_set", "thorough"),
    [
        ((40, 16), "6x6", True),
        ((80, 24), "6x6", False),
        ((80, 24), "5x5", False),
        ((120, 40), "4x4", True),
    ],
)
async def test_each_screen_fits_and_has_its_keys_and_help(size, dice_set, thorough):
    """A `thorough` run, one for each layout, also paints every frame and opens each help."""
    game = make_game(players=("B", "C"), dice_set=dice_set)
    async with playing(game, size, paint=thorough) as seat:
        for keys, saying in TOUR:
            await seat.press(*keys.count("\x1b") * ["escape"])
            await seat.type(keys.lstrip("\x1b"))
            await seat.time_passes(1)
            lines = seat.lines
            assert saying in "\n".join(lines)
            assert "? Help" in lines[-1]
            assert all(view.die_size for view in seat.app.screen.query("TrayView"))
            if thorough:
                await seat.type("?")
                assert "Keys" in seat.text
                await seat.press("f1")
                assert saying in seat.text


async def test_the_dice_follow_a_resize_down_to_text_and_then_a_message():
    async with playing(make_game("STCQ/GERH/BARP/MOSW"), paint=True) as seat:
        await seat.type("stre")
        heights = []
        for size in ((200, 60), (120, 40), (80, 24), (40, 16)):
            before = seat.tray_view.die_size
            await seat.resize(*size)
            # The dice are placed at the next paint, which a timer starts.
            await seat.until(lambda before=before: seat.tray_view.die_size != before)
            heights.append(seat.tray_view.die_size.height)
            assert "stre" in seat.text
        assert heights == sorted(set(heights), reverse=True)
        assert "Qu" in seat.text
        for size in ((39, 16), (40, 15)):
            await seat.resize(*size)
            assert "Terminal too small" in seat.text
            assert "stre" not in seat.text


async def test_a_tray_that_cannot_fit_says_so():
    async with playing(make_game("/".join(["AB"] * 30))) as seat:
        assert "a larger terminal" in seat.text


KEYS = [
    *"aeiostrnlzzdhcbfvpygwxj12345?[/]kmuядныİı",
    *("enter", "space", "escape", "tab", "shift+tab", "up", "down", "left", "right") * 2,
    *("backspace", "home", "end", "pageup", "pagedown", "ctrl+d", "ctrl+t", "ctrl+p", "f1"),
    *("ctrl+e", "ctrl+u", ","),
]
PASTES = ["", "tea\ntoe net", "[/] \x1b[31m", "zz\n", "é" * 300, "漢字 a\u0301 🙂", "\0\t"]
SIZES = [(80, 24), (120, 40), (40, 16), (60, 19), (72, 20), (200, 17), (41, 50), (10, 3), (80, 24)]


HERE = HostRoom(bind="127.0.0.1", port=0)
# The options, the room, and the keys that the monkey starts after.
LAUNCHES = [
    ({}, None, ""),
    ({"goal": Goal(rounds=2)}, HERE, ""),
    ({"players": ("A", "B")}, None, ""),
    ({"language": "es", "rival_1": "keen"}, HERE._replace(watch=True), ""),
    ({"mode": "rush", "rival_1": "keen", "dice_set": "5x5"}, None, "\n"),
    ({}, None, "24A, B\nTEAS/NOTE\ntea toe zz "),
    ({}, None, "4w"),
    ({}, None, "4d"),
    ({}, None, "5"),
    ({"scoring": "friendly", "rival_1": "keen"}, None, "\n"),
    ({"mode": "hunt"}, None, "\n"),
    ({"language": "fr", "dice_set": "6x6"}, None, "1"),
    ({"language": "ru", "screens": "ru"}, None, ""),
    ({"language": "tr", "screens": "tr", "rival_1": "casual"}, None, "\n"),
]


async def test_a_monkey_cannot_crash_it(monkeypatch):
    """MONKEY_STEPS and MONKEY_SEED set a longer or another run. The launches share a history.

    A room keeps the real time, so its screens are not counted. Elsewhere, time waits.
    """
    # The palette can quit too.
    monkeypatch.setattr("boggle_tui.ui.app.BoggleApp.action_quit", lambda app: None)
    monkeypatch.setattr(ResultsScreen, "action_leave_game", lambda screen: None)
    monkeypatch.setattr(RoomResultsScreen, "action_leave_game", lambda screen: None)
    monkeypatch.setattr(
        "boggle_tui.live.host.Limits", lambda: QUICK._replace(countdown=0.2, tick=1)
    )
    # So that only the monkey ends a shake.
    monkeypatch.setattr(
        "boggle_tui.ui.screens.shaking.screen.frames", lambda *shake: cycle(frames(*shake))
    )
    seed, seen = os.environ.get("MONKEY_SEED", "1"), set()
    steps = int(os.environ.get("MONKEY_STEPS", 240)) // len(LAUNCHES)
    # Rooms come last, so that no other launch finds their rounds in the history.
    for number, (options, room, keys) in enumerate(sorted(LAUNCHES, key=lambda it: bool(it[1]))):
        rng = Random(f"{seed} {number}")
        show_in(options.get("screens", "en"))
        game = make_game(seed=rng.randrange(1000), resumes=not keys, **options)
        async with (
            playing(game, animate=True, room=room) as seat,
            AsyncExitStack() as stack,
        ):
            guests = [await invited(seat, stack) for _ in range(rng.choice([1, 7]) if room else 0)]
            await seat.type(keys)
            for _ in range(steps):
                if not room:
                    seen.add(type(seat.app.screen))
                await act(seat, rng)
                play_from_afar(seat, guests, rng)
            assert seat.app.return_code is None
    assert len(seen) >= 10


async def invited(seat, stack):
    guest = Guest()
    # An earlier run that the monkey did not quit has left its room to be carried on.
    await seat.app.navigator.room.session.answer_offer(carry_on=False)
    await guest.join(seat.app.navigator.room.session.host.address, "Guest")
    stack.push_async_callback(guest.close)
    return guest


def play_from_afar(seat, guests, rng):
    """A room keeps the real time, so its round is ended early."""
    for guest in guests:
        if guest.phase == "playing" and guest.connected and rng.random() < 0.3:
            host = seat.app.navigator.room.session.host
            guest.turn.submit([rng.choice([*sorted(host.room.round.answers.common), "tsa"])])
            if rng.random() < 0.2 / len(guests):
                host.finish_round()


async def act(seat, rng):
    luck, (width, height) = rng.random(), seat.app.size
    if luck < 0.04 or (is_too_small(seat.app.size) and luck < 0.5):
        await seat.resize(*rng.choice(SIZES))
    elif luck < 0.09:
        await seat.paste(rng.choice(PASTES))
    elif luck < 0.12:
        await seat.time_passes(rng.choice([2, 2, 200]))
    elif luck < 0.15:
        spots = [(rng.randrange(width), rng.randrange(height - 1)) for _ in range(4)]
        kinds = (events.MouseDown, events.MouseMove, events.MouseMove, events.MouseUp)
        await seat.send(*map(seat.mouse, kinds, spots))
    elif luck < 0.17:
        await seat.type(" zz ")
    elif luck < 0.24:
        spot = (rng.randrange(width), rng.randrange(height))
        if seat.app.screen.get_style_at(*spot).meta.get("@click") != "app.simulate_key('ctrl+c')":
            await seat.click(spot)
    else:
        key = rng.choice(KEYS)
        named = "question_mark" if key == "?" else key
        await seat.send(events.Key(named, key if len(key) == 1 else None))


async def test_a_screen_that_is_left_is_let_go():
    async with playing(make_game(seed=1)) as seat:
        screens = []
        for keys in ("\n", "zz\n", "y") + ("zz\n", "y") * 3:
            screens.append(weakref.ref(seat.app.screen))
            await seat.type(keys)
            await seat.time_passes(5)
        gc.collect()
        assert [screen() for screen in screens[:5]] == [None] * 5
