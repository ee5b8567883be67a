"""Real Firefox and WebKit, each driven by a few plain requests."""

import asyncio
import json
import os
import shutil
import signal
from contextlib import asynccontextmanager, closing, suppress
from http.client import HTTPConnection
from pathlib import Path

ENTER = "\ue007"
# Any ports will do, in a network namespace where nothing else listens.
MARIONETTE_PORT, WEBDRIVER_PORT = 2828, 4444

# No updates, telemetry, safe browsing, connectivity checks or other traffic of its own.
FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.blockedURIs.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "marionette.port": MARIONETTE_PORT,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


class RemoteBrowser:
    """A browser's tab. A subclass has `request`, and the kind of `pointer` that it can move."""

    async def open(self, url):
        await self.request("Navigate", url=url)

    async def reload(self):
        await self.request("Refresh")

    async def evaluate(self, expression):
        return await self.request("ExecuteScript", script=f"return {expression}", args=[])

    async def texts(self, selector):
        """The text of each element that matches and is drawn."""
        return await self.evaluate(
            f"[...document.querySelectorAll({json.dumps(selector)})]"
            ".filter(one => one.getClientRects().length).map(one => one.textContent)"
        )

    async def expect(self, selector, *texts):
        """Wait until the drawn elements that match have those texts."""
        deadline = asyncio.get_running_loop().time() + 20
        while (shown := await self.texts(selector)) != list(texts):
            assert asyncio.get_running_loop().time() < deadline, f"{selector} shows {shown}"
            await asyncio.sleep(0.05)

    async def type(self, text):
        strokes = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": strokes}
        await self.request("PerformActions", actions=[keyboard])

    async def swipe(self, selector, indexes):
        """Press on the first of those matches, move through the others, and let go."""
        centres = await self.evaluate(
            f"[...document.querySelectorAll({json.dumps(selector)})]"
            ".map(one => one.getBoundingClientRect()).map(({ x, y, width, height }) =>"
            " ({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }))"
        )
        first, *rest = [{"type": "pointerMove", **centres[index]} for index in indexes]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        pointer = {"type": "pointer", "id": "pointer", "parameters": {"pointerType": self.pointer}}
        await self.request(
            "PerformActions", actions=[{**pointer, "actions": [first, down, *rest, up]}]
        )


class Firefox(RemoteBrowser):
    """Speaks Marionette: WebDriver's commands, as JSON after its length and a colon."""

    pointer = "touch"

    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer

    async def request(self, command, **parameters):
        packet = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.writer.write(b"%d:%s" % (len(packet), packet))
        _, _, error, result = await asyncio.wait_for(self.read_packet(), 90)
        assert error is None, error
        return result.get("value", result) if result else None

    async def read_packet(self):
        length = int((await self.reader.readuntil(b":"))[:-1])
        return json.loads(await self.reader.readexactly(length))


class WebKit(RemoteBrowser):
    """Speaks WebDriver over HTTP."""

    pointer = "mouse"
    session = ""

    async def request(self, command, **parameters):
        path = {
            "NewSession": "",
            "Navigate": "/url",
            "Refresh": "/refresh",
            "ExecuteScript": "/execute/sync",
            "PerformActions": "/actions",
        }[command]
        return await asyncio.to_thread(self.post, f"/session{self.session}{path}", parameters)

    def post(self, path, parameters):
        with closing(HTTPConnection("127.0.0.1", WEBDRIVER_PORT, timeout=90)) as connection:
            connection.request("POST", path, json.dumps(parameters).encode())
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value


@asynccontextmanager
async def firefox(home):
    lines = (
        f'user_pref("{name}", {json.dumps(to)});\n' for name, to in FIREFOX_PREFERENCES.items()
    )
    (home / "user.js").write_text("".join(lines))
    async with running(home, "firefox-esr", "--headless", "--marionette", "--profile", home):
        reader, writer = await connection_to(MARIONETTE_PORT)
        with closing(writer):
            browser = Firefox(reader, writer)
            await browser.read_packet()
            session = await browser.request("NewSession")
            browser.version = session["capabilities"]["browserVersion"]
            yield browser


@asynccontextmanager
async def webkit(home):
    """WebKit on a virtual screen. Don't size its window: with no window manager, that hangs."""
    assert shutil.which("WebKitWebDriver"), "WebKitWebDriver is not installed"
    (binary,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    screen = ("xvfb-run", "--auto-servernum", "dbus-run-session", "--")
    async with running(home, *screen, "WebKitWebDriver", f"--port={WEBDRIVER_PORT}"):
        _, writer = await connection_to(WEBDRIVER_PORT)
        writer.close()
        browser = WebKit()
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        session = await browser.request("NewSession", capabilities={"alwaysMatch": options})
        browser.session = f"/{session['sessionId']}"
        browser.version = session["capabilities"]["browserVersion"]
        yield browser


@asynccontextmanager
async def running(home, *command):
    """Run a program with no proxy or other setting of ours, and end it with all that it started."""
    environment = {
        "HOME": str(home),
        "PATH": os.environ["PATH"],
        # Without this, Firefox ignores the preference that turns off its remote settings.
        "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",
    }
    process = await asyncio.create_subprocess_exec(
        *command, env=environment, start_new_session=True
    )
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


async def connection_to(port):
    """A reader and a writer, once a program that is starting listens on that port."""
    for _ in range(600):
        with suppress(ConnectionRefusedError):
            return await asyncio.open_connection("127.0.0.1", port)
        await asyncio.sleep(0.1)
    raise TimeoutError(f"nothing listens on port {port}")
