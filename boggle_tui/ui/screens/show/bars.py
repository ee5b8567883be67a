"""Standings as bars: the leaders in large letters, and everybody else in a list below them."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from statistics import median_high
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from boggle_tui.text.names import player_name
from boggle_tui.text.translation import _
from boggle_tui.ui.screens.show.lettering import (
    SMALLEST,
    largest_lettering,
    name_to_fit,
    shared_height,
)
from boggle_tui.ui.screens.show.pixels import GROUND, LEFT, QUIET, RIGHT, TRACK, WHITE, PixelGrid

LEAST_LARGE_WIDTH = 50
"""In an area narrower than this, the bars are a list in ordinary text."""

_MOST_ALL_LARGE = 6
_LEADERS_OF_A_CROWD = 4
# The pitch is the distance from one player's row to the next.
_LEAST_PITCH = 9
_LEAST_TWO_LINE_PITCH = 19
_LEAST_COLUMN = 14
_GAP = 4
_SHARE_OF_THE_WAY = 0.35


class Bar(NamedTuple):
    """One player's row."""

    name: str
    colour: str
    points: int
    length: float
    """The part of the full width that is filled."""
    slot: float
    """The row, from 0. It lies between two while one player overtakes another."""
    lost: float = 0
    """The part beyond `length` that was struck out."""
    done: bool = False
    note: str = ""
    hidden: bool = False
    """Whether only the empty track shows, as the player has yet to be revealed."""


def bars_of(
    points: Mapping[str, int], colour_of: Callable[[str], str], least_full: int = 1
) -> list[Bar]:
    """A bar for each of the names, which come with their points and best first.

    A full bar stands for the most points that anybody has, and for no fewer than `least_full`.
    """
    full = max([least_full, *points.values()])
    return [
        Bar(player_name(name), colour_of(name), total, total / full, slot)
        for slot, (name, total) in enumerate(points.items())
    ]


def leader_count(players: int) -> int:
    """How many of that many players get large letters."""
    return players if players <= _MOST_ALL_LARGE else _LEADERS_OF_A_CROWD


def moved_toward(shown: Sequence[Bar], goal: Sequence[Bar]) -> list[Bar]:
    """The bars of `goal`, with lengths and slots that are one step on from those `shown`."""

    def step(start: float, end: float, near: float) -> float:
        return end if abs(end - start) < near else start + (end - start) * _SHARE_OF_THE_WAY

    before = {bar.name: bar for bar in shown}
    moved = []
    for bar in goal:
        old = before.get(bar.name, bar)
        length, slot = step(old.length, bar.length, 0.02), step(old.slot, bar.slot, 0.1)
        moved.append(bar._replace(length=length, slot=slot))
    return moved


