"""The phases and the scoring of a live room. No I/O, and the time is passed in."""

from dataclasses import replace
from typing import NamedTuple

from boggle_tui.engine.errors import InputError
from boggle_tui.live.limits import Limits
from boggle_tui.live.protocol import MOST_DICE, Guess, Phase
from boggle_tui.live.seats import Removal, Seat, Seats
from boggle_tui.play.clock import Clock, Now
from boggle_tui.play.match import Goal, Match
from boggle_tui.play.modes import MOST_SECONDS, sand_timer
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import latest_match
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import CLASSIC, LARGE_ROOM, Scoring, scoring_for_room
from boggle_tui.play.verdicts import Reply, Verdict, tidy
from boggle_tui.text.translation import _


class RunningScore(NamedTuple):
    """How a player is doing, before shared words are struck out."""

    name: str
    words: int
    points: int
    late: bool
    done: bool


class Room:
    """The state of a live room: its seats, its phase and its latest round.

    `seating.py` has the changes to who sits in it.
    """

    def __init__(self, language_code: str, goal: Goal, limits: Limits, now: Now) -> None:
        self.language_code = language_code
        self.goal = goal
        self.limits = limits
        self.seats = Seats(limits, now)
        self.phase: Phase = "lobby"
        self.locked = False
        self.paused = False
        self.round: Round | None = None
        self.round_number = 0
        self.match_scoring: Scoring | None = None
        """The rule that was fixed when the latest match started."""
        self.chosen_scoring = CLASSIC
        """The rule that the host wants next. The classic one stands for that of any size."""
        self.wants_clock = True
        """Whether a team's next round has a clock. Any other round always has."""
        self.easy = False
        """Whether it is a room for children, who are shown no rare word that nobody wrote."""
        self.ruled_word = ""
        """The word that the host last allowed or struck in these results."""
        self.rescored = False
        """Whether a change of players, and not a ruling, last changed these results."""
        self.reveal_seconds = 0.0
        """How long the latest round's results are kept from the guests, at most."""
        self.revealing = False
        """Whether the results are being kept from the guests while the host's screen shows them."""
        self._finds: dict[str, None] = {}
        """The latest round's words as keys, in the order in which they were found."""
        self._now = now
        self._phase_clock = Clock(now)
        self._phase_seconds = 0.0

    @property
    def in_play(self) -> bool:
        return self.phase in ("countdown", "playing", "grace")

    @property
    def phase_left(self) -> float:
        """The seconds until the next phase or the end of a reveal, and otherwise 0."""
        running = self.in_play or self.revealing
        return max(self._phase_seconds - self._phase_clock.elapsed, 0.0) if running else 0.0

    @property
    def time_left(self) -> float:
        """The seconds left of the countdown or of the round, and otherwise 0."""
        return self.phase_left if self.phase in ("countdown", "playing") else 0.0

    @property
    def match(self) -> Match:
        """The room's match, which includes the latest round's points once it is finished."""
        return (self.round and latest_match(self.round)) or Match({}, 0, self.goal)

    @property
    def next_match(self) -> Match:
        """The match before the round that is on or to come. Another rule starts a new one."""
        match, rule = self.match.for_next_round(), self.match_scoring
        same_rule = (CLASSIC if is_classic(rule) else rule) is self.chosen_scoring
        return match if same_rule or self.in_play else Match({}, 0, self.goal)

    @property
    def rule_is_fixed(self) -> bool:
        """Whether a round, or a match with a goal, is under way."""
        return self.in_play or bool(any(self.goal) and self.next_match.played)

    @property
    def team_finds(self) -> dict[str, Player] | None:
        """A team's words that all may see, with their finders, in order. Otherwise it is None."""
        round = self.round
        if not round or round.scoring.ranks or self.phase in ("lobby", "countdown"):
            return None
        found = round.team_words
        # The order is not saved, so the words from before a crash come first.
        words = [*(word for word in found if word not in self._finds), *self._finds]
        fit_to_show = found.keys() - round.answers.unlisted
        return {word: found[word] for word in words if word in fit_to_show}

    @property
    def totals_before(self) -> dict[str, int]:
        """The match's totals before the latest round. Changing them changes the match."""
        return self.round.match.totals if self.round and self.round.match else {}

    @property
    def scoring(self) -> Scoring:
        """The rule of the round that is on or to come, if the seats stay as they are."""
        if self.round and self.in_play:
            return self._scoring_for(len(self.round.players))
        if self.chosen_scoring is not CLASSIC:
            return self.chosen_scoring
        seated = [seat for seat in self.seats if not seat.left]
        players = len(seated) + len(self.seats.rival_names)
        return self._scoring_for(players) if self.next_match.played else scoring_for_room(players)

    @property
    def all_done(self) -> bool:
        """Whether everybody who plays this round, and has not left, has finished it."""
        playing = [seat for seat in self.seats if seat.player and not seat.left]
        return bool(playing) and all(seat.done for seat in playing)

    def start(self, dealt: Round, countdown: float | None = None) -> None:
        """Start the countdown to the dealt round, with the seated guests in place of its people."""
        if self.in_play:
            raise InputError("a round is in play")
        if len(dealt.tray.faces) > MOST_DICE:
            raise InputError(_("a live board has {most} dice at most", most=MOST_DICE))
        seconds = dealt.rules.seconds or sand_timer(len(dealt.tray.faces))
        rules = dealt.rules._replace(mode="classic", seconds=seconds)
        match, scoring = self.next_match, self.chosen_scoring
        if not (scoring.ranks or self.wants_clock):
            rules = rules._replace(mode="relaxed", seconds=None)
        self.round = replace(
            dealt,
            rules=rules,
            scoring=scoring,
            clock=Clock(self._now),
            players=[],
            origin="live",
            day=None,
            match=match,
        )
        self.round_number += 1
        self.ruled_word, self.rescored, self._finds = "", False, {}
        self.enter("countdown", self.limits.countdown if countdown is None else countdown)
        self._clear_seats(match)
        rivals = [one for one in dealt.players if one.kind == "rival"] if scoring.ranks else []
        self._seat_rivals(self.round, rivals)
        self.seats.renew_plain_names()
        if not match.played:
            # The classic rule depends on the number of players, so it is fixed after the countdown.
            self.match_scoring = None if scoring is CLASSIC else scoring

    def enrol(self, seat: Seat) -> None:
        """Give a connected seat a player in the round that is on, if it has none."""
        if self.round and self.in_play and seat.connected and not seat.player:
            skill = seat.skill if self.round.scoring.has_levels else "regular"
            seat.player = Player(seat.name, "guest", skill=skill)
            self.round.players.append(seat.player)

    def enter(self, phase: Phase, seconds: float = 0) -> None:
        """Go into that phase, with that long left of it, and set the round's clock to match."""
        self.phase, self.paused, self.revealing = phase, False, False
        self._phase_clock, self._phase_seconds = Clock(self._now), seconds
        self._phase_clock.start()
        if self.round and phase == "playing":
            elapsed = max(longest_time(self.round) - seconds, 0)
            self.round.clock = Clock(self._now, elapsed)
            self.round.clock.start()

    def set_paused(self, paused: bool) -> None:
        """Stop the clock of a round in play for everybody, or start it again."""
        if self.round and self.phase == "playing":
            self.paused = paused
            for clock in (self._phase_clock, self.round.clock):
                if paused:
                    clock.pause()
                else:
                    clock.start()

    def advance(self) -> bool:
        """Move to the next phase if its time has come, and return whether it had."""
        due = not self.phase_left or (self.phase == "playing" and self._nothing_left)
        if not self.in_play or self.paused or not due:
            return False
        self.end_phase()
        return True

    def end_phase(self) -> None:
        """Go from the countdown to play, from play to the grace, or from there to the results."""
        if (round := self.round) is None:
            return
        if self.phase == "countdown":
            self.match_scoring = self.match_scoring or scoring_for_room(len(round.players))
            self.enter("playing", longest_time(round))
        elif self.phase == "playing":
            elapsed = min(round.clock.elapsed, longest_time(round))
            round.clock = Clock(self._now, elapsed)
            # Those who finish early have had all the time they want, and so must the rivals.
            if not self.all_done:
                _stop_rivals(round)
            self.enter("grace", self.limits.grace)
        elif self.phase == "grace":
            self.apply_scoring()
            round.finish()
            if self.easy:
                round.answers = round.answers.with_rare_among(self._words_written)
            self.enter("results", self.reveal_seconds)
            self.revealing = self.reveal_seconds > 0 and bool(round.players)

    def finish_early(self) -> None:
        """End play now. During the countdown, call the round off and go back to the lobby."""
        if self.phase == "countdown":
            self.enter("lobby")
        elif self.phase == "playing":
            self.end_phase()

    def apply_scoring(self) -> None:
        """Give the latest round the rule that its match and its players call for."""
        if self.round:
            self.round.scoring = self._scoring_for(len(self.round.players))

    def guess(self, seat: Seat, guess: Guess) -> Reply | None:
        """Judge and record a seat's guess. Returns None if no round was ever started."""
        seat.acknowledged = guess.number
        round, player = self.round, seat.player
        if round is None:
            return None
        open_to_it = self.phase in ("playing", "grace") and guess.round == self.round_number
        if player is None or not open_to_it:
            return Reply(tidy(guess.word, round.language.alphabet), Verdict.TOO_LATE)
        # The room keeps the time, as it allows a moment's grace.
        untimed = round.rules._replace(seconds=None)
        team = [] if round.scoring.ranks else [one for one in round.players if one is not player]
        # A `Round` judges for its first player, so the guess goes to a copy that has them first.
        own_round = replace(round, players=[player, *team], typed=player.typed, rules=untimed)
        count_before = len(player.guesses)
        reply = own_round.submit(guess.word)
        if reply.verdict is Verdict.FOUND:
            self._finds[reply.word] = None
        newly_wrong = len(player.guesses) > count_before and reply.verdict is not Verdict.FOUND
        if newly_wrong and len(player.incorrect) > self.limits.wrong_words:
            del player.guesses[reply.word]
            player.typed.pop(reply.word, None)
        return reply

    def dispute(self, word: str) -> bool:
        """Strike or allow a word in the results, and return whether anything changed."""
        if self.phase != "results" or not self.round or not self.round.may_dispute(word):
            return False
        self.round.dispute(word)
        self.ruled_word, self.rescored = word, False
        return True

    def scores(self) -> list[RunningScore]:
        """Each player's score so far by the latest round's rule, the best first."""
        if self.round is None or self.phase == "lobby":
            return []
        elapsed, worth = self.round.clock.elapsed, self.round.scoring.word_points
        so_far = [(one, one.found[: one.words_by(elapsed)]) for one in self.round.players]
        late, done = self.late_names, {seat.name for seat in self.seats if seat.done}
        scores = (
            RunningScore(
                player.name,
                len(words),
                points=sum(worth(player, word) for word in words),
                late=player.name in late,
                done=player.name in done,
            )
            for player, words in so_far
        )
        return sorted(scores, key=lambda one: (-one.points, -one.words))

    @property
    def late_names(self) -> set[str]:
        return {seat.name for seat in self.seats if seat.late}

    @property
    def _words_written(self) -> set[str]:
        """Every guess of the latest round. A removed player's count, as they may be put back."""
        removed = (it.seat.player for it in self.seats.removals if it.seat.player)
        players = [*(self.round.players if self.round else ()), *removed]
        return {word for player in players for word in player.guesses}

    @property
    def _nothing_left(self) -> bool:
        """Whether everybody is done, or a team has found every common word."""
        round = self.round
        return self.all_done or bool(round and not round.scoring.ranks and round.found_every_word)

    def _scoring_for(self, players: int) -> Scoring:
        """The rule for a round of the present match that has that many players."""
        if self.match_scoring and not is_classic(self.match_scoring):
            return self.match_scoring
        # A terminal of revision 1 scores for itself, by each round's number of players.
        by_count = any(one.is_old_terminal and not one.left for one in self.seats)
        if by_count or self.match_scoring is None:
            return scoring_for_room(players)
        return self.match_scoring

    def _clear_seats(self, match: Match) -> None:
        """Make the seats ready for a new round of that match."""
        for seat in self.seats:
            seat.player, seat.late, seat.done = None, False, False
            self.enrol(seat)
            if seat.left and seat.name not in match.totals:
                self.seats.discard(seat)
        # A removed player may yet be put back, with the total that they had.
        for at, (seat, before, points) in enumerate(self.seats.removals):
            seat.player, seat.done = None, False
            total = before if points is None else (before or 0) + points
            self.seats.removals[at] = Removal(seat, total if match.played else None, None)

    def _seat_rivals(self, round: Round, rivals: list[Player]) -> None:
        """Add the rivals to the round, each under a name that no guest has."""
        self.seats.rival_names = []
        for rival in rivals:
            name = self.seats.free_name(rival.name)
            self.seats.rival_names.append(name)
            round.players.append(replace(rival, name=name))


def is_classic(scoring: Scoring | None) -> bool:
    """Whether it is the classic rule for a room of some size, or none has been fixed yet."""
    return scoring in (None, CLASSIC, LARGE_ROOM)


def longest_time(round: Round) -> int:
    """The seconds that a round may last, which is a day if it has no clock."""
    return round.rules.seconds or MOST_SECONDS


def _stop_rivals(round: Round) -> None:
    """Cut each rival's words down to those that it had entered when the round ended."""
    for rival in (player for player in round.players if player.kind == "rival"):
        entered = rival.words_by(round.clock.elapsed)
        rival.guesses = dict.fromkeys(rival.found[:entered], Verdict.FOUND)
        rival.times = rival.times[:entered]
