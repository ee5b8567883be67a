"""Real Chromium, as a phone with a touch screen or as a desktop, and what other browsers do."""

import shutil
from contextlib import asynccontextmanager

import pytest

from scripts.browser import FLAGS, chromium_path

UPRIGHT = {"width": 360, "height": 640}
LANDSCAPE = {"width": 640, "height": 360}
MONITOR = {"width": 1280, "height": 800}
# With no graphics card, an endless animation takes most of a core. The game has no Japanese, so
# these browsers get the room's language.
_USUAL = {"reduced_motion": "reduce", "locale": "ja"}
PHONE = {"viewport": UPRIGHT, "has_touch": True, "is_mobile": True, **_USUAL}
DESKTOP = {"viewport": MONITOR, **_USUAL}


async def launch(playwright):
    # The shell is the same engine without the browser's own windows, and takes less processor time.
    path = shutil.which("chromium-headless-shell") or chromium_path()
    if path is None:
        pytest.skip("the page's tests need Chromium on the PATH")
    return await playwright.chromium.launch(executable_path=path, args=FLAGS)


async def give_name(page, name):
    await page.fill("#name", name)
    await page.keyboard.press("Enter")


async def join(page, address, name):
    await page.goto(address)
    await give_name(page, name)
    await page.wait_for_selector("#lobby")


async def centres(page, cells):
    boxes = await page.eval_on_selector_all(
        ".die", "all => all.map(d => d.getBoundingClientRect())"
    )
    return [
        {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for box in map(boxes.__getitem__, cells)
    ]


async def swipe(page, cells):
    """Draw a finger over the dice, in leaps from one's middle to the next, and lift it."""
    touch = await page.context.new_cdp_session(page)
    for at, point in enumerate(await centres(page, cells)):
        event = {"type": "touchMove" if at else "touchStart", "touchPoints": [point]}
        await touch.send("Input.dispatchTouchEvent", event)
    await touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await touch.detach()


async def swipe_beside_a_thumb(page, thumb, cells):
    """Swipe with a second finger, while the first rests at that point."""
    touch, resting = await page.context.new_cdp_session(page), {**thumb, "id": 0}
    await touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [resting]})
    for at, point in enumerate(await centres(page, cells)):
        points = [resting, {**point, "id": 1}]
        event = {"type": "touchMove" if at else "touchStart", "touchPoints": points}
        await touch.send("Input.dispatchTouchEvent", event)
    await touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await touch.detach()


async def lit(page):
    """The cells of the lit path, in order."""
    steps = await page.eval_on_selector_all(".die", "all => all.map(die => die.dataset.step)")
    return sorted((cell for cell, step in enumerate(steps) if step), key=lambda c: int(steps[c]))


async def out_of_view(page, selector):
    """The elements that are not drawn, or not wholly in the visual viewport."""
    return await page.eval_on_selector_all(
        selector,
        """all => all.filter(one => {
            const box = one.getBoundingClientRect(), { offsetTop, height, width } = visualViewport;
            return !box.width || box.left < 0 || box.right > width
                || box.top < offsetTop || box.bottom > offsetTop + height;
        }).map(one => one.id || one.className)""",
    )


async def die_width(page):
    return (await page.locator(".die").first.bounding_box())["width"]


async def resize(page, size):
    """Set the window's size, and wait until the page has followed."""
    await page.set_viewport_size(size)
    await page.wait_for_function(
        "height => document.body.offsetHeight === height", arg=size["height"]
    )


async def set_visual_viewport(page, **values):
    """Change only what is in view, as an iPhone's keyboard or a pinch does."""
    await page.evaluate(
        """values => {
            for (const [name, value] of Object.entries(values))
                Object.defineProperty(visualViewport, name, { value, configurable: true });
            visualViewport.dispatchEvent(new Event("resize"));
        }""",
        values,
    )


async def wake(page):
    """Tell the page that it is in view again, as a phone does when it is unlocked."""
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


async def record_sockets(page):
    """List each new socket in `sockets`, and its state at each `close` in `closedWhile`.

    While the page's `socketPath` is set, its sockets go to that path of the host instead.
    """
    await page.evaluate(
        """() => {
            Object.assign(window, { sockets: [], closedWhile: [], socketPath: "" });
            window.WebSocket = class extends WebSocket {
                constructor(url) { super(new URL(socketPath, url)); sockets.push(this); }
                close() { closedWhile.push(this.readyState); super.close(); }
            };
        }"""
    )


@asynccontextmanager
async def devtools(page, command, **parameters):
    """Keep a DevTools setting in force for the length of the block."""
    session = await page.context.new_cdp_session(page)
    await session.send("Page.enable")
    await session.send(command, parameters)
    try:
        yield
    finally:
        await session.detach()
