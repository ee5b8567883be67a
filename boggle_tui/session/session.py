"""The flow of rounds, written once for every front end."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from random import Random
from typing import Literal

from boggle_tui.boards.daily import daily_tray
from boggle_tui.engine import InputError, Step
from boggle_tui.language.model import Language
from boggle_tui.play.clock import Clock
from boggle_tui.play.modes import Rules
from boggle_tui.play.players import Player, Skill
from boggle_tui.play.round import Round
from boggle_tui.play.vocabulary import Vocabulary
from boggle_tui.session.accepted_words import save_acceptance
from boggle_tui.session.dealer import Deal, Dealer
from boggle_tui.session.drill_boards import drill_words
from boggle_tui.session.history import Calendar, History, local_time
from boggle_tui.session.matches import MatchKeeper
from boggle_tui.session.paper_list import PaperList
from boggle_tui.session.request import DRILL, HUNT, ORDINARY, Request
from boggle_tui.session.settings import Settings, vocabulary_for
from boggle_tui.session.turn import Turn
from boggle_tui.store.store import Store
from boggle_tui.text.translation import _


class Session:
    """One run of the game. It deals and resumes rounds, ends turns, and keeps the match.

    A front end only shows it and passes on input:

        round = session.deal().round
        while not round.finished:
            turn = session.start_turn(round)
            turn.submit(["shave", "tips"])
            session.end_turn(round)
    """

    def __init__(
        self,
        settings: Settings,
        store: Store,
        first: Request = ORDINARY,
        *,
        resumes: bool = False,
        calendar: Calendar = local_time,
    ) -> None:
        """Start a run whose first round is `first`.

        With `resumes`, `left_off` may offer an unfinished round from an earlier run.
        """
        self.history = History(store, settings.own_words, calendar)
        self.now = store.now
        self.rooms_folder = store.rooms_folder
        self.last_finished: Round | None = None
        self.finished_dailies: dict[date, Round] = {}
        """The first round that this run finished on each day's board."""
        self._next_request = first
        self._settings = settings
        self._store = store
        self._resumes = resumes
        self._played: set[str] = set()
        self._dealer = Dealer(store, self.history, calendar, settings.seed)
        self._matches = MatchKeeper(store)

    # Settings

    @property
    def settings(self) -> Settings:
        return self._settings

    def vocabulary_in(self, language: Language) -> Vocabulary:
        return vocabulary_for(language, self._settings.own_words)

    def step_choice(self, name: str, by: int) -> None:
        """Move the named choice `by` places along its options, and remember it."""
        self.remember(self._settings.choices.stepped(name, by, hosting=self._settings.hosting))

    def remember(self, changes: Mapping[str, str]) -> None:
        """Give the named choices these values, and save them for later runs.

        No other choice is saved, so one that came from a command-line option lasts for this run
        only.
        """
        self._settings = self._settings.with_choices(**changes)
        self._store.save_settings(changes)

    def set_name(self, name: str) -> None:
        """Change the player's name, and save it."""
        self._settings = replace(self._settings, name=name)
        self._store.save_settings({"name": name})

    def set_skill(self, name: str, skill: Skill) -> None:
        """Change the level at which the named player plays under friendly scoring."""
        skills = {**self._settings.skills, name.casefold(): skill}
        self._settings = replace(self._settings, skills=skills)

    def set_players(self, names: tuple[str, ...]) -> None:
        """Make the named friends the players at this keyboard, in place of any rivals.

        With no names, one person plays, and any refereeing stops.
        """
        if names:
            self._settings = replace(self._settings.without_rivals(), players=names)
        else:
            self._settings = replace(self._settings, players=(), refereed=False)

    def start_refereeing(self, names: tuple[str, ...]) -> None:
        """From now on, judge typed boards and the paper lists of those players."""
        self._settings = replace(self._settings, players=names, refereed=True)
        self._next_request = ORDINARY

    def stop_refereeing(self) -> None:
        self._settings = replace(self._settings, refereed=False)

    def start_hosting(self) -> None:
        """From now on, deal rounds that suit a room. A board that was given still comes first."""
        self._settings = self._settings.for_a_room()
        self._next_request = self._next_request if self._next_request.tray else ORDINARY

    def stop_hosting(self) -> None:
        self._settings = replace(self._settings, hosting=False)

    # What there is to play

    @property
    def next_request(self) -> Request:
        """What `deal` will deal, unless it is asked for something else."""
        return self._next_request

    def play_next(self, request: Request) -> None:
        """Make this the request that `deal` uses when it is given none."""
        self._next_request = request

    @property
    def next_is_a_hunt(self) -> bool:
        request = self._next_request
        return request == HUNT or (request == ORDINARY and self._settings.is_for_hunts)

    @property
    def needs_typed_board(self) -> bool:
        """Whether the next round is one of real dice, whose board the referee must type in."""
        return self._settings.refereed and self._next_request == ORDINARY

    def left_off(self) -> Round | None:
        """The stored round to offer to carry on from, or None if there is none.

        It is an unfinished round, or the latest round of a match that nobody has won yet. An
        unfinished hunt is offered when a hunt is next. Otherwise, unless the session was made with
        `resumes`, only a match with the chosen players and goal is offered. An unfinished round is
        reserved: no other running game can take it until it is released.
        """
        self.release()
        hunt = self.next_is_a_hunt and self.unfinished_hunt(of_any_kind=self._next_request == HUNT)
        if hunt:
            return hunt
        if self._resumes and not self.next_is_a_hunt:
            unfinished = self._store.claim_unfinished(wanted=lambda round: not round.is_hunt)
            if unfinished:
                return unfinished
        latest = self._matches.open_match()
        if latest is None or not (self._resumes or self._is_match_asked_for(latest)):
            return None
        return latest if latest.finished else self._store.claim(latest.id)

    def unfinished_hunt(self, *, of_any_kind: bool = False) -> Round | None:
        """The chosen players' latest unfinished hunt in the chosen language and size, or None.

        With `of_any_kind`, one of another language or size will do if there is none. The hunt is
        reserved: no other running game can take it until it is released.
        """
        hunts = (self._store.claim(hunt.id) for hunt in self.waiting_hunts(of_any_kind=of_any_kind))
        return next(filter(None, hunts), None)

    def waiting_hunts(self, *, of_any_kind: bool) -> list[Round]:
        """The hunts that `unfinished_hunt` chooses from, best first. None of them is reserved."""
        settings = self._settings

        def is_ours(round: Round) -> bool:
            # A seed asks for its own boards, so only a hunt of this run will do.
            fits_the_seed = settings.seed is None or round.id in self._played
            return round.is_hunt and round.friends == settings.players and fits_the_seed

        def suits(round: Round) -> bool:
            kind = (round.language.code, len(round.tray.faces))
            return kind == (settings.language.code, len(settings.dice))

        hunts = filter(is_ours, self._store.unfinished_rounds())
        return sorted(hunts, key=suits, reverse=True) if of_any_kind else list(filter(suits, hunts))

    def release(self) -> None:
        """End the reservation of the rounds that were offered and not taken up.

        `deal` and `start_turn` do so too.
        """
        self._store.release()

    def daily_try(self, day: date) -> Round | Literal["first", "replay"]:
        """What playing that day's board would be: "first", "replay", or the paused first try.

        A paused round is reserved: no other running game can take it until it is released.
        """
        language = self._settings.language
        if paused := self._dealer.paused_daily(day, language):
            return paused
        return "replay" if self._store.has_played(daily_tray(day, language)) else "first"

    def can_drill(self) -> bool:
        """Whether the history has missed words that the chosen dice can show."""
        return bool(drill_words(self._settings.for_request(DRILL), self.history, Random(0)))

    def check(self, request: Request) -> None:
        """Raise `InputError` if the request is a code for a daily board whose day has not come.

        A friend in an earlier time zone may send one.
        """
        if request.from_a_code and request.day and request.day > self.history.today:
            raise InputError(
                _("that is the daily board of {date}: keep it until that day", date=request.day)
            )

    # The flow of rounds

    def shake(self) -> list[Step]:
        """The steps of a shake that belongs to no round, for the letter check."""
        return self._dealer.shake(self._settings)

    def deal(self, request: Request | None = None) -> Deal:
        """Deal the round asked for, or else `next_request`, as part of any match in progress.

        A paused daily or hunt may be returned in place of a new round. It also sets `next_request`
        to what should follow. A code for a future daily board raises `InputError`.
        """
        request = request or self._next_request
        self.check(request)
        deal = self._dealer.deal(request, self._settings)
        if not deal.resumed:
            self._matches.enter(deal.round, self._settings.goal)
        self._store.release(keeping=deal.round)
        self._next_request = request.follow_up
        return deal

    def take_challenge(self, request: Request) -> None:
        """Drop the rivals from the settings if the request is a challenge, which is for two."""
        if request.challenge is not None:
            self._settings = self._settings.without_rivals()

    def resume(self, left_off: Round) -> None:
        """Carry on from a round that `left_off` offered, whether it is finished or not.

        Later rounds of this run have its language, size, rules and players, and add to its match.
        """
        self._matches.resume(left_off)
        # A hunt goes on beside other games, so it leaves their settings as they are.
        if left_off.is_hunt and self.next_is_a_hunt:
            return
        self._settings = self._settings.like(left_off)
        if not left_off.finished:
            self._next_request = DRILL if left_off.origin == "drill" else ORDINARY

    def decline(self, left_off: Round) -> None:
        """Give up the round that `left_off` offered, and forget any match that it belongs to.

        An unfinished round goes to `abandon`, except a hunt, which is kept for later.
        """
        if any(left_off.goal):
            self._matches.drop()
        if not (left_off.finished or left_off.is_hunt):
            self.abandon(left_off)

    def start_turn(self, round: Round) -> Turn:
        """The turn of the person who is next to play. Its clock starts at `set_in_view(True)`."""
        self._store.release(keeping=round)
        self._played.add(round.id)
        return self._turn(round, self._store)

    def start_overtime(self, round: Round) -> Turn:
        """A turn with no clock, in which the player looks for the words that a round left.

        It is played on a copy of the finished round, and is never saved.
        """
        copy = replace(
            round,
            rules=Rules("hunt", None, round.rules.min_length),
            players=[Player(guesses=dict(round.me.guesses), hints=dict(round.me.hints))],
            clock=Clock(self.now),
            typed=dict(round.typed),
            finished=False,
        )
        return self._turn(copy, None)

    def end_overtime(self, round: Round, overtime: Turn) -> None:
        """Set `round.late_words` to the words that were first found in the overtime turn."""
        round.late_words = tuple(it for it in overtime.view().found if it not in round.me.guesses)

    def end_turn(self, round: Round) -> None:
        """Hand the round over to the next person, or finish it after the last. It is saved."""
        round.end_turn()
        self._store.save(round)
        if round.finished:
            self.history.collect_words(round)
            self.last_finished = round
            if round.day:
                self.finished_dailies.setdefault(round.day, round)

    def keeps_for_later(self, round: Round) -> bool:
        """Whether `abandon` would keep the round, to be resumed.

        It keeps the first try at a daily board, and a hunt unless the next round is another hunt.
        """
        return round.daily_try or (round.is_hunt and not self.next_is_a_hunt)

    def abandon(self, round: Round) -> None:
        """Leave a round early: finish and save it if anybody has guessed, or else delete it.

        A round that it `keeps_for_later` is saved unfinished instead.
        """
        if self.keeps_for_later(round):
            self._store.save(round)
        elif any(person.guesses for person in round.people):
            round.finish()
            self.add_to_history(round)
        else:
            self._store.discard(round)

    def add_to_history(self, round: Round) -> None:
        """Save a finished round, such as one that was played in a room."""
        self._store.save(round)
        self.history.collect_words(round)

    # Rulings

    def rule_on(self, round: Round, word: str) -> None:
        """Reverse the verdict on a word, and save the round.

        In a refereed round it strikes or allows the word for that round alone. In any other it
        accepts a word that no list has, for later rounds too, or takes that back.
        """
        (self.dispute if round.refereed else self.toggle_accepted)(round, word)

    def toggle_accepted(self, round: Round, word: str) -> None:
        """Accept a word that no list has, for this round and all later ones, or take that back.

        The round and the decision are both saved.
        """
        accepted = word not in round.answers.accepted
        round.rule_on(word, accepted=accepted)
        self._store.save(round)
        save_acceptance(self._store, round.language, word, accepted=accepted)
        self.history.recount_words()

    def dispute(self, round: Round, word: str) -> None:
        """As the referee, strike a word that counts or allow one that doesn't, in this round.

        The round is saved.
        """
        round.dispute(word)
        self._store.save(round)

    def paper_lists(self, round: Round) -> list[PaperList]:
        """The lists of a refereed round that have been typed in or begun, to be corrected."""
        return [PaperList(round, seat, self._store) for seat in range(round.turn + 1)]

    def _turn(self, round: Round, store: Store | None) -> Turn:
        known_words = self.history.words_ever_found(round.language)
        return Turn(round, store, self.vocabulary_in(round.language), known_words)

    def _is_match_asked_for(self, latest: Round) -> bool:
        return (latest.goal, latest.friends) == (self._settings.goal, self._settings.players)
