from datetime import timedelta

import pytest

from boggle_tui.engine import parse_board
from boggle_tui.engine.scoring import score
from boggle_tui.play.codes import Code, encode
from boggle_tui.play.modes import Rules
from boggle_tui.session.choices import Choices
from boggle_tui.session.request import Request
from boggle_tui.store.store import Store
from tests.helpers import BOARD, NOON, make_game, play
from tests.ui.driving import playing


@pytest.mark.parametrize("key", ["enter", "space"])
async def test_it_opens_on_the_tray_one_key_from_a_shake(key):
    async with playing(make_game(), animate=True) as seat:
        assert "Press Enter to shake" in seat.text
        assert seat.tray_view.die_size.letter
        await seat.press(key)
        assert "Shaking" in seat.text


async def test_choices_change_the_round_and_are_remembered():
    async with playing(make_game()) as seat:
        await seat.press("right", "right", "tab", "right")
        assert seat.text_of("PlayLine").split() == ["5x5", "‹classic›", "English"]
        await seat.press("5", "down", "down", "right", "down", "down", "left")
        assert "Rival 2" in seat.text
        await seat.press("escape")
        assert "classic 1:00" in " ".join(seat.text_of("PlayLine").split())
        assert "Champion" in seat.text_of("#about")
        await seat.press("enter")
        round = seat.round
        assert round.tray.columns == 5
        assert round.time_left == 60
        assert round.players[1].name == "Champion"
    expected = Choices("5x5", "classic", "60", rival_1="champion")
    assert Choices.from_saved(Store().settings()) == expected


async def test_the_mouse_changes_a_choice_and_presses_a_key():
    async with playing(make_game()) as seat:
        dark = seat.app.screen.styles.background
        await seat.click_on("Settings")
        await seat.click_on("dark")
        assert seat.app.screen.styles.background.brightness > 0.9 > dark.brightness
        await seat.click_on("Done")
        await seat.click_on("History")
        assert "No rounds yet" in seat.text


async def leave_a_round():
    async with playing(make_game(BOARD, mode="classic", rival_1="keen")) as seat:
        await seat.type("have xyz ")
        await seat.time_passes(30.5)
        return seat.round


async def test_enter_resumes_the_unfinished_round_with_its_words_time_and_rival():
    left = await leave_a_round()
    async with playing(make_game(resumes=True)) as seat:
        assert "Unfinished round" in seat.text
        assert "2:30 left" in seat.text
        assert seat.picture.covered
        await seat.press("4", "escape", "enter")
        round = seat.round
        assert round.players == left.players
        assert round.time_left == 149.5
        assert "have" in seat.text_of("#words")


async def test_space_starts_anew_and_keeps_the_old_round_in_the_history():
    left = await leave_a_round()
    async with playing(make_game(resumes=True)) as seat:
        await seat.press("space")
        assert seat.round.id != left.id
    assert [summary.id for summary in Store().summaries()] == [left.id]


async def test_the_daily_says_how_it_stands_and_shows_its_results_once_played():
    async with playing(make_game()) as seat:
        await seat.until(lambda: "Daily  not played" in seat.text)
        await seat.press("1")
        assert f"Daily board {NOON.date()}" in seat.text
        assert "first try counts" in " ".join(seat.text_of("#about").split())
        await seat.type("\n")
        round = seat.round
        await seat.type(f"{min(round.answers.common, key=len)} zz\n")
        await seat.press("escape")
        await seat.until(lambda: "Rating below Novice" in seat.text)
        assert f"Daily  ✓ 1/{score(round.answers.common)}" in seat.text
        assert "Streak 1 day" in seat.text
        await seat.press("1")
        assert "Found (1)" in seat.text
        await seat.press("escape")
        assert "Press Enter to shake" in seat.text


async def test_the_drill_from_its_introduction_to_its_review():
    play(make_game(BOARD))
    async with playing(make_game(request=Request("drill"))) as seat:
        assert "Words that you missed" in seat.text
        await seat.press("enter")
        planted = seat.round.planted
        await seat.type(f"{planted[0]} ")
        assert f"{len(planted) - 1} planted words left" in seat.text
        await seat.press("ctrl+t")
        assert set(seat.round.me.hints) < set(planted)
        await seat.type("zz ")
        assert f"Caught 1 of {len(planted)} planted: {planted[0]}." in seat.lines[1]
        assert "Warming up" not in seat.text
        assert f"{planted[0]}+" in seat.text_of("#found")


async def test_trouble_with_saving_is_shown_and_does_not_block_play(home):
    home.write_text("")
    async with playing(make_game(resumes=True)) as seat:
        assert "Can't save" in seat.text
        await seat.type("\nzz\n")
        assert "Can't save" in seat.text
        assert "Found (0)" in seat.text


async def test_a_daily_that_is_opened_before_midnight_and_started_after_is_the_new_days():
    clock = [NOON.replace(hour=23, minute=59)]
    game = make_game(request=Request.daily(), at=clock)
    async with playing(game) as seat:
        assert f"Daily board {NOON.date()}" in seat.text
        clock[0] += timedelta(minutes=2)
        await seat.type("\n")
        assert seat.round.day == clock[0].date()
        assert seat.round.daily_on_its_day


