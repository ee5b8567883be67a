"""Turns a request for a round into the round: its board, its answers and its players."""

import os
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from boggle_tui.boards.daily import daily_name, daily_tray
from boggle_tui.boards.hunt import hunt_tray
from boggle_tui.boards.planting import shake_onto
from boggle_tui.engine import Lexicon, Step, Tray, solve
from boggle_tui.language.model import Language
from boggle_tui.play.clock import Clock
from boggle_tui.play.opponents import challenger, rival
from boggle_tui.play.players import SOLO_NAME, Player, free_name
from boggle_tui.play.round import Origin, Round
from boggle_tui.session.accepted_words import accepted_words
from boggle_tui.session.drill_boards import drill_board, drill_words
from boggle_tui.session.history import Calendar, History
from boggle_tui.session.request import DRILL, Request
from boggle_tui.session.settings import Settings, vocabulary_for
from boggle_tui.store.store import Store


class Deal(NamedTuple):
    """A round that is ready to be played."""

    round: Round
    steps: tuple[Step, ...] = ()
    """The shake that ends on the round's tray. A board that was given has none."""
    resumed: bool = False
    """Whether the round is a paused daily or hunt, and not a new one."""


class Dealer:
    """Makes rounds. It owns the random numbers, so that one seed repeats a whole run."""

    def __init__(
        self, store: Store, history: History, calendar: Calendar, seed: int | None
    ) -> None:
        self._store = store
        self._history = history
        self._calendar = calendar
        # Apart, so that a seed gives the same boards with and without rivals.
        self._board_rng = Random(seed)
        self._rival_rng = Random(None if seed is None else f"rivals {seed}")

    def shake(self, settings: Settings) -> list[Step]:
        return settings.shake(self._board_rng)

    def deal(self, request: Request, settings: Settings) -> Deal:
        """The round that the request asks for, with the steps of its shake.

        A paused try at that daily board, or a paused hunt of that code, is returned in place of a
        new round. A drill with no missed words to plant becomes an ordinary round.
        """
        settings = settings.for_request(request)
        if request.tray is not None:
            return self._deal_given(request, request.tray, settings)
        if day := request.daily_of(self._history.today):
            return self._deal_daily(day, settings)
        if request == DRILL and (words := drill_words(settings, self._history, self._board_rng)):
            tray, planted = drill_board(words, settings, self._history, self._board_rng)
            steps = shake_onto(tray, settings.dice, self._board_rng)
            return Deal(self._new_round(DRILL, tray, settings, planted), tuple(steps))
        steps = self._shake_for_a_hunt(settings) if settings.is_for_hunts else self.shake(settings)
        shaken = Request("shaken" if settings.seed is None else "chosen")
        return Deal(self._new_round(shaken, steps[-1].tray, settings), tuple(steps))

    def paused_daily(self, day: date, language: Language) -> Round | None:
        """The unfinished first try at that day's board, or None if there is none to be had.

        The round is reserved for this game, so that no other running game can resume it.
        """
        return self._store.claim_unfinished(daily=daily_name(day, language))

    def _shake_for_a_hunt(self, settings: Settings) -> list[Step]:
        dice, rng, by_size = settings.dice, self._board_rng, settings.language.hunt_counts
        counts = by_size[min(by_size, key=lambda cells: abs(cells - len(dice)))]
        tray = hunt_tray(dice, settings.vocabulary.common, settings.rules.min_length, counts, rng)
        return shake_onto(tray, dice, rng)

    def _deal_daily(self, day: date, settings: Settings) -> Deal:
        if paused := self.paused_daily(day, settings.language):
            return Deal(paused, resumed=True)
        tray = daily_tray(day, settings.language)
        steps = shake_onto(tray, settings.language.dice("4x4"), self._board_rng)
        return Deal(self._new_round(Request.daily(day), tray, settings), tuple(steps))

    def _deal_given(self, request: Request, tray: Tray, settings: Settings) -> Deal:
        if not request.from_a_code:
            return Deal(self._new_round(request, tray, settings))
        if hunt := self._store.claim_unfinished(wanted=partial(_is_hunt_of, request)):
            return Deal(hunt, resumed=True)
        # A code of version 1 names no day, but may hold today's board all the same.
        day, language = request.day or self._history.today, _language_of(request, settings)
        daily = Request.daily(day)
        if (tray, request.rules) != (daily_tray(day, language), daily.rules):
            return Deal(self._new_round(request._replace(day=None), tray, settings))
        # A code of a daily board is the try at it, as the board can't be unseen afterwards.
        paused = self.paused_daily(day, language)
        if paused is None:
            return Deal(self._new_round(request._replace(origin="daily", day=day), tray, settings))
        if request.challenge is not None and not paused.challenged:
            paused.players.append(challenger(paused, request.challenge, request.sender))
        return Deal(paused, resumed=True)

    def _new_round(
        self, request: Request, tray: Tray, settings: Settings, planted: tuple[str, ...] = ()
    ) -> Round:
        rules = request.rules or settings.rules_for(len(tray.faces))
        language = _language_of(request, settings).with_faces(tray.faces)
        vocabulary = vocabulary_for(language, settings.own_words)
        answers = request.answers or vocabulary.answers(tray, rules.min_length)
        accepted = Lexicon(accepted_words(self._store, language))
        people = settings.players or [SOLO_NAME]
        round = Round(
            tray,
            rules,
            answers.accepting(solve(tray, accepted, rules.min_length)),
            Clock(self._store.now),
            players=[Player(name, skill=settings.skill_of(name)) for name in people],
            id=os.urandom(8).hex(),
            started=self._calendar(),
            origin=self._origin(request, tray, settings),
            day=request.day,
            planted=planted,
            language=language,
            own_files=settings.own_dice is not None or settings.own_words is not None,
            scoring=settings.scoring,
        )
        if request.challenge is not None:
            round.players.append(challenger(round, request.challenge, request.sender))
        for level in () if round.is_hunt else settings.rivals:
            skill = settings.skill_of(free_name(level.title(), round.names))
            round.players.append(rival(round, level, vocabulary, self._rival_rng, skill))
        return round

    def _origin(self, request: Request, tray: Tray, settings: Settings) -> Origin:
        if settings.refereed and request.origin == "chosen":
            return "table"
        return "replay" if self._store.has_played(tray) else request.origin


def _is_hunt_of(code: Request, round: Round) -> bool:
    same_board = (round.tray, round.rules) == (code.tray, code.rules)
    return round.is_hunt and same_board and round.challenged == (code.challenge is not None)


def _language_of(request: Request, settings: Settings) -> Language:
    return settings.language_of(request.language or settings.choices.language)
