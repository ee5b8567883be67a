from datetime import date, timedelta
from hashlib import sha256

import pytest

from boggle_tui.boards.daily import daily_tray, streaks
from boggle_tui.boards.planting import dice_can_spell
from boggle_tui.engine import load_dice, solve
from boggle_tui.language.catalogue import language
from tests.language.tiers import common_lexicon

TODAY = date(2028, 3, 1)


def test_boards_across_the_calendar_are_good_ones_from_the_default_dice():
    common, dice = common_lexicon("en"), load_dice()
    for day in [date.min, date.max, *(TODAY + timedelta(200 * step) for step in range(60))]:
        tray = daily_tray(day)
        assert tray.rows == tray.columns == 4
        assert len(solve(tray, common)) >= 30
        assert dice_can_spell("".join(tray.faces), dice)


@pytest.mark.parametrize(
    ("code", "first", "digest"),
    [
        ("fr", "uezoonipnelssort", "934b374796dd"),
        ("es", "osgeaslenrartoic", "e4dd49513d45"),
        ("de", "wleabrkbtiemnhuk", "5ca7438a8500"),
        ("it", "otgeatlinsartoic", "4650b4969614"),
        ("nl", "aafgbeswdotenvro", "b3fcf3af24fe"),
        ("pt", "osgeatlenrartoic", "d611500665e3"),
        ("sv", "naubnlgxmisoskta", "3d0744bf122d"),
        ("pl", "siankymłeroacsak", "94ce3714fea6"),
        ("ro", "rtapăsardniărola", "c7caafc7e299"),
        ("tr", "zrineüaelsytneig", "47155f01637d"),
        ("ru", "каоевнрзруелпбго", "712872c1afa7"),
        ("uk", "ягибтмтудиасарво", "4701cb8c3f2b"),
    ],
)
def test_each_languages_boards_are_frozen_and_full(code, first, digest):
    trays = [daily_tray(date(2027 + n, 1 + n, 1 + n), language(code)) for n in range(12)]
    boards = ["".join(tray.faces) for tray in trays]
    assert boards[0] == first
    assert sha256(" ".join(boards).encode()).hexdigest()[:12] == digest
    common = common_lexicon(code)
    assert min(len(solve(tray, common)) for tray in trays) >= 20


@pytest.mark.parametrize(("variant", "base"), [("en-GB", "en"), ("pt-BR", "pt")])
def test_a_variant_shares_the_board_of_its_base_language(variant, base):
    assert daily_tray(TODAY, language(variant)) == daily_tray(TODAY, language(base))


@pytest.mark.parametrize(
    ("days_ago", "current", "longest"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([1, 2], 2, 2),
        ([2, 3], 0, 2),
        ([1, 0, 2, 1], 3, 3),
        ([0, 2, 3, 4], 1, 3),
        ([-5, 0, 1], 2, 2),
    ],
)
def test_streaks(days_ago, current, longest):
    found_current, found_longest = streaks((TODAY - timedelta(days) for days in days_ago), TODAY)
    assert found_current == current
    assert found_longest == longest


def test_a_streak_on_the_calendars_first_day():
    current, longest = streaks([date.min], date.min)
    assert current == longest == 1
