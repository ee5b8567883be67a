"""Deals the rounds that a front end asks for, new or resumed, and hands out their turns."""

import os
from datetime import date
from random import Random
from typing import Literal, NamedTuple, cast

from boggle_tui.boards.daily import daily_name, daily_tray
from boggle_tui.boards.planting import shake_onto
from boggle_tui.engine import InputError, Lexicon, Step, Tray, solve
from boggle_tui.language.model import Language
from boggle_tui.play.clock import Clock
from boggle_tui.play.opponents import challenger, rival
from boggle_tui.play.players import YOU, Player
from boggle_tui.play.round import Origin, Round
from boggle_tui.session.drill_boards import drill_board, drill_words
from boggle_tui.session.history import Calendar, History, local_time
from boggle_tui.session.request import DRILL, Request
from boggle_tui.session.rulings import Rulings, accepted_words
from boggle_tui.session.scorekeeper import Scorekeeper
from boggle_tui.session.settings import Settings
from boggle_tui.session.turn import Turn
from boggle_tui.store.store import Store


class Deal(NamedTuple):
    round: Round
    steps: list[Step]
    """The shake that ends on the round's tray; none for a board that was given."""


class Dealer:
    def __init__(self, setup: Settings, store: Store, calendar: Calendar = local_time) -> None:
        self.setup = setup
        self.logbook = History(setup, store, calendar)
        self.rulings = Rulings(store, self.logbook)
        self.scorekeeper = Scorekeeper(setup, store)
        self.now = store.now
        self._store = store
        self._calendar = calendar
        # Apart, so that a seed gives the same boards with and without rivals.
        self._board_rng = Random(setup.seed)
        self._rival_rng = Random(None if setup.seed is None else f"rivals {setup.seed}")

    def choose(self, name: str, by: int) -> None:
        """Only the choice that moved is remembered, so a flag still lasts for one run."""
        self.remember(self.setup.choices.stepped(name, by))

    def remember(self, changes: dict[str, str]) -> None:
        self.setup.choices = self.setup.choices.changed(changes)
        self._store.save_settings(changes)

    def shake(self) -> list[Step]:
        return self.setup.shake(self._board_rng)

    def deal(self, request: Request) -> Deal:
        if request.from_a_code:
            return Deal(self._round_of_code(request), [])
        if request.tray is not None:
            return Deal(self._round(request, request.tray), [])
        if day := request.daily_of(self.logbook.today):
            return self._deal_daily(day)
        if request == DRILL and (words := drill_words(self.setup, self.logbook, self._board_rng)):
            return self._deal_drill(words)
        steps = self.shake()
        shaken = Request("shaken" if self.setup.seed is None else "chosen")
        return Deal(self._round(shaken, steps[-1].tray), steps)

    def check(self, request: Request) -> None:
        """A friend further east may send a daily board that would spoil the try at it here."""
        if request.day and request.day > self.logbook.today:
            raise InputError(f"that is the daily board of {request.day}: keep it until that day")

    def turn(self, round: Round) -> Turn:
        collection = self.logbook.words_ever_found(round.language)
        return Turn(round, self._store, self.setup.vocabulary_in(round.language), collection)

    def file(self, round: Round) -> None:
        """A round that was played in a live room."""
        self._store.save(round)
        self.logbook.words_ever_found(round.language).update(round.me.found)

    def sign_as(self, name: str) -> None:
        self.setup.name = name
        self._store.save_settings({"name": name})

    def can_drill(self) -> bool:
        return bool(drill_words(self.setup, self.logbook, Random(0)))

    def left_off(self, *, anything: bool) -> Round | None:
        """An unfinished round to offer, or the last one of a match to go on with.

        Unless `anything`, only one of the very match that is asked for. No other game can resume
        it until `release`.
        """
        if anything:
            return self._store.claim_unfinished() or self._between_rounds()
        latest = self.scorekeeper.match_asked_for()
        return self._store.claim(latest.id) if latest and not latest.finished else latest

    def _between_rounds(self) -> Round | None:
        latest = self.scorekeeper.open_match()
        return latest if latest and latest.finished else None

    def release(self, *, keeping: Round | None = None) -> None:
        self._store.release(keeping=keeping)

    def daily_try(self, day: date) -> Round | Literal["first", "replay"]:
        """What dealing that day's board would give: the first try, new or paused, or a replay."""
        language = self.setup.language
        if paused := self._store.claim_unfinished(daily=daily_name(day, language)):
            return paused
        return "replay" if self._store.has_played(daily_tray(day, language)) else "first"

    def abandon(self, round: Round) -> None:
        """A round with a guess in it goes into the history. A daily's one try stays paused."""
        if round.daily_try:
            self._store.save(round)
        elif any(person.guesses for person in round.people):
            round.finish()
            self._store.save(round)
        else:
            self._store.discard(round)

    def _deal_daily(self, day: date) -> Deal:
        if isinstance(first_try := self.daily_try(day), Round):
            return Deal(first_try, [])
        tray = daily_tray(day, self.setup.language)
        steps = shake_onto(tray, self.setup.language.dice("4x4"), self._board_rng)
        return Deal(self._round(Request.daily(day), tray), steps)

    def _round_of_code(self, request: Request) -> Round:
        """A code of a daily board is the try at it, as the board can't be unseen afterwards."""
        self.check(request)
        language = self._language_of(request)
        # A code of version 1 names no day, but may hold today's board all the same.
        day = request.day or self.logbook.today
        tray, daily = cast(Tray, request.tray), Request.daily(day)
        if (tray, request.rules) != (daily_tray(day, language), daily.rules):
            return self._round(request._replace(day=None), tray)
        paused = self._store.claim_unfinished(daily=daily_name(day, language))
        if paused and request.challenge is not None and not paused.challenged:
            paused.players.append(challenger(paused, request.challenge, request.sender))
        return paused or self._round(request._replace(origin=daily.origin, day=day), tray)

    def _language_of(self, request: Request) -> Language:
        return self.setup.language_of(request.language or self.setup.choices.language)

    def _deal_drill(self, words: list[str]) -> Deal:
        tray, planted = drill_board(words, self.setup, self.logbook, self._board_rng)
        steps = shake_onto(tray, self.setup.dice, self._board_rng)
        return Deal(self._round(DRILL, tray, planted), steps)

    def _round(self, request: Request, tray: Tray, planted: tuple[str, ...] = ()) -> Round:
        setup = self.setup
        rules = request.rules or setup.rules_for(len(tray.faces))
        language = self._language_of(request).with_faces(tray.faces)
        vocabulary = setup.vocabulary_in(language)
        answers = request.answers or vocabulary.answers(tray, rules.min_length)
        accepted = Lexicon(accepted_words(self._store, language))
        round = Round(
            tray,
            rules,
            answers.accepting(solve(tray, accepted, rules.min_length)),
            Clock(self.now),
            players=[Player(name) for name in setup.players or [YOU]],
            id=os.urandom(8).hex(),
            started=self._calendar(),
            origin=self._origin(request, tray),
            day=request.day,
            planted=planted,
            language=language,
            own_files=setup.own_dice is not None or setup.own_words is not None,
        )
        if request.challenge is not None:
            round.players.append(challenger(round, request.challenge, request.sender))
        for level in () if round.at_a_table else setup.choices.rivals:
            round.players.append(rival(round, level, vocabulary, self._rival_rng))
        self.scorekeeper.enter(round)
        return round

    def _origin(self, request: Request, tray: Tray) -> Origin:
        if self.setup.at_a_table and request.origin == "chosen":
            return "table"
        return "replay" if self._store.has_played(tray) else request.origin
