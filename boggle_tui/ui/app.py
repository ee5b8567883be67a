"""The app: which screen each route leads to."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import cast

from textual.app import SystemCommand
from textual.screen import Screen

from boggle_tui.dealing.deal import before_any_shake
from boggle_tui.engine import InputError, Step
from boggle_tui.game.dealer import Dealer
from boggle_tui.game.request import ORDINARY, Request
from boggle_tui.game.turn import Turn
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.sharing import code_lines
from boggle_tui.ui import routes
from boggle_tui.ui.keys import TypingGuard, is_a_command
from boggle_tui.ui.router import Router
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.checking import CheckingScreen, CheckPromptScreen
from boggle_tui.ui.screens.form import FormScreen
from boggle_tui.ui.screens.help import HelpScreen
from boggle_tui.ui.screens.history.screen import HistoryScreen
from boggle_tui.ui.screens.opening import forms
from boggle_tui.ui.screens.opening.screen import OpeningScreen
from boggle_tui.ui.screens.playing.screen import PlayScreen
from boggle_tui.ui.screens.ready import ReadyScreen
from boggle_tui.ui.screens.results.screen import ResultsScreen
from boggle_tui.ui.screens.shaking.screen import ShakeScreen
from boggle_tui.ui.screens.share import ShareScreen
from boggle_tui.ui.screens.your_words import YourWordsScreen
from boggle_tui.ui.themes import THEMES
from boggle_tui.ui.widgets.bars import in_order


class BoggleApp(Router):
    TITLE = "Boggle"
    CSS_PATH = "app.tcss"

    def __init__(
        self,
        dealer: Dealer,
        request: Request,
        *,
        animate: bool = True,
        letters: bool = False,
        resume: bool = False,
    ) -> None:
        super().__init__()
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = dealer.setup.choices.theme
        self.animation_level = "none"
        self.dealer = dealer
        self.failure: InputError | None = None
        self._first_route = self._route_for(request, letters=letters)
        self._upcoming = request.follow_up
        self._animate_dice = animate
        self._offer_resume = resume
        self._last_round: Round | None = None
        self._dailies: dict[date, Round] = {}
        self._copied: list[str] = []

    def keepsakes(self, *, codes: bool) -> list[str]:
        """The full screen leaves nothing behind, so these are worth printing after it."""
        texts = list(map(self.dealer.logbook.daily_summary, self._dailies.values()))
        if codes and self._last_round:
            texts += code_lines(Review(self._last_round), self.dealer.setup.name)
        return list(dict.fromkeys(texts + self._copied))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Each screen says whether it has a palette: in play, one would show the tray off the clock.
        return action != "command_palette"

    def get_system_commands(self, screen: Screen[object]) -> Iterator[SystemCommand]:
        """The screen's keys, but for those that only move a cursor."""
        keys = {key.action: key for key, enabled in in_order(screen) if enabled and key.tooltip}
        for key in filter(is_a_command, keys.values()):
            run = partial(self.run_action, key.action, screen)
            yield SystemCommand(key.tooltip, f"Key: {key.key_display}", run)

    async def on_mount(self) -> None:
        await self.arrive(self._first_route)

    async def arrive(self, route: routes.Route) -> None:
        dealer = self.dealer
        if isinstance(self.screen, OpeningScreen) and not isinstance(
            route, routes.Help | routes.Form
        ):
            dealer.release(keeping=route.round if isinstance(route, routes.Play) else None)
        match route:
            case routes.Menu(request):
                unfinished = dealer.left_off(anything=self._offer_resume)
                await self.show(OpeningScreen(dealer, request or self._upcoming, unfinished))
            case routes.NewRound(request):
                await self._deal(request or self._upcoming)
            case routes.Play(round, ready=True):
                await self.show(PlayScreen(dealer, dealer.turn(round), animate=self._animate_dice))
            case routes.Play(round):
                await self.show(ReadyScreen(dealer, round, TypingGuard(dealer.now)))
            case routes.TurnOver(turn):
                await self._end(turn)
            case routes.History(cursor, back_to):
                self._upcoming = back_to or self._upcoming
                await self.show(HistoryScreen(dealer, cursor))
            case routes.PastRound(round, listed_at):
                await self.show(ResultsScreen(dealer, round, TypingGuard(dealer.now), listed_at))
            case routes.LetterCheck(tray, shaken):
                await self.show((CheckingScreen if shaken else CheckPromptScreen)(dealer, tray))
            case routes.LetterShake():
                steps = dealer.shake()
                await self._shake(steps, routes.LetterCheck(steps[-1].tray, shaken=True))
            case routes.YourWords():
                await self.push_screen(YourWordsScreen(dealer))
            case routes.Help(keys):
                await self.push_screen(HelpScreen(dealer, keys))
            case routes.Share(review):
                await self.push_screen(ShareScreen(dealer, review, self._copied))
            case routes.Form():
                await self.push_screen(FormScreen(dealer, route, cast(GameScreen, self.screen)))
            case routes.Close():
                await self.pop_screen()

    def _route_for(self, request: Request, *, letters: bool) -> routes.Route:
        if letters:
            tray = request.tray or before_any_shake(self.dealer.setup.dice)
            return routes.LetterCheck(tray, shaken=request.tray is not None)
        return routes.Menu(request) if request.tray is None else routes.NewRound(request)

    async def _deal(self, request: Request) -> None:
        self._upcoming = request.follow_up
        if self.dealer.setup.at_a_table and request == ORDINARY:
            await self.arrive(forms.BOARD if self.dealer.setup.players else forms.TABLE)
            return
        try:
            round, steps = self.dealer.deal(request)
        except InputError as error:
            self.failure = error
            self.exit()
            return
        waits = (round.among_friends and round.secret) or (request.from_a_code and round.time_left)
        await self._shake(steps, routes.Play(round, ready=not waits))

    async def _shake(self, steps: list[Step], then: routes.Route) -> None:
        if steps and self._animate_dice:
            await self.show(ShakeScreen(self.dealer, steps, then))
        else:
            await self.arrive(then)

    async def _end(self, turn: Turn) -> None:
        timed_out, round = turn.out_of_time, turn.end()
        guard = TypingGuard.after_turn(
            self.dealer.now, timed_out=timed_out, handing_over=not round.finished
        )
        if round.finished:
            self._last_round = round
            if round.day:
                self._dailies.setdefault(round.day, round)
            await self.show(ResultsScreen(self.dealer, round, guard))
        elif round.secret:
            await self.show(ReadyScreen(self.dealer, round, guard))
        else:
            await self.arrive(routes.Play(round))