@pytest.mark.parametrize("typed", ["top", "go", "abcdefghijklmnopqrstuvwxyz", "ÉTÉ"])
async def test_typed_letters_open_nothing_and_point_to_enter(typed):
    async with playing(make_game()) as seat:
        opening = seat.app.screen
        await seat.type("2" + typed)
        assert seat.app.screen is opening
        assert "Not yet! Press Enter" in seat.text
        await seat.press("enter")
        assert "ZZ ends" in seat.text


async def test_a_space_between_typed_words_does_not_file_the_unfinished_round():
    left = await leave_a_round()
    async with playing(make_game(resumes=True)) as seat:
        await seat.type("top cat\n")
        assert seat.round.id == left.id


async def test_the_arrows_go_through_the_menu_and_back_to_the_shake():
    async with playing(make_game()) as seat:
        await seat.press("down", "down", "down", "enter")
        assert "3 Letter check" in seat.text
        await seat.press("escape")
        assert "Hunt, drill, codes" in seat.text
        await seat.press("up", "up", "up", "enter")
        assert "ZZ ends" in seat.text


async def test_a_missed_day_is_played_from_the_calendar_and_adds_no_streak():
    missed = NOON.date() - timedelta(days=8)
    async with playing(make_game()) as seat:
        await seat.press("4", "d", "right", "up", "left")
        assert f"{missed}: not played" in seat.text
        await seat.press("enter")
        assert f"Daily board {missed}" in seat.lines[0]
        await seat.press("enter")
        assert seat.round.day == missed
        await seat.type("zz hd")
        assert "Streak 0" in seat.lines[0]
        await seat.click_on("~0%")
        await seat.click_on("~0%")
        assert f"Daily {missed}" in seat.lines[0]
        await seat.press("escape", "pageup")
        assert "February 2027" in seat.text


async def test_a_pasted_challenge_is_played_without_the_saved_rivals():
    code = encode(Code(parse_board(BOARD), Rules(), ("tip",)))
    async with playing(make_game(rival_1="keen")) as seat:
        await seat.click_on("Other ways")
        await seat.click_on("Play a code")
        await seat.type("[/]x\n")
        assert "mistyped" in seat.text
        await seat.press("ctrl+u")
        await seat.paste(f"Beat this!\nChallenge: {code}\n")
        await seat.type("\ntip ")
        assert [(one.name, one.found) for one in seat.round.players] == [
            ("You", ["tip"]),
            ("Challenger", ["tip"]),
        ]


async def test_a_board_is_typed_in_and_a_doubt_is_shown_first():
    async with playing(make_game()) as seat:
        await seat.type("35qua/qub\n")
        assert "QU could be one die or two" in seat.text
        await seat.press("escape", "5")
        await seat.paste(BOARD.replace("/", "\n"))
        await seat.type("\nshave ")
        assert str(seat.round.tray) == BOARD
        assert seat.round.me.found == ["shave"]


async def test_players_are_named_and_unnamed():
    async with playing(make_game()) as seat:
        await seat.type("23Red, red\n")
        assert "same name" in seat.text
        await seat.type("dy\n")
        assert "Red and reddy take turns" in seat.text
        await seat.press("2", "3", "backspace", "enter", "enter")
        assert [player.name for player in seat.round.players] == ["You"]


async def test_the_language_is_a_remembered_choice_and_the_round_is_in_it():
    async with playing(make_game(dice_set="4x4 older")) as seat:
        await seat.click_on("nglish")
        await seat.press("right")
        assert "Français" in seat.text
        await seat.type("35ETE/XXX\nete ")
        assert "✓ été +1" in seat.text
        await seat.type("zz ")
        assert seat.text_of("#found").strip() == "été"
    assert Choices.from_saved(Store().settings()).language == "fr"


async def test_the_call_to_shake_can_be_clicked():
    async with playing(make_game()) as seat:
        await seat.click_on("to shake")
        assert "ZZ ends" in seat.text


async def test_naming_the_players_keeps_the_daily_on_offer():
    async with playing(make_game()) as seat:
        await seat.type("123Ann, Bob\n")
        assert "Daily board" in seat.lines[0]


async def test_a_board_of_one_row_is_doubted():
    async with playing(make_game()) as seat:
        await seat.type("35abc\n")
        assert "a single row" in seat.text


async def test_a_german_round_says_how_umlauts_lie_on_the_dice():
    async with playing(make_game("HAEU/XRES", language="de")) as seat:
        assert "Ä=AE Ö=OE Ü=UE ß=SS" in seat.text
        await seat.type("?")
        await seat.press("end")
        assert "Ä is AE." in seat.text
        assert "WordNet" not in seat.text


async def test_a_click_on_a_die_shakes_but_does_not_use_up_the_daily():
    async with playing(make_game()) as seat:
        await seat.type("1")
        await seat.click_dice(5)
        assert "Press Enter" in seat.text
        assert seat.picture.covered
        await seat.press("escape")
        await seat.click_dice(5)
        assert "ZZ ends" in seat.text
        await seat.press("escape")
        await seat.click_dice(5)
        assert not seat.app.screen.turn.paused


async def test_a_click_on_the_name_of_a_choice_changes_nothing():
    async with playing(make_game()) as seat:
        before = seat.game.session.settings.choices
        await seat.press("5")
        await seat.click_on("Mode")
        assert seat.game.session.settings.choices == before
        await seat.press("right")
        assert seat.game.session.settings.choices.mode == "classic"


async def test_a_forms_cursor_shows_without_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(make_game()) as seat:
        await seat.type("35")
        assert seat.app.screen.focused.get_component_rich_style("input--cursor").reverse
