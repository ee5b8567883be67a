"""The frame that the help and the collection share."""

from textual.app import ComposeResult
from textual.content import Content
from textual.screen import ModalScreen

from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.page import Page


class PageScreen(ModalScreen[None], inherit_bindings=False):
    """A dialog with one page of text, which is made again whenever the terminal is resized."""

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Page(self.page_text())
        yield KeyBar()

    def on_resize(self) -> None:
        self.query_one(Page).update(self.page_text())

    def page_text(self) -> Content:
        """The page's text for the terminal's present size."""
        raise NotImplementedError
