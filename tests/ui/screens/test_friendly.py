from tests.helpers import BOARD, make_game
from tests.ui.driving import playing


async def test_a_beginner_is_told_the_rule_and_then_what_they_found_and_a_few_easy_words():
    async with playing(make_game(BOARD, players=("Kid", "Mum"), scoring="friendly")) as seat:
        assert "Every word scores" in seat.text
        await seat.press("left", "down", "right", "enter", "enter")
        assert "Double points" in seat.lines[0]
        await seat.type("tip pie ")
        assert "✓ pie +2" in seat.text
        assert "Score 4/" in seat.text
        await seat.type("zz ")
        await seat.time_passes(1)
        await seat.type("\ntip ")
        assert "under 4 letters" in seat.text
        await seat.type("shave zz ")
        assert "Kid, you found 2 words, for 4 points! You found more words" in seat.lines[1]
        assert "Kid wins by 2 points" in seat.lines[2]
        assert "Easy ones to look for (6)" in seat.text
        assert "Coach" not in seat.text
        await seat.press("m")
        assert "Missed (" in seat.text
        await seat.press("y")
        assert "Kid's turn" in seat.text


async def test_a_player_alone_is_asked_for_no_level():
    async with playing(make_game(BOARD, scoring="friendly", skills={"you": "expert"})) as seat:
        await seat.type("tip ")
        assert "✓ tip" in seat.text


async def test_the_referee_has_no_coach_and_no_grade():
    async with playing(make_game(BOARD, players=("A", "B"), refereed=True)) as seat:
        await seat.type("shave tip zz tip zz v")
        assert "Missed (" in seat.text
        assert not any(it in seat.text for it in ("Coach", "Warming up", "rated"))
