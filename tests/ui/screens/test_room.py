from contextlib import AsyncExitStack, asynccontextmanager, closing

import pytest
import segno

from boggle_tui.engine import Tray
from boggle_tui.language.catalogue import language
from boggle_tui.language.english import ENGLISH
from boggle_tui.live.guest import Guest
from boggle_tui.play.match import Goal
from boggle_tui.play.review import Review
from boggle_tui.session.rooms import HostRoom, JoinRoom
from boggle_tui.store.store import Store
from tests.helpers import BOARD, make_game
from tests.live.rooms import QUICK, Night, dealt, until
from tests.ui.driving import playing

HERE = HostRoom(bind="127.0.0.1", port=0)


@pytest.fixture(autouse=True)
def quick_rooms(monkeypatch):
    monkeypatch.setattr(
        "boggle_tui.live.host.Limits", lambda: QUICK._replace(countdown=0.01, tick=0.1)
    )


class Party:
    def __init__(self, seat, stack):
        self.seat, self._stack = seat, stack
        self.host = seat.app.navigator.room.session.host

    async def guest(self, name):
        guest = Guest()
        await guest.join(self.host.address, name)
        self._stack.push_async_callback(guest.close)
        return guest

    async def start(self, key="enter"):
        await self.seat.press(key)
        await until(lambda: self.host.phase == "playing")
        await shows(self.seat, "3:00" if self.seat.app.screen.compact else "Game night")

    async def finish(self):
        self.host.finish_round()
        await shows(self.seat, "Game night 4x4")
        await self.seat.until(lambda: self.seat.app.screen.query("ReviewPane, #winner"))
        if self.seat.app.screen.query("#winner"):
            await self.seat.settle()
            await self.seat.time_passes(5)
            await self.seat.press("enter")
        await self.seat.until(lambda: self.seat.app.screen.query("ReviewPane"))
        await self.seat.settle()
        await self.seat.time_passes(5)


async def shows(seat, text):
    await seat.until(lambda: text in seat.text)
    await seat.settle()


@asynccontextmanager
async def hosting(room=HERE, size=(80, 24), **options):
    game = make_game(BOARD, name="Ann", **options)
    async with playing(game, size, room=room) as seat, AsyncExitStack() as stack:
        await shows(seat, "Players")
        yield Party(seat, stack)


async def enters(guest, words):
    await until(lambda: guest.phase == "playing")
    guest.turn.submit(words.split())
    await until(lambda: not guest._unjudged)


def stored_rounds():
    with closing(Store()) as store:
        return list(store.finished_rounds())


@pytest.mark.parametrize(("size", "scale"), [((80, 24), 1), ((120, 40), 2)])
async def test_the_lobby_has_the_whole_address_and_a_code_that_holds_it(size, scale):
    async with hosting(size=size) as party:
        assert party.host.address in party.seat.text
        qr_code = party.seat.app.screen.query_one("QrCode")
        lines = [
            [(char, style) for text, style, _ in qr_code.render_line(y) for char in text]
            for y in range(qr_code.size.height)
        ]
        pixels = [
            [
                (style.color if char in half else style.bgcolor).name == "#000000"
                for char, style in line
            ]
            for line in lines
            for half in ("▀█", "▄█")
        ]
        code = segno.make_qr(party.host.address, error="l")
        wanted = [list(map(bool, row)) for row in code.matrix_iter(scale=scale)]
        assert pixels[: len(wanted)] == wanted


async def test_the_host_removes_a_guest_and_locks_the_room():
    async with hosting() as party:
        guest = await party.guest("[b]Bob")
        await shows(party.seat, "[b]Bob")
        await party.seat.press("x", "down", "x", "l")
        await until(lambda: guest.ended)
        assert list(party.host.seats) == ["Ann"]
        assert party.host.locked
        assert "The room is locked." in party.seat.text


async def test_a_match_adds_up_and_the_host_settles_a_dispute():
    async with hosting(goal=Goal(rounds=2)) as party:
        seat, guest = party.seat, await party.guest("Bob")
        await party.start()
        await shows(seat, "ZZ ends")
        await seat.type("shave\nhose\nhwes\n")
        await shows(seat, "✗ hwes")
        await enters(guest, "shave sweet")
        await party.finish()
        assert "Bob leads after 1 of 2: Bob 2, Ann 1" in seat.text
        await seat.click_on("hwes")
        await seat.press("x")
        await shows(seat, "Ann and Bob are level")
        for report in ("Bob leads", "Ann and Bob are level"):
            await seat.press("x")
            await shows(seat, report)
        await party.start("y")
        await party.finish()
        assert "round 2 of 2" in seat.lines[0]
        await seat.press("v")
        assert "Ann: 0 points, 2 in all" in seat.text
        await seat.press("escape")
        await shows(seat, "Bob  2 points")
        await seat.press("escape")
        await shows(seat, "Next round?")
        assert "Level, so a tie-break follows: " in seat.text
        await party.start("y")
        await enters(guest, sorted(party.host.room.round.answers.common)[0])
        await party.finish()
        assert "tie-break" in seat.lines[0]
        assert "Bob wins the match" in seat.lines[1]
        await shows(seat, "New match?")
    assert [round.watched for round in stored_rounds()] == [False, True, True]
    assert stored_rounds()[0].me.found == ["shave", "hose", "hwes"]


