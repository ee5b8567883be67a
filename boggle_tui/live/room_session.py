"""This terminal's part in a room: a seat in it, the hosting of it, or both."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from boggle_tui.engine import InputError, Step, Tray
from boggle_tui.live.guest import Guest
from boggle_tui.live.host import Host
from boggle_tui.live.record import as_played_by
from boggle_tui.live.room_dealer import RoomDealer
from boggle_tui.live.room_status import RoomStatus
from boggle_tui.live.saved_room import SavedRoom, find_saved_room
from boggle_tui.live.wording import ending_sentence
from boggle_tui.play.players import SKILLS, Skill
from boggle_tui.play.round import Round
from boggle_tui.session.rooms import HostRoom, JoinRoom
from boggle_tui.session.session import Session
from boggle_tui.store.room_files import RoomFile, new_room_file
from boggle_tui.text.translation import _

Scene = Literal["offer", "lobby", "countdown", "typing", "watching", "reveal", "results"]
"""What a terminal in a room shows. The offer is to carry on with a room whose host broke off."""


class RoomSession(RoomStatus):
    """Opens or joins a room, says what to show, and saves its rounds through the `Session`.

    A host who plays is a guest of their own room, and so sees no more than any other.
    `on_change` is called whenever anything here may have changed, a verdict's arrival included.
    """

    def __init__(self, session: Session, on_change: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.session = session
        self.results: Round | None = None
        """The latest round, once it is finished."""
        self.offer: SavedRoom | None = None
        """The saved room that waits for `answer_offer`."""
        self.shake: tuple[Step, ...] = ()
        """At the host, the shake of the latest round. A board that was given has none."""
        self.countdown_seconds: float | None = None
        """How long the host's countdown lasts when there is a shake, if not the usual time."""
        self.reveal_seconds = 0.0
        """How long the host's screen may reveal the next round's results before guests get them."""
        self._dealer = RoomDealer(session)
        self._how = HostRoom()
        self._file: RoomFile | None = None
        self._found_damage = False
        self._results_from: Round | None = None
        """The host's round from which `results` was last made."""
        self._on_change = on_change
        self._chosen_scenes: dict[Scene, Scene] = {}
        """The scene that the player chose, if any, by the one that it stands in for."""

    @property
    def scene(self) -> Scene:
        """What this terminal should show: the room's own scene, or one chosen by `choose_scene`."""
        due = self._scene_due
        return self._chosen_scenes.get(due, due)

    @property
    def has_chosen_scene(self) -> bool:
        """Whether the player has chosen another scene than the one the room is at."""
        return self.scene != self._scene_due

    @property
    def connection_notice(self) -> str:
        """A sentence on why this guest is out of touch with the host. Usually it is empty."""
        if self.guest is None or self.guest.connected:
            return ""
        return ending_sentence(self.guest.ended) if self.guest.ended else _("Reconnecting…")

    @property
    def saving_notice(self) -> str:
        """A sentence on a saved room that was damaged, or on why this one isn't saved."""
        if self._file and self._file.error:
            return _("This room would not survive a crash: {cause}.", cause=self._file.error)
        if self._found_damage and self.host and not self.host.room.round_number:
            return _("The last room's saved state was damaged, so this is a new room.")
        return ""

    @property
    def lesson_notes(self) -> tuple[str, ...]:
        """What was said of the lesson's file as it was read. A saved lesson may not be that one."""
        return self._how.notes if self.lesson == self._how.lesson else ()

    @property
    def rivals(self) -> list[str]:
        """At the host, the names of the next round's rivals. A team has none."""
        settings = self.session.settings
        return settings.contestants[1:] if self.host and settings.scoring.ranks else []

    @property
    def skills(self) -> dict[str, Skill]:
        """The levels for friendly scoring: at the host everybody's, and at a guest their own."""
        if self.host:
            rivals = {name: self.session.settings.skill_of(name) for name in self.rivals}
            return rivals | {seat.name: seat.skill for seat in self.host.room.seats}
        return {self.guest.name: self.guest.facts.skill} if self.guest and self.guest.facts else {}

    @property
    def tray(self) -> Tray | None:
        """The tray of the latest round, or None while it may not be shown."""
        if self.scene == "countdown":
            return None
        if self.host:
            return self.host.tray
        return self.turn.tray if self.turn else None

    async def open(self, how: HostRoom | JoinRoom) -> None:
        """Host or join the room, or first make an `offer`. Raises `InputError` if that fails."""
        if isinstance(how, JoinRoom):
            await self._join(how.address, self.session.settings.name)
            return
        self._how = how
        search = find_saved_room(self.session.rooms_folder, time.time())
        self.offer, self._found_damage = search.found, search.damaged
        for saved in search.lapsed:
            self._discard(saved)
        if self.offer is None:
            await self._start_hosting(None)

    async def answer_offer(self, *, carry_on: bool) -> None:
        """Host the saved room, or drop it for a new one. After an `InputError` the offer stands."""
        if offer := self.offer:
            await self._start_hosting(offer if carry_on else None)
            if not carry_on:
                self._discard(offer)
            self.offer = None
            self._changed()

    async def close(self, *, on_purpose: bool = True) -> None:
        """Leave or close the room. Whatever was played of a round goes into the history.

        A hosted room that is not closed `on_purpose` stays saved, with its round as it stands.
        """
        self._on_change = lambda: None
        if self.offer:
            self.offer.file.close()
        if self.host:
            await (self.host.close() if on_purpose else self.host.break_off())
        if self.guest:
            await self.guest.close()
            unfinished = None if self.results or self.host else self.guest.results()
            if unfinished and unfinished.me.guesses:
                self.session.add_to_history(unfinished)

    def step_choice(self, name: str) -> None:
        """As the host, between rounds, move the named choice on to its next value.

        It is `dice_set`, `timer`, `language` or `scoring`. Raises `InputError` if it is fixed.
        """
        if self.host is None or self.host.room.in_play:
            return
        if name == "scoring" and self.host.room.rule_is_fixed:
            raise InputError(_("The rule is fixed until this match is over."))
        if name == "language" and self.lesson and self.lesson.words:
            raise InputError(_("The language is that of your list of words."))
        self._dealer.step_choice(name)
        self.host.set_choices(self._dealer.choices)

    def step_skill(self, name: str) -> None:
        """Move the named player, who is in `skills`, to the next level. May raise `InputError`."""
        # It goes down the list, so that one step takes a Regular to Beginner.
        skill = SKILLS[SKILLS.index(self.skills[name]) - 1]
        if self.host and name in self.seats:
            self.host.set_skill(name, skill)
        elif self.host:
            self.session.set_skill(name, skill)
            self._on_change()
        elif self.guest:
            self.guest.choose_skill(skill)

    def end_reveal(self) -> None:
        if self.host:
            self.host.end_reveal()

    def set_done(self, done: bool) -> None:
        """Finish the round and watch the others, or go back to it."""
        if self.guest:
            self.guest.set_done(done)
        self.choose_scene("watching" if done else None)

    def start_round(self) -> None:
        """Deal a round and start its countdown, or ask the host to. May raise `InputError`."""
        if self.host and self.host.phase in ("lobby", "results"):
            if not any(self.seats.values()):
                raise InputError(_("Nobody has joined yet."))
            round, self.shake, _resumed = self._dealer.deal(self.host)
            countdown = self.countdown_seconds if self.shake else None
            self.host.start_round(round, countdown, self.reveal_seconds)
        elif self.guest and self.may_start:
            self.guest.ask_to_start()

    def choose_scene(self, scene: Scene | None) -> None:
        """Show that scene until the room moves on. None goes back to the room's own scene."""
        if scene is None and self.guest and self.guest.done and self._scene_due == "typing":
            scene = "watching"
        self._chosen_scenes = {self._scene_due: scene} if scene else {}
        self._on_change()

    @property
    def _scene_due(self) -> Scene:
        """The scene that the room's state calls for."""
        if self.offer:
            return "offer"
        if self.revealing:
            return "reveal" if self.host else "lobby"
        if self.phase in ("playing", "grace"):
            return "typing" if self.guest else "watching"
        if self.phase == "results":
            return "results" if self.results and self.results.players else "lobby"
        return "countdown" if self.phase == "countdown" and not self.connection_notice else "lobby"

    async def _start_hosting(self, saved: SavedRoom | None) -> None:
        """Host the saved room or, with None, a new one."""
        session, how = self.session, self._how
        self._file = saved.file if saved else new_room_file(session.rooms_folder)
        host = Host(
            session.settings.language,
            session.settings.goal,
            bind=how.bind,
            port=how.port,
            public_url=how.public_url,
            file=self._file,
        )
        if saved:
            host.carry_on(saved, self.reveal_seconds)
        else:
            host.set_lesson(how.lesson)
        await host.start()
        session.start_hosting()
        if saved:
            self._dealer.carry_on(saved)
        host.set_choices(self._dealer.choices)
        host.on_change, host.on_start = self._changed, self._start_for_a_guest
        self.host = host
        try:
            if not how.watch:
                await self._take_own_seat(host)
        except InputError:
            self.host = None
            await host.break_off()
            raise

    def _start_for_a_guest(self) -> None:
        # Only a typed board can be refused, and the next press deals an ordinary one.
        with suppress(InputError):
            self.start_round()

    async def _take_own_seat(self, host: Host) -> None:
        """Join one's own room, where neither its lock nor its check of names applies."""
        name, locked = self.session.settings.name or "Host", host.locked
        host.locked = False
        guest = await self._join(host.loopback_address, name, host.hosting.token)
        host.set_own_seat(guest.token)
        host.locked = locked
        if guest.facts and guest.facts.name_problem == "unfit":
            with suppress(InputError):
                host.rename(guest.name, name)

    def _discard(self, saved: SavedRoom) -> None:
        """Delete a saved room. A round that it broke off in goes into the history."""
        round = saved.last_round()
        if round and not self.session.history.round(round.id):
            self.session.add_to_history(round)
        saved.file.delete()

    async def _join(self, address: str, name: str, token: str = "") -> Guest:
        history = self.session.history
        # The first reading goes through the whole history, and a room's clock would not wait.
        history.words_ever_found(self.session.settings.language)
        guest = Guest(on_change=self._changed, collection=history.words_ever_found)
        await guest.join(address, name, token)
        self.guest = guest
        self._changed()
        return guest

    def _changed(self) -> None:
        """Follow a change in the room: store any new results, and tell the front end."""
        if self._scene_due not in self._chosen_scenes:
            self._chosen_scenes = {}
        if self.host:
            self._take_hosted_results(self.host)
        elif self.phase in ("playing", "grace"):
            self.results = None
        elif self.phase == "results" and self.guest and not (self.guest.ended and self.results):
            self._take_sent_results(self.guest)
        self._on_change()

    def _take_hosted_results(self, host: Host) -> None:
        """Keep the room's own round, whether or not the host played in it."""
        round = host.results()
        if round and round is not self._results_from:
            self.results = as_played_by(round, host.room.seats.with_token(host.hosting.token))
            self._results_from = round
            if self.results.players:
                self.session.add_to_history(self.results)
        elif host.phase == "playing":
            self.results = None

    def _take_sent_results(self, guest: Guest) -> None:
        earlier, self.results = self.results, guest.results()
        round, history = self.results, self.session.history
        # What was stored without the host's verdicts must give way to them, even to none.
        if round and round is not earlier and (round.me.guesses or history.round(round.id)):
            self.session.add_to_history(round)
