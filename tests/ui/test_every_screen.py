import gc
import os
import weakref
from random import Random

import pytest
from textual import events

from boggle_tui.ui.screens.results.screen import ResultsScreen
from tests.helpers import make_game
from tests.ui.driving import playing

# The keys that lead from each screen to the next, and something that the next one says.
TOUR = [
    ("", "Choices"),
    ("\n", "B's turn"),
    ("\n", "ZZ ends"),
    ("zz\n", "C's turn"),
    ("\nzz\n", "Play again?"),
    ("c", "Board code"),
    ("\x1b\x1bh", "Rounds (1)"),
    ("w", "Your collection"),
    ("\x1b\x1bl", "any key"),
    ("x", "ZZ ends"),
]


@pytest.mark.parametrize(
    ("size", "dice_set"),
    [((40, 16), "6x6"), ((80, 24), "6x6"), ((80, 24), "5x5"), ((120, 40), "4x4")],
)
async def test_each_screen_fits_and_has_its_keys_and_help(size, dice_set):
    async with playing(make_game(players=("B", "C"), dice_set=dice_set), size) as seat:
        for keys, saying in TOUR:
            await seat.press(*keys.count("\x1b") * ["escape"])
            await seat.type(keys.lstrip("\x1b"))
            await seat.time_passes(1)
            assert saying in seat.text
            assert "? Help" in seat.lines[-1]
            assert all(view.die_size for view in seat.app.screen.query("TrayView"))
            await seat.type("?")
            assert "Keys" in seat.text
            await seat.press("f1")
            assert saying in seat.text


async def test_the_dice_follow_a_resize_down_to_text_and_then_a_plea():
    async with playing(make_game("STCQ/GERH/BARP/MOSW")) as seat:
        await seat.type("stre")
        heights = []
        for size in ((200, 60), (120, 40), (80, 24), (40, 16)):
            await seat.resize(*size)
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
    *"aeiostrnlzzdhcbfvpygwxj?[/]",
    *("enter", "space", "escape", "tab", "shift+tab", "up", "down", "left", "right") * 2,
    *("backspace", "home", "end", "pageup", "pagedown", "ctrl+d", "ctrl+t", "ctrl+p", "f1"),
    *("ctrl+e", "ctrl+u", ","),
]
PASTES = ["", "tea\ntoe net", "[/] \x1b[31m", "zz\n", "é" * 300, "漢字 a\u0301 🙂", "\0\t"]
SIZES = [(80, 24), (120, 40), (40, 16), (60, 19), (72, 20), (200, 17), (41, 50), (10, 3), (80, 24)]


async def test_a_monkey_cannot_crash_it(monkeypatch):
    """MONKEY_STEPS and MONKEY_SEED set a longer or another run."""
    monkeypatch.setattr(ResultsScreen, "action_no_more", lambda screen: None)
    rng, seen = Random(int(os.environ.get("MONKEY_SEED", 1))), set()
    game = make_game(seed=1, players=("A", "B") if rng.random() > 0.5 else ())
    async with playing(game, animate=True, resume=True) as seat:
        for _ in range(int(os.environ.get("MONKEY_STEPS", 300))):
            await act(seat, rng)
            seen.add(type(seat.app.screen))
        assert seat.app.return_code is None
    assert len(seen) >= 6


async def act(seat, rng):
    luck, (width, height) = rng.random(), seat.app.size
    if luck < 0.04 or (getattr(seat.app.screen, "too_small", False) and luck < 0.5):
        await seat.resize(*rng.choice(SIZES))
    elif luck < 0.09:
        await seat.paste(rng.choice(PASTES))
    elif luck < 0.12:
        await seat.time_passes(rng.choice([2, 2, 200]))
    elif luck < 0.15:
        spots = [(rng.randrange(width), rng.randrange(height - 1)) for _ in range(4)]
        kinds = (events.MouseDown, events.MouseMove, events.MouseMove, events.MouseUp)
        await seat.send(*map(seat.mouse, kinds, spots))
    elif luck < 0.22:
        spot = (rng.randrange(width), rng.randrange(height))
        if seat.app.screen.get_style_at(*spot).meta.get("key") != "ctrl+c":
            await seat.pilot.click(offset=spot)
            await seat.settle()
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
