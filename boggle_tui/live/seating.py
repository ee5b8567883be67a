"""Changes to who sits in a room. Each carries the seat's words and total along with it."""

from boggle_tui.engine.errors import InputError
from boggle_tui.live.names import STAND_IN
from boggle_tui.live.protocol import Hello, Refusal, RefusedError
from boggle_tui.live.room import Room, is_classic
from boggle_tui.live.seats import Removal, Seat
from boggle_tui.play.players import tidy_name
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.verdicts import Verdict
from boggle_tui.text.translation import _


def admit(room: Room, hello: Hello) -> Seat:
    """Seat a guest, in the token's seat if there is one. Raises `RefusedError` if it can't."""
    if room.seats.is_banned(hello.token):
        raise RefusedError(Refusal.REMOVED)
    if hello.wants == "record" and hello.revision <= 1 and not is_classic(room.scoring):
        raise RefusedError(Refusal.WRONG_VERSION)
    seat = room.seats.with_token(hello.token)
    if seat is None or seat.left:
        seat = _seat_for_newcomer(room, hello)
    seat.connected, seat.left = True, False
    seat.terminal, seat.revision = hello.wants == "record", hello.revision
    room.enrol(seat)
    return seat


def leave(room: Room, seat: Seat) -> None:
    """Give up the seat. Its words and total wait for whoever comes under that name."""
    seat.left, seat.may_start = True, False
    if not (seat.player or seat.name in room.totals_before):
        room.seats.discard(seat)


def ask_for_name(room: Room, seat: Seat, text: str) -> None:
    """Rename a seat as its guest asks, or note why not. During a round nothing changes."""
    name = tidy_name(text) or seat.name
    if not room.in_play:
        same = name == seat.name
        seat.name_problem = "" if same else room.seats.problem_with(name, room.language_code, seat)
        if not seat.name_problem:
            rename(room, seat, name)


def rename(room: Room, seat: Seat, name: str) -> None:
    """Give the seat that name, which no other may have."""
    if seat.name in (totals := room.totals_before):
        totals[name] = totals.pop(seat.name)
    if seat.player:
        seat.player.name = name
    seat.name, seat.name_problem = name, ""
    if room.phase == "lobby":
        room.seats.renew_plain_names()


def hand_start(room: Room, seat: Seat) -> None:
    """Give the Start button to that seat alone, or take it back if the seat has it."""
    if seat.revision <= 1:
        raise InputError(
            _("{name} runs an older release, which has no Start button", name=seat.name)
        )
    for one in room.seats:
        one.may_start = one is seat and not seat.may_start


def remove(room: Room, seat: Seat) -> None:
    """Take the seat, its words and its total out of the room, and ban its token."""
    points = None
    if room.round and seat.player:
        scored = room.round.finished and room.round.scoring.ranks
        points = Reckoning(room.round).points(seat.player) if scored else None
        room.round.players = [one for one in room.round.players if one is not seat.player]
    seat.connected = seat.may_start = False
    room.seats.discard(seat)
    room.seats.removals.append(Removal(seat, room.totals_before.pop(seat.name, None), points))
    _score_again(room, seat)


def undo_removal(room: Room) -> Seat:
    """Put back the seat that was removed last, with its words and total, and return it."""
    seat, before, _points = room.seats.removals.pop()
    room.seats.add(seat)
    if before is not None:
        room.totals_before[seat.name] = before
    if room.round and seat.player:
        seat.player.name = seat.name
        room.round.players.append(seat.player)
    _score_again(room, seat)
    return seat


def give_seat(room: Room, absent: Seat, newcomer: Seat) -> None:
    """Give the newcomer the absent player's name, and add that one's words and total to theirs."""
    if absent.connected or absent is newcomer:
        raise InputError(_("{name} is here, and keeps the seat", name=absent.name))
    totals = room.totals_before
    if absent.name in totals:
        totals[newcomer.name] = totals.get(newcomer.name, 0) + totals.pop(absent.name)
    if room.round and absent.player and newcomer.player:
        own = newcomer.player
        found = dict.fromkeys(own.found, Verdict.FOUND)
        # Where both wrote a word, the absent player's verdict holds unless the newcomer found it.
        own.guesses = own.guesses | absent.player.guesses | found
        own.typed = absent.player.typed | own.typed
        room.round.players = [one for one in room.round.players if one is not absent.player]
    newcomer.player = newcomer.player or absent.player
    newcomer.colour, newcomer.skill = absent.colour, absent.skill
    newcomer.may_start |= absent.may_start
    newcomer.late = newcomer.late and absent.late
    room.seats.discard(absent)
    rename(room, newcomer, absent.name)
    _score_again(room, absent)


def _score_again(room: Room, changed: Seat) -> None:
    """Choose the rule again for the new players, and note it if the results have changed."""
    room.apply_scoring()
    if room.phase == "results" and changed.player:
        room.ruled_word, room.rescored = "", True


def _seat_for_newcomer(room: Room, hello: Hello) -> Seat:
    """The seat for a guest whose token has none: one that waits under that name, or a new one."""
    if room.locked:
        raise RefusedError(Refusal.LOCKED)
    seats, name = room.seats, tidy_name(hello.name)
    namesake = seats.named(name or STAND_IN)
    # A terminal's token dies with its process, so its name alone brings it back.
    if namesake and _is_cut_off_terminal(namesake) and hello.wants == "record":
        return namesake
    given_up = namesake if namesake and namesake.left else None
    in_use = [one for one in seats if not one.left or (room.in_play and one.player)]
    if given_up not in in_use and len(in_use) >= room.limits.seats:
        raise RefusedError(Refusal.FULL)
    may_choose_token = hello.revision > 1 and not seats.with_token(hello.token)
    token = hello.token if may_choose_token else ""
    if given_up:
        seats.hand_over(given_up, token)
        return given_up
    return _add_seat(room, name, token)


def _is_cut_off_terminal(seat: Seat) -> bool:
    return seat.terminal and not seat.connected and not seat.left


def _add_seat(room: Room, name: str, token: str) -> Seat:
    """Add a new seat and return it. An empty or unfit name is replaced by `STAND_IN`."""
    problem = room.seats.problem_with(name, room.language_code) if name else ""
    seat = room.seats.new_seat(name if name and problem != "unfit" else STAND_IN, token)
    seat.name_problem = problem
    seat.late = room.phase != "countdown"
    room.seats.add(seat)
    return seat
