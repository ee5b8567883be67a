"""Deals rounds and records them, for both front ends."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, datetime
from random import Random
from typing import Literal, NamedTuple

from boggle_tui.engine import Step, Tray
from boggle_tui.engine.spelling import special_letters
from boggle_tui.play.clock import Clock
from boggle_tui.play.daily import daily_tray, streaks
from boggle_tui.play.drill import PLANTED, ROUNDS_REMEMBERED, weak_words, words_to_plant
from boggle_tui.play.modes import Rules, standard_rules
from boggle_tui.play.players import CHALLENGER, YOU, Player
from boggle_tui.play.progress import beats_earlier, is_daily_on_its_day, summarise
from boggle_tui.play.review import Review
from boggle_tui.play.rivals import rival_words
from boggle_tui.play.round import Origin, Round
from boggle_tui.play.setup import Setup, shipped_dice
from boggle_tui.play.verdicts import Reply, Verdict, judge, tidy
from boggle_tui.play.vocabulary import Answers
from boggle_tui.store.store import Store


class Request(NamedTuple):
    """What the next round is to be. Whatever it leaves open comes from the setup."""

    origin: Origin = "shaken"
    tray: Tray | None = None
    rules: Rules | None = None
    day: date | None = None
    challenge: tuple[str, ...] | None = None
    answers: Answers | None = None

    @classmethod
    def daily(cls, day: date) -> "Request":
        return cls("daily", rules=standard_rules("classic", 16), day=day)

    @classmethod
    def replay(cls, round: Round) -> "Request":
        return cls("replay", round.tray, round.rules, round.day, answers=round.answers)


class Deal(NamedTuple):
    round: Round
    steps: list[Step]
    """The shake that ends on the round's tray; none for a board that was given."""


