"""From a picture of the tray to rows of segments, one cached tile for each die."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import ceil, floor
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment

from boggle_tui.engine.spelling import A_TO_Z, Alphabet
from boggle_tui.engine.tray import BLANK, Path, Tray, label
from boggle_tui.ui.tray.glyphs import glyph
from boggle_tui.ui.tray.palettes import NO_COLOUR, Ink, Palette
from boggle_tui.ui.tray.sizes import DieSize

Pixel = tuple[int, int]
Tile = tuple[tuple[Segment, ...], ...]

_LETTER_INKS = (Ink.LETTER, Ink.LIT_LETTER)
_LETTER_INK_ON = {Ink.DIE: Ink.LETTER, Ink.FADED: Ink.FADED_LETTER}
_SUPERSCRIPTS = str.maketrans("0123456789+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺")


class Picture(NamedTuple):
    """A tray, and which of its dice to highlight in which way."""

    tray: Tray
    path: Path = ()
    """The dice of a word, which are lit, numbered and linked."""
    lit: Path = ()
    """Dice that are lit, but form no path."""
    marked: Path = ()
    """Dice that are pointed out, as by a hint, with `mark` in the corner."""
    mark: str = "?"
    found: Path = ()
    """A word that has just scored. `mark` is on its last die."""
    glowing: Path = ()
    faded: Path = ()
    counts: tuple[int, ...] = ()
    """A number for the corner of each die that is not highlighted. A 0 is not shown."""
    covered: bool = False

    def turned(self, quarters: int) -> "Picture":
        """The picture after that many quarter turns clockwise."""
        if quarters % 4 == 0:
            return self
        sources = turned_cells(self.tray, quarters)
        moved = {
            name: tuple(map(sources.index, getattr(self, name)))
            for name in ("path", "lit", "marked", "found", "glowing", "faded")
        }
        columns = self.tray.rows if quarters % 2 else self.tray.columns
        tray = Tray(tuple(self.tray.faces[cell] for cell in sources), columns)
        counts = tuple(self.counts[cell] for cell in sources) if self.counts else ()
        return Picture(tray, mark=self.mark, counts=counts, covered=self.covered, **moved)


def turned_cells(tray: Tray, quarters: int) -> list[int]:
    """For each place of the turned tray, in reading order, the cell that has come to lie there."""
    starts = range(0, len(tray.faces), tray.columns)
    rows: list[Sequence[int]] = [range(start, start + tray.columns) for start in starts]
    for _ in range(quarters % 4):
        rows = list(zip(*reversed(rows), strict=True))
    return [cell for row in rows for cell in row]


def paint(
    picture: Picture, size: DieSize, palette: Palette, alphabet: Alphabet = A_TO_Z
) -> list[Tile]:
    """A tile for each die of the picture, in reading order."""
    # Each die's ink and badge. Later entries win.
    looks = {cell: (Ink.DIE, str(count)) for cell, count in enumerate(picture.counts) if count}
    looks.update(dict.fromkeys(picture.faded, (Ink.FADED, "")))
    looks.update(dict.fromkeys(picture.marked, (Ink.MARKED, picture.mark)))
    looks.update(dict.fromkeys(picture.lit, (Ink.LIT, "•")))
    looks.update(dict.fromkeys(picture.glowing, (Ink.LIT, "")))
    looks.update(dict.fromkeys(picture.found, (Ink.FOUND, "")))
    looks.update(dict.fromkeys(picture.found[-1:], (Ink.FOUND, picture.mark)))
    for number, cell in enumerate(picture.path, 1):
        ink = Ink.LAST if number == len(picture.path) else Ink.LIT
        looks[cell] = (Ink.MARKED if cell in picture.marked else ink, str(number))
    # In one colour, a link would read as a stroke of the large letter that it touches.
    links = {} if palette == NO_COLOUR and size.letter else _links_by_tile(picture, size)
    return [
        _tile(
            size,
            palette,
            alphabet,
            "" if picture.covered else face,
            *looks.get(cell, (Ink.DIE, "")),
            frozenset(links.get(cell, ())),
        )
        for cell, face in enumerate(picture.tray.faces)
    ]


def _links_by_tile(picture: Picture, size: DieSize) -> dict[int, set[Pixel]]:
    """For each cell, the pixels of its tile that the line along the picture's path crosses."""
    columns = picture.tray.columns
    links = defaultdict(set)
    for start, end in pairwise(picture.path):
        for x, y in _link(divmod(start, columns), divmod(end, columns), size):
            (column, x), (row, y) = divmod(x, size.columns), divmod(y, 2 * size.rows)
            links[row * columns + column].add((x, y))
    return links


def _link(start: tuple[int, int], end: tuple[int, int], size: DieSize) -> Iterator[Pixel]:
    """The pixels of a line that joins two neighbouring dice, each given by its row and column.

    Dice that are one terminal row high have no line between rows.
    """
    down, across = end[0] - start[0], end[1] - start[1]
    if down and size.rows == 1:
        return
    if down and across:
        # It reaches into large dice, as rounded corners would leave it floating.
        reach = size.scale if size.height >= 9 else 0
    elif size.letter:
        reach = 0
    else:
        # It stops short of dice with text letters.
        reach = -1

    def anchor(die: tuple[int, int], across: int, down: int) -> tuple[float, float]:
        half_width, half_height = (size.width - 1) / 2, (size.height - 1) / 2
        return (
            die[1] * size.columns + size.left + half_width + across * (half_width - reach),
            die[0] * 2 * size.rows + size.top + half_height + down * (half_height - reach),
        )

    (x0, y0), (x1, y1) = anchor(start, across, down), anchor(end, -across, -down)
    steps = int(max(abs(x1 - x0), abs(y1 - y0), 1))
    thickness = 1 if size.width >= 15 else 0
    wide, high = (thickness, 0) if down else (0, thickness)
    for step in range(steps + 1):
        x, y = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
        # Between two pixels, both are taken, which keeps a straight line centred.
        rows = [round(y)] if down else range(floor(y) - high, ceil(y) + high + 1)
        yield from product(range(floor(x) - wide, ceil(x) + wide + 1), rows)


