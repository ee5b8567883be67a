"""A room to and from its file: a snapshot, and then each guess and tick that came after it."""

import json
import time
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from boggle_tui.language.catalogue import codes
from boggle_tui.live.limits import Limits
from boggle_tui.live.protocol import Finish, Guess, NameProblem, Number, Phase
from boggle_tui.live.record import as_played_by
from boggle_tui.live.room import Room
from boggle_tui.live.seats import Removal, Seat
from boggle_tui.play.clock import stopped_clock
from boggle_tui.play.match import Goal
from boggle_tui.play.modes import MOST_SECONDS
from boggle_tui.play.players import Player, Skill
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import CLASSIC, SCORINGS
from boggle_tui.session.rooms import Lesson
from boggle_tui.store.checks import DECODE_ERRORS, is_clean, require
from boggle_tui.store.documents import (
    StoredPlayer,
    from_document,
    from_stored_player,
    to_document,
    to_stored_player,
)
from boggle_tui.store.room_files import RoomFile, room_files

FORMAT = 1
LAPSE_SECONDS = 12 * 60 * 60
_IDLE_SECONDS = 60

_Seconds = Annotated[float, Meta(ge=0, le=MOST_SECONDS)]


class Hosting(Struct):
    """What a host needs, beside the `Room`, to be the same host again."""

    code: str
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    address: str = ""
    """The address that the host moved on to, if they did."""
    token: str = ""
    """The token of the host's own seat, if they play."""
    choices: dict[str, str] = {}
    """The size, time, language and rule of the next round, and a team's `clock`: on or off."""
    lesson: Lesson | None = None
    used_words: list[str] = []
    """The lesson's words that were hidden in the finished rounds before the latest one."""


class SavedSeat(Struct):
    """The saved fields of a `Seat`. Its player is the one of its name in the round."""

    name: str
    token: str
    plain_name: str
    name_problem: NameProblem
    left: bool
    terminal: bool
    revision: Number
    acknowledged: Number
    late: bool
    done: bool
    colour: Annotated[str, Meta(pattern="^(#[0-9a-f]{6})?$")] = ""
    skill: Skill = "regular"
    may_start: bool = False


class SavedRemoval(Struct):
    """The saved fields of a `Removal`, with its player, who is no longer in the round."""

    seat: SavedSeat
    player: StoredPlayer | None
    before: Number | None
    points: Number | None


class Snapshot(Struct, tag="room"):
    """A whole room. `at` is the time of day, as seconds since 1970."""

    format: int
    at: float
    hosting: Hosting
    language: str
    goal: Goal
    phase: Phase
    left: _Seconds
    locked: bool
    paused: bool
    round_number: Number
    round: str | None
    """The latest round, as the history stores one."""
    elapsed: _Seconds
    scoring: str | None
    ruled_word: str
    seats: list[SavedSeat]
    removals: list[SavedRemoval]


class SeatMessage(Struct, tag="message"):
    """A message from the seat with that token, which the room has acted on."""

    token: str
    message: Guess | Finish


class TimeLeft(Struct, tag="time"):
    """A later `at` and `left` for the snapshot, which is written at each tick of a round."""

    at: float
    left: _Seconds


class SavedRoom(NamedTuple):
    """A room as its file has it: the snapshot with its latest times, and the messages since."""

    file: RoomFile
    snapshot: Snapshot
    messages: list[SeatMessage]

    @property
    def hosting(self) -> Hosting:
        return self.snapshot.hosting

    def preview(self) -> Room:
        """The room, with its clock stopped. One that is damaged raises one of `DECODE_ERRORS`."""
        room = Room(self.snapshot.language, self.snapshot.goal, Limits(), lambda: 0.0)
        restore(self, room)
        return room

    def last_round(self) -> Round | None:
        """The latest round for the host's history, finished where it broke off, if it has one."""
        room = self.preview()
        while room.phase in ("playing", "grace"):
            room.end_phase()
        if room.round and room.round.finished and room.round.players:
            return as_played_by(room.round, room.seats.with_token(self.hosting.token))
        return None


class RoomSaver:
    """Keeps a room's file up to date. With no file, or once it is closed, it does nothing."""

    def __init__(self, room: Room, file: RoomFile | None) -> None:
        self._room = room
        self._file = file
        self._hosting: Hosting | None = None
        self._saved_at = 0.0

    def save(self, hosting: Hosting) -> None:
        """Write the whole room."""
        if self._file:
            self._hosting, self._saved_at = hosting, time.time()
            self._file.restart(_encoded(_snapshot(self._room, hosting)))

    def add(self, seat: Seat, message: Guess | Finish) -> None:
        """Append a message that the room has acted on."""
        if self._file:
            self._file.add(_encoded(SeatMessage(seat.token, message)))

    def add_time(self) -> None:
        """Note the time left. Between rounds, or after a failure, write the room now and then."""
        room = self._room
        if self._file and room.in_play and not (room.paused or self._file.error):
            self._file.add(_encoded(TimeLeft(time.time(), room.phase_left)))
        elif self._hosting and time.time() - self._saved_at > _IDLE_SECONDS:
            self.save(self._hosting)

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def delete(self) -> None:
        if self._file:
            self._file.delete()
        self._file = None