class Game:
    """Hints, planting and sharing are imported where they are used, to keep the launch quick."""

    def __init__(
        self,
        setup: Setup,
        store: Store,
        request: Request | None = None,
        calendar: Callable[[], datetime] = lambda: datetime.now().astimezone(),
    ) -> None:
        self.setup = setup
        self.store = store
        self.now = store.now
        self.request = request or Request()
        self._calendar = calendar
        # Apart, so that a seed gives the same boards with and without rivals.
        self._board_rng = Random(setup.seed)
        self._rival_rng = Random(None if setup.seed is None else f"rivals {setup.seed}")

    @property
    def today(self) -> date:
        return self._calendar().date()

    def choose(self, name: str, by: int) -> None:
        """Only the choice that moved is remembered, so a flag still lasts for one run."""
        changes = self.setup.choices.stepped(name, by)
        self.setup.choices = replace(self.setup.choices, **changes)
        self.store.save_settings(changes)

    def shake(self) -> list[Step]:
        return self.setup.shake(self._board_rng)

    def take_given_tray(self) -> Tray | None:
        """For the letter check, which has no round."""
        tray, self.request = self.request.tray, Request()
        return tray

    def deal(self) -> Deal:
        """The requested round. After it come ordinary ones, except that a drill goes on."""
        request = self.request
        if request.origin != "drill":
            self.request = Request()
        if request.tray is not None:
            return Deal(self._round(request, request.tray), [])
        if request.day is not None:
            return self._deal_daily(request, request.day)
        need = self.weak_words() if request.origin == "drill" else {}
        if words := words_to_plant(need, self.can_plant, self._board_rng):
            return self._deal_drill(words)
        steps = self.shake()
        origin: Origin = "shaken" if self.setup.seed is None else "chosen"
        return Deal(self._round(Request(origin), steps[-1].tray), steps)

    def weak_words(self) -> dict[str, float]:
        return weak_words(self.store.finished_rounds(ROUNDS_REMEMBERED))

    def can_plant(self, word: str) -> bool:
        from boggle_tui.play.planting import dice_can_spell

        setup = self.setup
        playable = len(word) >= setup.rules.min_length and word in setup.vocabulary.common
        return playable and dice_can_spell(word, setup.dice)

    def start_turn(self, round: Round) -> None:
        self.store.save(round)
        round.clock.start()

    def pause(self, round: Round) -> None:
        round.clock.pause()
        self.store.save_clock(round)

    def submit(self, round: Round, words: Iterable[str]) -> list[Reply]:
        replies = [round.submit(word) for word in words]
        self.store.save(round)
        return replies

    def hint(self, round: Round) -> None:
        from boggle_tui.play.hints import take_hint

        take_hint(round, self.setup.vocabulary.everyday)
        self.store.save(round)

    def end_turn(self, round: Round) -> None:
        round.end_turn()
        self.store.save(round)

    def abandon(self, round: Round) -> None:
        """A round with a guess in it goes into the history. A daily's one try stays paused."""
        if round.origin == "daily":
            self.store.save(round)
        elif any(person.guesses for person in round.people):
            round.finish()
            self.store.save(round)
        else:
            self.store.discard(round)

    def daily_try(self, day: date) -> Round | Literal["first", "replay"]:
        """What dealing that day's board would give: the first try, new or paused, or a replay."""
        if paused := self.store.claim_unfinished(daily=day):
            return paused
        return "replay" if self.store.has_played(daily_tray(day)) else "first"

    def set_a_record(self, round: Round) -> bool:
        """Whether it beat every earlier score of its size and mode."""
        return beats_earlier(summarise(round), self.store.summaries)

    def streaks(self) -> tuple[int, int]:
        """The current and the longest run of daily boards, each played on its day."""
        rounds = filter(is_daily_on_its_day, self.store.daily_rounds())
        return streaks([round.started.date() for round in rounds], self.today)

    def codes(self, round: Round) -> list[str]:
        """The lines that `--share` prints."""
        from boggle_tui.play.sharing import code_lines

        return code_lines(Review(round, round.players[0]))

    def daily_summary(self, round: Round) -> str:
        from boggle_tui.play.sharing import daily_summary

        return daily_summary(Review(round, round.players[0]), self.streaks()[0])

    def _deal_daily(self, request: Request, day: date) -> Deal:
        from boggle_tui.play.planting import shake_onto

        if first_try := self.store.claim_unfinished(daily=day):
            return Deal(first_try, [])
        tray = daily_tray(day)
        steps = shake_onto(tray, shipped_dice("4x4"), self._board_rng)
        return Deal(self._round(request, tray), steps)

    def _deal_drill(self, words: list[str]) -> Deal:
        from boggle_tui.play.planting import plant_well, shake_onto

        dice, common, rng = self.setup.dice, self.setup.vocabulary.common, self._board_rng
        planting = plant_well(
            words,
            dice,
            common,
            self.setup.rules.min_length,
            rng,
            most=PLANTED,
            density=self.setup.choices.density,
        )
        round = self._round(Request("drill"), planting.tray, planting.planted)
        return Deal(round, shake_onto(planting.tray, dice, rng))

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
            origin="replay" if self.store.has_played(tray) else request.origin,
            day=request.day,
            planted=planted,
            keep=special_letters([*setup.keep, *tray.faces]),
            own_files=setup.own_dice is not None or setup.vocabulary.own is not None,
        )
        if request.challenge is not None:
            round.players.append(_challenger(round, request.challenge))
        for level in setup.choices.rivals:
            round.players.append(self._rival(round, level))
        return round

    def _rival(self, round: Round, level: str) -> Player:
        everyday, cells = self.setup.vocabulary.everyday, len(round.tray.faces)
        entries = rival_words(level, round.answers, everyday, round.rules, cells, self._rival_rng)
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
    words = [tidy(word, round.keep) for word in sent]
    verdicts = (judge(word, round.tray, round.answers, round.rules.min_length) for word in words)
    return Player(CHALLENGER, "challenger", dict(zip(words, verdicts, strict=True)))
