"""HAHI/VWOS/EESE/TIPW, with the mouse."""

import pytest
from textual import events

from tests.helpers import BOARD, make_game
from tests.ui.driving import playing


@pytest.mark.parametrize("size", [(40, 16), (80, 24), (120, 40)])
async def test_a_drag_spells_a_word_along_diagonals_and_letting_go_submits_it(size):
    async with playing(make_game(BOARD), size) as seat:
        await seat.drag(7, 2, 1, 4, 9)
        assert seat.round.me.guesses.keys() == {"shave"}
        assert seat.picture.found == (7, 2, 1, 4, 9)
        assert seat.picture.mark == "+2"


async def test_dragging_back_undoes_a_die_and_back_to_the_first_cancels():
    async with playing(make_game(BOARD)) as seat:
        await seat.drag(12, 13, 14, 10, 14)
        await seat.drag(0, 1, 0)
        assert list(seat.round.me.guesses) == ["tip"]
        assert seat.picture.path == ()


async def test_a_quick_stroke_takes_the_dice_that_it_crossed():
    async with playing(make_game(BOARD)) as seat:
        await seat.drag(12, 14)
        assert seat.round.me.found == ["tip"]


async def test_clicks_spell_a_word_and_a_click_on_the_last_submits_it():
    async with playing(make_game(BOARD)) as seat:
        await seat.click_dice(0, 12, 13, 14, 10, 13, 14)
        assert seat.picture.path == (12, 13, 14)
        assert seat.round.me.guesses == {}
        await seat.click_dice(14)
        assert seat.round.me.found == ["tip"]


async def test_gaps_and_corners_select_nothing():
    async with playing(make_game(BOARD)) as seat:
        middle = seat.middle_of(5)
        for offset in ((5, 0), (-5, 0), (4, 2), (-4, -2)):
            await seat.send(
                *(seat.mouse(kind, middle + offset) for kind in (events.MouseDown, events.MouseUp))
            )
            assert seat.picture.path == ()


async def test_the_lit_path_is_the_dice_chosen_and_typing_goes_on_from_them():
    async with playing(make_game(BOARD)) as seat:
        await seat.click_dice(15, 11)
        assert seat.picture.path == (15, 11)
        await seat.press("p", "backspace", "s")
        assert seat.picture.path == (15, 11, 7)
        await seat.press("ctrl+u", "w", "e")
        assert seat.picture.path == (5, 8)
        await seat.click_dice(7)
        assert seat.picture.path[1:] == (11, 7)
        assert seat.app.screen.query_one("WordEntry").text == "wes"


async def test_a_turned_tray_reports_the_die_under_the_pointer():
    async with playing(make_game("TIP/XXS")) as seat:
        await seat.press("tab")
        await seat.drag(1, 3, 5, 4, let_go=False)
        assert str(seat.picture.tray) == "XT/XI/SP"
        assert seat.picture.path == (1, 3, 5, 4)
        await seat.press("enter")
        assert seat.round.me.found == ["tips"]


async def test_a_typed_q_is_the_qu_die_and_a_blank_or_a_paused_tray_takes_no_click():
    async with playing(make_game("QI#/TEX")) as seat:
        await seat.type("q")
        await seat.drag(1, 2, 1, 3, 4)
        await seat.press("escape")
        await seat.drag(3, 1, 4)
        assert list(seat.round.me.guesses) == ["quite"]


async def test_a_long_word_ripples_and_the_next_key_is_not_kept_waiting():
    async with playing(make_game(BOARD), animate=True) as seat:
        await seat.type("shaves\n")
        await seat.until(lambda: set(seat.picture.glowing) - set(seat.picture.found))
        await seat.type("t")
        assert seat.picture.path == (12,)
        assert seat.picture.found == ()
        assert seat.picture.glowing == ()
        await seat.type("ip\n")
        assert seat.picture.found == (12, 13, 14)
        assert seat.picture.glowing == ()
        await seat.until(lambda: not seat.picture.found)
