"""The part of the app that shows screens, and keeps stray keys from them."""

from textual import events
from textual.geometry import Size
from textual.screen import Screen

from boggle_tui.play.clock import Now
from boggle_tui.ui.keys import QUIT, is_bound_by
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.too_small import TooSmallScreen, is_too_small
from boggle_tui.ui.terminal.caches import forget_removed_widgets
from boggle_tui.ui.terminal.router import OrderedInputApp, UserInput
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.typing_guard import TypingGuard
from boggle_tui.ui.widgets.bars import KeyBar

_GUARD_CHECK_SECONDS = 0.2


class ScreenHost(OrderedInputApp):
    """An app that shows one `GameScreen` at a time. The navigators tell it which."""

    def __init__(self, now: Now) -> None:
        super().__init__()
        self._guard = TypingGuard(now)

    async def show(self, screen: Screen[None]) -> None:
        """Replace the game's screen, and close any dialogs that lie over it."""
        while self.screen.is_modal:
            await self.pop_screen()
        replacing = isinstance(self.screen, GameScreen)
        await (self.switch_screen(screen) if replacing else self.push_screen(screen))
        forget_removed_widgets()

    def guard_typing(self, *, cut_off: bool, handing_over: bool = False) -> None:
        """Drop keys until the typing that was meant for the last turn has stopped.

        `cut_off` says that the turn's time ran out, and `handing_over` that a stray Enter would do
        harm. With neither, no key is dropped. Quit always gets through.
        """
        self._guard.start(cut_off=cut_off, handing_over=handing_over)
        self._poll_the_guard()

    def accepts(self, event: UserInput) -> bool:
        if isinstance(event, events.MouseEvent):
            # A word that was being spelled with the mouse would otherwise filter the results.
            return not (self._guard.time_is_up and isinstance(self.widget_under(event), TrayView))
        key = event.key if isinstance(event, events.Key) else ""
        dropped = not is_bound_by(QUIT, key) and self._guard.drops(key)
        if dropped:
            self._update_key_bars()
        return not dropped

    async def on_resize(self, event: events.Resize) -> None:
        await self.cover_if_too_small(event.size)

    async def cover_if_too_small(self, size: Size) -> None:
        """Show the `TooSmallScreen` if a terminal of that size needs it, or else remove it."""
        # The app may have closed while the caller was waiting for a new screen.
        if not self.screen_stack:
            return
        covered = isinstance(self.screen, TooSmallScreen)
        if is_too_small(size) and not covered:
            await self.push_screen(TooSmallScreen())
        elif covered and not is_too_small(size):
            await self.pop_screen()

    def _poll_the_guard(self) -> None:
        """Keep the key bar's notice that time is up for as long as keys are being dropped."""
        self._update_key_bars()
        if self._guard.time_is_up:
            self.set_timer(_GUARD_CHECK_SECONDS, self._poll_the_guard)

    def _update_key_bars(self) -> None:
        for screen in self.screen_stack:
            for bar in screen.query(KeyBar):
                bar.time_is_up = self._guard.time_is_up
