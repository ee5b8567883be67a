"""The app: which screen follows which, and the one path that keys take."""

import asyncio
import gc
import os
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date

from textual import events
from textual.app import App
from textual.theme import Theme

from boggle_tui.engine import InputError, Step, Tray
from boggle_tui.game import Game
from boggle_tui.play.deal import before_any_shake
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.ui.keys import Typed, TypingGuard, key
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.themes import THEMES


class BoggleApp(App[None], inherit_bindings=False):
    """Each screen is imported where it is first shown, to keep the launch quick."""

    TITLE = "Boggle"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [key("ctrl+c,ctrl+q", "quit", "Quit", "^C")]

    def __init__(
        self, game: Game, *, animate: bool = True, letters: bool = False, resume: bool = False
    ) -> None:
        self.game = game
        # With ansi_color, NO_COLOR gives the terminal's own two colours, and not greys.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.last_round: Round | None = None
        self.daily_rounds: dict[date, Round] = {}
        self.copied: list[str] = []
        self.failure: InputError | None = None
        self._show_shake = animate
        self._letters_first = letters
        self._offer_resume = resume

    def get_theme(self, theme_name: str) -> Theme:
        """Always the chosen one, so that the launch doesn't build Textual's default first."""
        return THEMES[self.game.setup.choices.theme]

    async def on_mount(self) -> None:
        with suppress(NotImplementedError, RuntimeError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.exit)
        if self._letters_first:
            given = self.game.take_given_tray()
            await (self.show_letters() if given is None else self._check_letters(given))
        elif self.game.request.tray is not None:
            await self.start_round()
        else:
            await self.action_opening()

    def on_ready(self) -> None:
        # The launch turns the collector off. What it made lives on, and needs no more visits.
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    async def on_event(self, event: events.Event) -> None:
        """Finish with each key, changes of screen included, before taking the next.

        That is why no burst of typing is lost, merged, or handed to the wrong screen.
        """
        if not (isinstance(event, Typed) and not event.is_forwarded and await self.offer(event)):
            await super().on_event(event)

    async def offer(self, event: Typed) -> bool:
        screen = self.screen
        quitting = isinstance(event, events.Key) and event.key in ("ctrl+c", "ctrl+q")
        if quitting or not isinstance(screen, GameScreen):
            return False
        return screen.too_small or await screen.intercept(event)

    async def action_opening(self) -> None:
        from boggle_tui.ui.screens.opening import OpeningScreen

        unfinished = self.game.store.claim_unfinished() if self._offer_resume else None
        await self._show(OpeningScreen(self.game, unfinished))

    async def start_round(self) -> None:
        from_a_code = self.game.request.origin == "code"
        try:
            round, steps = self.game.deal()
        except InputError as error:
            self.failure = error
            self.exit()
            return
        if from_a_code and round.time_left:
            await self._get_ready(round)
        else:
            await self._shake(steps, lambda: self.begin_turn(round))

    async def begin_turn(self, round: Round) -> None:
        await (self._get_ready(round) if round.among_friends else self.show_play(round))

    async def show_play(self, round: Round) -> None:
        from boggle_tui.ui.screens.play import PlayScreen

        await self._show(PlayScreen(self.game, round))

    async def end_turn(self, round: Round) -> None:
        from boggle_tui.ui.screens.results import ResultsScreen

        timed_out = round.out_of_time
        self.game.end_turn(round)
        guard = TypingGuard.after_turn(
            self.game.now, timed_out=timed_out, handing_over=not round.finished
        )
        if not round.finished:
            await self._get_ready(round, guard)
            return
        self.last_round = round
        if round.day:
            self.daily_rounds.setdefault(round.day, round)
        await self._show(ResultsScreen(self.game, round, guard))

    async def show_history(self, cursor: int = 0) -> None:
        from boggle_tui.ui.screens.history import HistoryScreen

        await self._show(HistoryScreen(self.game, cursor))

    async def show_past_round(self, round: Round, listed_at: int) -> None:
        from boggle_tui.ui.screens.results import ResultsScreen

        await self._show(ResultsScreen(self.game, round, TypingGuard(self.game.now), listed_at))

    async def show_letters(self, tray: Tray | None = None) -> None:
        from boggle_tui.ui.screens.letters import LettersReadyScreen

        await self._show(
            LettersReadyScreen(self.game, tray or before_any_shake(self.game.setup.dice))
        )

    async def shake_for_letters(self) -> None:
        steps = self.game.shake()
        await self._shake(steps, lambda: self._check_letters(steps[-1].tray))

    async def show_help(self, topic: str) -> None:
        from boggle_tui.ui.screens.help import HelpScreen

        await self.push_screen(HelpScreen(self.game, topic))

    async def show_share(self, review: Review) -> None:
        from boggle_tui.ui.screens.share import ShareScreen

        await self.push_screen(ShareScreen(self.game, review))

    async def _get_ready(self, round: Round, guard: TypingGuard | None = None) -> None:
        from boggle_tui.ui.screens.ready import ReadyScreen

        await self._show(ReadyScreen(self.game, round, guard or TypingGuard(self.game.now)))

    async def _check_letters(self, tray: Tray) -> None:
        from boggle_tui.ui.screens.letters import LettersScreen

        await self._show(LettersScreen(self.game, tray))

    async def _shake(self, steps: list[Step], then: Callable[[], Awaitable[None]]) -> None:
        from boggle_tui.ui.screens.shake import ShakeScreen

        await (
            self._show(ShakeScreen(self.game, steps, then))
            if steps and self._show_shake
            else then()
        )

    async def _show(self, screen: GameScreen) -> None:
        if isinstance(self.screen, GameScreen):
            await self.switch_screen(screen)
        else:
            await self.push_screen(screen)
