"""What the word game and the letter check share: a tray, and an entry that ZZ ends."""

from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical

from boggle_tui.play.verdicts import split_words, until_stop
from boggle_tui.session.dealer import Dealer
from boggle_tui.ui.keys import Typed, key
from boggle_tui.ui.screens.base import TrayScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.entry import WordEntry
from boggle_tui.ui.widgets.note import Note


class TypingScreen(TrayScreen):
    # In full, or Textual would look for it beside each subclass.
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    BINDINGS = [
        key("enter,space,ctrl+j", "enter", shown="Enter, Space", help="Submit the word"),
        key("ctrl+u,ctrl+w,ctrl+backspace", "clear", shown="^U", help="Clear the word"),
    ]

    def __init__(self, dealer: Dealer, picture: Picture, placeholder: str) -> None:
        super().__init__(dealer, TrayView(picture))
        self.entry = WordEntry(placeholder)
        self.verdict = Note("verdict", fixed=True)
        self._desk = Vertical(self.verdict, self.entry, id="desk")

    def submit(self, words: list[str]) -> None:
        raise NotImplementedError

    def draw_typing(self) -> None:
        """Light the tray for the entry's text. It is the last part of `draw`, too."""
        raise NotImplementedError

    def action_stop(self) -> None:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield self._desk

    def fit(self) -> None:
        super().fit()
        # The entry lies under the side panel, or under the tray too where that is narrow.
        left = 0 if self.compact else self.tray_view.columns_taken
        self._desk.styles.offset = (left, 0)
        self._desk.styles.width = self.app.size.width - left

    def intercept(self, event: Typed) -> bool:
        if isinstance(event, events.Paste):
            self._take(self.entry.paste(event.text))
        elif event.key == "space" or (event.character == "?" and not self.entry.text):
            return False
        elif self.entry.edit(event):
            self.draw_typing()
        else:
            return False
        return True

    def action_enter(self) -> None:
        words = split_words(self.entry.text)
        self.entry.set("")
        self._take(words)

    def action_clear(self) -> None:
        self.entry.set("")
        self.draw_typing()

    def _take(self, words: list[str]) -> None:
        before_stop, stopped = until_stop(words)
        if before_stop:
            self.submit(before_stop)
        self.redraw()
        if stopped:
            self.action_stop()
