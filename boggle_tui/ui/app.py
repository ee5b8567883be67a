"""The app: its looks and its first screen."""

from functools import cached_property
from math import inf
from typing import TYPE_CHECKING

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.play.wording import counted
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import Request
from boggle_tui.ui import routes
from boggle_tui.ui.screens.opening.screen import OpeningScreen
from boggle_tui.ui.terminal.router import Router
from boggle_tui.ui.themes import THEMES

if TYPE_CHECKING:
    from boggle_tui.ui.navigator import Navigator


_SECONDS_TO_CONFIRM = 5


class BoggleApp(Router):
    TITLE = "Boggle"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self,
        dealer: Dealer,
        request: Request,
        *,
        animate: bool = True,
        letters: bool = False,
        resume: bool = False,
        room: routes.Route | None = None,
    ) -> None:
        super().__init__()
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = dealer.setup.choices.theme
        self.animation_level = "none"
        self.dealer = dealer
        self._request = request
        self._letters = letters
        self._room = room
        self._warned_at = -inf
        self._options = {"animate": animate, "resume": resume}

    @cached_property
    def guide(self) -> "Navigator":
        # The other screens are a quarter of the launch, so the first doesn't wait for them.
        from boggle_tui.ui.navigator import Navigator

        return Navigator(self, self.dealer, self._request, **self._options)

    async def on_mount(self) -> None:
        dealer, request = self.dealer, self._request
        if self._room is not None:
            await self.arrive(self._room)
        elif self._letters:
            tray = request.tray or before_any_shake(dealer.setup.dice)
            await self.arrive(routes.LetterCheck(tray, shaken=request.tray is not None))
        elif request.tray is not None:
            await self.arrive(routes.NewRound(request))
        else:
            unfinished = dealer.left_off(anything=self._options["resume"])
            await self.show(OpeningScreen(dealer, request, unfinished))
            if dealer.setup.at_a_table and not unfinished:
                await self.arrive(routes.NewRound(request))

    async def on_unmount(self) -> None:
        await self.guide.close_room()

    async def action_quit(self) -> None:
        guests, now = self.guide.guests, self.dealer.now()
        if guests and now - self._warned_at > _SECONDS_TO_CONFIRM:
            self._warned_at = now
            warning = f"Quit once more to close the room on {counted(len(guests), 'guest')}."
            self.notify(warning, severity="warning", timeout=_SECONDS_TO_CONFIRM)
        else:
            self.exit()

    async def arrive(self, route: routes.Route) -> None:
        await self.guide.arrive(route)
