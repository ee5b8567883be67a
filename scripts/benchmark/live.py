"""A full room against a real host, and the same traffic against a bare echo server.

Each server has a process of its own, on loopback. They are loaded over the same seconds, so that a
busy spell falls on both.
"""

import asyncio
import json
import multiprocessing
import time
from collections.abc import Callable, Coroutine
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, serve

from boggle_tui.engine import parse_board
from boggle_tui.language.english import ENGLISH
from boggle_tui.live.addresses import LOOPBACK, Invitation, read_invitation
from boggle_tui.live.host import Host
from boggle_tui.live.protocol import REVISION, VERSION, Guess, Hello, encode
from boggle_tui.play.clock import Clock
from boggle_tui.play.modes import Rules
from boggle_tui.play.round import Round
from boggle_tui.play.vocabulary import Vocabulary
from boggle_tui.store.room_files import new_room_file

GUESTS = 300
SECONDS = 20
TRAY = parse_board("PERS/LATG/SINE/TERS")

ServerMain = Callable[[Connection], Coroutine[None, None, None]]


class Load(NamedTuple):
    """What was measured of one server under load."""

    p95_wait: float
    """The 95th percentile of the seconds that an answer takes."""
    guesses: int = 0
    lost: int = 0
    cpu: float = 0
    """The server's seconds of processor time."""
    results_bytes: int = 0
    """The size of the largest results message."""


async def _host(pipe: Connection) -> None:
    with TemporaryDirectory() as folder:
        host = Host(ENGLISH, bind=LOOPBACK, port=0, file=new_room_file(Path(folder)))
        await _host_a_round(pipe, host)


async def _host_a_round(pipe: Connection, host: Host) -> None:
    """Host one round, and send down the pipe the processor time used and the guesses kept."""
    rules, answers = Rules("classic", SECONDS), Vocabulary().answers(TRAY, 3)
    await host.start()
    pipe.send(host.address)
    await asyncio.to_thread(pipe.recv)
    host.start_round(Round(TRAY, rules, answers, Clock(time.monotonic), id="crowd"))
    while host.phase == "countdown":
        await asyncio.sleep(0.1)
    cpu = time.process_time()
    while (round := host.results()) is None:
        await asyncio.sleep(0.1)
    pipe.send((time.process_time() - cpu, sum(len(player.guesses) for player in round.players)))
    await host.close()


async def _echo(pipe: Connection) -> None:
    """Echo every message. The pipe says when to start counting time, to report it, and to stop."""

    async def answer(connection: ServerConnection) -> None:
        async for text in connection:
            await connection.send(text)

    async with serve(answer, LOOPBACK, 0, compression=None) as server:
        pipe.send(f"ws://{LOOPBACK}:{next(iter(server.sockets)).getsockname()[1]}")
        await asyncio.to_thread(pipe.recv)
        cpu = time.process_time()
        await asyncio.to_thread(pipe.recv)
        pipe.send(time.process_time() - cpu)
        await asyncio.to_thread(pipe.recv)


def _run(server: ServerMain, pipe: Connection) -> None:
    asyncio.run(server(pipe))


def _start(server: ServerMain) -> Connection:
    """Start the server in a process of its own, and return our end of the pipe to it."""
    ours, theirs = multiprocessing.Pipe()
    multiprocessing.Process(target=_run, args=(server, theirs), daemon=True).start()
    return ours


async def _receive_matching(connection: ClientConnection, **fields: object) -> dict[str, Any]:
    """The next message that has those field values. Any before it are dropped."""
    while True:
        message: dict[str, Any] = json.loads(await connection.recv())
        if fields.items() <= message.items():
            return message


async def _join(invitation: Invitation) -> ClientConnection:
    guest = await connect(invitation.socket, proxy=None, compression=None)
    hello = Hello(
        version=VERSION, code=invitation.code, name="", token="", wants="summary", revision=REVISION
    )
    await guest.send(encode(hello))
    await _receive_matching(guest, phase="lobby")
    return guest


async def _guess(connection: ClientConnection, words: list[str], delay: float) -> list[float]:
    """Send a word each second, starting after `delay`, and return the wait for each answer."""
    start, waits = time.monotonic() + delay, []
    for second, word in enumerate(words):
        await asyncio.sleep(start + second - time.monotonic())
        sent = time.perf_counter()
        await connection.send(encode(Guess(round=1, number=second + 1, word=word)))
        await _receive_matching(connection, number=second + 1)
        waits.append(time.perf_counter() - sent)
    return waits


async def _measure_load(host: Connection, echo: Connection) -> tuple[Load, Load]:
    invitation = read_invitation(host.recv())
    echo_address = echo.recv()
    rng = Random(0)
    listed = sorted(Vocabulary().answers(TRAY, 3).common)
    # A third are wrong, which costs the host more: it looks for the reason.
    words = sorted({*listed, *(word[::-1] for word in listed[::2])})
    echoes = [await connect(echo_address, proxy=None, compression=None) for _ in range(GUESTS)]
    guests = await asyncio.gather(*(_join(invitation) for _ in range(GUESTS)))
    host.send("start")
    await asyncio.gather(*(_receive_matching(guest, phase="playing") for guest in guests))
    echo.send("start")
    waits = await asyncio.gather(
        *(_guess(one, rng.sample(words, SECONDS), rng.random()) for one in guests + echoes)
    )
    results = await asyncio.gather(*(_receive_matching(guest, phase="results") for guest in guests))
    echo.send("report")
    cpu, kept = host.recv()
    echo_cpu = echo.recv()
    await asyncio.gather(*(one.close() for one in guests + echoes))
    echo.send("stop")
    largest = max(len(json.dumps(state, separators=(",", ":"))) for state in results)
    sent = GUESTS * SECONDS
    ours = Load(_p95(waits[:GUESTS]), sent, lost=sent - kept, cpu=cpu, results_bytes=largest)
    return ours, Load(_p95(waits[GUESTS:]), cpu=echo_cpu)


def _p95(waits: list[list[float]]) -> float:
    return quantiles((wait for one in waits for wait in one), n=20)[-1]


def load_servers() -> tuple[Load, Load]:
    """Load our host and an echo server at once, and return their figures in that order."""
    return asyncio.run(asyncio.wait_for(_measure_load(_start(_host), _start(_echo)), 6 * SECONDS))
