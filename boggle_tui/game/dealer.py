"""Deals the rounds that a front end asks for, new or resumed, and hands out their turns."""

import os
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime
from random import Random
from typing import Literal, NamedTuple

from boggle_tui.coach.drill import PLANTED, words_to_plant
from boggle_tui.dealing.daily import daily_tray
from boggle_tui.dealing.planting import dice_can_spell, plant_well, shake_onto
from boggle_tui.dealing.setup import Setup
from boggle_tui.engine import Step, Tray
from boggle_tui.game.logbook import Calendar, Logbook
from boggle_tui.game.request import DRILL, Request
from boggle_tui.game.turn import Turn
from boggle_tui.play.clock import Clock
from boggle_tui.play.players import CHALLENGER, YOU, Player
from boggle_tui.play.rivals import rival_words
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict, judge, tidy
from boggle_tui.store.store import Store


class Deal(NamedTuple):
    round: Round
    steps: list[Step]
    """The shake that ends on the round's tray; none for a board that was given."""


class Dealer:
    def __init__(
        self, setup: Setup, store: Store, calendar: Calendar = lambda: datetime.now().astimezone()
    ) -> None:
        self.setup = setup
        self.logbook = Logbook(store, calendar)
        self.now = store.now
        self._store = store
        self._calendar = calendar
        # Apart, so that a seed gives the same boards with and without rivals.
        self._board_rng = Random(setup.seed)
        self._rival_rng = Random(None if setup.seed is None else f"rivals {setup.seed}")

    def choose(self, name: str, by: int) -> None:
        """Only the choice that moved is remembered, so a flag still lasts for one run."""
        changes = self.setup.choices.stepped(name, by)
        self.setup.choices = replace(self.setup.choices, **changes)
        self._store.save_settings(changes)

    def shake(self) -> list[Step]:
        return self.setup.shake(self._board_rng)

    def deal(self, request: Request) -> Deal:
        if request.tray is not None:
            return Deal(self._round(request, request.tray), [])
        if day := request.daily_of(self.logbook.today):
            return self._deal_daily(Request.daily(day), day)
        need = self.logbook.weak_words() if request == DRILL else {}
        if words := words_to_plant(need, self._can_plant, self._board_rng):
            return self._deal_drill(words)
        steps = self.shake()
        shaken = Request("shaken" if self.setup.seed is None else "chosen")
        return Deal(self._round(shaken, steps[-1].tray), steps)

    def turn(self, round: Round) -> Turn:
        return Turn(round, self._store, self.setup.vocabulary)

    def can_drill(self) -> bool:
        return any(map(self._can_plant, self.logbook.weak_words()))

    def unfinished(self) -> Round | None:
        """The round to offer. No other game can resume it until `release`."""
        return self._store.claim_unfinished()

    def release(self, *, keeping: Round | None = None) -> None:
        self._store.release(keeping=keeping)

    def daily_try(self, day: date) -> Round | Literal["first", "replay"]:
        """What dealing that day's board would give: the first try, new or paused, or a replay."""
        if paused := self._store.claim_unfinished(daily=day):
            return paused
        return "replay" if self._store.has_played(daily_tray(day)) else "first"

    def abandon(self, round: Round) -> None:
        """A round with a guess in it goes into the history. A daily's one try stays paused."""
        if round.daily_try:
            self._store.save(round)
        elif any(person.guesses for person in round.people):
            round.finish()
            self._store.save(round)
        else:
            self._store.discard(round)

    def _can_plant(self, word: str) -> bool:
        setup = self.setup
        playable = len(word) >= setup.rules.min_length and word in setup.vocabulary.common
        return playable and dice_can_spell(word, setup.dice)

    def _deal_daily(self, request: Request, day: date) -> Deal:
        if first_try := self._store.claim_unfinished(daily=day):
            return Deal(first_try, [])
        tray = daily_tray(day)
        steps = shake_onto(tray, self.setup.language.dice("4x4"), self._board_rng)
        return Deal(self._round(request, tray), steps)

    def _deal_drill(self, words: list[str]) -> Deal:
        dice, common, rng = self.setup.dice, self.setup.vocabulary.common, self._board_rng
        shortest, density = self.setup.rules.min_length, self.setup.choices.density
        tray, planted = plant_well(
            words, dice, common, shortest, rng, most=PLANTED, density=density
        )
        return Deal(self._round(DRILL, tray, planted), shake_onto(tray, dice, rng))

    def _round(self, request: Request, tray: Tray, planted: tuple[str, ...] = ()) -> Round:
        setup = self.setup
        rules = request.rules or setup.rules_for(len(tray.faces))
        round = Round(
            tray,
            rules,
            request.answers or setup.vocabulary.answers(tray, rules.min_length),
            Clock(self.now),
            players=[Player(name) for name in setup.players or [YOU]],
            id=os.urandom(8).hex(),
            started=self._calendar(),
            origin="replay" if self._store.has_played(tray) else request.origin,
            day=request.day,
            planted=planted,
            language=setup.language.with_faces(tray.faces),
            own_files=setup.own_dice is not None or setup.vocabulary.own is not None,
        )
        if request.challenge is not None:
            round.players.append(_challenger(round, request.challenge))
        for level in setup.choices.rivals:
            round.players.append(self._rival(round, level))
        return round

    def _rival(self, round: Round, level: str) -> Player:
        vocabulary, cells = self.setup.vocabulary, len(round.tray.faces)
        entries = rival_words(level, round.answers, vocabulary, round.rules, cells, self._rival_rng)
        taken = {player.name for player in round.players}
        names = [level.title(), *(f"{level.title()} {number}" for number in range(2, 11))]
        return Player(
            next(name for name in names if name not in taken),
            "rival",
            guesses={word: Verdict.FOUND for word, _ in entries},
            times=[second for _, second in entries],
        )


def _challenger(round: Round, sent: Iterable[str]) -> Player:
    """A code is only text, so its words are judged again here."""
    words = [tidy(word, round.language.alphabet) for word in sent]
    verdicts = (judge(word, round.tray, round.answers, round.rules.min_length) for word in words)
    return Player(CHALLENGER, "challenger", dict(zip(words, verdicts, strict=True)))
