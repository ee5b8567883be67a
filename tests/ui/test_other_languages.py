"""The screens in other languages, and their keys on other keyboards."""

import re

import pytest

from boggle_tui.text.translation import _, screen_language, show_in
from boggle_tui.ui.screens.history.screen import HistoryScreen
from boggle_tui.ui.screens.playing.screen import PlayScreen
from boggle_tui.ui.screens.results.review_pane import ReviewPane
from boggle_tui.ui.screens.results.screens import ResultsScreen
from tests.helpers import BOARD, make_game
from tests.ui.driving import playing
from tests.ui.screens.test_room import quick_rooms  # noqa: F401
from tests.ui.tour import cut_off, room_tour, tour


async def test_nothing_is_cut_off_in_german():
    assert [(name, text) async for name, seat in tour("de") for text in cut_off(seat)] == []


@pytest.mark.usefixtures("quick_rooms")
@pytest.mark.parametrize(("code", "watch"), [("de", False), ("ru", True)])
async def test_nothing_is_cut_off_in_a_room(code, watch):
    stops = room_tour(code, watch=watch)
    assert [(name, text) async for name, seat in stops for text in cut_off(seat)] == []


async def test_nothing_is_cut_off_or_left_in_english_in_russian():
    names = {*["Boggle", "boggle", "tui", "code", "seed", "Enter", "Ctrl", "Blue", "hash", "xxxx"]}
    faults = []
    async for name, seat in tour("ru"):
        # The credits end in the path of a folder.
        english = re.findall(r"\b[A-Z]?[a-z]{3,}\b", seat.text.partition(_("Credits"))[0])
        faults += [(name, text) for text in [*cut_off(seat), *set(english) - names]]
    assert faults == []


@pytest.mark.parametrize(
    ("code", "key", "again"),
    [
        *(("de", "j", True), ("de", "y", True), ("de", "n", False)),
        *(("es", "s", True), ("tr", "E", True), ("tr", "h", False)),
        # The Y key types н, and the N key т.
        *(("en", "н", True), ("en", "т", False)),
        *(("ru", "д", True), ("ru", "н", False), ("ru", "y", True)),
        *(("uk", "т", True), ("uk", "н", False)),
    ],
)
async def test_play_again_takes_y_and_n_and_the_languages_own_letters(code, key, again):
    show_in(code)
    async with playing(make_game(BOARD, words="tip")) as seat:
        await seat.type("zz\n")
        await seat.press(key)
        assert seat.app.return_code == (None if again else 0)
        assert not again or isinstance(seat.app.screen, PlayScreen)


async def test_the_key_bar_shows_the_own_letters_and_a_click_on_yes_means_yes():
    show_in("uk")
    async with playing(make_game(BOARD, words="tip")) as seat:
        await seat.type("zz\n")
        assert "Н Ні" in seat.lines[-1]
        await seat.click_on("Т Так")
        assert isinstance(seat.app.screen, PlayScreen)


@pytest.mark.parametrize(("code", "shown"), [("tr", "K"), ("ru", "H/Р")])
async def test_the_help_names_a_key_that_cannot_be_taken_for_no(code, shown):
    show_in(code)
    async with playing(make_game(BOARD, words="tip")) as seat:
        await seat.type("zz\n?")
        assert re.search(rf"\b{shown} +{_('History, records and your rating')}", seat.text)
        await seat.press("f1", shown[-1])
        assert isinstance(seat.app.screen, HistoryScreen)


@pytest.mark.parametrize(("stop", "sort"), [("яя", "ы"), ("ЯЯ", "Ы"), ("зз", "і")])
async def test_zz_and_letter_keys_work_on_a_cyrillic_layout(stop, sort):
    async with playing(make_game(BOARD, words="tip")) as seat:
        await seat.type(f"{stop}\n")
        assert isinstance(seat.app.screen, ResultsScreen)
        await seat.press(sort)
        assert seat.app.screen.query_one(ReviewPane).filter.alphabetical


async def test_the_settings_change_the_screens_at_once_and_leave_the_dice():
    game = make_game()
    async with playing(game) as seat:
        await seat.type("5")
        await seat.click_on("Screens")
        await seat.press("right", "right")
        assert screen_language() == "fr"
        assert _("Settings") in seat.lines[0]
        assert _("Help") in seat.lines[-1]
        assert game.session.settings.choices.language == "en"
        assert game.store.settings()["screens"] == "fr"


@pytest.mark.parametrize(("board", "is_large"), [("TKAL/ENÖE", False), ("TKAL/ENOE", True)])
async def test_a_small_tray_has_only_large_letters_or_only_text(board, is_large):
    async with playing(make_game(f"{board}/ZAKR/DENJ", words="tek", language="sv")) as seat:
        assert seat.tray_view.die_size.letter
        await seat.type("zz\n")
        assert bool(seat.tray_view.die_size.letter) is is_large
