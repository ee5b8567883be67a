import msgspec
import pytest

from tests.helpers import BOARD, make_game, play, some_words
from tests.ui.driving import playing


async def test_it_lists_rounds_with_charts_and_records_and_reopens_a_review():
    play(make_game(BOARD, words="tip have"), "tip")
    ranked = play(make_game(mode="classic"), some_words(9))
    async with playing(make_game(), (80, 40)) as seat:
        await seat.press("4")
        assert "Rounds (2)" in seat.text
        assert "Records in 4x4 classic" in seat.text
        best = seat.text_of("RecordList").split()
        assert best[:4] == ["Best", "score", str(ranked.player.score), "2027-03-10"]
        await seat.until(lambda: "10 words; " in seat.text or "9 words; " in seat.text)
        await seat.press("right")
        assert "Share of points in 4x4 relaxed rounds" in seat.text
        assert "None yet" in seat.text_of("RecordList")
        await seat.press("w")
        assert "tip" in seat.text.partition("3 letters")[2].split()
        await seat.press("escape")
        await seat.press("down", "enter")
        assert seat.text_of("#found").strip() == "tip"
        assert seat.text_of("#missed").strip() == "have"
        await seat.press("n", "escape", "enter")
        assert str(seat.picture.tray) == BOARD


async def test_the_charts_draw_each_share_to_scale():
    for board, guesses in ((BOARD, "tip"), ("HAHI/VWOS/EESE/TIPX", "tip pit tie")):
        play(make_game(board, words="tip pit tie have"), guesses)
    async with playing(make_game()) as seat:
        await seat.press("4")
        rows = seat.text_of("TrendChart").splitlines()
        heights = [sum(" ▁▂▃▄▅▆▇█".index(row[x]) for row in rows) / 8 for x in (6, 10, 14)]
        assert rows[0].split()[0] == "80%"
        assert rows[-1].split()[0] == "0%"
        assert heights == pytest.approx([len(rows) * 25 / 80, len(rows) * 75 / 80, 0], abs=0.1)
        lengths = [row.split() for row in seat.text_of("LengthChart").strip().splitlines()]
        assert [(length, share) for length, _, share in lengths] == [("3", "66%"), ("4", "0%")]
        filled = [bar.count("▆") / len(bar) for _, bar, _ in lengths]
        assert filled == pytest.approx([2 / 3, 0], abs=0.05)


async def test_a_long_history_paints_only_what_is_in_view():
    play(make_game(BOARD, words="tip"))
    game = make_game()
    (summary,) = game.store.summaries()
    summaries = [msgspec.structs.replace(summary, score=number) for number in range(10_000)]
    game.store.summaries = lambda: summaries
    async with playing(game) as seat:
        await seat.press("4")
        assert "0/1 +9999" in seat.text
        await seat.press("end")
        assert "0/1 +1 " in seat.text


async def test_a_small_terminal_reaches_each_part_in_turn():
    play(make_game(), some_words(3))
    async with playing(make_game(), (40, 16)) as seat:
        await seat.press("4")
        for title in (
            "Rounds (1)",
            "Share of points",
            "by length",
            "Records",
            "Coach",
            "Rounds (1)",
        ):
            assert title in seat.text
            await seat.press("tab")


async def test_the_collection_has_the_words_of_another_running_game(boggle):
    async with playing(make_game(BOARD)) as seat:
        await seat.type("shave zz\n")
        assert seat.game.store.wait_for_writes()
        boggle("--board", "ABCD/EFGH/IJKL/MNOP", typed="fab knife zz\n")
        await seat.type("h")
        await seat.until(lambda: "3 words;" in seat.text)
