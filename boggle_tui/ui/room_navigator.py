"""Shows the screen that the room's state calls for, and passes the room's news to it."""

from boggle_tui.live.room_session import RoomSession, Scene
from boggle_tui.play.verdicts import Reply
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import Request
from boggle_tui.ui.keys import TypingGuard
from boggle_tui.ui.routes import NextScene
from boggle_tui.ui.screens.room.lobby import LobbyScreen
from boggle_tui.ui.screens.room.playing import LivePlayScreen
from boggle_tui.ui.screens.room.results import LiveResultsScreen
from boggle_tui.ui.screens.room.watching import WatchScreen
from boggle_tui.ui.terminal.router import Router

LiveScreen = LobbyScreen | WatchScreen | LivePlayScreen | LiveResultsScreen


class RoomNavigator:
    def __init__(self, app: Router, dealer: Dealer, first: Request, *, animate: bool) -> None:
        self.evening = evening = RoomSession(dealer, first)
        self._app = app
        self._animate = animate
        self._screen: LiveScreen | None = None
        self._shown: tuple[Scene, object] | None = None
        evening.on_change, evening.on_verdicts = self._changed, self._judged
        evening.on_error = lambda error: app.notify(str(error), severity="error", markup=False)

    async def show_scene(self) -> None:
        earlier, self._shown = self._shown, self._wanted
        if earlier != self._shown:
            self._screen = self._screen_for(
                self._shown[0], was_typing=bool(earlier and earlier[0] == "typing")
            )
            await self._app.show(self._screen)

    @property
    def _wanted(self) -> tuple[Scene, object]:
        """With the turn, as a guest who was cut off may come back in another round."""
        return self.evening.scene, self.evening.guest and self.evening.guest.turn

    def _screen_for(self, scene: Scene, *, was_typing: bool) -> LiveScreen:
        evening, turn = self.evening, self.evening.guest and self.evening.guest.turn
        if scene == "typing" and turn:
            return LivePlayScreen(evening, turn, animate=self._animate)
        if scene == "results" and evening.results:
            guard = TypingGuard.after_turn(
                evening.dealer.now, timed_out=was_typing, handing_over=False
            )
            return LiveResultsScreen(evening, evening.results, guard)
        return LobbyScreen(evening) if scene == "lobby" else WatchScreen(evening)

    def _changed(self) -> None:
        if self._screen and self._wanted != self._shown:
            self._screen.go(NextScene())
        elif self._screen and self._screen.is_mounted:
            self._screen.hear_news()

    def _judged(self, replies: list[Reply]) -> None:
        if isinstance(self._screen, LivePlayScreen) and self._screen.is_mounted:
            self._screen.show_verdicts(replies)
            self._screen.redraw()
