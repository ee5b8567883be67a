import re

import pytest

from boggle_tui.engine import parse_board
from boggle_tui.play.modes import Rules
from boggle_tui.session.request import Request
from boggle_tui.store.store import Store
from tests.helpers import BOARD, make_game
from tests.ui.driving import playing


async def test_the_path_lights_letter_by_letter_whether_or_not_it_begins_a_word():
    async with playing(make_game("HAHI/VWOS/EESE/TIPQ")) as seat:
        for key, path in (("V", (4,)), ("w", (4, 5)), ("x", (4, 5)), ("ctrl+u", ()), ("q", (15,))):
            await seat.press(key)
            assert seat.picture.path == path


async def test_each_guess_gets_its_verdict_at_once():
    verdicts = {
        "SHAVE": "✓ shave +2",
        "shave": "already found",
        "he": "too short: under 3 letters",
        "vwo": "not in the word list",
        "zoo": "letter not on the board",
        "hit": "dice not adjacent",
        "tit": "die used twice",
        "wos": "rare bonus",
        "x" * 150: "too long: over 100 letters",
    }
    async with playing(make_game(BOARD)) as seat:
        for guess, verdict in verdicts.items():
            await seat.type(f"{guess}\n")
            assert verdict in seat.text_of("#verdict")
        assert re.search(r"Score 2/\d+ \+1", seat.text)
        assert seat.text_of("#words").split()[:2] == ["shave", "wos*"]


async def test_a_burst_and_a_paste_lose_and_merge_nothing_and_each_guess_is_stored():
    async with playing(make_game(BOARD)) as seat:
        await seat.type("cat\ndog\nbird\n\n  ti")
        await seat.paste("p\r\nhave\tsee\n\nshow")
        await seat.paste("spit")
        await seat.type("e ")
        guesses = ["cat", "dog", "bird", "tip", "have", "see", "show", "spite"]
        seat.game.store.wait_for_writes()
        assert list(Store().round(seat.round.id).player.guesses) == guesses


async def test_markup_and_escapes_stay_text():
    async with playing(make_game(BOARD, players=("[/]", "[bold]b"))) as seat:
        assert "[/]'s turn" in seat.text
        await seat.type("\n[/] [bold]x")
        assert "✗ [/]" in seat.text
        assert "[bold]x" in seat.text_of("WordEntry")
        await seat.paste(" \x1b[2J zz dropped")
        await seat.time_passes(1)
        await seat.type("\nzz\n")
        assert "[/] 0 · [bold]b 0" in seat.text
        assert sorted(seat.text_of("#incorrect").split()) == ["[/]", "[bold]x", "\\x1b[2j"]


async def test_editing_and_recalling_the_last_word():
    async with playing(make_game(BOARD)) as seat:
        await seat.type("xsavex")
        await seat.press("backspace", "home", "delete", "right", "h", "enter", "up", "s", "enter")
        assert seat.round.player.found == ["shave", "shaves"]


@pytest.mark.parametrize("keys", [("z", "Z", "enter"), ("Z", "Z", "space"), ("ctrl+d",)])
async def test_zz_once_submitted_ends_the_round_and_so_does_the_footers_key(keys):
    async with playing(make_game(BOARD)) as seat:
        assert "^D Finish" in seat.text
        await seat.press(*keys[:-1])
        assert "Missed (" not in seat.text
        await seat.press(keys[-1])
        assert "Missed (" in seat.text


async def test_the_last_common_word_is_announced():
    async with playing(make_game(BOARD, words="tip have")) as seat:
        await seat.type("tip ")
        assert seat.text_of("#left").split() == ["Length", "3", "4", "To", "find", "✓", "1"]
        await seat.type("have ")
        assert "every common word! ZZ or ^D finishes" in " ".join(seat.text_of("#tip").split())


async def test_a_board_with_no_words_says_so():
    async with playing(make_game("X" * 16)) as seat:
        assert "has no words" in seat.text
        await seat.press("ctrl+t", "ctrl+d", "down", "tab", "end")
        assert "has no words" in seat.text


async def test_turning_the_tray_turns_the_path_with_it():
    async with playing(make_game("ABC/DEF")) as seat:
        await seat.press("a", "b", "tab")
        assert str(seat.picture.tray) == "DA/EB/FC"
        assert seat.picture.path == (1, 3)
        await seat.press("tab", "tab", "tab")
        assert str(seat.picture.tray) == "ABC/DEF"


async def test_a_hint_marks_a_die_and_then_its_word():
    async with playing(make_game(BOARD, words="tip have")) as seat:
        await seat.press("ctrl+t")
        assert seat.picture.marked == (0,)
        await seat.press("ctrl+t")
        assert "H___ (4 letters)" in seat.text
        await seat.type("have ")
        assert seat.picture.marked == ()
        assert seat.text_of("#words").strip() == "have?"


