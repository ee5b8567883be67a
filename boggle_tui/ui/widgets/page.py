"""A page of text that scrolls, with nothing around it that a selection would pick up."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from boggle_tui.text.translation import N_
from boggle_tui.ui.keys import key


class Page(VerticalScroll):
    """A long text that scrolls."""

    DEFAULT_CSS = "Page { padding: 0 1; scrollbar-size-vertical: 1; }"
    BINDINGS = [key("down", "scroll_down", N_("Scroll"), "↑↓"), key("space", "page_down")]

    def __init__(self, text: Content) -> None:
        super().__init__()
        self._static = Static(text, id="text")

    def compose(self) -> ComposeResult:
        yield self._static

    def update(self, text: Content) -> None:
        self._static.update(text)


def in_sections(sections: Mapping[str, Content]) -> Content:
    """One text, in which each section stands under its heading."""
    titled = (
        Content.assemble((f"{heading}\n", "bold $accent"), body)
        for heading, body in sections.items()
    )
    return Content("\n\n").join(titled)
