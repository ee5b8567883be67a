from boggle_tui.text.formatting import minutes_and_seconds, percent
from boggle_tui.text.translation import show_in


def test_a_percentage_is_rounded_down():
    assert percent(199 / 200) == "99%"
    assert percent(29 / 100) == "29%"


def test_the_clock_shows_zero_only_at_zero():
    assert [minutes_and_seconds(left) for left in (0, 0.1, 59.5, 180)] == [
        "0:00",
        "0:01",
        "1:00",
        "3:00",
    ]


def test_turkish_puts_the_percent_sign_first():
    show_in("tr")
    assert percent(0.29) == "%29"
