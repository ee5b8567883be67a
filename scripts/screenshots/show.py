"""The picture of the show: six moments of a real match on a watching host's terminal."""

import asyncio
import re
import time

from PIL import Image

from boggle_tui.live.guest import Guest
from scripts.screenshots.render import render
from scripts.terminal import GAME, Terminal

_HOST = ("host", "--watch", "--bind=127.0.0.1", "--port=0", "--rounds=1", "--time=20")
_BOARD = "PERS/LATG/SINE/TERS"
_WORDS = {
    "Émeu": "plate rate salt tin pear nest planets strain",
    "Badger": "plate rate sing late rain grain tiger",
    "Fox": "tin pear sit ten pet rat",
    "Owl": "salt nest star rest slate",
}
_GAP = 16
# The reveal's place among the six pictures.
_REVEAL = 3


def show(home: str) -> tuple[Image.Image, Image.Image]:
    """Play a match of one round on loopback, and return a sheet of its moments and the reveal."""
    command = [*GAME, *_HOST, f"--board={_BOARD}"]
    with Terminal(command, (120, 40), {"BOGGLE_TUI_HOME": home}) as host:
        pictures = asyncio.run(_play(host))
    width, height = (side // 2 + _GAP for side in pictures[0].size)
    sheet = Image.new("RGBA", (2 * width - _GAP, 3 * height - _GAP))
    for place, picture in enumerate(pictures):
        sheet.paste(picture.reduce(2), (place % 2 * width, place // 2 * height))
    return sheet, pictures[_REVEAL]


async def _play(host: Terminal) -> list[Image.Image]:
    async def after(seconds: float, text: str = "") -> Image.Image:
        """A picture of the screen, that many seconds after it shows the text."""
        await asyncio.to_thread(host.wait_for, text)
        end = time.monotonic() + seconds
        await asyncio.to_thread(host.wait_until, lambda: time.monotonic() > end)
        # Each frame ends by sending the cursor home.
        host.emulate(host.output.rfind(b"\x1b[1;1H"))
        return render(host.screen)

    await after(0.5, "Players")
    address = re.findall(r"http://\S+#\w+", host.text)[0]
    guests = {name: Guest() for name in _WORDS}
    for name, guest in guests.items():
        await guest.join(address, name)
    host.send("\r")
    await after(0.5, "Pause")
    for name, guest in guests.items():
        assert guest.turn
        guest.turn.submit(_WORDS[name].split())
    pictures = [await after(2), await after(10), await after(4.6, "Skip")]
    pictures += [await after(10), await after(3), await after(1.5, "New match?")]
    for guest in guests.values():
        await guest.close()
    return pictures
