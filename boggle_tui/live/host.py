"""A live room on the network, and everything that its host can do to it."""

import asyncio
import time
from collections.abc import Callable

from boggle_tui.engine import InputError, Tray
from boggle_tui.language.model import Language
from boggle_tui.live import addresses, seating
from boggle_tui.live.endpoint import Endpoint
from boggle_tui.live.limits import Limits
from boggle_tui.live.open_files import fitted_to_open_files
from boggle_tui.live.protocol import Phase, Refusal
from boggle_tui.live.publisher import Publisher
from boggle_tui.live.responder import Responder
from boggle_tui.live.room import Room, RunningScore
from boggle_tui.live.saved_room import Hosting, SavedRoom, apply_choices, restore
from boggle_tui.live.seats import Seat
from boggle_tui.live.server import Server
from boggle_tui.live.site import Site
from boggle_tui.play.clock import Now
from boggle_tui.play.match import Goal, Match
from boggle_tui.play.players import Skill
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import CLASSIC
from boggle_tui.session.rooms import Lesson
from boggle_tui.store.room_files import RoomFile
from boggle_tui.text.translation import _


class Host:
    """Runs a room over the network: it seats guests, judges their words and keeps the time.

    With a `file`, every change is saved there before any guest hears of it.
    """

    def __init__(
        self,
        language: Language,
        goal: Goal | None = None,
        *,
        bind: str | None = None,
        port: int | None = None,
        public_url: str | None = None,
        file: RoomFile | None = None,
        limits: Limits | None = None,
        now: Now = time.monotonic,
    ) -> None:
        self.on_change: Callable[[], object] = lambda: None
        """Called when a seat, the phase or the results change, and at every tick."""
        self.on_start: Callable[[], object] = lambda: None
        """Called when the guest who was handed Start asks for a round."""
        limits = fitted_to_open_files(limits or Limits())
        public_url = addresses.public_page_url(public_url) if public_url else None
        self.room = room = Room(language.code, goal or Goal(), limits, now)
        """The room's state. Change it only through this class, which saves it and tells guests."""
        # The lambdas look these attributes up at each call, as they are replaced later.
        self._publisher = Publisher(room, file, lambda: self.hosting, lambda: self.on_change())
        responder = Responder(room, self._publisher, lambda: self.on_start())
        self._site = Site(language.code, public_url)
        self._server = Server(self._site, limits, room.seats.with_token, responder.serve)
        self.endpoint = Endpoint(self._server, bind, port, public_url)
        self.hosting: Hosting = Hosting(self._server.code)

    @property
    def address(self) -> str:
        """The URL that guests are given, with the room's code."""
        return self.endpoint.address

    @property
    def loopback_address(self) -> str:
        return self.endpoint.loopback_address

    @property
    def seats(self) -> dict[str, bool]:
        """Each player's name in the order of joining, and whether they are connected.

        Somebody who went away when asked for another name, and never played, is left out.
        """
        scored = self.room.totals_before
        return {
            seat.name: seat.connected
            for seat in self.room.seats
            if seat.connected or seat.player or seat.name in scored or not seat.name_problem
        }

    @property
    def locked(self) -> bool:
        """Whether newcomers are refused. Those who have a seat may still reconnect."""
        return self.room.locked

    @locked.setter
    def locked(self, locked: bool) -> None:
        self.room.locked = locked
        self._publisher.save()
        self.on_change()

    @property
    def phase(self) -> Phase:
        return self.room.phase

    @property
    def time_left(self) -> float:
        """The seconds left of the countdown or of the round, and otherwise 0."""
        return self.room.time_left

    @property
    def tray(self) -> Tray | None:
        """The latest round's tray, or None in the lobby and the countdown."""
        round = self.room.round
        return round.tray if round and self.phase not in ("lobby", "countdown") else None

    @property
    def match(self) -> Match:
        """The room's match, which includes the latest round's points once it is finished."""
        return self.room.match

    def standings(self) -> list[RunningScore]:
        """Each player's score so far, the best first, before shared words are struck out."""
        return self.room.scores()

    def results(self) -> Round | None:
        """The finished round with every seat's words, or None outside the results phase.

        After any change to it, another `Round` is returned.
        """
        return self._publisher.results

    def carry_on(self, saved: SavedRoom, reveal: float = 0) -> None:
        """Before `start`, become the room that was saved. A port that was given still holds.

        `reveal` is as for `start_round`, and applies to a round that goes on.
        """
        restore(saved, self.room)
        self.room.reveal_seconds = reveal
        self.hosting = saved.hosting
        self._server.code = saved.hosting.code
        self.endpoint.port = self.endpoint.port or saved.hosting.port
        self._site.set_language(self.room.language_code)

    def set_lesson(self, lesson: Lesson | None) -> None:
        """Before `start`, note what a teacher asks of a new room's boards."""
        self.hosting.lesson = lesson
        self.room.easy = bool(lesson and lesson.easy)

    async def start(self) -> None:
        """Start listening for guests. Raises `InputError` if the address or port can't be used."""
        self.hosting.port = await self.endpoint.open(self.hosting.address)
        self._publisher.start()

    async def next_address(self) -> None:
        """Move on to this computer's next private address. Raises `InputError` if it can't."""
        await self.endpoint.next_address()
        self.hosting.address = self.endpoint.shown
        self._publisher.save()
        self.on_change()

    async def close(self) -> None:
        """End the room for good. A round in play gets its results first."""
        self.room.reveal_seconds = 0
        self.end_reveal()
        self.finish_round()
        if self.phase == "grace":
            await asyncio.sleep(self.room.phase_left)
            self.room.end_phase()
            self._publisher.publish()
        self._publisher.saver.delete()
        await self._publisher.connections.dismiss()
        await self.break_off()

    async def break_off(self) -> None:
        """Stop as a crash would: the room stays saved, and its guests go on looking for it."""
        self._publisher.stop()
        await self._server.close()

    def start_round(self, round: Round, countdown: float | None = None, reveal: float = 0) -> None:
        """Start the countdown to that round, which the seated guests and its rivals play.

        After it, the guests wait for their results until `end_reveal`, or for `reveal` seconds.
        """
        self.end_reveal()
        if self.room.chosen_scoring is not CLASSIC and not self.room.in_play:
            self._turn_away_old_terminals()
        self.room.start(round, countdown)
        self.room.reveal_seconds = reveal
        # The words' spellings and meanings load meanwhile, so that no guest waits for them.
        asyncio.get_running_loop().run_in_executor(None, round.language.warm_up)
        self._publisher.publish()

    def finish_round(self) -> None:
        """End the round early. During the countdown, call it off and go back to the lobby."""
        if self.phase in ("countdown", "playing"):
            self.room.finish_early()
            self._publisher.publish()

    def end_reveal(self) -> None:
        """Send the guests the results that were kept back, if any were."""
        self._publisher.end_reveal()

    def set_paused(self, paused: bool) -> None:
        self.room.set_paused(paused)
        self._publisher.publish()

    def set_choices(self, choices: dict[str, str]) -> None:
        """Note the host's choices for the next rounds, whose language is the page's by default."""
        self.hosting.choices = choices
        self.room.language_code = choices["language"]
        apply_choices(choices, self.room)
        self._site.set_language(choices["language"])
        self._publisher.publish()

    def set_own_seat(self, token: str) -> None:
        """Note which seat the host plays in, to take it again after a crash."""
        self.hosting.token = token
        self._publisher.save()

    def remove(self, name: str) -> None:
        """Put the named player out of the room, with their words and total."""
        if seat := self.room.seats.named(name):
            seating.remove(self.room, seat)
            self._publisher.connections.turn_away(seat, Refusal.REMOVED)
            self._publisher.publish()

    def undo_removal(self) -> str:
        """Put back the player who was removed last, and return their name. There must be one."""
        seat = seating.undo_removal(self.room)
        self._publisher.publish()
        return seat.name

    def rename(self, name: str, new_name: str) -> None:
        """Give the named player another name. Raises `InputError` if it can't."""
        seat = self._seat_named(name)
        seating.rename(self.room, seat, self.room.seats.checked_name(new_name, seat))
        self._publisher.publish()

    def give_seat(self, absent: str, newcomer: str) -> None:
        """Give an absent player's name, words and total to another. Raises `InputError` if not."""
        seating.give_seat(self.room, self._seat_named(absent), self._seat_named(newcomer))
        self._publisher.publish()

    def set_skill(self, name: str, skill: Skill) -> None:
        """Between rounds, change the named player's level. Raises `InputError` if it can't."""
        if self.room.in_play:
            raise InputError(_("levels change only between rounds"))
        self._seat_named(name).skill = skill
        self._publisher.publish()

    def hand_start(self, name: str) -> None:
        """Let the named guest alone start rounds, or take that back. May raise `InputError`."""
        seating.hand_start(self.room, self._seat_named(name))
        self._publisher.publish()

    def dispute(self, word: str) -> None:
        """In the results, strike a word or allow it, for all who wrote it."""
        if self.room.dispute(word):
            self._publisher.publish()

    def _seat_named(self, name: str) -> Seat:
        if seat := self.room.seats.named(name):
            return seat
        raise InputError(_("nobody here is called {name}", name=name))

    def _turn_away_old_terminals(self) -> None:
        for seat in self.room.seats:
            if seat.is_old_terminal:
                seat.connected = False
                seating.leave(self.room, seat)
                self._publisher.connections.turn_away(seat, Refusal.WRONG_VERSION)
