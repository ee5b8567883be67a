from datetime import date, timedelta

import pytest

from boggle_tui.dealing.daily import daily_tray, streaks
from boggle_tui.dealing.planting import dice_can_spell
from boggle_tui.engine import load_dice, load_words, solve
from boggle_tui.engine.shipped import data_file

TODAY = date(2028, 3, 1)


def test_boards_across_the_calendar_are_good_ones_from_the_default_dice():
    common, dice = load_words(), load_dice(data_file("BoggleDiceCaps.txt"))
    for day in [date.min, date.max, *(TODAY + timedelta(200 * step) for step in range(60))]:
        tray = daily_tray(day)
        assert (tray.rows, tray.columns) == (4, 4)
        assert len(solve(tray, common)) >= 30
        assert dice_can_spell("".join(tray.faces), dice)


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [
        ([], (0, 0)),
        ([0], (1, 1)),
        ([1, 2], (2, 2)),
        ([2, 3], (0, 2)),
        ([1, 0, 2, 1], (3, 3)),
        ([0, 2, 3, 4], (1, 3)),
        ([-5, 0, 1], (2, 2)),
    ],
)
def test_streaks(days_ago, expected):
    assert streaks((TODAY - timedelta(days) for days in days_ago), TODAY) == expected


def test_a_streak_on_the_calendars_first_day():
    assert streaks([date.min], date.min) == (1, 1)
