"""What the word game and the letter check share: a tray, and an entry that ZZ ends."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical

from boggle_tui.game import Game
from boggle_tui.play.verdicts import until_stop
from boggle_tui.ui.keys import Typed
from boggle_tui.ui.screens.base import TrayScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.widgets.entry import WordEntry
from boggle_tui.ui.widgets.note import Note


class TypingScreen(TrayScreen):
    CSS_PATH = "typing.tcss"

    def __init__(self, game: Game, picture: Picture, placeholder: str) -> None:
        super().__init__(game, picture)
        self.entry = WordEntry(placeholder)
        self.verdict = Note("verdict", fixed=True)
        self._desk = Vertical(self.verdict, self.entry, id="desk")

    def submit(self, words: list[str]) -> None:
        raise NotImplementedError

    def draw_typing(self) -> None:
        """Light the tray for the entry's text. It is the last part of `draw`, too."""
        raise NotImplementedError

    async def action_stop(self) -> None:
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

    async def intercept(self, event: Typed) -> bool:
        if isinstance(event, events.Key) and event.character == "?" and not self.entry.text:
            return False
        words = self.entry.take(event)
        if words is None:
            return False
        before_stop, stopped = until_stop(words)
        if before_stop:
            self.submit(before_stop)
            self.redraw()
        else:
            self.draw_typing()
        if stopped:
            await self.action_stop()
        return True
