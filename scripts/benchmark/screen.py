"""The full-screen game's timings, taken from outside through a pseudo-terminal."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import closing
from math import inf
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from boggle_tui.engine import load_words, parse_board, solve
from boggle_tui.store.store import Store
from boggle_tui.ui.terminal.environment import FRAMES_PER_SECOND
from scripts.benchmark.history import save_copies
from scripts.terminal import GAME, Terminal

AS_INSTALLED = "from boggle_tui.cli.main import main; main()"
EMPTY_APP = """
from textual.app import App
from textual.widget import Widget
class Word(Widget):
    def render(self): return "Help"
class Empty(App):
    def compose(self): yield Word()
Empty().run()
"""
BARE_INPUT = """
from textual.app import App
from textual.widgets import Input
class Bare(App):
    def compose(self): yield Input(placeholder="Help")
    def on_mount(self): self.query_one(Input).cursor_blink = False
Bare().run()
"""

_BOARD = "STCQ/GERH/BARP/MOSW"
_WORDS = 60
# Three guesses, Ctrl+T for a hint, and the end.
_ROUND = "tea toe net \x14zz\r"
_CLEAR_ENTRY = "\x15"
_ESCAPES = re.compile(rb"\x1b\[[\d;?]*[a-zA-Z]")

Environment = Mapping[str, str]


def first_frames(runs: int, environment: Environment) -> tuple[float, float]:
    """The seconds from launch to the first text, for the game and for an empty app.

    Of the `runs` pairs of launches, this is the pair whose ratio is the median.
    """

    def launch(program: str) -> float:
        started = time.perf_counter()
        with Terminal([sys.executable, "-c", program], environment=environment) as terminal:
            terminal.wait_until(lambda: b"Help" in terminal.output)
            return time.perf_counter() - started

    pairs = [(launch(AS_INSTALLED), launch(EMPTY_APP)) for _ in range(runs)]
    return sorted(pairs, key=lambda pair: pair[0] / pair[1])[runs // 2]


def key_latencies(environment: Environment) -> tuple[float, float]:
    """The 95th percentile of the seconds to echo a key, in the game and in a bare `Input`."""
    at_our_rate = {**environment, "TEXTUAL_FPS": str(FRAMES_PER_SECOND)}
    with (
        Terminal([*GAME, "--board", _BOARD], environment=at_our_rate) as game,
        Terminal([sys.executable, "-c", BARE_INPUT], environment=at_our_rate) as bare,
    ):
        for terminal in (game, bare):
            terminal.wait_for("Help")
            terminal.settle()
        ours, theirs = [], []
        for word in sorted(solve(parse_board(_BOARD), load_words(), 5))[:_WORDS]:
            for length, key in enumerate(word, 1):
                # A frame is written whole, so the entry's text arrives with the lit dice.
                ours.append(_latency(game, key, word[:length].encode()))
                theirs.append(_latency(bare, key, word[:length].encode()))
            for terminal in (game, bare):
                terminal.send(_CLEAR_ENTRY)
                terminal.settle(0.05)
    return quantiles(ours, n=20)[-1], quantiles(theirs, n=20)[-1]


class Shake(NamedTuple):
    """What was measured of one shake."""

    seconds: float
    megabytes: float
    painted: int
    """The steps whose count was painted."""
    steps: int


def shake(environment: Environment, bits_a_second: float = inf, *, skip: bool = False) -> Shake:
    """Play one shake over a link of that speed, and measure it.

    The time runs until the tray is in play, from the first frame or, with `skip`, from the key that
    skips the shake.
    """
    with Terminal(
        [*GAME, "--seed", "1"], environment=environment, bits_a_second=bits_a_second
    ) as terminal:
        terminal.wait_for("Help")
        terminal.settle()
        terminal.output.clear()
        terminal.send("\r")
        terminal.wait_until(_has_arrived(terminal, b"Skip"))
        started = time.perf_counter()
        if skip:
            terminal.wait_until(lambda: time.perf_counter() - started > 1.2)
            terminal.send(" ")
            started = time.perf_counter()
        terminal.wait_until(_has_arrived(terminal, b"Finish"))
        seconds = time.perf_counter() - started
    # The round's heading ends the shake, whose counter reads "12/500".
    shaking = terminal.output.partition(b"Relaxed")[0]
    counts = set(re.findall(rb" (\d+)/(\d\d\d)\b", shaking))
    return Shake(seconds, len(shaking) / 1e6, len(counts), max(int(total) for _, total in counts))


def memory_over_rounds(environment: Environment) -> tuple[float, float]:
    """Resident megabytes after 100 and after 200 rounds in one process."""
    sizes = []
    with Terminal([*GAME, "--rival=keen"], environment=environment) as terminal:
        terminal.wait_for("Help")
        for keys in ["\r", *["y"] * 199]:
            for typed, awaited in ((keys, b"Shaking"), (" ", b"Finish"), (_ROUND, b"Play again?")):
                terminal.output.clear()
                terminal.send(typed)
                terminal.wait_until(_has_arrived(terminal, awaited))
            sizes.append(resident_megabytes(terminal))
    return sizes[99], sizes[199]


def resident_megabytes(terminal: Terminal) -> float:
    """The memory that the terminal's program now holds."""
    kilobytes = subprocess.check_output(["ps", "-o", "rss=", str(terminal.process.pid)])
    return int(kilobytes) / 1024


def history_openings(environment: Environment) -> tuple[float, float]:
    """The seconds that the history takes to open with 10,000 rounds, and with 200.

    The rounds that `memory_over_rounds` played are copied to make up each number.
    """

    def opening(count: int) -> float:
        with Terminal(GAME, environment=environment) as terminal:
            terminal.wait_for("Help")
            terminal.settle()
            return _latency(terminal, "4", f"Rounds ({count:,})".encode())

    def median_opening(count: int) -> float:
        with closing(Store(Path(environment["BOGGLE_TUI_HOME"]))) as store:
            rounds = list(store.finished_rounds())
            save_copies(store, rounds, count - len(rounds))
        return median(opening(count) for _ in range(3))

    short = median_opening(200)
    return median_opening(10_000), short


def _has_arrived(terminal: Terminal, text: bytes) -> Callable[[], bool]:
    """A function that says whether the text is in the terminal's recent output."""
    return lambda: text in terminal.output[-100_000:]


def _latency(terminal: Terminal, key: str, echo: bytes) -> float:
    """Send the key, and return the seconds until `echo` is in the output."""
    seen, started = len(terminal.output), time.perf_counter()
    terminal.send(key)
    terminal.wait_until(lambda: echo in _ESCAPES.sub(b"", terminal.output[seen:]))
    latency = time.perf_counter() - started
    terminal.settle(0.02)
    return latency