async def test_a_watching_host_shows_the_standings_and_no_word():
    async with hosting(HERE._replace(watch=True), (120, 40)) as party:
        guests = [await party.guest(f"Pupil {number}") for number in range(8)]
        await party.start()
        for guest, words in zip(guests, ["shave hose", "shave", "shave"], strict=False):
            await enters(guest, words)
        await party.seat.resize(80, 24)
        await shows(party.seat, "Pupil 2: 2")
        assert "Pupil 0: 3" in party.seat.text
        assert "shave" not in party.seat.text.lower()
        await party.seat.resize(120, 40)
        await party.finish()
        for text in ("Pupil 0 wins by 1 point", "2 Pupil 1   2", "2 Pupil 2   2", "hose★"):
            assert text in party.seat.text
        assert party.seat.text_of("#unique").split() == ["hose"]
        assert party.seat.text_of("#unfound").split()[0] == "shaves"
        await party.seat.press("down", "down", "tab", "x")
        assert "Pupil 2: 0 points" in party.seat.text
        await party.seat.press("x")
        assert "Pupil 2: 2 points" in party.seat.text
    assert [len(round.players) for round in stored_rounds()] == [8]


async def test_quitting_on_guests_takes_a_second_press():
    async with hosting() as party:
        guest = await party.guest("Bob")
        await party.seat.press("escape")
        await party.seat.app.action_quit()
        assert party.seat.app.return_code is None
        assert not guest.ended
        await party.seat.app.action_quit()
        assert party.seat.app.return_code == 0


async def test_the_opening_screen_opens_a_room_and_escape_closes_it():
    async with playing(make_game()) as seat:
        await seat.type("gag2")
        assert seat.app.navigator.room is None
        await seat.type("1")
        await shows(seat, "Only this computer can join")
        host = seat.app.navigator.room.session.host
        await seat.press("escape")
        await shows(seat, "Play with friends")
        await seat.type("22")
        await seat.type(f"{host.address}\n")
        await seat.until(lambda: len(seat.app._notifications))
        assert "127.0.0.1" in next(iter(seat.app._notifications)).message


async def test_a_guest_plays_on_the_usual_screens_and_keeps_the_round():
    async with Night() as night:
        await night.open(countdown=0, goal=Goal(rounds=3))
        await night.guest("Cy")
        room = JoinRoom(night.host.address)
        async with playing(make_game(name="Bob"), room=room) as seat:
            await shows(seat, "You are Bob")
            assert "round 1 of 3" in seat.lines[0]
            assert "for nobody" in seat.text
            night.host.start_round(dealt())
            await shows(seat, "ZZ ends")
            await seat.type("plate\nzz\n")
            await shows(seat, "Bob: 1")
            await seat.press("escape")
            await seat.type("pear\n")
            await shows(seat, "✓ pear")
            night.host.finish_round()
            night.time += 2
            await shows(seat, "Missed (6)")
    assert [round.me.found for round in stored_rounds()] == [["plate", "pear"]]


async def test_a_guest_who_watches_sees_the_dice_in_the_rooms_language():
    turkish = language("tr")
    async with Night() as night:
        await night.open(turkish, countdown=0)
        await night.guest("Cy")
        game = make_game(name="Bob", letters="text")
        async with playing(game, room=JoinRoom(night.host.address)) as seat:
            night.host.start_round(dealt(tray=Tray(tuple("kedi"), 2), language=turkish))
            await shows(seat, "ZZ ends")
            await seat.type("zz\n")
            await shows(seat, "Type on")
            assert "İ" in seat.text_of("TrayView")


async def test_a_board_too_large_for_a_room_is_refused_in_the_lobby():
    async with playing(make_game("/".join(["A" * 11] * 10), words="tea"), room=HERE) as seat:
        await shows(seat, "Players")
        await seat.press("enter")
        assert "100 dice" in next(iter(seat.app._notifications)).message
        assert "Players" in seat.text


async def test_the_host_removes_a_player_in_the_middle_of_a_round():
    async with hosting(HERE._replace(watch=True)) as party:
        rude, _ = await party.guest("Rude"), await party.guest("Kind")
        await party.start()
        await shows(party.seat, "Rude: 0")
        await party.seat.press("l", "x", "escape")
        await until(lambda: rude.ended)
        assert "Kind: 0" in party.seat.text
        assert "Rude" not in party.seat.text
        assert party.host.phase == "playing"


