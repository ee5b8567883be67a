from itertools import combinations
from math import dist
from operator import mul, sub
from string import ascii_lowercase
from unicodedata import normalize

import pytest
from rich.cells import cell_len

from boggle_tui.engine import Tray, parse_board
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import label
from boggle_tui.language.catalogue import codes, language
from boggle_tui.ui.tray import sizes
from boggle_tui.ui.tray.glyphs import glyph
from boggle_tui.ui.tray.painter import Picture, paint
from boggle_tui.ui.tray.palettes import FULL_COLOUR, NO_COLOUR

FACES = [*ascii_lowercase.replace("q", ""), "qu", "an", "er", "he", "in", "th"]
ACCENTED = "ñçåäö"
SIZES = sizes.TEXT_SIZES + sizes.LETTER_SIZES


def text(tile):
    return ["".join(segment.text for segment in row) for row in tile]


@pytest.mark.parametrize("size", sizes.LETTER_SIZES)
def test_every_shipped_face_has_a_large_letter_of_its_own(size):
    glyphs = [glyph(face, size) for face in (*FACES, "q", *ACCENTED * (size.height >= 9))]
    assert all(len({len(row) for row in rows}) == 1 for rows in glyphs)
    assert all(one != other for one, other in combinations(glyphs, 2))


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("size", sizes.LETTER_SIZES[1:])
def test_every_letter_of_every_language_has_a_large_letter_of_its_own(size, code):
    alphabet = language(code).alphabet
    letters = alphabet.own_letters + ascii_lowercase * alphabet.is_latin
    glyphs = [glyph(label(letter, alphabet), size) for letter in letters]
    assert all(glyphs)
    assert len(set(glyphs)) == len(letters)


@pytest.mark.parametrize("size", SIZES)
def test_the_turkish_i_has_its_dot(size):
    picture, turkish = Picture(Tray(("i", "ı"), 2)), Alphabet().with_faces("ı")
    dotted, dotless = paint(picture, size, NO_COLOUR, turkish)
    assert dotted != dotless
    assert dotless == paint(picture, size, NO_COLOUR)[0]


@pytest.mark.parametrize("size", SIZES)
def test_tiles_keep_their_shape_whatever_is_on_them(size):
    tray = Tray((*FACES, "#", "ñ", "漢", "ll", "ж"), 6)
    snake = (0, 1, 8, 13, 12, 6, 7, 2, 3, 10, 17, 23, 29, 35, 34, 33, 32, 31, 30, 25)
    for tile in paint(Picture(tray, snake, lit=(4,), marked=(5,)), size, FULL_COLOUR):
        assert list(map(cell_len, text(tile))) == [size.columns] * size.rows


@pytest.mark.parametrize("size", [size for size in SIZES if size.width >= 5])
def test_a_long_path_that_doubles_back_is_numbered_in_order_without_colour(size):
    path = (0, 5, 1, 4, 8, 13, 12, 9, 10, 15, 14, 11)
    tiles = paint(Picture(parse_board("ABCD/EFGH/IJKL/MNOP"), path), size, NO_COLOUR)
    numbers = ["".join(filter(str.isdigit, "".join(text(tiles[cell])))) for cell in path]
    assert [normalize("NFKC", number) for number in numbers] == [
        str(number) for number in range(1, 13)
    ]


@pytest.mark.parametrize("size", [size for size in SIZES if size.rows > 1])
def test_a_link_joins_the_two_dice_and_strays_nowhere(size):
    tray = parse_board("ABC/DEF/GHI")
    for cell in tray.neighbours[4]:
        # Marked dice keep the link's orange to the link.
        link = pixels_of("#ff8c42", Picture(tray, (4, cell), marked=(4, cell)), size)
        start, end = (centre(die, size) for die in (4, cell))
        along = [sum(map(mul, map(sub, spot, start), map(sub, end, start))) for spot in link]
        assert min(along) - 1e-9 <= dist(start, end) ** 2 / 2 <= max(along) + 1e-9
        assert all(dist(start, spot) + dist(spot, end) < dist(start, end) + 2 for spot in link)


def centre(cell, size):
    row, column = divmod(cell, 3)
    x, y = column * size.columns + size.left, 2 * row * size.rows + size.top
    return x + (size.width - 1) / 2, y + (size.height - 1) / 2


def pixels_of(colour, picture, size):
    found = []
    for cell, tile in enumerate(paint(picture, size, FULL_COLOUR)):
        left, top = cell % 3 * size.columns, cell // 3 * size.rows
        for y, row in enumerate(tile, top):
            chars = [(char, segment.style) for segment in row for char in segment.text]
            for x, (char, style) in enumerate(chars, left):
                halves = (style.bgcolor, style.color if char == "▄" else style.bgcolor)
                found += [(x, 2 * y + at) for at, half in enumerate(halves) if half.name == colour]
    return found


def test_a_face_with_no_large_letter_is_text():
    (tile,) = paint(Picture(Tray(("ω",), 1)), sizes.LETTER_SIZES[1], FULL_COLOUR)
    assert "Ω" in "".join(text(tile))


@pytest.mark.parametrize("size", SIZES)
def test_an_accented_letter_is_drawn_in_seven_pixels_or_more_or_else_is_text(size):
    tiles = paint(Picture(Tray(tuple(ACCENTED), 5)), size, FULL_COLOUR)
    for face, tile in zip(ACCENTED, tiles, strict=True):
        if rows := glyph(face, size):
            assert 7 <= len(rows) <= size.height - 2
        else:
            assert face.upper() in "".join(text(tile))


def test_without_colour_a_path_adds_no_stroke_to_a_large_letter():
    tray, size = parse_board("LA/TE"), sizes.LETTER_SIZES[1]
    linked = paint(Picture(tray, (0, 1, 2)), size, NO_COLOUR)
    apart = paint(Picture(tray, lit=(0, 1, 2)), size, NO_COLOUR)
    assert [tile[1:] for tile in linked] == [tile[1:] for tile in apart]
