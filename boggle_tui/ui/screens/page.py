"""A page of text over another screen, with nothing around it that a selection would pick up."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import Close
from boggle_tui.ui.screens.base import GameScreen


class Page(VerticalScroll):
    BINDINGS = [key("down", "scroll_down", "Scroll", "↑↓"), key("space", "page_down")]


class PageScreen(GameScreen):
    AUTO_FOCUS = "Page"
    CSS_PATH = "page.tcss"
    BINDINGS = [key("escape", "close", "Back", "Esc", help="Back")]

    def text(self) -> Content:
        raise NotImplementedError

    @staticmethod
    def in_sections(sections: Mapping[str, Content]) -> Content:
        titled = (
            Content.assemble((f"{title}\n", "bold $accent"), body)
            for title, body in sections.items()
        )
        return Content("\n\n").join(titled)

    def compose_body(self) -> ComposeResult:
        yield Page(Static(id="text"))

    def draw(self) -> None:
        self.query_one("#text", Static).update(self.text())

    def action_close(self) -> None:
        self.go(Close())