async def test_the_clock_stops_whenever_the_tray_is_hidden():
    async with playing(make_game(BOARD, mode="classic", letters="text")) as seat:
        round = seat.round
        await seat.press("escape")
        await seat.type("have")
        assert not seat.text_of("TrayView").strip(" ▀▄\n")
        await seat.time_passes(60)
        await seat.type("\n?")
        await seat.time_passes(60)
        await seat.press("escape")
        await seat.resize(30, 10)
        await seat.time_passes(0)
        await seat.time_passes(60)
        await seat.resize(80, 24)
        await seat.time_passes(0)
        await seat.time_passes(10)
        assert round.time_left == 170
        assert round.player.guesses == {}


@pytest.mark.parametrize(
    ("players", "saying"),
    [((), "Found (1)"), (("A", "B"), "B's turn")],
    ids=["results", "handover"],
)
async def test_when_time_runs_out_no_key_of_the_turn_dismisses_the_next_screen(players, saying):
    async with playing(make_game(BOARD, mode="rush", players=players)) as seat:
        await seat.type("\nhave sho")
        await seat.time_passes(33)
        screen = seat.app.screen
        for key in ("up", "tab", "escape", "ctrl+u", "ctrl+t", "left"):
            await seat.press(key)
            await seat.type("s\nyes no bye ")
            await seat.time_passes(2)
            assert seat.app.screen is screen
            assert saying in seat.text
            assert "Time's up! Press ↓" in seat.text
        await seat.time_passes(1)
        await seat.press("enter" if players else "y")
        assert "Type a word" in seat.text


async def test_down_goes_on_at_once_after_time_is_up():
    async with playing(make_game(BOARD, mode="rush")) as seat:
        await seat.time_passes(30)
        await seat.press("down", "y")
        assert "Type a word" in seat.text


async def test_a_second_enter_after_zz_does_not_start_the_next_turn():
    async with playing(make_game(BOARD, players=("A", "B"))) as seat:
        await seat.type("\nzz\n\n")
        assert "B's turn" in seat.text


async def test_finishing_submits_the_word_being_typed():
    async with playing(make_game(BOARD)) as seat:
        await seat.press(*"shave", "ctrl+d")
        assert "Found (1)" in seat.text


async def test_a_timed_code_waits_until_the_player_is_ready():
    request = Request("code", parse_board(BOARD), Rules("classic", 60), challenge=("tip",))
    async with playing(make_game(request=request)) as seat:
        assert "challenge" in seat.text
        assert seat.picture.covered
        await seat.time_passes(20)
        await seat.press("enter")
        assert seat.round.time_left == 60


async def test_a_rivals_count_ticks_up_and_its_words_stay_hidden():
    async with playing(make_game(BOARD, rival_1="champion", seed=1)) as seat:
        rival = seat.round.players[1]
        assert "Champion: 0 words" in seat.text
        await seat.time_passes(rival.times[4] + 0.01)
        assert "Champion: 5 words" in seat.text
        assert not set(rival.found) & set(seat.text.split())


async def test_between_turns_the_tray_and_the_words_are_hidden():
    async with playing(make_game(BOARD, players=("A", "B"), mode="classic")) as seat:
        await seat.type("\nshave tip ")
        await seat.time_passes(180)
        await seat.type("see\n")
        assert "B's turn" in seat.text
        assert seat.picture.covered
        await seat.time_passes(5)
        await seat.press("enter", "up")
        assert seat.round.time_left == 180
        assert "tip" not in seat.text
        await seat.type("tip have zz ")
        assert "A wins by 1 point" in seat.text
        await seat.press("v")
        assert seat.text.count("(tip)") == 2
        await seat.press("p")
        assert seat.text_of("#found").split() == ["have", "(tip)"]


@pytest.mark.parametrize(
    ("mode", "left_in_the_entry", "found"),
    [("classic", "shave", ["shave"]), ("rush", "shave", ["shave"]), ("classic", "shav", [])],
)
async def test_a_valid_word_in_the_entry_counts_when_time_runs_out(mode, left_in_the_entry, found):
    async with playing(make_game(BOARD, mode=mode)) as seat:
        await seat.type(left_in_the_entry)
        round = seat.round
        await seat.time_passes(round.rules.seconds)
        assert round.finished
        assert list(round.me.guesses) == round.me.found == found


async def test_the_next_grade_and_a_new_word_are_noted_as_they_come():
    async with playing(make_game(BOARD, words="tip tie have shave shaves")) as seat:
        assert "1 point to Fair" in seat.text
        await seat.type("shave ")
        assert "1 point to Great" in seat.text
        assert "new word" not in seat.text
        await seat.type("shaves ")
        assert "new word" in seat.text
        await seat.type("zz b")
        await seat.type("shaves ")
        assert "shaves +3" in seat.text
        assert "new word" not in seat.text
