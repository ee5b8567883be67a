"""Input is delivered in order, and a screen can move on from anywhere."""

import asyncio

import pytest
from textual import constants, events
from textual.message import Message
from textual.screen import ModalScreen
from textual.widgets import Input

from boggle_tui.ui.routes import TurnOver
from boggle_tui.ui.screens.playing.screen import PlayScreen
from boggle_tui.ui.screens.results.screens import ResultsScreen
from boggle_tui.ui.terminal.environment import FRAMES_PER_SECOND
from tests.helpers import BOARD, make_game
from tests.ui.driving import playing


class News(Message):
    """As if from another machine."""


def stop(screen):
    screen.go(TurnOver(cut_off=False))


async def by_click(seat):
    await seat.click_dice(5)


async def by_timer(seat):
    screen = seat.app.screen
    screen.set_timer(0.01, lambda: stop(screen))


async def by_message(seat):
    await asyncio.to_thread(seat.app.screen.post_message, News())


async def by_message_while_in_help(seat):
    screen = seat.app.screen
    await seat.type("?")
    screen.post_message(News())


async def by_asking_twice(seat):
    stop(seat.app.screen)
    stop(seat.app.screen)


async def test_a_screen_moves_on_from_any_handler_and_the_app_goes_on_taking_keys(monkeypatch):
    for handler in ("on_mouse_up", "on_news"):
        monkeypatch.setattr(PlayScreen, handler, stop, raising=False)
    async with playing(make_game(BOARD, words="tip")) as seat:
        for move_on in (by_click, by_timer, by_message, by_message_while_in_help, by_asking_twice):
            await move_on(seat)
            await seat.until(lambda: isinstance(seat.app.screen, ResultsScreen))
            await seat.type("b")
            assert "Type a word" in seat.text, move_on.__name__
        await seat.press("ctrl+c")
        assert seat.app.return_code == 0


class StockDialog(ModalScreen):
    def compose(self):
        yield Input()

    def on_input_submitted(self, event):
        self.dismiss(event.value)


async def test_stock_widgets_and_dialogs_get_a_burst_in_order():
    answers = []
    async with playing(make_game()) as seat:
        await seat.app.push_screen(StockDialog(), answers.append)
        await seat.press(*"rex", "backspace", "d", "home", "b", "enter", "4")
        assert answers == ["bred"]
        assert "No rounds yet" in seat.text


@pytest.mark.parametrize("way", ["window", "mouse"])
async def test_words_still_reach_the_entry_after_the_focus_was_taken_away(way):
    async with playing(make_game(BOARD, words="tip")) as seat:
        await seat.send(
            events.AppBlur() if way == "window" else seat.mouse(events.MouseUp, (99, 99))
        )
        await seat.type("tip ")
        assert seat.round.me.found == ["tip"]


def test_the_tests_run_at_the_games_frame_rate():
    assert constants.MAX_FPS == FRAMES_PER_SECOND
