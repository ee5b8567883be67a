"""Which screen each route leads to."""

from datetime import date
from typing import TYPE_CHECKING, cast

from boggle_tui.engine import InputError, Step
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.sharing import code_lines
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import ORDINARY, Request
from boggle_tui.session.rooms import HostRoom, JoinRoom
from boggle_tui.session.turn import Turn
from boggle_tui.ui import routes
from boggle_tui.ui.keys import TypingGuard
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.checking import CheckingScreen, CheckPromptScreen
from boggle_tui.ui.screens.form import FormScreen
from boggle_tui.ui.screens.help import HelpScreen
from boggle_tui.ui.screens.history.screen import HistoryScreen
from boggle_tui.ui.screens.opening import forms
from boggle_tui.ui.screens.opening.screen import OpeningScreen
from boggle_tui.ui.screens.palette import PaletteScreen
from boggle_tui.ui.screens.playing.screen import PlayScreen
from boggle_tui.ui.screens.ready import ReadyScreen
from boggle_tui.ui.screens.results.screen import ResultsScreen
from boggle_tui.ui.screens.shaking.screen import ShakeScreen
from boggle_tui.ui.screens.share import ShareScreen
from boggle_tui.ui.screens.your_words import YourWordsScreen
from boggle_tui.ui.terminal.router import Router

if TYPE_CHECKING:
    from boggle_tui.ui.room_navigator import RoomNavigator


class Navigator:
    def __init__(
        self, app: Router, dealer: Dealer, request: Request, *, animate: bool, resume: bool
    ) -> None:
        self.dealer = dealer
        self.failure: InputError | None = None
        self._app = app
        self._usher: RoomNavigator | None = None
        self._first = request if request.tray else ORDINARY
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

    async def arrive(self, route: routes.Route) -> None:
        if page := self._page_for(route):
            await self._app.push_screen(page)
            return
        if isinstance(self._app.screen, OpeningScreen):
            self.dealer.release(keeping=route.round if isinstance(route, routes.Play) else None)
        await self._move_on(route)

    def _page_for(self, route: routes.Route) -> GameScreen | None:
        """A page lies over the screen that asked for it."""
        dealer, asker = self.dealer, cast(GameScreen, self._app.screen)
        match route:
            case routes.YourWords():
                return YourWordsScreen(dealer)
            case routes.Help(keys):
                return HelpScreen(asker, keys)
            case routes.Palette():
                return PaletteScreen(asker)
            case routes.Share(review):
                return ShareScreen(dealer, review, self._copied)
            case routes.Form():
                return FormScreen(route, asker)
        return None

    async def _move_on(self, route: routes.Route) -> None:
        dealer, show = self.dealer, self._app.show
        match route:
            case routes.Menu(request):
                await self.close_room()
                unfinished = dealer.left_off(anything=self._offer_resume)
                await show(OpeningScreen(dealer, request or self._upcoming, unfinished))
            case routes.NewRound(request):
                await self._deal(request or self._upcoming)
            case routes.Play(round, ready=True):
                await show(PlayScreen(dealer, dealer.turn(round), animate=self._animate_dice))
            case routes.Play(round):
                await show(ReadyScreen(dealer, round, TypingGuard(dealer.now)))
            case routes.TurnOver(turn):
                await self._end(turn)
            case routes.History(cursor, back_to):
                self._upcoming = back_to or self._upcoming
                await show(HistoryScreen(dealer, cursor))
            case routes.PastRound(round, listed_at):
                await show(ResultsScreen(dealer, round, TypingGuard(dealer.now), listed_at))
            case routes.LetterCheck(tray, shaken):
                await show((CheckingScreen if shaken else CheckPromptScreen)(dealer, tray))
            case routes.LetterShake():
                steps = dealer.shake()
                await self._shake(steps, routes.LetterCheck(steps[-1].tray, shaken=True))
            case HostRoom() | JoinRoom():
                await self._open_room(route)
            case routes.NextScene() if self._usher:
                await self._usher.show_scene()
            case routes.Close():
                await self._app.pop_screen()

    @property
    def guests(self) -> list[str]:
        """Those whom quitting would turn out."""
        return self._usher.evening.others if self._usher else []

    async def close_room(self) -> None:
        usher, self._usher = self._usher, None
        if usher:
            await usher.evening.close()

    async def _open_room(self, how: HostRoom | JoinRoom) -> None:
        # Only game night needs the network's libraries.
        from boggle_tui.ui.room_navigator import RoomNavigator

        self._usher = RoomNavigator(self._app, self.dealer, self._first, animate=self._animate_dice)
        try:
            await self._usher.evening.open(how)
        except InputError as error:
            await self.close_room()
            self._fail(error)
        else:
            await self._usher.show_scene()

    def _fail(self, error: InputError) -> None:
        """At the launch, it ends the program. Later, the screen that asked stays."""
        if isinstance(self._app.screen, GameScreen):
            self._app.notify(str(error), severity="error", markup=False)
        else:
            self.failure = error
            self._app.exit()

    async def _deal(self, request: Request) -> None:
        self._upcoming = request.follow_up
        if self.dealer.setup.at_a_table and request == ORDINARY:
            await self.arrive(forms.BOARD if self.dealer.setup.players else forms.TABLE)
            return
        try:
            round, steps = self.dealer.deal(request)
        except InputError as error:
            self._fail(error)
            return
        waits = (round.among_friends and round.secret) or (request.from_a_code and round.time_left)
        await self._shake(steps, routes.Play(round, ready=not waits))

    async def _shake(self, steps: list[Step], then: routes.Route) -> None:
        if steps and self._animate_dice:
            await self._app.show(ShakeScreen(self.dealer, steps, then))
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
            await self._app.show(ResultsScreen(self.dealer, round, guard))
        elif round.secret:
            await self._app.show(ReadyScreen(self.dealer, round, guard))
        else:
            await self.arrive(routes.Play(round))
