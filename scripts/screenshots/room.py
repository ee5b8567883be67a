"""The picture of a game night: a real host's lobby, and a phone in the round that follows."""

import re
from contextlib import ExitStack
from io import BytesIO

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from boggle_tui.engine import parse_board, trace
from scripts.browser import FLAGS, chromium_path
from scripts.screenshots.render import render
from scripts.terminal import GAME, Terminal

_BOARD = "PERS/LATG/SINE/TERS"
# On loopback, though it gives out the kind of address that a home network has.
_ROOM = ("--bind=127.0.0.1", "--port=8044", "--public-url=http://192.168.1.20:8044")
_BEZEL, _GAP = 10, 24


def game_night(home: str) -> Image.Image:
    """Play a room on loopback, and return a picture of its lobby beside a phone in play."""

    def launch(*arguments: str) -> Terminal:
        terminal = Terminal([*GAME, *arguments], environment={"BOGGLE_TUI_HOME": home})
        stack.enter_context(terminal).wait_for("Players")
        return terminal

    with ExitStack() as stack:
        host = launch("host", *_ROOM, "--name=Red", "--rounds=3", f"--board={_BOARD}")
        host.settle()
        address = "http://127.0.0.1:8044/" + re.findall(r"#\w+", host.text)[0]
        guest = launch("join", address, "--name=Blue")
        page = _phone(stack, address, "Green")
        host.wait_for("Green")
        host.settle()
        host.emulate()
        lobby = render(host.screen)
        host.send("\r")
        for terminal, words in ((host, "tin rate salt "), (guest, "pear late nest sing ")):
            terminal.wait_for("ZZ ends")
            terminal.send(words)
        for word in ("sine", "plate", "strain", "ten"):
            _swipe(page, word)
            page.mouse.up()
        host.wait_until(lambda: page.inner_text("#clock") == "2:48")
        _swipe(page, "planet")
        page.wait_for_timeout(300)
        return _side_by_side(lobby, Image.open(BytesIO(page.screenshot())))


def _phone(stack: ExitStack, address: str, name: str) -> Page:
    """A browser page of a phone's size that has joined the room under that name."""
    chromium = stack.enter_context(sync_playwright()).chromium
    browser = chromium.launch(executable_path=chromium_path(), args=FLAGS)
    page = browser.new_page(
        viewport={"width": 360, "height": 640},
        is_mobile=True,
        locale="en",
        has_touch=True,
        device_scale_factor=2,
    )
    page.goto(address)
    page.fill("#name", name)
    page.keyboard.press("Enter")
    return page


def _swipe(page: Page, word: str) -> None:
    """Drag across the word's dice on the page, and leave the mouse button down."""
    for step, cell in enumerate(trace(parse_board(_BOARD), word) or ()):
        page.locator(".die").nth(cell).hover()
        if step == 0:
            page.mouse.down()


def _side_by_side(terminal: Image.Image, phone: Image.Image) -> Image.Image:
    height = terminal.height + 100
    phone.thumbnail((phone.width, height - 2 * _BEZEL), Image.Resampling.LANCZOS)
    left = terminal.width + _GAP
    both = Image.new("RGBA", (left + phone.width + 2 * _BEZEL, height))
    both.paste(terminal, (0, (height - terminal.height) // 2))
    ImageDraw.Draw(both).rounded_rectangle((left, 0, both.width - 1, height - 1), 22, "#3a3f48")
    both.paste(phone, (left + _BEZEL, _BEZEL))
    return both