async def test_the_lobby_renames_undoes_a_removal_gives_a_seat_and_changes_the_size():
    async with hosting(HERE._replace(watch=True)) as party:
        seat, host = party.seat, party.host
        await party.guest("Bob")
        await shows(seat, "Bob")
        await seat.press("r")
        await seat.type("Rob\n")
        await shows(seat, "Rob")
        await seat.press("x", "u")
        await shows(seat, "Rob (away)")
        newcomer = await party.guest("Robert")
        await shows(seat, "Robert")
        await seat.press("g", "enter")
        await until(lambda: newcomer.name == "Rob")
        assert host.seats == {"Rob": True}
        await seat.press("s", "t")
        assert f"S {list(ENGLISH.dice_files)[1]}  T 1:00" in seat.text


async def test_a_guests_results_make_room_for_a_player_whose_removal_is_undone():
    async with Night() as night:
        await night.open(countdown=0)
        cy = await night.guest("Cy")
        async with playing(make_game(name="Bob"), room=JoinRoom(night.host.address)) as seat:
            await night.play(cy)
            await enters(cy, "plate")
            night.host.remove("Cy")
            await night.finish()
            await shows(seat, "Missed (8)")
            night.host.undo_removal()
            await shows(seat, "Cy wins")


async def test_a_host_who_plays_pauses_from_the_lobby():
    async with hosting() as party:
        await party.start()
        await shows(party.seat, "ZZ ends")
        await party.seat.press("escape", "p", "escape")
        await shows(party.seat, "The host will resume")
        assert party.host.room.paused


async def test_a_round_does_not_start_in_an_empty_room():
    async with hosting(HERE._replace(watch=True)) as party:
        await party.seat.press("enter")
        assert "Nobody has joined" in next(iter(party.seat.app._notifications)).message
        assert party.host.phase == "lobby"


async def test_the_players_are_shown_best_first_and_a_ruling_moves_none():
    async with hosting(HERE._replace(watch=True)) as party:
        seat, guests = party.seat, [await party.guest(name) for name in ("Bob", "Cy")]
        await party.start()
        for guest, words in zip(guests, ["tip", "shave"], strict=True):
            await enters(guest, words)
        await party.finish()
        assert seat.text.index("Cy: 2 points") < seat.text.index("Bob: 1 point")
        await seat.press("x")
        assert seat.text.index("Cy: 0 points") < seat.text.index("Bob: 1 point")
        await until(lambda: guests[1].results().me.incorrect)
        assert "shave" not in Review(guests[1].results()).missed


async def test_the_lobby_changes_the_rule_and_a_level_and_hands_start_over():
    async with hosting(HERE._replace(watch=True)) as party:
        seat, guest = party.seat, await party.guest("Bob")
        await shows(seat, "Bob")
        await seat.press("c", "v", "h")
        await shows(seat, "Bob  Beginner (starts)")
        assert "Every word scores" in seat.text
        await seat.press("c", *"ttttt")
        await shows(seat, "T No clock")
        await until(lambda: guest.facts.may_start)
        guest.ask_to_start()
        await until(lambda: guest.turn)
        assert guest.turn.time_left is None


async def test_a_guest_picks_a_level_and_is_not_told_the_winner_during_a_reveal():
    async with Night() as night:
        host = await night.open(countdown=0, goal=Goal(rounds=2))
        host.set_choices({"language": "en", "scoring": "friendly"})
        await night.guest("Cy")
        async with playing(make_game(name="Bob"), room=JoinRoom(host.address)) as seat:
            await shows(seat, "Your level is Regular")
            await seat.press("v")
            await shows(seat, "Your level is Beginner")
            host.start_round(dealt(), reveal=20)
            await shows(seat, "ZZ ends")
            await seat.type("plate\n")
            await shows(seat, "✓ plate")
            await night.finish()
            await shows(seat, "Look at the big screen")
            assert seat.app.screen.title == "Game night"
            await seat.press("escape")
            host.end_reveal()
            await shows(seat, "Your PLATE was the longest")


async def test_the_app_may_close_while_it_is_following_the_room(monkeypatch):
    steps = []

    async def follow_slowly():
        steps.append("began")
        await until(lambda: not app.screen_stack)
        steps.append("ended")

    async with hosting() as party:
        app = party.seat.app
        monkeypatch.setattr(app.navigator, "follow_room", follow_slowly)
        await until(lambda: steps)
    assert steps == ["began", "ended"]


async def test_the_lobby_drops_the_totals_that_another_rule_starts_again():
    async with hosting(HERE._replace(watch=True)) as party:
        seat, guest = party.seat, await party.guest("Bob")
        await party.start()
        await enters(guest, "shave")
        await party.finish()
        await seat.press("escape")
        await shows(seat, "Bob  2")
        await seat.press("c", "c")
        await shows(seat, "Together scoring")
        assert "Bob  2" not in seat.text
