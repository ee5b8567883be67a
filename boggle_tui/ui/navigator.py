"""Which screen each route leads to."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from textual import events

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.engine import InputError, Step
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.session.request import Request
from boggle_tui.session.rooms import HostRoom, JoinRoom
from boggle_tui.session.session import Session
from boggle_tui.session.turn import Turn
from boggle_tui.text.errors import error_text
from boggle_tui.text.rounds import title, with_dots
from boggle_tui.text.sharing import code_lines
from boggle_tui.text.translation import _
from boggle_tui.ui import forms, routes
from boggle_tui.ui.keys import key_name, listed_bindings
from boggle_tui.ui.screen_host import ScreenHost
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.collection import CollectionScreen
from boggle_tui.ui.screens.endings import CelebrationScreen, TimeUpScreen
from boggle_tui.ui.screens.form import FormScreen
from boggle_tui.ui.screens.help import HelpScreen
from boggle_tui.ui.screens.history.calendar import CalendarScreen
from boggle_tui.ui.screens.history.screen import HistoryScreen
from boggle_tui.ui.screens.letter_check import LetterCheckScreen, LetterPromptScreen
from boggle_tui.ui.screens.opening.screen import OpeningScreen
from boggle_tui.ui.screens.palette import PaletteScreen
from boggle_tui.ui.screens.playing.screen import PlayScreen
from boggle_tui.ui.screens.ready import ReadyScreen
from boggle_tui.ui.screens.referee.corrections import CorrectionsScreen
from boggle_tui.ui.screens.referee.screens import ListEntryScreen, ReckoningScreen
from boggle_tui.ui.screens.results.screens import PastRoundScreen, ResultsScreen
from boggle_tui.ui.screens.settings import SettingsScreen
from boggle_tui.ui.screens.shaking.screen import ShakeScreen
from boggle_tui.ui.screens.share import ShareScreen
from boggle_tui.ui.screens.skills import SkillsScreen

if TYPE_CHECKING:
    from boggle_tui.ui.room_navigator import RoomNavigator

_Answer = TypeVar("_Answer")


class Navigator:
    """Follows a route: it asks the session for what is needed, and shows the screen for it."""

    def __init__(self, app: ScreenHost, session: Session, *, animate: bool) -> None:
        self.room: RoomNavigator | None = None
        self.launch_error: InputError | None = None
        """Why the first screen could not be shown. The app then exits."""
        self._app = app
        self._session = session
        self._animate = animate
        self._in_play: Round | None = None
        self._overtime: Turn | None = None
        self._asked_for_levels: list[str] = []
        """The players who have been asked for their levels since the menu was last shown."""
        self._copied: list[str] = []
        """The codes and summaries that the player has copied."""

    @property
    def guest_names(self) -> list[str]:
        """Names of the guests who are connected to our room."""
        return self.room.session.guest_names if self.room else []

    def exit_output(self, *, codes: bool) -> list[str]:
        """The texts to print when the full screen has closed, each once.

        They are the summaries of the dailies finished in this run, with `codes` the last round's
        codes, and whatever the player copied.
        """
        session = self._session
        texts = list(map(session.history.daily_summary, session.finished_dailies.values()))
        if codes and session.last_finished:
            texts += code_lines(Review(session.last_finished), session.settings.name)
        return list(dict.fromkeys(texts + self._copied))

    async def navigate(self, route: routes.Route) -> None:
        """Show the screen that the route leads to."""
        session, show = self._session, self._app.show
        match route:
            case routes.YourWords():
                await self._app.push_screen(CollectionScreen(session))
            case routes.Share(review):
                await self._app.push_screen(ShareScreen(session, review, self._copied))
            case routes.Ask():
                await self._ask(route)
            case routes.Menu(request):
                await self.close_room()
                self._asked_for_levels = []
                session.play_next(request or session.next_request)
                await show(OpeningScreen(session))
            case routes.SettingsPage():
                await show(SettingsScreen(session))
            case routes.NewRound(request):
                await self._deal(request)
            case routes.NextTurn(round, ask_first):
                await self._start_turn(round, ask_first=ask_first)
            case routes.TurnOver(cut_off):
                await self._end_turn(cut_off=cut_off)
            case routes.Overtime(round):
                self._overtime = session.start_overtime(round)
                await self._play(self._overtime, with_dots(title(round), _("overtime")))
            case routes.Results(round) if round.refereed:
                await show(ReckoningScreen(session, round))
            case routes.Results(round):
                await show(ResultsScreen(session, round))
            case routes.Corrections(round):
                await show(CorrectionsScreen(session, round))
            case routes.Dailies(day):
                await show(CalendarScreen(session, day))
            case routes.HistoryList(cursor):
                session.release()
                await show(HistoryScreen(session, cursor))
            case routes.PastRound(round, back):
                await show(PastRoundScreen(session, round, back))
            case routes.LetterPrompt(tray):
                session.release()
                tray = tray or before_any_shake(session.settings.dice)
                await show(LetterPromptScreen(session, tray))
            case routes.LetterShake():
                steps = session.shake()
                await self._shake(steps, routes.LetterCheck(steps[-1].tray))
            case routes.LetterCheck(tray):
                await show(LetterCheckScreen(session, tray))
            case HostRoom() | JoinRoom():
                await self._open_room(route)
            case _:
                raise TypeError(f"no screen for {route!r}")

    def open_help(self) -> None:
        screen, language = self._app.screen, self._session.settings.language
        listed = (binding for binding, _enabled in listed_bindings(screen) if binding.tooltip)
        keys = {key_name(binding): _(binding.tooltip) for binding in listed}
        if isinstance(screen, GameScreen):
            keys |= {_(heading): _(note) for heading, note in screen.HELP_NOTES.items()}
            language = screen.language
        self._app.push_screen(HelpScreen(keys, language))

    def open_palette(self) -> None:
        def press(key: str | None) -> None:
            if key:
                self._app.deliver_next(events.Key(key, None))

        commands = [binding for binding, enabled in listed_bindings(self._app.screen) if enabled]
        self._app.push_screen(PaletteScreen(commands), press)

    async def follow_room(self) -> None:
        """Bring the screen up to date with the room, if this terminal is in one."""
        if self.room:
            await self.room.follow()

    async def close_room(self, *, on_purpose: bool = True) -> None:
        room, self.room = self.room, None
        if room:
            self._session.stop_hosting()
            await room.session.close(on_purpose=on_purpose)

    async def _deal(self, request: Request | None) -> None:
        """Deal and start a round, or first ask for the names, board or levels that it needs."""
        session = self._session
        if request is None and session.needs_typed_board:
            players = session.settings.players
            await self._ask(routes.Ask.BOARD if players else routes.Ask.REFEREED_PLAYERS)
            return
        names = session.settings.contestants
        needs_levels = session.settings.scoring.has_levels and len(names) > 1
        if needs_levels and names != self._asked_for_levels:
            self._asked_for_levels = names
            await self._app.show(SkillsScreen(session, then=routes.NewRound(request)))
            return
        request = request or session.next_request
        try:
            round, steps, _resumed = session.deal(request)
        except InputError as error:
            self._report(error)
            return
        # A code has no shake, so its clock would start before the player had looked up.
        ask_first = round.needs_handover or bool(request.from_a_code and round.time_left)
        await self._shake(steps, routes.NextTurn(round, ask_first))

    async def _shake(self, steps: Sequence[Step], then: routes.Route) -> None:
        if steps and self._animate:
            await self._app.show(ShakeScreen(self._session, steps, then))
        else:
            await self.navigate(then)

    async def _start_turn(self, round: Round, *, ask_first: bool) -> None:
        session = self._session
        self._in_play = round
        if ask_first:
            await self._app.show(ReadyScreen(session, round))
        elif round.refereed:
            await self._app.show(ListEntryScreen(session, round, animate=self._animate))
        else:
            turn = session.start_turn(round)
            await self._play(turn, with_dots(title(round), turn.name))

    async def _play(self, turn: Turn, heading: str) -> None:
        await self._app.show(PlayScreen(self._session, turn, heading, animate=self._animate))

    async def _end_turn(self, *, cut_off: bool) -> None:
        round, overtime = self._in_play, self._overtime
        self._overtime = None
        if self.room:
            self.room.end_turn(cut_off=cut_off)
        elif round and overtime:
            self._session.end_overtime(round, overtime)
            await self._finish(round, cleared=overtime.is_over)
        elif round:
            self._session.end_turn(round)
            if not round.finished:
                await self._start_turn(round, ask_first=round.needs_handover)
            elif round.has_overtime:
                await self._app.show(TimeUpScreen(self._session, round))
            else:
                await self._finish(round, cleared=round.is_complete_hunt)
            if cut_off or (round.needs_handover and not round.finished):
                self._app.guard_typing(cut_off=cut_off, handing_over=not round.finished)

    async def _finish(self, round: Round, *, cleared: bool) -> None:
        """Show the results, after a celebration if a hunt has `cleared` the board."""
        if cleared:
            await self._app.show(CelebrationScreen(self._session, round, animate=self._animate))
            # A second Enter after the last word would skip it unseen.
            self._app.guard_typing(cut_off=False, handing_over=True)
        else:
            await self.navigate(routes.Results(round))

    async def _ask(self, question: routes.Ask) -> None:
        session = self._session

        def play(request: Request) -> routes.Route:
            session.take_challenge(request)
            return routes.NewRound(request)

        def set_players(names: tuple[str, ...]) -> routes.Route:
            session.set_players(names)
            return routes.Menu()

        def start_refereeing(names: tuple[str, ...]) -> routes.Route:
            session.start_refereeing(names)
            return routes.NewRound()

        match question:
            case routes.Ask.CODE:
                await self._show_form(forms.code_form(session), play)
            case routes.Ask.BOARD:
                await self._show_form(forms.board_form(session.settings), play)
            case routes.Ask.PLAYERS:
                await self._show_form(forms.players_form(session.settings), set_players)
            case routes.Ask.REFEREED_PLAYERS:
                await self._show_form(forms.referee_form(session.settings), start_refereeing)
            case routes.Ask.ROOM_ADDRESS:
                await self._show_form(forms.address_form(), JoinRoom)

    async def _show_form(
        self, form: forms.Form[_Answer], route_for: Callable[[_Answer], routes.Route]
    ) -> None:
        asker = self._app.screen

        def answered(answer: _Answer | None) -> None:
            if answer is not None and isinstance(asker, GameScreen):
                asker.go(route_for(answer))

        await self._app.push_screen(FormScreen(form), answered)

    async def _open_room(self, how: HostRoom | JoinRoom) -> None:
        # Only a room needs the network's libraries.
        from boggle_tui.ui.room_navigator import RoomNavigator

        self.room = RoomNavigator(self._app, self._session, animate=self._animate)
        try:
            await self.room.session.open(how)
        except InputError as error:
            await self.close_room()
            self._report(error)
        else:
            self._session.release()
            await self.room.follow()

    def _report(self, error: InputError) -> None:
        """Show the error over the current screen.

        At the launch there is no screen yet, so it keeps the error in `launch_error` and exits the
        app.
        """
        if isinstance(self._app.screen, GameScreen):
            self._app.notify(error_text(error), severity="error", markup=False)
        else:
            self.launch_error = error
            self._app.exit()
