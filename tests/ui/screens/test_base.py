import pytest

from boggle_tui.store.store import Store
from tests.helpers import make_game
from tests.ui.driving import playing

DAMAGE = "Left out 1 damaged round of the history"


@pytest.mark.parametrize("size", [(80, 24), (60, 19)])
async def test_damage_is_told_on_the_opening_and_the_history_and_hides_no_title(monkeypatch, size):
    monkeypatch.setattr(Store, "damaged_rows", [7])
    async with playing(make_game(players=("Red", "Blue")), size) as seat:
        assert "Left out 1" in seat.text
        await seat.type("4")
        assert "History" in seat.lines[0]
        assert DAMAGE in seat.lines[0]
        await seat.press("escape", "enter", "enter")
        assert "Red" in seat.lines[0]
        assert "Left out" not in seat.text


async def test_trouble_with_saving_takes_the_place_of_the_title(monkeypatch):
    async with playing(make_game()) as seat:
        monkeypatch.setattr(Store, "error", "the disk is full")
        await seat.press("enter")
        assert seat.lines[0].split() == ["BOGGLE", "Can't", "save:", "the", "disk", "is", "full"]
