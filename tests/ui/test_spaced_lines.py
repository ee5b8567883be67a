"""Where lines are spaced, as in Terminal.app, a stripe of each cell's background shows above it."""

import sys
from ipaddress import ip_network

import pytest
import zxingcpp
from textual.geometry import Offset, Size

from boggle_tui.engine import parse_board
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.live.addresses import Interface
from boggle_tui.session.rooms import HostRoom
from boggle_tui.ui.screens.shaking import canvas
from boggle_tui.ui.screens.shaking.choreography import frames
from boggle_tui.ui.tray.painter import Picture, paint
from boggle_tui.ui.tray.palettes import FULL_COLOUR, NO_COLOUR, Palette
from boggle_tui.ui.tray.sizes import LETTER_SIZES
from tests.helpers import BOARD, make_game
from tests.ui.driving import playing

CELL_WIDTH, CELL_HEIGHT = 14, 28


def is_light(colour, default):
    return sum(colour.get_truecolor()) > 384 if colour and not colour.is_default else default


def photograph(widget, gap):
    """The widget's pixels in grey, on a dark terminal whose glyphs stop `gap` pixels short."""
    rows = []
    for y in range(widget.size.height):
        bands = [], [], []
        for text, style, _ in widget.render_line(y):
            ink, ground = is_light(style.color, True), is_light(style.bgcolor, False)
            ink, ground = (ground, ink) if style.reverse else (ink, ground)
            for char in text:
                shades = ground, ink if char in "▀█" else ground, ink if char in "▄█" else ground
                for band, light in zip(bands, shades, strict=True):
                    band += [255 * light] * CELL_WIDTH
        half = (CELL_HEIGHT - gap) // 2
        for band, height in zip(bands, (CELL_HEIGHT - 2 * half, half, half), strict=True):
            rows += [bytes(band)] * height
    return memoryview(b"".join(rows)).cast("B", (len(rows), len(rows[0])))


def scanned(seat, gap=0):
    picture = photograph(seat.app.screen.query_one("QrCode"), gap)
    return [code.text for code in zxingcpp.read_barcodes(picture, try_downscale=False)]


@pytest.mark.parametrize("no_colour", [False, True])
async def test_the_qr_code_scans_at_every_gap(monkeypatch, no_colour):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    async with playing(make_game(BOARD), room=HostRoom(True, "127.0.0.1", 0)) as seat:
        for gap in (0, 2, 4, 7):
            assert scanned(seat, gap) == [seat.app.navigator.room.session.host.address]


@pytest.mark.parametrize("palette", [FULL_COLOUR, NO_COLOUR])
def test_no_die_at_rest_or_in_a_shake_needs_a_block_that_reaches_the_top_of_its_cell(palette):
    size, steps = LETTER_SIZES[1], make_game(seed=1).session.shake()
    tiles = paint(Picture(parse_board(BOARD)), size, palette)
    lines = canvas.draw(
        next(frames(steps, steps[0].tray)), Size(48, 22), Offset(), size, Alphabet()
    )
    shaking = [canvas.segments(line, Palette((*palette.colours, ""))) for line in lines]
    for rows in (*tiles, shaking):
        assert {char for row in rows for segment in row for char in segment.text} == {" ", "▄"}


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
async def test_a_key_in_the_lobby_moves_the_code_to_the_next_address(monkeypatch):
    adapters = [Interface("en0", "127.0.0.2"), Interface("en1", "127.0.0.3")]
    monkeypatch.setattr("boggle_tui.live.addresses.interfaces", lambda: adapters)
    monkeypatch.setattr("boggle_tui.live.addresses._PRIVATE", [ip_network("127.0.0.0/8")])
    async with playing(make_game(BOARD), room=HostRoom(watch=True, port=0)) as seat:
        assert "Press A for another" in seat.text
        assert "//127.0.0.2:" in scanned(seat)[0]
        await seat.press("a")
        await seat.until(lambda: "//127.0.0.3:" in seat.text)
        assert "//127.0.0.3:" in scanned(seat)[0]
