"""What is drawn beside the tray and below it."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from boggle_tui.ui.screens.show.bars import LEAST_LARGE_WIDTH, Bar, draw_bars, draw_name
from boggle_tui.ui.screens.show.lettering import (
    SMALLEST,
    largest_lettering,
    name_to_fit,
    shared_height,
)
from boggle_tui.ui.screens.show.pixels import (
    CENTRE,
    GOLD,
    GROUND,
    LEFT,
    QUIET,
    RED,
    RIGHT,
    TRACK,
    WHITE,
    PixelGrid,
)

NAME = "{name}"
"""Where the name goes in a `Phrase.sentence`."""

_LATEST_FINDS = 3
_TEXT_HEIGHT = 2
_ACCENT_HEIGHT = 3
_NARROW_LETTER_WIDTH = 4
_PLATE_MARGINS = 4


class Phrase(NamedTuple):
    """A short line in large letters."""

    text: str
    colour: str = WHITE
    struck: bool = False
    is_name: bool = False
    sentence: str = NAME
    """The words around a name, such as `{name} wins`. They stay whole if it must be shortened."""

    @property
    def whole(self) -> str:
        return self.sentence.replace(NAME, self.text)


class Find(NamedTuple):
    """A word of the team's list, with the name and the colour of whoever found it."""

    word: str
    name: str
    colour: str


def lines_of(text: str, colour: str = WHITE) -> list[Phrase]:
    """A phrase for each line of the text."""
    return [Phrase(line, colour) for line in text.splitlines()]