def draw_bars(grid: PixelGrid, area: Region, bars: Sequence[Bar]) -> None:
    """Draw the bars, which come best first. An area too small for large letters gets a list."""
    count = leader_count(len(bars))
    leaders, others = bars[:count], bars[count:]
    list_rows = ceil(len(others) / max(area.width // _LEAST_COLUMN, 1))
    top, bottom = area.split_horizontal(area.height - min(2 * list_rows, area.height // 4 + 1))
    pitch = min(top.height // max(count, 1), area.width // 2)
    if not bars or pitch < _LEAST_PITCH or area.width < LEAST_LARGE_WIDTH:
        draw_list(grid, area, bars)
        return
    height, score_width = _shared_size(leaders, area.width, pitch)
    for bar in reversed(leaders):
        row = Region(area.x, top.y + round(min(bar.slot, count - 1) * pitch), area.width, pitch)
        if pitch >= _LEAST_TWO_LINE_PITCH and height <= pitch // 3:
            _draw_on_two_lines(grid, row, bar, leaders)
        else:
            _draw_on_one_line(grid, row, bar, height, score_width)
    draw_list(grid, bottom, others)


def draw_list(grid: PixelGrid, area: Region, bars: Sequence[Bar]) -> None:
    """List the bars in ordinary text, in as many columns as they need and the area allows."""
    top = area.y + area.y % 2
    rows = (area.bottom - top) // 2
    if not bars or rows < 1:
        return
    columns = min(ceil(len(bars) / rows), max(area.width // _LEAST_COLUMN, 1))
    width, places = area.width // columns, rows * columns
    shown = bars if len(bars) <= places else bars[: places - 1]
    spacing = 4 if 2 * len(bars) <= rows else 2
    # Room is kept for three digits, so that the bars stay put while the points climb.
    widest = (bar._replace(hidden=False, points=999) for bar in bars)
    text_width = max(cell_len(_row_text(bar, width)) for bar in widest) + 1
    for at, bar in enumerate(shown):
        column, row = divmod(at, rows)
        cell = Region(area.x + column * width, top + row * spacing, width - 1, 2)
        grid.label(_row_text(bar, cell.width), cell, QUIET if bar.hidden else bar.colour, LEFT)
        if columns == 1 and text_width < width:
            draw_track(grid, cell.split_vertical(text_width)[1], bar)
    if len(shown) < len(bars):
        last = Region(area.x + (columns - 1) * width, top + 2 * (rows - 1), width, 2)
        # Translators: the players who are not listed. 14 characters fit.
        more = _("and {count} more", count=len(bars) - len(shown))
        grid.label(more, last, QUIET, LEFT)


def draw_name(grid: PixelGrid, name: str, area: Region, colour: str, align: float) -> Region:
    """Draw a name in large letters or, in a script that has none, on a plate of its colour.

    Returns the part of the area that it takes.
    """
    if area.height < SMALLEST:
        return grid.label(name, area, colour, align)
    fitted = name_to_fit(name, area.width)
    if largest_lettering(fitted, area.width, area.height):
        return grid.write(fitted, area, colour, align)
    text = grid.label(name, area.shrink((0, 2, 0, 2)), GROUND, align)
    plate = text.grow((2, 2, 2, 2))
    grid.fill(plate, colour)
    return plate


def _row_text(bar: Bar, width: int) -> str:
    """A row such as `Ann: 12 ✓`. To fit the width, the name is cut and not the points."""
    ending = " ".join(filter(None, (f": {bar.points}", "✓" if bar.done else "", bar.note)))
    room = max(width - cell_len(ending), 1)
    name = bar.name if cell_len(bar.name) <= room else set_cell_size(bar.name, room - 1) + "…"
    return "?" if bar.hidden else name + ending


def _widest_score(leaders: Sequence[Bar]) -> str:
    return "0" * max(2, *(len(str(bar.points)) for bar in leaders))


def _usual_height(lines: Sequence[str], width: int, most: int) -> int:
    """A height at which half of the lines fit, so that one long name does not shrink them all."""
    return median_high(shared_height([line], width, most) for line in lines)


def _shared_size(leaders: Sequence[Bar], width: int, pitch: int) -> tuple[int, int]:
    """The height of letters for names that share a line with a score, and a score's width."""
    score = _widest_score(leaders)
    lines = [f"{bar.name} {score}" for bar in leaders]
    for_all = shared_height(lines, width - 2, pitch * 3 // 5)
    height = max(for_all, _usual_height(lines, width - 2, pitch * 2 // 5))
    digits = largest_lettering(score, width, height)
    return height, digits.width if digits else 0


def _draw_on_one_line(
    grid: PixelGrid, row: Region, bar: Bar, height: int, score_width: int
) -> None:
    """Draw the name and the score above the bar, in letters of that height."""
    thickness = max(min(row.height - height - 4, height * 2 // 3), 2)
    line = Region(row.x, row.y + min(row.height - height - thickness - 1, 3), row.width, height)
    track = Region(row.x, line.bottom + 1, row.width, thickness)
    draw_track(grid, track, bar)
    if not bar.hidden:
        grid.write(str(bar.points), line, WHITE, RIGHT)
        _draw_player(grid, line._replace(width=row.width - score_width - _GAP), track, bar)


def _draw_on_two_lines(grid: PixelGrid, row: Region, bar: Bar, leaders: Sequence[Bar]) -> None:
    """Draw the name above the bar and the score."""
    height = _usual_height([it.name for it in leaders], row.width, row.height // 3 + 1)
    name = Region(row.x, row.y + 3, row.width, height)
    digits = largest_lettering(_widest_score(leaders), row.width // 3, row.height - height - 6)
    width, height = (digits.width, digits.height) if digits else (0, SMALLEST)
    line = Region(row.x, name.bottom + 2, row.width, height)
    track = line._replace(width=row.width - width - 2)
    draw_track(grid, track, bar)
    if not bar.hidden:
        grid.write(str(bar.points), line, WHITE, RIGHT)
        _draw_player(grid, name, track, bar)


def _draw_player(grid: PixelGrid, line: Region, track: Region, bar: Bar) -> None:
    """Draw the name and any tick on the line, and any note at the end of the track."""
    tick = line.height + 2 if bar.done else 0
    name = draw_name(grid, bar.name, line.shrink((0, tick, 0, 0)), bar.colour, LEFT)
    if bar.done:
        grid.write("✓", Region(name.right + 2, line.y, line.height, line.height), WHITE)
    grid.label(bar.note, track._replace(y=track.y + track.y % 2, height=2), WHITE, RIGHT)


def draw_track(grid: PixelGrid, track: Region, bar: Bar) -> None:
    """Draw the track, filled as far as the bar's length, and striped for the part that it lost."""
    kept, whole = (ceil(track.width * part) for part in (bar.length, bar.length + bar.lost))
    grid.fill(track, TRACK)
    grid.fill(track._replace(width=min(kept, track.width)), bar.colour)
    for x in range(kept + 1, min(whole, track.width), 2):
        grid.fill(Region(track.x + x, track.y, 1, track.height), QUIET)
