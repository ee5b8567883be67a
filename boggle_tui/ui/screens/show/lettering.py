"""Any line of text in the dice's letters, as large as its room allows.

lettering.txt adds what no die has: digits, signs, Greek, Cyrillic, and narrow letters such as
`A:3`, which are five pixels high and about three wide.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from boggle_tui.language.catalogue import language
from boggle_tui.text.translation import screen_language
from boggle_tui.ui.tray.glyphs import DICE_LETTERS, Glyph, glyphs_in
from boggle_tui.ui.tray.painter import Pixel

SMALLEST = 5
"""The height of the smallest large letters, in pixels."""

_MORE_LETTERS = Path(__file__).with_suffix(".txt")
_NARROW = 3
_SHORTEST_CUT = 3

# Cyrillic and Greek letters whose capitals have the shape of one that is drawn already.
_LOOKALIKES = str.maketrans(
    "авекмнорстхіјѕαβεζηικμνορτυχγπφđð’ʼ", "abekmhopctxijsabezhikmnoptyxгпфdd''"
)
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "þ": "th"})
_ACCENTS: dict[str, Glyph] = {
    "\N{COMBINING GRAVE ACCENT}": ("#..", ".#."),
    "\N{COMBINING ACUTE ACCENT}": ("..#", ".#."),
    "\N{COMBINING CIRCUMFLEX ACCENT}": (".#.", "#.#"),
    "\N{COMBINING TILDE}": (".#.#", "#.#."),
    "\N{COMBINING MACRON}": ("###",),
    "\N{COMBINING BREVE}": ("#.#", "###"),
    "\N{COMBINING DOT ABOVE}": ("#",),
    "\N{COMBINING DIAERESIS}": ("#.#",),
    "\N{COMBINING RING ABOVE}": ("##", "##"),
    "\N{COMBINING DOUBLE ACUTE ACCENT}": ("#.#", "#.#"),
    "\N{COMBINING CARON}": ("#.#", ".#."),
}
_TAILS = "\N{COMBINING CEDILLA}\N{COMBINING OGONEK}\N{COMBINING COMMA BELOW}"


class Font(NamedTuple):
    """One set of drawings, and how many times it is enlarged."""

    drawings: int
    """Which set: the height of its letters, or `_NARROW`."""
    scale: int = 1

    @property
    def height(self) -> int:
        return max(self.drawings, SMALLEST) * self.scale


class Lettering(NamedTuple):
    """A line of large letters. Accents lie above its top, and cedillas below its height."""

    pixels: frozenset[Pixel]
    width: int
    height: int


_BOLD = sorted(
    (Font(drawings, scale) for drawings in (7, 9) for scale in range(1, 13)),
    key=lambda font: -font.height,
)
# The thin letters are enlarged only for an alphabet that has no bold ones.
_FONTS = (*_BOLD, Font(SMALLEST, 3), Font(SMALLEST, 2), Font(SMALLEST), Font(_NARROW))


def largest_lettering(text: str, width: int, height: int) -> Lettering | None:
    """The text in the largest capitals that fit, or None if none do or a letter has no drawing.

    A sign that has no drawing, such as an emoji, is left out. Small letters become capitals by the
    rule of the screens' language, so that a Turkish i keeps its dot.
    """
    return _largest(language(screen_language()).alphabet.upper(text), width, height)


@lru_cache(maxsize=256)
def _largest(text: str, width: int, height: int) -> Lettering | None:
    letters = _letters(text)
    for font in _FONTS:
        if font.height <= height and _can_draw(letters, font) and _width(letters, font) <= width:
            return Lettering(frozenset(_pixels(letters, font)), _width(letters, font), font.height)
    return None


def shared_height(lines: Iterable[str], width: int, most: int) -> int:
    """The greatest height up to `most` at which all the lines fit, or else the least there is.

    Lines that can't be drawn in large letters don't count.
    """
    fitting = (largest_lettering(line, width, most) for line in lines if _is_drawable(line))
    least = min(most, SMALLEST)
    return min((it.height if it else least for it in fitting), default=min(most, 2 * SMALLEST))


def name_to_fit(name: str, width: int) -> str:
    """The name, shortened if large letters need that. Its last word is kept as an initial."""
    first, *others = name.split() or [""]
    last = others[-1] if others else ""
    ending = f" {last if last.isdigit() else last[:1]}".rstrip()
    cuts = (f"{first[:length]}.{ending}" for length in range(len(first) - 1, _SHORTEST_CUT - 1, -1))
    forms = (name, first + ending, *cuts) if _is_drawable(name) else ()
    return next((it for it in forms if largest_lettering(it, width, SMALLEST)), name)


def _is_drawable(text: str) -> bool:
    return _can_draw(_letters(text), Font(SMALLEST))


def _can_draw(letters: list[str], font: Font) -> bool:
    return bool(letters) and all(_drawing(letter[0], font) for letter in letters)


def _letters(text: str) -> list[str]:
    """Each character of the text that is to be drawn, followed by its accents."""
    plain = unicodedata.normalize("NFKD", text.upper().casefold())
    plain = plain.translate(_LOOKALIKES).translate(_LIGATURES)
    kept = (
        char
        for char in plain
        if char.isalnum() or char in _ACCENTS or char in _TAILS or _drawing(char, Font(SMALLEST))
    )
    letters: list[str] = []
    for char in " ".join("".join(kept).split()):
        if letters and unicodedata.combining(char):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def _drawing(char: str, font: Font) -> Glyph | None:
    if char == " ":
        return ("." * (font.drawings // 2),)
    key = char, font.drawings
    drawing = glyphs_in(_MORE_LETTERS).get(key) or glyphs_in(DICE_LETTERS).get(key)
    return drawing or (_drawing(char, Font(SMALLEST)) if font.drawings == _NARROW else None)


def _width(letters: list[str], font: Font) -> int:
    drawings = filter(None, (_drawing(letter[0], font) for letter in letters))
    return (sum(len(drawing[0]) + 1 for drawing in drawings) - 1) * font.scale


def _pixels(letters: list[str], font: Font) -> Iterator[Pixel]:
    left, scale = 0, font.scale
    for letter in letters:
        char, accents = letter[0], letter[1:]
        drawing = _drawing(char, font) or ("",)
        width = len(drawing[0])
        for x, y in (*_inked(drawing, 0, 0), *_accent(accents, width, len(drawing))):
            across, down = (left + x) * scale, y * scale
            yield from product(range(across, across + scale), range(down, down + scale))
        left += width + 1


def _accent(accents: str, width: int, height: int) -> list[Pixel]:
    """The pixels of the first of the accents, on a letter of that size."""
    if not accents:
        return []
    drawing = _ACCENTS.get(accents[0], (".#", "##"))
    if height > SMALLEST:
        drawing = tuple(row.replace("#", "##") for row in drawing)
    top = height if accents[0] in _TAILS else -len(drawing) - 1
    return _inked(drawing, (width - len(drawing[0])) // 2, top)


def _inked(drawing: Glyph, left: int, top: int) -> list[Pixel]:
    """The pixels that have ink, with the drawing's top left corner at that place."""
    rows = enumerate(drawing, top)
    return [(x, y) for y, row in rows for x, pixel in enumerate(row, left) if pixel == "#"]
