"""Rounds on the full screen, with keys that go through the Windows console and our driver."""

import sys
from contextlib import closing

import pytest

from boggle_tui.store.store import Store
from tests.helpers import BOARD

if sys.platform != "win32":
    pytest.skip("needs Windows: .ci/check-windows runs it", allow_module_level=True)

from tests.windows.console import game_in_a_console, key_record, resize_record

ALT_GR, SHIFT = 0x09, 0x10
SHIFT_KEY, ALT_KEY, ACCENT_KEY = 0x10, 0x12, 0xDE


@pytest.fixture
def console(tmp_path):
    with game_in_a_console(tmp_path, "--board", BOARD) as console:
        console.wait_for("Type a word")
        yield console


def saved_words():
    with closing(Store()) as store:
        return store.claim_unfinished().me.found


@pytest.mark.parametrize(
    ("enter", "escape", "ctrl_d", "ctrl_c"),
    [
        pytest.param("\r", "\x1b", "\x04", "\x03", id="ordinary"),
        pytest.param("\x1b[13;2u", "\x1b[27u", "\x1b[100;5u", "\x1b[1089::99;5u", id="kitty"),
    ],
)
def test_a_whole_round(console, enter, escape, ctrl_d, ctrl_c):
    console.send(f"shave{enter}")
    console.wait_for("shave +2")
    console.send(escape)
    console.wait_until(lambda: "paused" in console.text.lower())
    console.send(ctrl_d)
    console.wait_until(lambda: "Finish" not in console.text)
    console.send(ctrl_c)
    assert console.exit_status() == 0
    with closing(Store()) as store:
        assert store.claim_unfinished() is None


def test_ctrl_c_on_a_cyrillic_layout_saves_and_restores_the_terminal(console):
    console.send("shave\r")
    console.press("\x03", kitty="\x1b[1089;5u")
    assert console.exit_status() == 0
    assert b"\x1b[?25h" in console.output.rpartition(b"\x1b[?1049l")[2]
    assert saved_words() == ["shave"]


def test_text_arrives_from_alt_gr_dead_keys_the_number_pad_and_kitty(console):
    console.send("\ud83d")
    console.write(
        key_record("\0", virtual_key=SHIFT_KEY, held=SHIFT),
        key_record("ł", held=ALT_GR),
        key_record("ł", held=ALT_GR, pressed=False),
        key_record("\0", virtual_key=ACCENT_KEY),
        key_record("é"),
        key_record("ñ", virtual_key=ALT_KEY, pressed=False),
    )
    console.send("\x1b[0;;1078u")
    console.wait_for("łéñж")


def test_enter_shakes_the_dice_and_starts_a_round(tmp_path):
    with game_in_a_console(tmp_path) as console:
        console.wait_until(lambda: console.text)
        console.send("\r")
        console.wait_until(lambda: b"Type a word" in console.output)
        console.press("\x03", kitty="\x1b[99;5u")
        assert console.exit_status() == 0


def test_it_follows_the_size_of_the_window(console):
    console.write(resize_record(100, 30))
    console.wait_until(lambda: len(console.text.splitlines()) == 30)
