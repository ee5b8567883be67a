"""The tray during a turn."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass

from textual import events, work
from textual.geometry import Offset
from textual.message import Message
from textual.reactive import var

from boggle_tui.engine import Tray
from boggle_tui.engine.tray import Path
from boggle_tui.language.model import Language
from boggle_tui.play.hunt import HuntView
from boggle_tui.session.settings import Settings
from boggle_tui.ui.screens.playing.cheers import cheer
from boggle_tui.ui.screens.playing.pointer import Pointer
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView

_LEFT_BUTTON = 1


class SpellingTray(TrayView):
    """A tray that lights the word being made, and lets the mouse spell words."""

    typed = var("", init=False)
    """The word being made, as the dice spell it. Its path is lit."""
    hinted: var[Path] = var((), init=False)
    covered = var(False, init=False)
    hunt: var[HuntView | None] = var(None, init=False)

    @dataclass
    class Spelled(Message):
        """The mouse has changed the word being made to this text."""

        text: str

    class Finished(Message):
        """The mouse has completed the word."""

    def __init__(self, tray: Tray, settings: Settings, language: Language) -> None:
        super().__init__(Picture(tray), settings, language)
        self._tray = tray
        self._pointer = Pointer(tray)
        self._mouse_at = Offset()
        self._cheering: Picture | None = None

    @property
    def traced_letters(self) -> int:
        """How many letters of the typed word are on the lit path."""
        return sum(len(self._tray.faces[cell]) for cell in self.picture.path)

    def path_of(self, word: str) -> Path:
        """The dice that spell the word, keeping to any that were chosen with the mouse."""
        return self._pointer.path(word)

    def cheer(self, path: Path, points: int, *, ripple: bool) -> None:
        """Show for a moment that the word on that path has scored. The next letter cuts it off."""
        pictures = list(cheer(self._tray, path, points, ripple=ripple))
        self._cheering = pictures[0][0]
        self._light()
        self._show_one_by_one(pictures)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._mouse_at = event.screen_offset
        cell = self.cell_at(event.screen_offset)
        if cell is not None and event.button == _LEFT_BUTTON and not self.covered:
            self.capture_mouse()
            self._pointer.press(cell, self.typed)
            self._spell(self._pointer.text)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        before, self._mouse_at = self._mouse_at, event.screen_offset
        if self._pointer.held and not self.covered:
            changed = False
            for cell in self.cells_between(before, event.screen_offset):
                changed |= self._pointer.drag_over(cell)
            if changed:
                self._spell(self._pointer.text)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.on_mouse_move(event)
        self.release_mouse()
        if self._pointer.release() and not self.covered:
            # A drag back to its first die, or a second click on it, is a change of mind.
            if len(self.path_of(self.typed)) > 1:
                self.post_message(self.Finished())
            else:
                self._spell("")

    def _light(self) -> None:
        if self.typed and self._cheering:
            self.workers.cancel_group(self, "cheer")
            self._cheering = None
        lit = self._cheering or Picture(self._tray, self.path_of(self.typed), marked=self.hinted)
        if self.hunt:
            lit = lit._replace(faded=self.hunt.spent, counts=self.hunt.starts)
        self.picture = Picture(self._tray, covered=True) if self.covered else lit

    watch_typed = watch_hinted = watch_covered = watch_hunt = _light

    def _spell(self, text: str) -> None:
        self.typed = text
        # Other dice may spell the same text, and then `typed` calls no watcher.
        self._light()
        self.post_message(self.Spelled(text))

    @work(group="cheer", exclusive=True)
    async def _show_one_by_one(self, pictures: Iterable[tuple[Picture, float]]) -> None:
        for picture, seconds in pictures:
            self._cheering = picture
            self._light()
            await asyncio.sleep(seconds)
        self._cheering = None
        self._light()
