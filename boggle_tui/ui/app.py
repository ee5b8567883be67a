"""The Textual app: its looks, its first screen, and the keys that work everywhere."""

from functools import cached_property
from math import inf
from typing import TYPE_CHECKING

from boggle_tui.session.request import ORDINARY
from boggle_tui.session.rooms import HostRoom, JoinRoom
from boggle_tui.session.session import Session
from boggle_tui.text.translation import ngettext
from boggle_tui.ui import routes
from boggle_tui.ui.keys import QUIT
from boggle_tui.ui.screen_host import ScreenHost
from boggle_tui.ui.screens.opening.screen import OpeningScreen
from boggle_tui.ui.themes import THEMES

if TYPE_CHECKING:
    from boggle_tui.ui.navigator import Navigator

_SECONDS_TO_CONFIRM = 5


class BoggleApp(ScreenHost):
    """The full-screen front end of a `Session`."""

    TITLE = "Boggle"
    CSS_PATH = "app.tcss"
    BINDINGS = [QUIT]
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self,
        session: Session,
        *,
        animate: bool = True,
        letters: bool = False,
        room: HostRoom | JoinRoom | None = None,
    ) -> None:
        """Make the app, which starts in the `room` if one is given.

        Otherwise it starts at the letter check with `letters`, or else with the session's next
        round. Without `animate`, the dice don't move.
        """
        super().__init__(session.now)
        for theme in THEMES:
            self.register_theme(theme)
        self.start_with_theme(session.settings.choices.theme)
        self.animation_level = "none"
        self.session = session
        self._animates_dice = animate
        self._letters = letters
        self._room = room
        self._warned_at = -inf
        self._asked_to_quit = False

    @cached_property
    def navigator(self) -> "Navigator":
        # The other screens are a quarter of the launch, so the first doesn't wait for them.
        from boggle_tui.ui.navigator import Navigator

        return Navigator(self, self.session, animate=self._animates_dice)

    async def on_mount(self) -> None:
        session, given = self.session, self.session.next_request.tray
        if self._room is not None:
            await self.navigator.navigate(self._room)
        elif self._letters:
            session.play_next(ORDINARY)
            await self.navigator.navigate(
                routes.LetterCheck(given) if given else routes.LetterPrompt()
            )
        elif given:
            await self.navigator.navigate(routes.NewRound())
        else:
            await self.show(opening := OpeningScreen(session))
            if session.needs_typed_board and not opening.left_off:
                await self.navigator.navigate(routes.NewRound())
        await self.cover_if_too_small(self.size)

    async def on_unmount(self) -> None:
        # After a signal, a closed terminal or a crash, a hosted room can be carried on.
        await self.navigator.close_room(on_purpose=self._asked_to_quit)

    async def on_navigate(self, message: routes.Navigate) -> None:
        # A screen may ask twice, as when its time runs out just as ZZ is typed.
        if message.screen in self.screen_stack:
            async with self.changing_screen:
                await self.navigator.navigate(message.route)
                await self.cover_if_too_small(self.size)

    async def on_room_changed(self) -> None:
        async with self.changing_screen:
            # A guest may leave while the app is closing, when no screen may be changed.
            if self.is_running:
                await self.navigator.follow_room()
                await self.cover_if_too_small(self.size)

    def action_help(self) -> None:
        self.navigator.open_help()

    def action_palette(self) -> None:
        self.navigator.open_palette()

    async def action_quit(self) -> None:
        guests, now = self.navigator.guest_names, self.session.now()
        if guests and now - self._warned_at > _SECONDS_TO_CONFIRM:
            self._warned_at = now
            warning = ngettext(
                "Quit once more to close the room on {count} guest.",
                "Quit once more to close the room on {count} guests.",
                len(guests),
            )
            self.notify(warning, severity="warning", timeout=_SECONDS_TO_CONFIRM)
        else:
            self._asked_to_quit = True
            self.exit()