def draw_phrases(grid: PixelGrid, area: Region, phrases: Sequence[Phrase], rows: int = 0) -> None:
    """Draw the phrases one below the other: in the middle, or in the first of that many `rows`."""
    pitch = area.height // max(len(phrases), rows, 1)
    # What is left of each row is for accents.
    room = max(pitch - max(pitch // 4, _ACCENT_HEIGHT), min(pitch - 1, SMALLEST))
    height = shared_height([it.whole for it in phrases], area.width, room)
    is_large = height >= SMALLEST
    height = height if is_large else _TEXT_HEIGHT
    top = area.y
    if not rows:
        pitch = min(pitch, 2 * height if is_large else height)
        top += (area.height - pitch * len(phrases)) // 2
    for row, phrase in enumerate(phrases):
        line = Region(area.x, top + row * pitch + (pitch - height + 1) // 2, area.width, height)
        _draw_phrase(grid, line, phrase)


def caption(grid: PixelGrid, phrases: Sequence[Phrase], plate: str = "") -> None:
    """Fill the grid with the phrases, dark on a `plate` of that colour if there is one."""
    area = grid.area.shrink((0, 1, 0, 1))
    if len(phrases) == 1:
        phrases = _wrapped(phrases[0], area)
    if plate:
        grid.fill(grid.area, plate)
        phrases = [it._replace(colour=GROUND, is_name=False) for it in phrases]
    draw_phrases(grid, area, phrases)


def big_number(grid: PixelGrid, number: int, plate: str = "") -> None:
    """Fill the grid with a number of seconds, dark on a `plate` of that colour if there is one."""
    grid.fill(grid.area, plate or GROUND)
    grid.write(str(number), grid.area.shrink((3, 3, 3, 3)), GROUND if plate else GOLD)


def standings(grid: PixelGrid, heading: Phrase, bars: Sequence[Bar], note: str = "") -> None:
    """Fill the grid with the heading, any note under it, and the bars."""
    area = _draw_heading(grid, heading, note)
    # Large bars bring a margin of their own, but a list would touch the note.
    gap = _TEXT_HEIGHT if area.width < LEAST_LARGE_WIDTH else 0
    draw_bars(grid, area.shrink((gap, 0, 0, 0)), bars)


def word_list(grid: PixelGrid, heading: Phrase, words: Sequence[Phrase], rows: int) -> None:
    """Fill the grid with the heading and the words, in a list that has space for `rows` of them."""
    draw_phrases(grid, _draw_heading(grid, heading), words, rows)


def team(grid: PixelGrid, heading: Phrase, progress: Bar, goal: str, finds: Sequence[Find]) -> None:
    """Draw the team's grade and points, its next `goal`, and its `finds`, the latest first."""
    area = _draw_heading(grid, heading)
    large = area.height // 5 > SMALLEST + 3
    top, rest = area.split_horizontal(area.height // 5 if large else 4)
    draw_bars(grid, top, [progress])
    line, rest = rest.split_horizontal(top.height * 3 // 4 if large else 2)
    grid.write(goal, line.shrink((1, 0, 1, 0)) if large else line, QUIET, LEFT)
    pitch = rest.height // _LATEST_FINDS if large else 2
    if large:
        grid.fill(Region(rest.x, rest.y + 1, rest.width, 1), TRACK)
    shown = finds[: rest.height // max(pitch, 2)]
    lines = [Region(rest.x, rest.y + row * pitch, rest.width, pitch) for row in range(len(shown))]
    if large:
        lines = [line.translate((0, 4)).shrink((0, 0, pitch // 2, 0)) for line in lines]
    _draw_finds(grid, lines, shown)


def _wrapped(phrase: Phrase, area: Region) -> list[Phrase]:
    """The phrase on two lines, if only that lets it have large letters, and otherwise as it is."""
    words = phrase.text.split()
    if phrase.is_name or largest_lettering(phrase.text, area.width, area.height):
        return [phrase]
    for cut in range(1, len(words)):
        lines = " ".join(words[:cut]), " ".join(words[cut:])
        if all(largest_lettering(line, area.width, area.height // 2 - 1) for line in lines):
            return [phrase._replace(text=line) for line in lines]
    return [phrase]


def _draw_finds(grid: PixelGrid, lines: Sequence[Region], finds: Sequence[Find]) -> None:
    """Draw each word with its finder's name, which is shortened alike on all of their lines."""
    spaces = [(it, _draw_word(grid, line, it)) for line, it in zip(lines, finds, strict=True)]
    for find, space in spaces:
        width = min(other.width for it, other in spaces if it.name == find.name)
        draw_name(grid, find.name, space.shrink((0, 0, 0, space.width - width)), find.colour, RIGHT)


def _draw_word(grid: PixelGrid, line: Region, find: Find) -> Region:
    """Draw the word of a find, and return the part of the line that is left for the name."""
    both = largest_lettering(f"{find.word} {find.name}", line.width - 3, line.height)
    line = line._replace(height=both.height if both else min(line.height, SMALLEST))
    word = grid.write(find.word, line._replace(width=line.width * 3 // 4), WHITE, LEFT)
    return line.split_vertical(word.width + 3)[1]


def _draw_heading(grid: PixelGrid, heading: Phrase, note: str = "") -> Region:
    """Draw the heading, with a note in ordinary text, and return the area that is left."""
    area = grid.area.shrink((0, 1, 0, 1))
    top, rest = area.split_horizontal(max(area.height // 9 * 2, 10))
    line = top.shrink((1, 0, 3 if note else 1, 0))
    _draw_phrase(grid, line, heading)
    grid.label(note, Region(top.x, top.bottom - 2, top.width, 2), QUIET)
    return rest


def _draw_phrase(grid: PixelGrid, line: Region, phrase: Phrase) -> None:
    """Draw the phrase as large as it fits. A name that doesn't is shortened, or put on a plate."""
    whole = phrase.whole
    opening, _name, ending = phrase.sentence.partition(NAME)
    room = line.width - _NARROW_LETTER_WIDTH * len(opening + ending)
    if (opening or ending) and not largest_lettering(whole, line.width, line.height):
        whole = opening + name_to_fit(phrase.text, room) + ending
    if not phrase.is_name or largest_lettering(whole, line.width, line.height):
        taken = grid.write(whole, line, phrase.colour)
        if phrase.struck:
            _strike(grid, taken)
    elif ending and not opening and line.height >= SMALLEST and room >= line.width // 2:
        name, rest = line.split_vertical(min(line.width * 3 // 5, room - 3))
        draw_name(grid, phrase.text, name, phrase.colour, RIGHT)
        grid.write(ending.strip(), rest.shrink((0, 0, 0, 3)), phrase.colour, LEFT)
    elif opening or ending:
        _draw_large_name_in_text(grid, line, phrase)
    else:
        draw_name(grid, whole, line, phrase.colour, CENTRE)


def _draw_large_name_in_text(grid: PixelGrid, line: Region, phrase: Phrase) -> None:
    """Draw the sentence around the name in ordinary text, and the name as large as it fits."""
    opening, _name, ending = phrase.sentence.partition(NAME)
    room = line.shrink((0, cell_len(ending), 0, cell_len(opening)))
    if line.height < SMALLEST or room.width < cell_len(phrase.text) + _PLATE_MARGINS:
        grid.label(phrase.whole, line, phrase.colour)
        return
    name = draw_name(grid, phrase.text, room, phrase.colour, CENTRE)
    grid.label(opening, line._replace(width=name.x - line.x), phrase.colour, RIGHT)
    grid.label(ending, line.split_vertical(name.right - line.x)[1], phrase.colour, LEFT)


def _strike(grid: PixelGrid, word: Region) -> None:
    thickness = max(word.height // 7, 1)
    middle = word.y + (word.height - thickness + 1) // 2
    grid.fill(Region(word.x - 3, middle, word.width + 6, thickness), RED)