@lru_cache(maxsize=256)
def _tile(
    size: DieSize,
    palette: Palette,
    alphabet: Alphabet,
    face: str,
    ink: Ink,
    badge: str,
    links: frozenset[Pixel],
) -> Tile:
    """One die, with a `badge` such as its number in the corner, and the `links` that cross it."""
    badge_ink = Ink.COUNT if ink is Ink.DIE else Ink.BADGE
    if ink is Ink.FADED and palette == NO_COLOUR:
        return _bare_letter(size, palette, face)
    if not size.letter:
        # A plain digit beside a text letter would read as one number with it: 2I, 5S.
        badge = badge.translate(_SUPERSCRIPTS)
        # And in negative, so small a die would leave nothing to see.
        ink = Ink.DIE if palette == NO_COLOUR else ink
    face = label(face, alphabet)
    letter = glyph(face, size)
    pixels = die_pixels(size, face, ink)
    # A link runs over the die and under its letter.
    pixels.update((spot, Ink.LINK) for spot in links if pixels.get(spot) not in _LETTER_INKS)
    left, width = _span(size, face)
    ground = Ink.TRAY
    cells = [
        [
            palette.halves(pixels.get((x, y), ground), pixels.get((x, y + 1), ground))
            for x in range(size.columns)
        ]
        for y in range(0, 2 * size.rows, 2)
    ]
    if badge and size.width > 2:
        # Beside a large letter, a second digit goes into the gap.
        start = max(left + 1 - len(badge), 0) if size.letter or size.width < 5 else left
        write_over(cells[size.top], start, Segment(badge, palette.text(Ink.NUMBER, badge_ink)))
    if face and not letter:
        text = Segment(face, palette.text(_letter_ink(ink), Ink.SHADOW if face == BLANK else ink))
        middle = cells[(size.top + size.height // 2) // 2]
        write_over(middle, left + max((width - cell_len(text.text) + 1) // 2, 0), text)
    return tuple(tuple(Segment.simplify(row)) for row in cells)


def _bare_letter(size: DieSize, palette: Palette, face: str) -> Tile:
    """A tile with a small letter and no die, which is how one fades where there is no colour."""
    rows = [""] * size.rows
    rows[(size.top + size.height // 2) // 2] = face
    style = palette.text(Ink.LETTER, Ink.TRAY)
    return tuple(
        (Segment(set_cell_size(row.center(size.columns), size.columns), style),) for row in rows
    )


def die_pixels(size: DieSize, face: str, ink: Ink) -> dict[Pixel, Ink]:
    """The ink of each pixel of a die within its tile, with its letter if that is a large one."""
    left, width = _span(size, face)
    pixels = _bare_die(size, left, width, Ink.SHADOW if face == BLANK else ink).copy()
    letter = glyph(face, size) or ()
    for y, line in enumerate(letter, (size.height - len(letter)) // 2):
        inked = enumerate(line, left + (width - len(line)) // 2)
        pixels.update(((x, y), _letter_ink(ink)) for x, pixel in inked if pixel == "#")
    return pixels


def _letter_ink(ink: Ink) -> Ink:
    """The ink of the letter on a die of that ink."""
    return _LETTER_INK_ON.get(ink, Ink.LIT_LETTER)


def _span(size: DieSize, face: str) -> tuple[int, int]:
    """A die's left edge and width. One with two large letters grows into the gap."""
    letter = glyph(face, size)
    width = min(max(size.width, len(letter[0]) + 2 if letter else 0), size.columns)
    return (size.columns - width) // 2, width


@lru_cache(maxsize=32)
def _bare_die(size: DieSize, left: int, width: int, ink: Ink) -> dict[Pixel, Ink]:
    """The pixels of a die with no letter: its rounded face, over any shadow."""
    rounding = 0 if size.height < 8 else 1 if size.height < 18 else 2
    insets = [max(rounding - min(y, size.height - 1 - y), 0) for y in range(size.height)]
    face = [
        (x, size.top + y)
        for y, inset in enumerate(insets)
        for x in range(left + inset, left + width - inset)
    ]
    drop = 0 if ink is Ink.FADED else size.shadow
    return {(x, y + drop): Ink.SHADOW for x, y in face} | dict.fromkeys(face, ink)


def write_over(row: list[Segment], start: int, text: Segment) -> None:
    """Put text over a row of one-column cells. A wide letter leaves its second cell empty."""
    empty = Segment("", text.style)
    for char in text.text:
        width = cell_len(char)
        if not width:
            row[start - 1] = Segment(row[start - 1].text + char, text.style)
        elif start + width <= len(row):
            row[start : start + width] = [Segment(char, text.style), empty][:width]
            start += width
