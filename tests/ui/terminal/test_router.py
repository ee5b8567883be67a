"""A screen can move on from anywhere, and the app goes on taking keys."""

import asyncio

import pytest
from textual import constants
from textual.message import Message
from textual.widgets import Input

from boggle_tui.ui import FRAMES_PER_SECOND
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import History
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.playing.screen import PlayScreen
from boggle_tui.ui.screens.results.screen import ResultsScreen
from tests.helpers import BOARD, make_game
from tests.ui.driving import playing


class News(Message):
    """As if from another machine."""


async def by_key(seat):
    await seat.press("ctrl+d")


async def by_click(seat):
    await seat.pilot.click("TrayView", (6, 7))


async def by_timer(seat):
    seat.app.screen.set_timer(0.01, seat.app.screen.action_stop)


async def by_message(seat):
    await asyncio.to_thread(seat.app.screen.post_message, News())


async def by_message_while_in_help(seat):
    screen = seat.app.screen
    await seat.type("?")
    screen.post_message(News())


@pytest.mark.parametrize(
    "move_on", [by_key, by_click, by_timer, by_message, by_message_while_in_help]
)
async def test_a_screen_moves_on_without_freezing_the_app(monkeypatch, move_on):
    for handler in ("on_mouse_up", "on_news"):
        monkeypatch.setattr(PlayScreen, handler, lambda screen: screen.action_stop(), raising=False)
    async with playing(make_game(BOARD)) as seat:
        await move_on(seat)
        await seat.until(lambda: isinstance(seat.app.screen, ResultsScreen))
        await seat.type("y")
        assert "Type a word" in seat.text
        seat.app.simulate_key("ctrl+c")
        await seat.until(lambda: seat.app.return_code == 0)


class Form(GameScreen):
    AUTO_FOCUS = "Input"
    BINDINGS = [key("enter", "send")]  # noqa: RUF012

    def compose_body(self):
        yield Input()

    def action_send(self):
        self.sent = self.query_one(Input).value
        self.go(History())


async def test_a_stock_input_gets_a_whole_burst_in_order():
    async with playing(make_game()) as seat:
        await seat.app.show(form := Form(seat.game.dealer))
        await seat.press(*"rex", "backspace", "d", "home", "b", "enter", "escape")
        assert form.sent == "bred"
        assert "Press Enter to shake" in seat.text


def test_the_tests_run_at_the_games_frame_rate():
    assert constants.MAX_FPS == FRAMES_PER_SECOND
