"""The widget that shows the tray, at the largest size that fits."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rich.segment import Segment
from textual import events
from textual.css.scalar import Scalar
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.widget import Widget

from boggle_tui.engine import Tray
from boggle_tui.engine.tray import label
from boggle_tui.language.model import Language
from boggle_tui.session.settings import Settings
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.tray.glyphs import is_too_tall
from boggle_tui.ui.tray.painter import Picture, Tile, paint, turned_cells
from boggle_tui.ui.tray.palettes import NO_COLOUR, Ink, Palette, palette_for
from boggle_tui.ui.tray.sizes import DieSize, largest_fit

# Translators: three lines of 18 characters at most.
_NO_ROOM = N_("This tray needs\na larger terminal,\nor --plain.")


def room_for(widget: Widget, container: Size, viewport: Size) -> Size:
    """The most room that the stylesheet lets a widget take.

    That is its container less its siblings' `min-width` and `min-height`, within its `max-width`.
    """

    def cells(limit: Scalar | None, otherwise: int = 0) -> int:
        return int(limit.resolve(container, viewport)) if limit else otherwise

    beside = sum(cells(sibling.styles.min_width) for sibling in widget.siblings)
    below = sum(cells(sibling.styles.min_height) for sibling in widget.siblings)
    width = min(container.width - beside, cells(widget.styles.max_width, container.width))
    return Size(max(width, 0), max(container.height - below, 0))


class TrayView(Widget):
    """Shows a `Picture` of the tray, with the largest dice that fit."""

    ALLOW_SELECT = False

    picture: var[Picture] = var(Picture(Tray((), 1)), init=False)
    """What to show. Its cells are those of the tray before any turning."""
    quarter_turns = var(0, init=False)
    """How far the player has turned the tray clockwise."""
    text_dice = reactive(False, layout=True, init=False)
    """Whether the dice have ordinary letters, however large they are."""

    @dataclass
    class DiePressed(Message):
        """A mouse button went down on the die in this cell."""

        cell: int

    def __init__(
        self, picture: Picture, settings: Settings, language: Language | None = None
    ) -> None:
        """Make the view. Give the tray's `language` if it may differ from the settings'."""
        super().__init__()
        self.alphabet = (language or settings.language).alphabet
        """The alphabet whose capitals the dice show. A change shows with the next picture."""
        self.set_reactive(TrayView.picture, picture)
        self.set_reactive(TrayView.text_dice, settings.choices.letters == "text")
        self.shown = picture
        """The picture as it is turned."""
        self.die_size: DieSize | None = None
        self.origin = Offset()
        """Where the first die's tile starts, within the widget."""
        self.room = Size()
        """The size that the dice were last placed for."""
        self.strips: dict[int, Strip] = {}
        """The rows that were made by `line` and have not changed since."""
        self._tiles: list[Tile] = []

    @cached_property
    def palette(self) -> Palette:
        return NO_COLOUR if self.app.no_color else palette_for(self.app.console.color_system)

    def size_wanted(self, room: Size) -> Size:
        """The part of that room which the largest dice that fit in it need, with their margin.

        If no dice fit, it is the whole room.
        """
        size, tray = self._largest_in(room), self.shown.tray
        if size is None:
            return room
        width, height = size.extent(tray.columns, tray.rows)
        return Size(
            min(width + size.rows - 1, room.width), min(height + size.rows // 2, room.height)
        )

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.size_wanted(room_for(self, container, viewport)).width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.size_wanted(Size(width, room_for(self, container, viewport).height)).height

    def watch_picture(self) -> None:
        before = self.shown.tray
        self.shown = self.picture.turned(self.quarter_turns)
        size, columns = self.die_size, self.shown.tray.columns
        has_new_shape = (before.rows, before.columns) != (self.shown.tray.rows, columns)
        if has_new_shape or (before != self.shown.tray and self._largest_in(self.room) != size):
            self._lay_out_anew()
        elif size:
            # Only the dice that changed are painted again.
            old_tiles = self._tiles
            self._tiles = paint(self.shown, size, self.palette, self.alphabet)
            for cell, tile in enumerate(self._tiles):
                if tile is not old_tiles[cell]:
                    row, column = divmod(cell, columns)
                    region = Region(column * size.columns, row * size.rows, size.columns, size.rows)
                    self._repaint((region + self.origin).intersection(self.room.region))

    watch_quarter_turns = watch_picture

    def _repaint(self, region: Region) -> None:
        for y in region.line_range:
            self.strips.pop(y, None)
        self.refresh(region)

    def _lay_out_anew(self) -> None:
        self.place_dice()
        self.refresh(layout=True)

    watch_text_dice = _lay_out_anew

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (cell := self.cell_at(event.screen_offset)) is not None:
            self.post_message(self.DiePressed(cell))

    def cell_at(self, screen_offset: Offset) -> int | None:
        """The cell of the die at that spot of the screen, or None unless it is in a die's middle.

        Corners don't count, so that a diagonal drag passes between two other dice. The cell is that
        of the tray before any turning.
        """
        if (size := self.die_size) is None:
            return None
        tray, spot = self.shown.tray, screen_offset - self.region.offset - self.origin
        (column, x), (row, y) = divmod(spot.x, size.columns), divmod(spot.y, size.rows)
        if 0 <= row < tray.rows and 0 <= column < tray.columns and size.holds(x, y):
            return turned_cells(self.picture.tray, self.quarter_turns)[row * tray.columns + column]
        return None

    def cells_between(self, start: Offset, end: Offset) -> Iterator[int]:
        """The cells of the dice under a straight line between two spots of the screen, in order.

        A cell may come several times. It fills in a quick drag, which is reported only at its ends.
        """
        count = max(*map(abs, end - start), 1)
        across, down = ((length / count) for length in end - start)
        spots = (start + Offset(round(across * n), round(down * n)) for n in range(1, count + 1))
        return (cell for cell in map(self.cell_at, spots) if cell is not None)

    def render_lines(self, crop: Region) -> list[Strip]:
        # The tiles are cached and fully styled, so Textual's styling pass is left out.
        # A paint at a new size comes before the resize event.
        if self.size != self.room:
            self.place_dice()
        return [self._cached_line(y).crop(*crop.column_span) for y in crop.line_range]

    def _cached_line(self, y: int) -> Strip:
        if y not in self.strips:
            self.strips[y] = self.line(y)
        return self.strips[y]

    def line(self, y: int) -> Strip:
        """Row `y` of the widget."""
        (width, height), size, tray = self.room, self.die_size, self.shown.tray
        if size is None:
            lines, index = _(_NO_ROOM).splitlines(), y - (height // 2 - 1)
            line = lines[index] if 0 <= index < len(lines) else ""
            return Strip([Segment(line.center(width), self.palette.text(Ink.NUMBER, Ink.TRAY))])
        ground = self.palette.halves(Ink.TRAY, Ink.TRAY).style
        row, line_in_tile = divmod(y - self.origin.y, size.rows)
        if not 0 <= row < tray.rows:
            return Strip.blank(width, ground)
        segments = [Segment(" " * self.origin.x, ground)]
        for tile in self._tiles[row * tray.columns : (row + 1) * tray.columns]:
            segments += tile[line_in_tile]
        right_margin = width - self.origin.x - tray.columns * size.columns
        return Strip([*segments, Segment(" " * right_margin, ground)], width)

    def _largest_in(self, room: Size) -> DieSize | None:
        tray = self.shown.tray
        size = largest_fit(tray.columns, tray.rows, *room, text=self.text_dice)
        # One small letter among large ones would look like a blank die, so all become text.
        if size and any(is_too_tall(label(face, self.alphabet), size) for face in set(tray.faces)):
            return largest_fit(tray.columns, tray.rows, *room, text=True)
        return size

    def place_dice(self) -> None:
        """Choose the size of the dice for the widget's size, and paint their tiles."""
        self.room, self.strips = self.size, {}
        self.die_size = self._largest_in(self.size)
        if self.die_size:
            width, height = self.die_size.extent(self.shown.tray.columns, self.shown.tray.rows)
            self.origin = Offset(
                (self.size.width - width + 1) // 2, (self.size.height - height) // 2
            )
            self._tiles = paint(self.shown, self.die_size, self.palette, self.alphabet)
