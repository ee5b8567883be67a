"""Dice at any place and in mid-roll, painted in as few bytes as a terminal allows."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Offset, Size

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import label
from boggle_tui.ui.screens.shaking.choreography import Frame
from boggle_tui.ui.tray.glyphs import glyph
from boggle_tui.ui.tray.painter import die_pixels, write_over
from boggle_tui.ui.tray.palettes import Ink, Palette, two_pixels
from boggle_tui.ui.tray.sizes import DieSize

TABLE = len(Ink)
"""The ink of whatever lies under the tray, which shows when it jolts."""

_ROLL_STEPS = 8
_WIDEST_GAP = 6


class Line(NamedTuple):
    """One row of the terminal: two rows of inks, and any letters that are text."""

    upper: bytes
    lower: bytes
    texts: tuple[tuple[int, str, Ink], ...]


def draw(frame: Frame, room: Size, origin: Offset, size: DieSize, alphabet: Alphabet) -> list[Line]:
    """The frame as pixels, for a widget of size `room` whose dice start at `origin`."""
    width, height = room.width, 2 * room.height
    # A letter that is text can move only by whole rows, of two pixels.
    grain = 1 if size.letter else 2
    across = round(frame.jolt[0] * max(size.columns // 5, 1))
    down = grain * round(frame.jolt[1] * max(size.rows // 3, 1) / grain)
    table = bytes([TABLE]) * width
    tray = (table + bytes([Ink.TRAY]) * width + table)[width - across : 2 * width - across]
    rows = [bytearray(tray if 0 <= y - down < height else table) for y in range(height)]
    texts: dict[int, list[tuple[int, str, Ink]]] = {}
    for face, row, column, roll, leaving, lit in frame.poses:
        face, leaving = _label(face, alphabet), _label(leaving, alphabet)
        left = origin.x + across + round(column * size.columns)
        top = 2 * origin.y + down + grain * round(row * 2 * size.rows / grain)
        ink = Ink.LIT if lit and size.letter else Ink.DIE
        for y, x, inks in _sprite(size, face, leaving, round(roll * _ROLL_STEPS), ink):
            if 0 <= top + y < height and 0 <= left + x < width:
                rows[top + y][left + x : left + x + len(inks)] = inks
        if face and _is_text(face, size):
            text = face if roll > 0.5 else leaving or face
            x = left + size.left + (size.width - cell_len(text) + 1) // 2
            texts.setdefault((top + size.top + size.height // 2) // 2, []).append((x, text, ink))
    return [
        Line(bytes(rows[2 * y][:width]), bytes(rows[2 * y + 1][:width]), tuple(texts.get(y, ())))
        for y in range(room.height)
    ]


def changed_spans(old: Line, new: Line) -> Iterator[range]:
    """The columns to repaint. A short unchanged gap is cheaper to paint than to jump."""
    if old.texts != new.texts:
        yield from (range(x, x + cell_len(text)) for x, text, _ in {*old.texts} ^ {*new.texts})
    pixels = zip(old.upper, new.upper, old.lower, new.lower, strict=True)
    changed = [x for x, (a, b, c, d) in enumerate(pixels) if a != b or c != d]
    if changed:
        jumps = [(left, right) for left, right in pairwise(changed) if right - left > _WIDEST_GAP]
        firsts = [changed[0], *(right for _, right in jumps)]
        lasts = [*(left for left, _ in jumps), changed[-1]]
        yield from (range(first, last + 1) for first, last in zip(firsts, lasts, strict=True))


def segments(line: Line, palette: Palette) -> list[Segment]:
    """The line as Rich segments, in the palette's colours."""
    runs = list(_two_colour_runs(line, palette))
    if not line.texts:
        return runs
    cells = [Segment(char, run.style) for run in runs for char in run.text]
    for x, text, ink in line.texts:
        write_over(cells, max(x, 0), Segment(text, palette.text(Ink.LETTER, ink)))
    return list(Segment.simplify(cells))


def _two_colour_runs(line: Line, palette: Palette) -> Iterator[Segment]:
    """The line as the fewest runs of one style each, as a change of colour costs 40 bytes."""
    start = 0
    for ink, cells in groupby(line.upper):
        end = start + len(list(cells))
        yield from _runs_under(ink, line.lower[start:end], palette.colours)
        start = end


@lru_cache(maxsize=4096)
def _runs_under(upper: int, lower: bytes, colours: Sequence[str]) -> list[Segment]:
    """The runs for cells that share their upper ink. A space takes any run's foreground."""
    runs: list[Segment] = []
    for ink, cells in groupby(lower):
        cell = two_pixels(colours[upper], colours[ink])
        text = cell.text * len(list(cells))
        if runs and (text.isspace() or runs[-1].style == cell.style):
            runs[-1] = Segment(runs[-1].text + text, runs[-1].style)
        elif runs and runs[-1].text.isspace():
            runs[-1] = Segment(runs[-1].text + text, cell.style)
        else:
            runs.append(Segment(text, cell.style))
    return runs


_label = lru_cache(maxsize=256)(label)


@lru_cache(maxsize=256)
def _is_text(face: str, size: DieSize) -> bool:
    return glyph(face, size) is None


@lru_cache(maxsize=1024)
def _sprite(
    size: DieSize, face: str, leaving: str, roll: int, ink: Ink
) -> list[tuple[int, int, bytes]]:
    """A die's pixels, as (y, x, inks) for each row. A rolling one shows parts of two faces."""
    front = die_pixels(size, face, ink)
    last = die_pixels(size, leaving, ink)
    left, right = min(x for x, _ in front), max(x for x, _ in front) + 1
    edge = left + round((right - left) * roll / _ROLL_STEPS)

    def ink_at(x: int, y: int) -> Ink:
        if x < edge:
            return front.get((x + (right - edge) // 2, y), ink)
        return last.get((x - (edge - left) // 2, y), ink) if leaving and x > edge else Ink.SHADOW

    spots = groupby(sorted((y, x) for x, y in front), key=lambda spot: spot[0])
    rows = [(y, [x for _, x in row]) for y, row in spots]
    return [(y, xs[0], bytes(ink_at(x, y) for x in xs)) for y, xs in rows]
