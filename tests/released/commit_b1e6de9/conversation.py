"""Plays either side of a recorded conversation between a host and its guests.

A recording has one step to a line: a guest `connects`, `sends` or `hears` a message, or is `closed`
with a code; or the host `presses` keys. The room's code is CODE, and a seat's token is TOKEN.
"""

import json
import re
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import Queue
from threading import Event, Thread

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

HOST_OPTIONS = "--watch --bind 127.0.0.1 --port 0 --board HAHI/VWOS/EESE/TIPW --rounds 2 --time 600"
ADDRESS = re.compile(r"127\.0\.0\.1:(\d+)/#(\w{8})")
PERIODIC = ("tick", "roster")


def recorded_steps():
    lines = Path(__file__).with_name("conversation.jsonl").read_text("utf-8").splitlines()
    return list(map(json.loads, lines))


def next_message(terminal, link, while_waiting=lambda: None):
    """The link's next message. The terminal is read meanwhile, or its program would block."""
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        try:
            return json.loads(link.recv(timeout=0.02))
        except TimeoutError:
            terminal.read(0)
            while_waiting()
    raise TimeoutError(f"no message came, on this screen:\n{terminal.text}")


class RecordedGuests(ExitStack):
    """The guests' side, against the host that runs in a terminal."""

    def __init__(self, terminal):
        super().__init__()
        terminal.wait_until(lambda: ADDRESS.search(terminal.text))
        self._terminal = terminal
        self._port, self._code = ADDRESS.search(terminal.text).groups()
        self._links = {}
        self._tokens = {}

    def play(self, step):
        """The step as it went this time."""
        guest = step.get("guest")
        if "hears" in step:
            return step | {"hears": self._hear(guest, step["hears"])}
        if "closed" in step:
            return step | {"closed": self._close_code(guest)}
        if "presses" in step:
            self._terminal.send(step["presses"])
        elif "connects" in step:
            address = f"ws://127.0.0.1:{self._port}/{step['connects']}"
            self._links[guest] = self.enter_context(connect(address, proxy=None))
        else:
            text = json.dumps(step["sends"]).replace("CODE", self._code)
            self._links[guest].send(text.replace("TOKEN", self._tokens.get(guest, "")))
        return step

    def _hear(self, guest, expected):
        deadline = time.monotonic() + 10
        message = next_message(self._terminal, self._links[guest])
        while _is_in_between(message, expected) and time.monotonic() < deadline:
            message = next_message(self._terminal, self._links[guest])
        if token := message.get("token"):
            first = self._tokens.setdefault(guest, token)
            message["token"] = "TOKEN" if token == first else token
        return message

    def _close_code(self, guest):
        try:
            return self._hear(guest, {"type": None})
        except ConnectionClosed as closed:
            return closed.rcvd.code


def _is_in_between(message, expected):
    """Whether it is a tick or a roster that the clock put before the expected message."""
    fields = ("type", "counts", "names")
    differs = any(message.get(field) != expected.get(field) for field in fields)
    return message["type"] in PERIODIC and differs


@contextmanager
def listening():
    """A server on loopback: its port, and a queue of the links that guests open."""
    links, done = Queue(), Event()

    def hold(link):
        links.put(link)
        done.wait()

    with serve(hold, "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.socket.getsockname()[1], links
        finally:
            done.set()


class RecordedHost:
    """The host's side, against the guest that runs in a terminal, whose guesses it types."""

    def __init__(self, terminal, link):
        self._terminal = terminal
        self._link = link
        self._tick = None
        self._ticked = time.monotonic()

    def play(self, step):
        """The step as it went this time."""
        if "sends" in step:
            if step["sends"]["type"] == "guess":
                self.wait_for("Your words")
                self._terminal.send(step["sends"]["word"] + "\r")
            return step | {"sends": next_message(self._terminal, self._link, self._keep_ticking)}
        if "connects" in step:
            return step | {"connects": self._link.request.path.removeprefix("/")}
        if "closed" in step:
            self._link.close(step["closed"])
        else:
            self._link.send(json.dumps(message := step["hears"]))
            if "left" in message:
                self._tick = {"type": "tick", "left": message["left"], "counts": message["counts"]}
        return step

    def wait_for(self, text):
        self._terminal.wait_until(lambda: self._keep_ticking() or text in self._terminal.text)

    def _keep_ticking(self):
        # A guest hangs up on a silent host, which a busy machine would make of this one.
        if self._tick and time.monotonic() > self._ticked + 1:
            self._link.send(json.dumps(self._tick))
            self._ticked = time.monotonic()
