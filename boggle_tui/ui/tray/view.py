"""The widget that shows the tray, at the largest size that fits."""

from collections.abc import Iterator
from functools import cached_property

from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from boggle_tui.ui.tray.painter import Picture, Tile, paint, turned_cells
from boggle_tui.ui.tray.palettes import NO_COLOUR, Ink, Palette, palette_for
from boggle_tui.ui.tray.sizes import DieSize, largest_fit

_NO_ROOM = ("This tray needs", "a larger terminal,", "or --plain.")


class TrayView(Widget):
    ALLOW_SELECT = False

    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self._upright = self.picture = picture
        self._quarters = 0
        self.die_size: DieSize | None = None
        self.columns_taken = self.rows_wanted = 0
        self._text_dice = False
        self._tiles: list[Tile] = []
        self.origin = Offset()
        self.room = Size()

    @cached_property
    def palette(self) -> Palette:
        return NO_COLOUR if self.app.no_color else palette_for(self.app.console.color_system)

    def fit(self, room: Size, *, text_dice: bool) -> None:
        """Take only the width that the largest dice need, and leave the rest to the words."""
        self._text_dice = text_dice
        size = self._largest_in(room)
        tray = self.picture.tray
        width, height = size.extent(tray.columns, tray.rows) if size else room
        margin = size.rows - 1 if size else 0
        self.styles.width = self.columns_taken = min(width + margin, room.width)
        self.rows_wanted = min(height + (margin + 1) // 2, room.height)
        self._lay_out()

    def show(self, picture: Picture) -> None:
        """Repaint only the dice that changed."""
        before, self._upright = self.picture.tray, picture
        self.picture = picture = picture.turned(self._quarters)
        size, columns = self.die_size, picture.tray.columns
        if size is None or (before.rows, before.columns) != (picture.tray.rows, columns):
            self._lay_out()
            return
        old_tiles, self._tiles = self._tiles, paint(picture, size, self.palette)
        for cell, tile in enumerate(self._tiles):
            if tile is not old_tiles[cell]:
                row, column = divmod(cell, columns)
                region = Region(column * size.columns, row * size.rows, size.columns, size.rows)
                self.refresh((region + self.origin).intersection(self.room.region))

    def turn(self) -> None:
        """A quarter clockwise. Pictures and cells are still those of the unturned tray."""
        self._quarters += 1
        self.show(self._upright)

    def cell_at(self, screen_offset: Offset) -> int | None:
        """Only the round middle of a die counts, so a diagonal passes between two others."""
        if (size := self.die_size) is None:
            return None
        tray, spot = self.picture.tray, screen_offset - self.region.offset - self.origin
        (column, x), (row, y) = divmod(spot.x, size.columns), divmod(spot.y, size.rows)
        if 0 <= row < tray.rows and 0 <= column < tray.columns and size.holds(x, y):
            return turned_cells(self._upright.tray, self._quarters)[row * tray.columns + column]
        return None

    def pressed_by(self, event: events.MouseEvent) -> bool:
        return isinstance(event, events.MouseDown) and self.cell_at(event.screen_offset) is not None

    def cells_between(self, start: Offset, end: Offset) -> Iterator[int]:
        """The dice under a straight stroke. A quick one may be reported only at its ends."""
        count = max(*map(abs, end - start), 1)
        across, down = ((length / count) for length in end - start)
        spots = (start + Offset(round(across * n), round(down * n)) for n in range(1, count + 1))
        return (cell for cell in map(self.cell_at, spots) if cell is not None)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The tiles are cached and fully styled, so Textual's styling pass is left out."""
        # A paint at a new size comes before the resize event.
        if self.size != self.room:
            self.place_dice()
        return [self.line(y).crop(*crop.column_span) for y in crop.line_range]

    def line(self, y: int) -> Strip:
        (width, height), size, tray = self.room, self.die_size, self.picture.tray
        if size is None:
            line = dict(enumerate(_NO_ROOM, height // 2 - 1)).get(y, "")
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
        tray = self.picture.tray
        return largest_fit(tray.columns, tray.rows, *room, text=self._text_dice)

    def place_dice(self) -> None:
        self.room = self.size
        self.die_size = self._largest_in(self.size)
        if self.die_size:
            width, height = self.die_size.extent(self.picture.tray.columns, self.picture.tray.rows)
            self.origin = Offset(
                (self.size.width - width + 1) // 2, (self.size.height - height) // 2
            )
            self._tiles = paint(self.picture, self.die_size, self.palette)

    def _lay_out(self) -> None:
        self.place_dice()
        self.refresh()
