"""The widgets of the shake. They paint 500 times, so they repaint only what has changed."""

from functools import cached_property

from rich.segment import Segment
from textual.geometry import Region
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from boggle_tui.engine import Tray
from boggle_tui.session.settings import Settings
from boggle_tui.ui.screens.shaking import canvas
from boggle_tui.ui.screens.shaking.choreography import Frame
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.palettes import NO_COLOUR, Palette
from boggle_tui.ui.tray.view import TrayView


class ShakingTray(TrayView):
    """A tray whose dice can be shown anywhere and in mid-roll."""

    def __init__(self, resting: Tray, settings: Settings) -> None:
        super().__init__(Picture(resting), settings)
        self._lines: list[canvas.Line] = []

    @cached_property
    def _palette_with_table(self) -> Palette:
        table = "" if self.palette == NO_COLOUR else self.screen.styles.background.hex6
        return Palette((*self.palette.colours, table))

    def show_frame(self, frame: Frame) -> None:
        if self.die_size is None:
            return
        old = self._lines
        self._lines = canvas.draw(frame, self.room, self.origin, self.die_size, self.alphabet)
        changes = [] if old else [self.room.region]
        self.strips = self.strips if old else {}
        for y, (before, after) in enumerate(zip(old, self._lines, strict=False)):
            if before != after:
                self.strips.pop(y, None)
                changes += (
                    Region(it.start, y, len(it), 1) for it in canvas.changed_spans(before, after)
                )
        if changes:
            self.refresh(*changes)

    def place_dice(self) -> None:
        super().place_dice()
        self._lines = []

    def line(self, y: int) -> Strip:
        if not self._lines:
            return super().line(y)
        return Strip(canvas.segments(self._lines[y], self._palette_with_table), self.room.width)


class StepCounter(Widget):
    """Shows which step of the shake is on, such as `120/500`."""

    number = var(1, init=False)

    def __init__(self, total: int) -> None:
        super().__init__()
        self._total = total
        self.last_painted = 0

    def watch_number(self) -> None:
        self.refresh(Region(0, 0, len(self._text), 1))

    @property
    def _text(self) -> str:
        return f" {self.number:>{len(str(self._total))}}/{self._total}"

    def render_lines(self, crop: Region) -> list[Strip]:
        self.last_painted = self.number
        line = Strip([Segment(self._text.ljust(self.size.width), self.rich_style)])
        return [line.crop(*crop.column_span)]
