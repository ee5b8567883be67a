"""A surface to draw on, and the widget that shows it. A pixel is half of a terminal cell."""

from collections import defaultdict
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from boggle_tui.ui.screens.show.lettering import largest_lettering
from boggle_tui.ui.tray.palettes import two_pixels

# The show is dark in either theme, as the players' colours are chosen to shine on it.
GROUND = "#10151d"
TRACK = "#2b3442"
QUIET = "#a0a6b0"
WHITE = "#f3ead3"
GOLD = "#ffc145"
RED = "#ff5a4f"

# An alignment is the share of the spare width that lies to the left of the text.
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_Values = ParamSpec("_Values")


class PixelGrid:
    """Coloured pixels, with ordinary text over them. Whatever falls outside it is dropped."""

    def __init__(self, columns: int, rows: int) -> None:
        self.area = Region(0, 0, columns, 2 * rows)
        self._pixels = [[GROUND] * columns for _ in range(2 * rows)]
        self._texts: defaultdict[int, list[tuple[int, str, str]]] = defaultdict(list)
        """By terminal row, each label's first column, text and colour."""

    def fill(self, area: Region, colour: str) -> None:
        area = area.intersection(self.area)
        for y in area.line_range:
            self._pixels[y][area.x : area.right] = [colour] * area.width

    def write(self, text: str, area: Region, colour: str, align: float = CENTRE) -> Region:
        """Draw the text as large as the area allows, and return the part that it takes.

        Text that can't be drawn in large letters is ordinary text.
        """
        lettering = largest_lettering(text, area.width, area.height)
        if lettering is None:
            return self.label(text, area, colour, align)
        left = area.x + int((area.width - lettering.width) * align)
        top = area.y + (area.height - lettering.height) // 2
        for x, y in lettering.pixels:
            if self.area.contains(left + x, top + y):
                self._pixels[top + y][left + x] = colour
        return Region(left, top, lettering.width, lettering.height)

    def label(self, text: str, area: Region, colour: str, align: float = CENTRE) -> Region:
        """Put ordinary text on the area's middle row, and return the part that it takes."""
        if cell_len(text) > area.width:
            text = set_cell_size(text, area.width - 1) + "…" if area.width > 1 else ""
        left = area.x + int((area.width - cell_len(text)) * align)
        row = (area.y + (area.height - 1) // 2) // 2
        taken = Region(left, 2 * row, cell_len(text), 2)
        if text and self.area.contains_region(taken):
            self._texts[row].append((left, text, colour))
        return taken

    def strips(self, *, in_colour: bool) -> list[Strip]:
        """The terminal's rows. Without colour, a pixel is on unless it is ground or track."""
        return [self._strip(row, in_colour) for row in range(self.area.height // 2)]

    def _strip(self, row: int, in_colour: bool) -> Strip:
        upper, lower = self._pixels[2 * row : 2 * row + 2]
        if not in_colour:
            upper, lower = _on_or_off(upper), _on_or_off(lower)
        strip = Strip(Segment.simplify(map(two_pixels, upper, lower)), self.area.width)
        for left, text, colour in self._texts[row]:
            ground = upper[left]
            style = (
                Style(color=colour, bgcolor=ground) if in_colour else Style(reverse=bool(ground))
            )
            words = Strip([Segment(text, style + Style(bold=True))])
            strip = Strip.join([strip.crop(0, left), words, strip.crop(left + words.cell_length)])
        return strip


def _on_or_off(colours: list[str]) -> list[str]:
    return ["" if colour in (GROUND, TRACK) else "on" for colour in colours]


class PixelView(Widget):
    """Shows what a function draws on a `PixelGrid` of the widget's size."""

    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._draw: Callable[[PixelGrid], object] = lambda grid: None
        self._drawn: object = None
        self._strips: list[Strip] = []

    def show(
        self,
        draw: Callable[Concatenate[PixelGrid, _Values], object],
        *values: _Values.args,
        **named: _Values.kwargs,
    ) -> None:
        """Show what `draw` makes of the values. Only the rows that change are painted again."""
        if self._drawn == (draw, values, named):
            return
        self._drawn = draw, values, named
        self._draw = lambda grid: draw(grid, *values, **named)
        before, self._strips = self._strips, self._new_strips()
        for y, strip in enumerate(self._strips):
            if y >= len(before) or before[y] != strip:
                self.refresh(Region(0, y, self.size.width, 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        # A paint at a new size comes before the resize event.
        if not self._strips or (self._strips[0].cell_length, len(self._strips)) != self.size:
            self._strips = self._new_strips()
        return [strip.crop(*crop.column_span) for strip in self._strips[crop.y : crop.bottom]]

    def _new_strips(self) -> list[Strip]:
        grid = PixelGrid(*self.size)
        if grid.area:
            self._draw(grid)
        return grid.strips(in_colour=not self.app.no_color)
