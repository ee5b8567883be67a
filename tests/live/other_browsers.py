"""A round in Firefox and one in WebKit, over plain HTTP as on a home network.

`.ci/check-browsers` runs this file in the network that it needs. Its name keeps it out of a plain
`pytest`, so it never skips: a browser that is missing fails it.
"""

import socket

import pytest

from tests.live.rooms import enter, until
from tests.live.webdriver import ENTER, firefox, webkit

PLATE = [0, 4, 5, 6, 1]


@pytest.fixture(params=[firefox, webkit])
async def browser(request, tmp_path, capsys):
    interfaces = [name for _, name in socket.if_nameindex()]
    assert interfaces == ["lo"], "run this file through .ci/check-browsers"
    async with request.param(tmp_path) as browser:
        with capsys.disabled():
            print(f"\n{type(browser).__name__} {browser.version} ", end="")
        yield browser


async def test_a_round_in_an_insecure_context(browser, night):
    await night.open(tick=0.2)
    relay = await night.relay()
    bob = await night.guest("Bob")
    # Browsers trust 127.0.0.1 as they do HTTPS, but not another name for it.
    await browser.open(relay.address.replace("127.0.0.1", "boggle.test"))
    assert await browser.evaluate("isSecureContext") is False
    assert await browser.evaluate("'wakeLock' in navigator") is False

    await browser.expect("#submit", "Join")
    await browser.type(f"Ann{ENTER}")
    await browser.expect("#names li", "Bob", "Ann")
    await night.play(bob)
    await browser.expect("#clock", "3:00")

    await browser.swipe(".die", PLATE)
    await browser.expect("#verdict", "✓ plate+2")
    await browser.type("pe")
    await browser.expect(".die[data-step]", "P", "E")
    await browser.type(f"ar{ENTER}")
    await browser.expect("#found li", "pear1", "plate2")

    await browser.reload()
    await browser.expect("#found li", "pear1", "plate2")

    # The page closes a silent socket itself, which must not give up the seat.
    night.host.locked = True
    relay.silence_the_host()
    await browser.type("tin ")
    await browser.expect("#score", "4")

    relay.cut()
    await browser.expect("#notice", "Reconnecting… Your words are kept.")
    await browser.type("sing ")
    await until(lambda: not night.host.seats["Ann"])
    relay.mend()
    await browser.expect("#score", "5")

    await enter(bob, "pear")
    await night.finish(bob)
    await browser.expect("#headline", "You win the round!")
    await browser.expect("#own-place", "Your place: 1 of 2 · Round score: 4")
    await browser.swipe("#tabs button", [1])
    await browser.expect(".chip.shared", "pear0")
