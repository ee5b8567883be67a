"""A host whose system allows few open files, as macOS does."""

import asyncio
import signal
import socket
import sys
from contextlib import ExitStack
from subprocess import PIPE

import pytest

from boggle_tui.engine.errors import InputError
from boggle_tui.live.addresses import read_invitation
from boggle_tui.live.limits import Limits
from boggle_tui.live.open_files import fitted_to_open_files
from tests.live.rooms import QUICK

resource = pytest.importorskip("resource", reason="Windows has no limit on open sockets")

# In a process of its own, as a hard limit can't be raised again.
HOST = """
import asyncio, resource, sys
from boggle_tui.language.english import ENGLISH
from boggle_tui.live.host import Host

async def main():
    resource.setrlimit(resource.RLIMIT_NOFILE, (160, 160))
    host = Host(ENGLISH, bind="127.0.0.1", port=0)
    await host.start()
    print(host.address, flush=True)
    await asyncio.to_thread(sys.stdin.read)
    await host.close()

asyncio.run(main())
"""


def test_a_low_limit_is_raised_for_a_full_room():
    before, limits = resource.getrlimit(resource.RLIMIT_NOFILE), Limits()
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        assert fitted_to_open_files(limits) == limits
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > limits.seats + limits.waiting
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


async def test_under_a_limit_that_cannot_be_raised_the_room_is_full_with_no_traceback(night):
    host = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOST, stdin=PIPE, stdout=PIPE, stderr=PIPE
    )
    try:
        address, night.limits = (await host.stdout.readline()).decode().strip(), QUICK
        guests = [await night.guest("Ann", address) for _ in range(84)]
        port = int(read_invitation(address).place.rpartition(":")[2])
        with ExitStack() as idle:
            # The host meets these all at once, and they are more than it has files for.
            host.send_signal(signal.SIGSTOP)
            for _ in range(80):
                idle.enter_context(socket.create_connection(("127.0.0.1", port), timeout=5))
            host.send_signal(signal.SIGCONT)
            with pytest.raises(InputError, match="the room is full"):
                await night.guest("Bob", address)
        assert all(guest.connected for guest in guests)
    finally:
        host.send_signal(signal.SIGCONT)
        _, errors = await host.communicate(b"\n")
    assert errors == b""
