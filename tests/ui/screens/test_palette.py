import pytest

from tests.helpers import BOARD, make_game
from tests.ui.driving import playing


@pytest.mark.parametrize(
    ("keys", "saying"),
    [
        ([*"hist", "enter"], "Rounds (1)"),
        ([*"hist", "enter", "enter"], "Found (0)"),
        ([*"hist", "enter", "enter", "escape"], "Rounds (1)"),
        (["down", "up", "enter", "enter"], "Type a word"),
        (["escape", "escape"], "to shake"),
        ([*"xqx", "down", "enter", "enter"], "No command matches"),
    ],
)
async def test_a_burst_does_what_the_same_keys_would_do_slowly(keys, saying):
    async with playing(make_game(seed=1)) as seat:
        await seat.type("\nzz ")
        await seat.press("ctrl+p", *keys)
        assert saying in seat.text


async def test_all_of_the_results_commands_show_in_the_order_of_their_keys():
    async with playing(make_game(BOARD, rival_1="keen")) as seat:
        await seat.type("zz\n")
        await seat.press("ctrl+p")
        commands = seat.text_of("CommandList").strip().splitlines()
        assert "Play again" in commands[0]
        assert "Quit, with nothing" in commands[-1]
        assert "Loading" not in seat.text


async def test_a_click_runs_a_command():
    async with playing(make_game(BOARD)) as seat:
        await seat.type("zz\n")
        await seat.press("ctrl+p")
        await seat.click_on("Share: codes")
        await seat.until(lambda: "Board code" in seat.text)
        assert seat.lines[-1].split("  ")[:3] == [" Esc Back", "C Copy challenge", "B Copy board"]
