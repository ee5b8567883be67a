import re
from contextlib import AsyncExitStack, asynccontextmanager

from boggle_tui.play.match import Goal
from tests.helpers import BOARD, make_game
from tests.live.rooms import until
from tests.ui.driving import playing
from tests.ui.screens.test_room import HERE, Party, enters, hosting, quick_rooms, shows  # noqa: F401


@asynccontextmanager
async def show(*, watch=True, board=BOARD, **options):
    game = make_game(board, name="Ann", **options)
    room = HERE._replace(watch=watch)
    async with playing(game, animate=True, room=room) as seat, AsyncExitStack() as stack:
        await shows(seat, "Players")
        party = Party(seat, stack)
        yield party, await party.guest("Bob")


async def to_the_reveal(party, guest):
    await party.start()
    await enters(guest, "shave hose")
    party.host.finish_round()
    await shows(party.seat, "Any key Skip")


async def test_the_reveal_keeps_the_result_from_guests_until_it_ends():
    async with show() as (party, guest):
        await to_the_reveal(party, guest)
        await party.seat.time_passes(3.5)
        assert "Bob: 3" in party.seat.text
        assert guest.phase != "results"
        await party.seat.time_passes(17)
        await until(lambda: guest.phase == "results")
        await shows(party.seat, "Enter Words")
        await party.seat.press("enter")
        await shows(party.seat, "Nobody found")


async def test_a_key_skips_to_the_podium_from_which_a_new_match_starts():
    async with show(goal=Goal(rounds=1)) as (party, guest):
        await to_the_reveal(party, guest)
        await party.seat.press("x")
        await shows(party.seat, "Bob wins the match")
        assert party.seat.app.screen.query("#winner")
        await party.seat.press("y")
        await until(lambda: guest.phase == "countdown")


async def test_without_animation_the_winner_comes_before_the_words():
    async with hosting(HERE._replace(watch=True), goal=Goal(rounds=1)) as party:
        guest = await party.guest("Bob")
        await party.start()
        await enters(guest, "shave")
        party.host.finish_round()
        await shows(party.seat, "Enter Words")
        podium = party.seat.lines[1:-1]
        await party.seat.time_passes(2)
        assert party.seat.lines[1:-1] == podium
        await party.seat.time_passes(3)
        await party.seat.press("enter")
        await shows(party.seat, "Nobody found")


async def test_a_big_screens_lobby_draws_the_newest_name_where_there_is_room():
    async with hosting(HERE._replace(watch=True), (120, 40)) as party:
        await party.guest("Bob")
        await party.guest("Մարի")
        await party.seat.until(lambda: party.seat.text.count("Մարի") == 2)
        await party.seat.resize(80, 24)
        assert party.seat.text.count("Մարի") == 1


async def test_a_host_who_is_still_typing_does_not_skip_the_reveal():
    async with show(watch=False) as (party, guest):
        await party.start()
        await shows(party.seat, "ZZ ends")
        party.host.finish_round()
        await shows(party.seat, "The round is over. Press ↓")
        await party.seat.type("se\n")
        assert guest.phase != "results"
        await party.seat.time_passes(20)
        await party.seat.until(lambda: party.seat.app.screen.query("ReviewPane"))


async def test_a_shaken_round_opens_with_the_shake_and_keeps_its_tray_back():
    async with show(board=None, seed=35) as (party, _):
        await party.seat.press("enter")
        await party.seat.until(lambda: "/500" in party.seat.text)
        assert party.host.time_left > 3
        assert party.seat.picture.tray != party.host.room.round.tray


async def test_a_long_word_is_cheered_and_not_given_away():
    async with show() as (party, guest):
        await party.start()
        await enters(guest, "shaves")
        await shows(party.seat, "6 letters!")
        assert "shaves" not in party.seat.text.lower()


async def test_a_team_sees_each_find_with_its_finder_and_spent_dice_fade():
    async with show(scoring="together") as (party, guest):
        await party.start()
        common = party.host.room.round.answers.common
        await enters(guest, " ".join(sorted(common - {"shave", "hose"})) + " hose")
        await shows(party.seat, "HOSE")
        assert re.search("HOSE +Bob", party.seat.text)
        assert party.seat.picture.faded
