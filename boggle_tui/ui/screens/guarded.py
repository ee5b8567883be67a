"""A screen that follows a turn, and must not take the keys that were meant for it."""

from boggle_tui.session.dealer import Dealer
from boggle_tui.ui.keys import Typed, TypingGuard
from boggle_tui.ui.screens.base import TrayScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView


class GuardedScreen(TrayScreen):
    def __init__(self, dealer: Dealer, picture: Picture, guard: TypingGuard) -> None:
        super().__init__(dealer, TrayView(picture))
        self.guard = guard

    def on_mount(self) -> None:
        self._watch_the_guard()

    def prompt(self) -> str:
        return "Time's up! Press ↓ to go on." if self.guard.time_is_up else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return not self.guard.time_is_up or action == "help" or None

    def intercept(self, event: Typed) -> bool:
        return self.guard.absorbs(event)

    def _watch_the_guard(self) -> None:
        self.draw_bars()
        if self.guard.time_is_up:
            self.set_timer(0.2, self._watch_the_guard)
