from boggle_tui.play.match import Goal
from boggle_tui.store.store import Store
from tests.helpers import BOARD, make_game, play
from tests.ui.driving import playing


async def test_a_family_types_in_a_board_and_lists_and_settles_a_dispute():
    async with playing(make_game(mode="classic", rival_1="keen")) as seat:
        await seat.type(f"24Red, Blue\n{BOARD}\nshave tip vwos ")
        assert "Red's words" in seat.text
        assert seat.round.time_left is None
        assert "Hint" not in seat.text
        await seat.type("zz tip have zz ")
        assert "Red wins by 1 point" in seat.text
        assert seat.text_of("#unfound").split()[0] == "shaves"
        await seat.click_on("vwos✗")
        await seat.type("x")
        assert "Red wins by 2 points" in seat.text
        await seat.click_on("shave")
        await seat.type("x")
        assert "Red and Blue draw" in seat.text
        assert "struck by the referee" in seat.text
        await seat.type("yTIP/XXS\nzz tips zz ")
        assert "Blue leads after 2 rounds: Blue 2, Red 1" in seat.text


async def test_an_unfinished_match_is_offered_and_can_be_dropped():
    play(make_game(rival_1="keen", goal=Goal(rounds=3)))
    async with playing(make_game(resumes=True)) as seat:
        assert "Unfinished match" in seat.text
        await seat.type("\n")
        assert "round 2 of 3" in seat.text
    async with playing(make_game(resumes=True)) as seat:
        await seat.type(" zz ")
        await seat.press("escape")
        assert "Press Enter to shake" in seat.text


async def test_the_command_asks_for_the_players_at_once():
    async with playing(make_game(refereed=True)) as seat:
        assert "Name the players" in seat.lines[0]


async def test_an_earlier_list_is_corrected_during_entry_and_in_the_reckoning():
    async with playing(make_game(BOARD, refereed=True, players=("Red", "Blue"))) as seat:
        await seat.type("\nshave tip zz ")
        await seat.press("ctrl+e")
        assert "Red: 2 words" in seat.text
        await seat.type("have shave")
        await seat.press("ctrl+x")
        assert "Removed shave" in seat.text
        await seat.press("escape")
        assert "Blue's words: 0" in seat.text
        await seat.type("tip zz ")
        assert "Red wins by 1 point" in seat.text
        await seat.type("e")
        await seat.press("tab", "ctrl+x")
        assert "Choose a listed word first" in seat.text
        await seat.press("down", "ctrl+x")
        await seat.type("shaves zz ")
        assert "Blue wins by 1 point" in seat.text
    (stored,) = Store().finished_rounds()
    assert [player.found for player in stored.players] == [["tip", "have"], ["shaves"]]
