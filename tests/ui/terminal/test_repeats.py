from random import Random

import pyte

from boggle_tui.ui.terminal.repeats import RepeatFilter

RUNS = ["ab", "a", "   ", "\x1b[31mab\x1b[0m", "\x1b[1;44m▀▀▀\x1b[0m", "\x1b[32m\x1b[0m", "漢"]
FRAME = "\x1b[1;1H\x1b[31mtea\x1b[0m toe\n\x1b[2;1Hnet\x1b[2;2H"


def test_the_terminal_ends_up_as_it_would_have():
    rng, repeats = Random(1), RepeatFilter()
    whole, filtered = pyte.Screen(20, 3), pyte.Screen(20, 3)
    for _ in range(1000):
        strokes = (
            f"\x1b[{rng.randint(1, 2)};{rng.randint(1, 3)}H" + "".join(rng.choices(RUNS, k=3))
            for _ in range(2)
        )
        frame = "\n".join(strokes) + f"\x1b[3;{rng.randint(1, 9)}H"
        pyte.Stream(whole).feed(frame)
        pyte.Stream(filtered).feed(repeats.changes_in(frame))
        assert filtered.buffer == whole.buffer
        assert filtered.cursor.x == whole.cursor.x


def test_only_what_has_changed_is_sent():
    repeats = RepeatFilter()
    repeats.changes_in(FRAME)
    assert repeats.changes_in("\x1b[?2026h") == "\x1b[?2026h"
    assert repeats.changes_in(FRAME) == "\x1b[2;2H"
    assert repeats.changes_in(FRAME.replace("toe", "tie")) == "\x1b[1;4H tie\x1b[2;2H"


def test_an_unknown_sequence_goes_through_and_nothing_is_then_taken_for_granted():
    repeats = RepeatFilter()
    repeats.changes_in(FRAME)
    assert repeats.changes_in("\x1b[1;1H\x1b[2J") == "\x1b[1;1H\x1b[2J"
    assert "tea" in repeats.changes_in(FRAME)
