"""A quick launch of the real program, as a fork of a process that has already imported it."""

import fcntl
import multiprocessing
import multiprocessing.forkserver
import os
import sys
import termios

from boggle_tui.cli.main import main
from scripts.terminal import GAME, Terminal

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.preloaded"])


class ForkedTerminal(Terminal):
    """A `Terminal` for a command that begins with `GAME`, at under half the processor time.

    Use a plain `Terminal` to test what Python does as it starts or exits, or to `waitpid`.
    """

    def _start(self, command, device, environment):
        assert tuple(command[: len(GAME)]) == GAME
        return Fork(command[len(GAME) :], os.ttyname(device), environment)


class Fork:
    """A forked game, with the methods of `Popen` that the tests use."""

    def __init__(self, arguments, device_name, environment):
        attached, report = _FORKS.Pipe(duplex=False)
        self._process = _FORKS.Process(
            target=_play, args=(arguments, device_name, environment, report)
        )
        self._process.start()
        report.close()
        with attached:
            attached.recv()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.returncode is not None, "the game is still running"
        return self.returncode


def _play(arguments, device_name, environment, report):
    os.setsid()
    device = os.open(device_name, os.O_RDWR)
    fcntl.ioctl(device, termios.TIOCSCTTY, 0)
    for descriptor, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")]):
        os.dup2(device, descriptor)
        stream = os.fdopen(descriptor, mode, encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    os.close(device)
    os.environ.clear()
    os.environ.update(environment)
    with report:
        report.send("attached")
    sys.exit(main(arguments))


def stop_server():
    """End the process that the games are forked from, so that `time` counts what they used."""
    multiprocessing.forkserver._forkserver._stop()
