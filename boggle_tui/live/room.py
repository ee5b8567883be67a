"""The seats, the phases and the scoring of a live room. No I/O, and the time is passed in."""

import secrets
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.scoring import score
from boggle_tui.live.limits import Allowance, Limits
from boggle_tui.live.protocol import MOST_DICE, Phase, Refusal, RefusedError
from boggle_tui.play.clock import Clock, Now
from boggle_tui.play.match import Goal, Match
from boggle_tui.play.modes import sand_timer
from boggle_tui.play.players import SOLO_NAME, Player, free_name, tidy_name
from boggle_tui.play.reckoning import latest_match
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import scoring_for_room
from boggle_tui.play.verdicts import Reply, Verdict, tidy


@dataclass(eq=False)
class Seat:
    """A guest's place in a room, which outlasts a dropped connection."""

    name: str
    allowance: Allowance
    token: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)
    connected: bool = True
    terminal: bool = False
    acknowledged: int = 0
    """The number of the last guess that was judged."""
    player: Player | None = None
    """The seat's player in the latest round, or None if it took no part."""


class RunningScore(NamedTuple):
    """How a player is doing, before shared words are struck out."""

    name: str
    words: int
    points: int
    late: bool


class Room:
    """The state of a live room: its seats, its phase and its latest round."""

    def __init__(self, goal: Goal, limits: Limits, now: Now) -> None:
        self.phase: Phase = "lobby"
        self.locked = False
        self.round: Round | None = None
        self.round_number = 0
        self.late: set[str] = set()
        self._seated_at_start: set[str] = set()
        self._seats: dict[str, Seat] = {}
        self._removed_tokens: set[str] = set()
        self._first_match = Match({}, 0, goal)
        self._limits = limits
        self._now = now
        self._phase_ends = 0.0

    @property
    def seats(self) -> list[Seat]:
        return list(self._seats.values())

    @property
    def in_play(self) -> bool:
        return self.phase in ("countdown", "playing", "grace")

    @property
    def phase_left(self) -> float:
        """The seconds until the next phase, or 0 in the lobby and the results."""
        return max(self._phase_ends - self._now(), 0.0) if self.in_play else 0.0

    @property
    def time_left(self) -> float:
        """The seconds left of the countdown or of the round, and otherwise 0."""
        return 0.0 if self.phase == "grace" else self.phase_left

    @property
    def match(self) -> Match:
        """The room's match, which includes the latest round's points once it is finished."""
        return (self.round and latest_match(self.round)) or self._first_match

    def seat_of(self, token: str) -> Seat | None:
        return self._seats.get(token)

    def admit(self, name: str, token: str, *, terminal: bool) -> Seat:
        """Seat a guest, in the token's seat if there is one. Raises `RefusedError` if it can't."""
        if token in self._removed_tokens:
            raise RefusedError(Refusal.REMOVED)
        seat = self.seat_of(token) or self._seat_for(tidy_name(name) or "Guest", terminal)
        seat.connected, seat.terminal = True, terminal
        self._enrol(seat)
        return seat

    def leave(self, seat: Seat) -> None:
        """Free the seat. Its words and total stay, for whoever comes back under that name."""
        self._seats.pop(seat.token, None)

    def remove(self, name: str) -> Seat | None:
        """Delete the named player's seat, words and total, and ban its token. Returns the seat."""
        seat = next((seat for seat in self.seats if seat.name == name), None)
        if seat:
            self.leave(seat)
            self._removed_tokens.add(seat.token)
        if seat and (round := self.round):
            round.players = [player for player in round.players if player is not seat.player]
            round.scoring = scoring_for_room(len(round.players))
            if round.match:
                round.match.totals.pop(name, None)
        return seat

    def start(self, dealt: Round) -> None:
        """Start the countdown to the dealt round, with the seated guests in place of its people."""
        if self.in_play:
            raise InputError("a round is in play")
        if len(dealt.tray.faces) > MOST_DICE:
            raise InputError(f"a live board has {MOST_DICE} dice at most")
        seconds = dealt.rules.seconds or sand_timer(len(dealt.tray.faces))
        self.round = replace(
            dealt,
            rules=dealt.rules._replace(mode="classic", seconds=seconds),
            clock=Clock(self._now),
            players=[],
            origin="live",
            day=None,
            match=self.match.for_next_round(),
        )
        self.round_number += 1
        self.late = set()
        self._seated_at_start = {seat.name for seat in self.seats}
        self._enter("countdown", self._limits.countdown)
        for seat in self.seats:
            seat.player = None
            self._enrol(seat)
        for rival in (player for player in dealt.players if player.kind == "rival"):
            self.round.players.append(replace(rival, name=self._free_name(rival.name)))

    def advance(self) -> bool:
        """Move to the next phase if its time has come, and return whether it had."""
        if not self.in_play or self.phase_left:
            return False
        self.end_phase()
        return True

    def end_phase(self) -> None:
        """Move on one phase: from the countdown to play, to the grace period, to the results."""
        if (round := self.round) is None:
            return
        if self.phase == "countdown":
            round.clock.start()
            self._enter("playing", round.rules.seconds or 0)
        elif self.phase == "playing":
            elapsed = min(round.clock.elapsed, round.rules.seconds or 0)
            round.clock = Clock(self._now, elapsed)
            self._enter("grace", self._limits.grace)
        elif self.phase == "grace":
            _stop_rivals(round)
            round.scoring = scoring_for_room(len(round.players))
            round.finish()
            self.phase = "results"

    def finish_early(self) -> None:
        """End play now. During the countdown, call the round off and go back to the lobby."""
        if self.phase == "countdown":
            self.phase = "lobby"
        elif self.phase == "playing":
            self.end_phase()

    def guess(self, seat: Seat, round_number: int, text: str) -> Reply | None:
        """Judge and record a seat's guess. Returns None if no round was ever started."""
        round, player = self.round, seat.player
        if round is None:
            return None
        open_to_it = self.phase in ("playing", "grace") and round_number == self.round_number
        if player is None or not open_to_it:
            return Reply(tidy(text, round.language.alphabet), Verdict.TOO_LATE)
        # The room keeps the time, as it allows a moment's grace.
        own = replace(round, players=[player], rules=round.rules._replace(seconds=None))
        kept = len(player.guesses)
        reply = own.submit(text)
        newly_wrong = len(player.guesses) > kept and reply.verdict is not Verdict.FOUND
        if newly_wrong and len(player.incorrect) > self._limits.wrong_words:
            del player.guesses[reply.word]
        return reply

    def dispute(self, word: str) -> bool:
        """Strike or allow a word in the results, and return whether anything changed."""
        if self.phase != "results" or not self.round or not self.round.may_dispute(word):
            return False
        self.round.dispute(word)
        return True

    def scores(self) -> list[RunningScore]:
        """Each player's score so far in the latest round, the best first."""
        if self.round is None or self.phase == "lobby":
            return []
        elapsed = self.round.clock.elapsed
        so_far = {one.name: one.found[: one.words_by(elapsed)] for one in self.round.players}
        scores = (
            RunningScore(name, len(words), score(words), name in self.late)
            for name, words in so_far.items()
        )
        return sorted(scores, key=lambda one: (-one.points, -one.words))

    def _enter(self, phase: Phase, seconds: float) -> None:
        self.phase, self._phase_ends = phase, self._now() + seconds

    def _seat_for(self, name: str, terminal: bool) -> Seat:
        """The seat for a guest with no token: a disconnected terminal's of that name, or a new one.

        Only a terminal can take a seat back by name, as its token dies with its process.
        """
        if self.locked:
            raise RefusedError(Refusal.LOCKED)
        away = {
            one.name.casefold(): one for one in self.seats if one.terminal and not one.connected
        }
        if terminal and name.casefold() in away:
            return away[name.casefold()]
        return self._new_seat(name)

    def _new_seat(self, name: str) -> Seat:
        limits, name = self._limits, self._free_name(name)
        playing = (player.name for player in self._players() if self.in_play)
        if len({name, *playing, *(seat.name for seat in self.seats)}) > limits.seats:
            raise RefusedError(Refusal.FULL)
        seat = Seat(name, Allowance(limits.guesses_a_second, limits.burst, self._now))
        self._seats[seat.token] = seat
        return seat

    def _enrol(self, seat: Seat) -> None:
        """Give a connected seat a player in the round that is on, if it has none."""
        if seat.player or not seat.connected or not self.round or not self.in_play:
            return
        seat.player = next((one for one in self.round.players if one.name == seat.name), None)
        if seat.player is None:
            seat.player = Player(seat.name, "guest")
            self.round.players.append(seat.player)
            if self.phase != "countdown" and seat.name not in self._seated_at_start:
                self.late.add(seat.name)

    def _players(self) -> list[Player]:
        return self.round.players if self.round else []

    def _free_name(self, name: str) -> str:
        rivals = (player.name for player in self._players() if player.kind == "rival")
        return free_name(name, [SOLO_NAME, *rivals, *(seat.name for seat in self.seats)])


def _stop_rivals(round: Round) -> None:
    """Cut each rival's words down to those that it had entered when the round ended."""
    for rival in (player for player in round.players if player.kind == "rival"):
        entered = rival.words_by(round.clock.elapsed)
        rival.guesses = dict.fromkeys(rival.found[:entered], Verdict.FOUND)
        rival.times = rival.times[:entered]
