"""The pictures that a round and a match end on."""

from collections.abc import Sequence
from math import ceil
from random import Random

from textual.geometry import Region

from boggle_tui.text.translation import N_, _
from boggle_tui.ui.screens.show.bars import (
    Bar,
    draw_bars,
    draw_list,
    draw_name,
    draw_track,
    leader_count,
)
from boggle_tui.ui.screens.show.lettering import SMALLEST
from boggle_tui.ui.screens.show.panels import NAME, Phrase, draw_phrases
from boggle_tui.ui.screens.show.pixels import CENTRE, GOLD, GROUND, QUIET, WHITE, PixelGrid

_STEPS = 3
_MOST_BARS_UNDER_A_TALL_TOP = 5
_LEAST_ROOMY_HEIGHT = 70
# Translators: on the steps of the podium. 4 characters fit.
_PLACE_NAMES = (N_("1st"), N_("2nd"), N_("3rd"))
_PIXELS_FOR_A_FLAKE = 70


def round_result(
    grid: PixelGrid, headlines: Sequence[Phrase], bars: Sequence[Bar], totals: Sequence[Bar]
) -> None:
    """Draw the headlines above the round's `bars`, and beside those any `totals` of the match."""
    ninths = 3 if len(headlines) > 1 and len(bars) <= _MOST_BARS_UNDER_A_TALL_TOP else 2
    top, rest = grid.area.shrink((0, 2, 0, 2)).split_horizontal(grid.area.height // 9 * ninths)
    for row, headline in enumerate(headlines):
        height = top.height // len(headlines)
        draw_phrases(grid, top._replace(y=row * height, height=height), [headline])
    if not totals:
        draw_bars(grid, rest.shrink((0, rest.width // 12, 0, rest.width // 12)), bars)
        return
    left, right = rest.split_vertical(rest.width // 2)
    sides = (
        (_("This round"), left.shrink((0, 2, 0, 0)), bars),
        (_("In all"), right.shrink((0, 0, 0, 2)), totals),
    )
    title_height = SMALLEST + 1 if grid.area.height >= _LEAST_ROOMY_HEIGHT else 2
    for title, side, rows in sides:
        line, below = side.split_horizontal(title_height)
        grid.write(title, line, QUIET)
        draw_bars(grid, below, rows)


def team_result(
    grid: PixelGrid,
    grade: Phrase,
    points: Sequence[Phrase],
    share: float,
    players: Sequence[Phrase],
) -> None:
    """Draw a team's grade, its points, its `share` of the board, and who was in it."""
    area = grid.area.shrink((2, 4, 2, 4))
    top, rest = area.split_horizontal(area.height // (2 + len(points)))
    draw_phrases(grid, top, [grade])
    line, rest = rest.split_horizontal(area.height * (1 + len(points)) // 10)
    draw_phrases(grid, line, points)
    track, rest = rest.split_horizontal(area.height // 8)
    draw_track(grid, track.shrink((1, 0, 3, 0)), Bar("", GOLD, 0, share, 0))
    is_a_crowd = leader_count(len(players)) < len(players)
    columns = min(len(players), 5 if is_a_crowd else 2)
    rows, width = ceil(len(players) / columns), rest.width // columns
    for column in range(columns):
        part = Region(rest.x + column * width, rest.y, width - 2, rest.height)
        draw_phrases(grid, part, players[column::columns], rows)


def podium(grid: PixelGrid, winner: Phrase, totals: Sequence[Bar], fallen: float) -> None:
    """Draw the first three of the match on steps, under confetti that has `fallen` from 0 to 1."""
    area = grid.area
    top, rest = area.split_horizontal(area.height // 9 * 2)
    others = totals[_STEPS:]
    all_large = 0 < len(others) <= _STEPS and area.height >= _LEAST_ROOMY_HEIGHT
    if all_large:
        list_rows = area.height // 14
    else:
        list_rows = min(ceil(len(others) / max(area.width // 20, 1)), area.height // 12)
    steps, bottom = rest.split_horizontal(rest.height - 2 * list_rows)
    _draw_confetti(grid, steps.bottom, [bar.colour for bar in totals], fallen)
    draw_phrases(grid, top.shrink((0, 2, 0, 2)), [winner])
    first = totals[:_STEPS]
    width = area.width // max(len(first), 2)
    left = (area.width - width * len(first)) // 2
    winner_in_the_middle = [*first[1:2], *first[:1], *first[2:]]
    for column, bar in enumerate(winner_in_the_middle):
        place = sum(other.points > bar.points for other in totals)
        room = Region(left + column * width + 1, steps.y, width - 2, steps.height)
        _draw_step(grid, room, bar, place)
    if all_large:
        _draw_side_by_side(grid, bottom, others)
    else:
        draw_list(grid, bottom, others)


def _draw_side_by_side(grid: PixelGrid, area: Region, bars: Sequence[Bar]) -> None:
    width = area.width // len(bars)
    for column, bar in enumerate(bars):
        part = Region(area.x + column * width + 1, area.y + 2, width - 2, area.height - 2)
        phrase = Phrase(bar.name, bar.colour, is_name=True, sentence=f"{NAME} {bar.points}")
        draw_phrases(grid, part, [phrase])


def _draw_step(grid: PixelGrid, room: Region, bar: Bar, place: int) -> None:
    """Draw a player on a step whose height shows their place, which counts from 0."""
    name_height = max(room.height // 6, SMALLEST)
    height = (room.height - name_height - 5) * (5 - place) // 5
    step = Region(room.x, room.bottom - height, room.width, height)
    name = Region(room.x, step.y - name_height - 2, room.width, name_height)
    draw_name(grid, bar.name, name, bar.colour, CENTRE)
    grid.fill(step, bar.colour)
    face = step.shrink((1, 2, 1, 2))._replace(height=min(height - 2, room.height * 2 // 5))
    lines = [Phrase(_(_PLACE_NAMES[place]), GROUND), Phrase(str(bar.points), GROUND)]
    draw_phrases(grid, face, lines)


def _draw_confetti(grid: PixelGrid, floor: int, colours: Sequence[str], fallen: float) -> None:
    """Draw the flakes that are in the air. When `fallen` is 1, all have reached the floor."""
    rng, width = Random(0), grid.area.width
    for _flake in range(width * floor // _PIXELS_FOR_A_FLAKE):
        x, colour = rng.randrange(width), rng.choice([*colours, GOLD, WHITE])
        start, speed = -rng.uniform(0, floor), rng.uniform(2.1, 3.5) * floor
        if (y := int(start + speed * fallen)) < floor:
            sway = y // 4 % 2
            grid.fill(Region(x + sway, y, 1, 1), colour)
