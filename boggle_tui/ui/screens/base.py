"""The little that all the game's screens share. Dialogs are plain `ModalScreen`s."""

import asyncio

from textual import events, on, work
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen

from boggle_tui.language.model import Language
from boggle_tui.session.session import Session
from boggle_tui.text.answers import yes_or_no
from boggle_tui.text.translation import _
from boggle_tui.ui.keys import HELP, NO, QUIT, YES, listed_bindings
from boggle_tui.ui.routes import Menu, Navigate, Route
from boggle_tui.ui.terminal.router import OrderedInputApp

_SECONDS_BEFORE_LOADING = 0.25
_ROOMY = Size(72, 20)
_WIDEST_NARROW = 54


def is_compact(terminal: Size) -> bool:
    """Whether a terminal of that size is too small for the usual layout."""
    return terminal.width < _ROOMY.width or terminal.height < _ROOMY.height


class GameScreen(Screen[None], inherit_bindings=False):
    """A screen that shows the session, and that a route leads to."""

    BINDINGS = [HELP, QUIT]
    HELP_NOTES: dict[str, str] = {}
    """Lines for the help beside those of the keys, each under its heading."""

    compact = var(False, init=False, toggle_class="-compact")
    narrow = var(False, init=False, toggle_class="-narrow")

    app: OrderedInputApp

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.title = _(self.TITLE) if self.TITLE else ""
        self.session = session
        self.language: Language = session.settings.language
        """The language of what the screen shows, which a code or a room may have brought."""
        self._note_the_size()

    def go(self, route: Route) -> None:
        """Ask the app to leave this screen for wherever the route leads."""
        self.post_message(Navigate(self, route))

    def action_menu(self) -> None:
        self.go(Menu())

    @on(events.Key)
    async def _take_yes_or_no(self, event: events.Key) -> None:
        """Answer "Play again?" with the language's own letters, ahead of any binding of theirs."""
        answer = yes_or_no(event.key) if len(event.key) == 1 else None
        if answer is None:
            return
        action = YES if answer else NO
        if any(binding.action == action for binding, _enabled in listed_bindings(self)):
            event.stop()
            await self.run_action(action)

    @work(group="warm-up", exclusive=True)
    async def warm_up(self) -> None:
        """Load the language's lists in the background, while the player reads the screen."""
        # An arrow key may only be passing through this language.
        await asyncio.sleep(_SECONDS_BEFORE_LOADING)
        await asyncio.to_thread(self.session.vocabulary_in(self.language).warm_up)

    @on(events.Resize)
    @on(events.ScreenResume)
    def _note_the_size(self) -> None:
        self.compact = is_compact(self.app.size)
        self.narrow = self.app.size.width <= _WIDEST_NARROW
