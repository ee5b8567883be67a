"""A terminal's screen as a picture. Blocks are painted as rectangles, so they have no seams."""

from functools import cache

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT = 9, 18

_FOREGROUND, _BACKGROUND = "#d8d8d8", "#101010"
_ANSI_COLOURS = {
    "black": "#000000",
    "red": "#cd0000",
    "green": "#00cd00",
    "brown": "#cdcd00",
    "blue": "#0000ee",
    "magenta": "#cd00cd",
    "cyan": "#00cdcd",
    "white": "#e5e5e5",
    "brightblack": "#7f7f7f",
    "brightred": "#ff0000",
    "brightgreen": "#00ff00",
    "brightbrown": "#ffff00",
    "brightyellow": "#ffff00",
    "brightblue": "#5c5cff",
    "brightmagenta": "#ff00ff",
    "brightcyan": "#00ffff",
    "brightwhite": "#ffffff",
}
# The top and the bottom of each block, in eighths of a cell.
_BLOCKS = {"▀": (0, 4), **{block: (7 - place, 8) for place, block in enumerate("▁▂▃▄▅▆▇█")}}


def render(screen: pyte.Screen) -> Image.Image:
    """A picture of the emulated terminal's screen."""
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    for row in range(screen.lines):
        for column in range(screen.columns):
            image.paste(_cell(screen.buffer[row][column]), (column * CELL_WIDTH, row * CELL_HEIGHT))
    return image


@cache
def _cell(char: pyte.screens.Char) -> Image.Image:
    foreground, background = _colour(char.fg, _FOREGROUND), _colour(char.bg, _BACKGROUND)
    if char.reverse:
        foreground, background = background, foreground
    cell = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), background)
    draw = ImageDraw.Draw(cell)
    if char.data in _BLOCKS:
        top, bottom = (CELL_HEIGHT * eighths // 8 for eighths in _BLOCKS[char.data])
        draw.rectangle((0, top, CELL_WIDTH, bottom - 1), foreground)
    elif char.data == "░":
        return Image.blend(cell, Image.new("RGB", cell.size, foreground), 0.2)
    else:
        draw.text((0, 14), char.data, foreground, _font(char.bold), anchor="ls")
    if char.strikethrough:
        draw.line((0, 10, CELL_WIDTH, 10), foreground)
    if char.underscore:
        draw.line((0, 16, CELL_WIDTH, 16), foreground)
    return cell


def _colour(name: str, default: str) -> str:
    """A colour as `#rrggbb`, from the emulator's name for it or its six hex digits."""
    return default if name == "default" else _ANSI_COLOURS.get(name, f"#{name}")


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    """DejaVu Sans Mono, from wherever the system keeps its fonts."""
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 15)
