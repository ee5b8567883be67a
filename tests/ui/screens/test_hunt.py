from datetime import timedelta

import pytest

from boggle_tui.play.codes import Code, encode
from boggle_tui.session.request import Request
from boggle_tui.store.store import Store
from tests.helpers import BOARD, NOON, make_game
from tests.ui.driving import playing

WORDS = "have hose weep shave shaves"


async def test_dice_fade_and_count_as_the_gaps_fill_and_the_last_word_is_celebrated():
    async with playing(make_game(BOARD, words=WORDS, mode="hunt")) as seat:
        assert seat.text_of("#words").split()[:4] == ["4", "····", "····", "····"]
        await seat.type("weep ")
        assert seat.text_of("#words").split()[:4] == ["4", "····", "····", "weep"]
        assert 14 in seat.picture.faded
        assert not seat.picture.counts
        await seat.type("have hose ")
        assert seat.picture.counts[7] == 2
        await seat.press("tab")
        assert seat.picture.counts[14] == 2
        await seat.time_passes(75)
        await seat.press("ctrl+t")
        await seat.type("shave shaves \n")
        assert "Cleared!" in seat.text
        assert "Time's up" not in seat.text
        await seat.time_passes(1)
        await seat.press("enter")
        assert "All 5 words in 1:15, with 1 hint" in seat.lines[1]


async def test_zz_gives_up_and_shows_the_three_panels():
    async with playing(make_game(BOARD, words=WORDS, mode="hunt")) as seat:
        await seat.type("have tip zz ")
        assert all(it in seat.text for it in ("Found (1)", "Incorrect (1)", "Missed (4)"))


async def test_a_hunt_waits_beside_other_games_and_goes_on_another_day():
    async with playing(make_game(resumes=True)) as seat:
        await seat.type("31\n")
        hunt = seat.round
        await seat.type(f"{min(hunt.answers.common)} ")
        await seat.time_passes(20)
        await seat.press("escape")
        assert "Unfinished hunt" in seat.text
        assert seat.picture.covered
        await seat.press("escape", "enter")
        assert seat.round.rules.mode == "relaxed"
        await seat.type("zz ")
    async with playing(make_game(resumes=True, at=NOON + timedelta(days=3))) as seat:
        assert "Press Enter to shake" in seat.text
        await seat.type("3")
        await seat.until(lambda: f"Hunt  1 of {len(hunt.answers.common)} words" in seat.text)
        await seat.type("1\n")
        assert seat.round.id == hunt.id
        assert seat.round.clock.elapsed == 20
        await seat.type("zz y")
        assert seat.round.is_hunt
        assert seat.round.id != hunt.id


async def test_a_hunt_of_another_size_is_shown_and_no_new_hunt_loses_it():
    async with playing(make_game(mode="hunt", dice_set="5x5")) as seat:
        await seat.type("\n")
        big = seat.round
        await seat.type(f"{min(big.answers.common)} ")
    async with playing(make_game(resumes=True)) as seat:
        await seat.until(lambda: "Hunt 1 of" in seat.text)
        await seat.type("31 ")
        assert seat.round.tray.columns == 4
        await seat.type("zz ")
        await seat.press("escape", "3", "4")
        await seat.type(f"{encode(Code(big.tray, big.rules))}\n")
        assert seat.round.id == big.id


async def test_without_colour_a_faded_die_is_a_bare_small_letter(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(make_game(BOARD, words="have", mode="hunt")) as seat:
        assert {"t", "i", "p"} <= set(seat.text_of("TrayView").split())


@pytest.mark.parametrize("goes_on", [True, False])
async def test_a_dailys_overtime_changes_nothing_that_is_stored(goes_on):
    game = make_game(request=Request.daily())
    async with playing(game) as seat:
        await seat.type("\n")
        first, second, *_ = sorted(seat.round.answers.common)
        await seat.type(f"{first} ")
        await seat.time_passes(180)
        await seat.type("h\n")
        assert "keeps hunting" in seat.text
        await seat.time_passes(3)
        stored = game.store.summaries()
        if goes_on:
            await seat.type(f"h{second} ")
            assert second in seat.text_of("#words")
            assert "Score" not in seat.text
            await seat.press("ctrl+t")
            await seat.time_passes(500)
        await seat.type("zz " if goes_on else "\n")
        assert "Found (1)" in seat.text
        assert ("1 word after time" in seat.text) == goes_on
        await seat.press("s")
        assert (f"{second}✓" in seat.text_of("#missed")) == goes_on
    assert Store().summaries() == stored
    assert Store().found_words("en") == {first}
    assert Store().claim_unfinished() is None


async def test_a_long_list_scrolls_to_each_word_as_it_is_found():
    async with playing(make_game("PERS/LATG/SINE/TERS", mode="hunt")) as seat:
        for word in ("trainers", "peal", "strange", "late"):
            await seat.type(f"{word} ")
            assert word in seat.text_of("#words")


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_a_line_that_wraps_goes_on_under_its_first_word(size):
    async with playing(make_game(BOARD, mode="hunt"), size) as seat:
        first, second, *_ = seat.text_of("#words").splitlines()
        assert first.startswith("4  ····")
        assert second.startswith("   ····")
