"""The part of reading a Windows console that runs on any system."""

import pytest

from boggle_tui.ui.terminal.console_keys import KeyRecord, KeyRecordDecoder
from boggle_tui.ui.terminal.parser import InputParser


@pytest.mark.parametrize(
    ("records", "typed"),
    [
        ([KeyRecord("a"), KeyRecord("a", pressed=False)], "a"),
        ([KeyRecord("a", repeats=3), KeyRecord("b", repeats=0)], "aaab"),
        ([KeyRecord("\0", virtual_key=0xDE), KeyRecord("é")], "é"),
        ([KeyRecord("\0", virtual_key=0x12), KeyRecord("ñ", False, 0x12)], "ñ"),
        ([KeyRecord("\ud83d"), KeyRecord("\ude42")], "🙂"),
        ([KeyRecord("\ud83d"), KeyRecord("a"), KeyRecord("\ude42"), KeyRecord("b")], "ab"),
    ],
)
def test_records_type_the_same_however_they_are_cut(records, typed):
    for cut in range(len(records)):
        decoder = KeyRecordDecoder()
        assert decoder.decode(records[:cut]) + decoder.decode(records[cut:]) == typed.encode()


def test_kitty_sequences_in_records_become_the_keys_that_the_game_binds():
    sent = "\x1b[27u\x1b[A\x1b[100;5u\x1b[1089::99;5u\x1b[13;2u\x1b[0;;1078u"
    events = InputParser().events_in(KeyRecordDecoder().decode(map(KeyRecord, sent)))
    assert [event.key for event in events] == ["escape", "up", "ctrl+d", "ctrl+c", "enter", "ж"]