class RoomSearch(NamedTuple):
    """The room that a host may carry on with, those that are too old, and whether any was bad."""

    found: SavedRoom | None
    lapsed: list[SavedRoom]
    damaged: bool


def find_saved_room(folder: Path, now: float) -> RoomSearch:
    """Look for the latest room that no running host holds. Damaged ones are deleted."""
    fresh: list[SavedRoom] = []
    lapsed: list[SavedRoom] = []
    damaged = False
    for file in room_files(folder):
        if saved := _read(file):
            if now - saved.snapshot.at < LAPSE_SECONDS:
                fresh.append(saved)
            else:
                lapsed.append(saved)
        elif not file.in_use:
            damaged = True
            file.delete()
    fresh.sort(key=lambda saved: saved.snapshot.at)
    for older in fresh[:-1]:
        older.file.close()
    return RoomSearch(fresh[-1] if fresh else None, lapsed, damaged)


def restore(saved: SavedRoom, room: Room) -> None:
    """Make a new room into the saved one, with everybody away."""
    snapshot = saved.snapshot
    room.language_code, room.goal, room.locked = snapshot.language, snapshot.goal, snapshot.locked
    room.round_number, room.ruled_word = snapshot.round_number, snapshot.ruled_word
    room.match_scoring = SCORINGS[snapshot.scoring] if snapshot.scoring else None
    apply_choices(snapshot.hosting.choices, room)
    room.easy = bool(snapshot.hosting.lesson and snapshot.hosting.lesson.easy)
    if snapshot.round:
        room.round = from_document(snapshot.round, stopped_clock(snapshot.elapsed))
    players = room.round.players if room.round else []
    room.seats.rival_names = [player.name for player in players if player.kind == "rival"]
    by_name = {player.name: player for player in players}
    for seat in snapshot.seats:
        room.seats.add(_seat(seat, by_name.get(seat.name), room))
    for it in snapshot.removals:
        player = from_stored_player(it.player) if it.player else None
        room.seats.removals.append(Removal(_seat(it.seat, player, room), it.before, it.points))
    room.enter(snapshot.phase, snapshot.left)
    room.set_paused(snapshot.paused)
    for one in saved.messages:
        _replay(one, room)


def apply_choices(choices: dict[str, str], room: Room) -> None:
    """Give the room the rule and the clock that are among the host's choices."""
    room.chosen_scoring = SCORINGS[choices.get("scoring", CLASSIC.name)]
    room.wants_clock = choices.get("clock") != "off"


def _replay(saved: SeatMessage, room: Room) -> None:
    if (seat := room.seats.with_token(saved.token)) is None:
        raise LookupError("a message from no seat")
    if isinstance(saved.message, Guess):
        room.guess(seat, saved.message)
    else:
        seat.done = saved.message.done


def _read(file: RoomFile) -> SavedRoom | None:
    """The room in the file, or None if it is damaged, in use or of another format."""
    try:
        first, *later = map(json.loads, file.entries())
        snapshot = msgspec.convert(first, Snapshot)
        require(is_clean(first) and snapshot.format == FORMAT and snapshot.language in codes())
        require(snapshot.round or snapshot.phase == "lobby")
        saved = SavedRoom(file, snapshot, [])
        for entry in msgspec.convert(later, list[SeatMessage | TimeLeft]):
            if isinstance(entry, TimeLeft):
                snapshot.at, snapshot.left = entry.at, entry.left
            else:
                saved.messages.append(entry)
        saved.preview()
    except (*DECODE_ERRORS, msgspec.ValidationError):
        return None
    return saved


def _encoded(entry: Snapshot | SeatMessage | TimeLeft) -> bytes:
    # Not msgspec's encoder, which refuses the lone surrogate that a guess may hold.
    return json.dumps(msgspec.to_builtins(entry)).encode()


def _snapshot(room: Room, hosting: Hosting) -> Snapshot:
    return Snapshot(
        format=FORMAT,
        at=time.time(),
        hosting=hosting,
        language=room.language_code,
        goal=room.goal,
        phase=room.phase,
        left=room.phase_left,
        locked=room.locked,
        paused=room.paused,
        round_number=room.round_number,
        round=to_document(room.round) if room.round else None,
        elapsed=min(room.round.clock.elapsed, MOST_SECONDS) if room.round else 0,
        scoring=room.match_scoring.name if room.match_scoring else None,
        ruled_word=room.ruled_word,
        seats=list(map(_saved_seat, room.seats)),
        removals=list(map(_saved_removal, room.seats.removals)),
    )


def _saved_removal(removal: Removal) -> SavedRemoval:
    seat, before, points = removal
    player = to_stored_player(seat.player) if seat.player else None
    return SavedRemoval(_saved_seat(seat), player, before, points)


def _saved_seat(seat: Seat) -> SavedSeat:
    return SavedSeat(**{name: getattr(seat, name) for name in SavedSeat.__struct_fields__})


def _seat(saved: SavedSeat, player: Player | None, room: Room) -> Seat:
    rate_limit = room.seats.new_rate_limit()
    return Seat(**msgspec.structs.asdict(saved), rate_limit=rate_limit, player=player)
