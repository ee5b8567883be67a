"""An exit that is asked for at the worst moment: a screen is made, and its widgets are not."""

import pytest
from textual.screen import Screen

from tests.helpers import BOARD, make_game
from tests.ui.driving import playing


@pytest.mark.parametrize("key", ["f1", "ctrl+d"], ids=["dialog", "next screen"])
async def test_it_exits_cleanly_while_a_screen_opens(key, monkeypatch):
    mount_all = Screen.mount_all

    def exit_and_mount(screen, widgets):
        screen.app.exit()
        return mount_all(screen, widgets)

    async with playing(make_game(BOARD)) as seat:
        monkeypatch.setattr(Screen, "mount_all", exit_and_mount)
        await seat.press(key)
        await seat.until(lambda: not seat.app.is_running)
    assert seat.app.exit_status == 0
