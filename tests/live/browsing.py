"""Real Chromium, as a phone with a touch screen or as a desktop."""

import pytest
from browser import FLAGS, chromium_path

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LANDSCAPE = {**PHONE, "viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


async def launch(playwright):
    path = chromium_path() or pytest.skip("the page's tests need Chromium on the PATH")
    return await playwright.chromium.launch(executable_path=path, args=FLAGS)


async def join(page, address, name):
    await page.goto(address)
    await page.fill("#name", name)
    await page.keyboard.press("Enter")
    await page.wait_for_selector("#join", state="hidden")


async def centres(page, cells):
    boxes = await page.eval_on_selector_all(
        ".die", "all => all.map(d => d.getBoundingClientRect())"
    )
    return [
        {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for box in map(boxes.__getitem__, cells)
    ]


async def swipe(page, cells, *, lift=True):
    """A finger that leaps from one die's middle to the next."""
    touch = await page.context.new_cdp_session(page)
    for at, point in enumerate(await centres(page, cells)):
        event = {"type": "touchMove" if at else "touchStart", "touchPoints": [point]}
        await touch.send("Input.dispatchTouchEvent", event)
    if lift:
        await touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


async def lit(page):
    steps = await page.eval_on_selector_all(".die", "all => all.map(die => die.dataset.step)")
    return sorted((cell for cell, step in enumerate(steps) if step), key=lambda c: int(steps[c]))
