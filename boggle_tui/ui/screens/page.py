"""A page of text over another screen, with nothing around it that a selection would pick up."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from boggle_tui.game import Game
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.base import GameScreen


class PageScreen(GameScreen):
    CSS_PATH = "page.tcss"
    BINDINGS = [
        key("escape", "close", "Back", "Esc"),
        key("down", "slide(1)", "Scroll", "↑↓"),
        key("up", "slide(-1)"),
        key("pagedown,space", "slide(10)"),
        key("pageup", "slide(-10)"),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._text = Static(markup=False)
        self._page = VerticalScroll(self._text, id="page", can_focus=False)

    def text(self) -> Content:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield self._page

    def draw(self) -> None:
        self._text.update(self.text())

    def action_slide(self, lines: int) -> None:
        self._page.scroll_relative(y=lines, animate=False, immediate=True)

    async def action_close(self) -> None:
        await self.app.pop_screen()
