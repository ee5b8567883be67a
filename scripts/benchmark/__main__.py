"""Measure the program against its speed targets. docs/performance.md has the method.

Exits 1 if a target is missed or if two solvers disagree.
"""

import argparse
import os
import platform
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from boggle_tui.engine import Tray, load_dice
from boggle_tui.engine.shipped import data_file
from scripts.benchmark.history import write_history
from scripts.benchmark.host_memory import host_memory
from scripts.benchmark.live import GUESTS, load_servers
from scripts.benchmark.screen import (
    first_frames,
    history_openings,
    key_latencies,
    memory_over_rounds,
    shake,
)

ROOT = Path(__file__).resolve().parents[2]
SHIPPED_LISTS = [data_file("words.txt"), data_file("en/rare.txt")]
ORDINARY_BOARD = "HAHI/VWOS/EESE/TIPW"

SOLVE = ["-m", "boggle_tui", "solve"]
TEXTBOOK = [str(ROOT / "scripts" / "benchmark" / "textbook_solver.py")]
# This keeps one trie for all boards. That is fairer to pyggle, whose API builds one for each.
PYGGLE = [
    "-c",
    """
import sys, pyggle
game = pyggle.Boggle("a", [word for path in sys.argv[1:] for word in open(path).read().split()])
for line in sys.stdin:
    game.board = [list(row) for row in line.strip().replace("Qu", "Q").split("/")]
    print(len(game.solve()))
""",
]
# A child's peak memory starts at its parent's, so a small process stands in between.
STOPWATCH = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
sys.exit(status != 0)
"""
BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Row(NamedTuple):
    """One line of the report. `met` is None for a figure that has no target or was skipped."""

    measure: str
    figure: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        return f"{self.measure:44} {self.figure:34} {self.target:14} {verdict}".rstrip()


def at_least(measure: str, ratio: float, target: float, detail: str) -> Row:
    """The row for a ratio that must be `target` or more."""
    return Row(measure, f"{ratio:.2f}x ({detail})", f"at least {target:g}x", ratio >= target)


def at_most(measure: str, ratio: float, target: float, detail: str) -> Row:
    """The row for a ratio that must be `target` or less."""
    return Row(measure, f"{ratio:.2f}x ({detail})", f"at most {target:g}x", ratio <= target)


class Command(NamedTuple):
    """Arguments for Python, and the text for its standard input."""

    arguments: Sequence[str | Path]
    text: str = ""


class Usage(NamedTuple):
    """The wall and processor seconds, the peak memory and the output of one process."""

    wall: float
    cpu: float
    megabytes: float
    output: str


@dataclass(frozen=True)
class Bench:
    """Runs and measures commands. `sets` is the folder of outside word lists and boards."""

    sets: Path
    scratch: Path
    runs: int
    boards: int

    def environment(self, home: str) -> dict[str, str]:
        """The variables for a run in English, with the scratch data folder named `home`.

        Bytecode is cached and output is buffered, as after an install.
        """
        return {
            "BOGGLE_TUI_HOME": str(self.scratch / home),
            "LANGUAGE": "en",
            "PYTHONPYCACHEPREFIX": str(self.scratch / "bytecode"),
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONUNBUFFERED": "",
        }

    def compare(self, *commands: Command, runs: int | None = None) -> list[Usage]:
        """Each command's median usage over several runs.

        The commands take turns, so that a busy spell falls on all of them.
        """
        rounds = [[self.run(command) for command in commands] for _ in range(runs or self.runs)]
        return [
            Usage(
                median(usage.wall for usage in usages),
                median(usage.cpu for usage in usages),
                median(usage.megabytes for usage in usages),
                usages[0].output,
            )
            for usages in zip(*rounds, strict=True)
        ]

    def run(self, command: Command, home: str = "solver") -> Usage:
        """Run the command once, with the data folder named `home`, and return its usage."""
        env = {**os.environ, **self.environment(home)}
        source, output = self.write("input", command.text), self.scratch / "output"
        with source.open() as stdin, output.open("w") as stdout:
            stopwatch = [sys.executable, "-S", "-c", STOPWATCH, sys.executable]
            arguments = [*stopwatch, *map(str, command.arguments)]
            subprocess.run(arguments, stdin=stdin, stdout=stdout, env=env, check=True)
        *lines, figures = output.read_text().splitlines()
        wall, cpu, rss = map(float, figures.split())
        return Usage(wall, cpu, rss * BYTES_PER_RSS_UNIT / 1e6, "\n".join(lines))

    def write(self, name: str, text: str) -> Path:
        """Write a scratch file, and return its path."""
        path = self.scratch / name
        path.write_text(text, encoding="utf-8")
        return path

    def missing(self, *names: str) -> str:
        """A note that names those of the outside files that are absent, or "" if none is."""
        absent = [name for name in names if not (self.sets / name).is_file()]
        return f"skipped: no {' or '.join(absent)} in {self.sets}" if absent else ""


def random_boards(side: int, count: int) -> str:
    """`count` seeded boards of `side` by `side` standard dice, as text with one to a line."""
    rng = Random(side)
    dice = list(islice(cycle(load_dice()), side * side))
    trays = (
        Tray(tuple(rng.choice(die) for die in rng.sample(dice, len(dice))), side)
        for _ in range(count)
    )
    return "".join(f"{tray}\n" for tray in trays)


def seconds(*times: float) -> str:
    """The times as text, such as `40 ms / 1.25 s`."""
    return " / ".join(f"{time * 1000:.0f} ms" if time < 1 else f"{time:.2f} s" for time in times)


def agreement(ours: Usage, textbook: Usage) -> Row:
    """The row that says whether the two solvers printed the same results."""
    same = ours.output == textbook.output
    return Row("  counts and scores", "the same" if same else "different", "the same", same)


def against_pyggle(bench: Bench, lists: Sequence[str | Path], boards: str, ours: Usage) -> Row:
    """The row for pyggle's processor time against ours, on the same lists and boards."""
    if find_spec("pyggle") is None:
        return Row("  pyggle / ours", "skipped: pyggle is not installed")
    theirs = bench.run(Command([*PYGGLE, *lists], boards))
    return Row("  pyggle / ours", f"{theirs.cpu / ours.cpu:.2f}x ({seconds(theirs.cpu, ours.cpu)})")


def one_board(bench: Bench) -> Iterator[Row]:
    """Measure the time and the memory that solving one ordinary board takes."""
    ours, textbook = bench.compare(
        Command([*SOLVE, ORDINARY_BOARD]), Command([*TEXTBOOK, *SHIPPED_LISTS], ORDINARY_BOARD)
    )
    times = seconds(textbook.wall, ours.wall)
    yield at_least("One board: textbook / ours, wall time", textbook.wall / ours.wall, 6, times)
    sizes = f"{ours.megabytes:.0f} MB / {textbook.megabytes:.0f} MB"
    yield at_most("  memory: ours / textbook", ours.megabytes / textbook.megabytes, 0.4, sizes)
    yield against_pyggle(bench, SHIPPED_LISTS, ORDINARY_BOARD, ours)


def many_boards(bench: Bench) -> Iterator[Row]:
    """Measure the time to solve a stream of boards, against the textbook solver."""
    measure = f"{bench.boards:,} boards, ENABLE: textbook / ours"
    if reason := bench.missing("enable2k.txt"):
        yield Row(measure, reason)
        return
    enable, boards = bench.sets / "enable2k.txt", random_boards(4, bench.boards)
    ours, textbook = bench.compare(
        Command([*SOLVE, "--boards", "-", "--words", enable], boards),
        Command([*TEXTBOOK, enable], boards),
        runs=min(bench.runs, 3),
    )
    yield at_least(measure, textbook.cpu / ours.cpu, 1.5, seconds(textbook.cpu, ours.cpu))
    yield agreement(ours, textbook)
    yield against_pyggle(bench, [enable], boards, ours)


def large_boards(bench: Bench) -> Iterator[Row]:
    """Measure how the time to solve a board grows with its size."""
    small, middle, large, textbook = bench.compare(
        *(Command([*SOLVE, "--boards", "-"], random_boards(side, 1)) for side in (16, 50, 158)),
        Command([*TEXTBOOK, *SHIPPED_LISTS], random_boards(50, 1)),
        runs=min(bench.runs, 3),
    )
    times = seconds(textbook.cpu, middle.cpu)
    yield at_least("50x50: textbook / ours", textbook.cpu / middle.cpu, 1, times)
    yield agreement(middle, textbook)
    for measure, more, fewer in (
        ("50x50 / 16x16", middle, small),
        ("158x158 / 50x50", large, middle),
    ):
        times = seconds(more.cpu, fewer.cpu)
        yield at_most(f"  ten times the dice: {measure}", more.cpu / fewer.cpu, 12, times)


def repetitive_boards(bench: Bench) -> Iterator[Row]:
    """Measure boards whose dice are all alike, against an ordinary board."""
    runs = bench.write("runs.txt", "".join("a" * length + "\n" for length in range(1, 41)))
    cases = {
        f"{side}x{side} of one letter / ordinary board": Command(
            [*SOLVE, "/".join(["A" * side] * side), "--words", runs]
        )
        for side in (6, 10)
    }
    board, words = "board-16q.txt", "dictionary-16q.txt"
    if reason := bench.missing(board, words):
        yield Row("16 Qu dice / ordinary board", reason)
    else:
        files = ["--file", str(bench.sets / board), "--words", str(bench.sets / words)]
        cases["16 Qu dice / ordinary board"] = Command([*SOLVE, *files])
    ordinary, *usages = bench.compare(Command([*SOLVE, ORDINARY_BOARD]), *cases.values())
    for measure, usage in zip(cases, usages, strict=True):
        yield at_most(measure, usage.cpu / ordinary.cpu, 3, seconds(usage.cpu, ordinary.cpu))


def full_screen(bench: Bench) -> Iterator[Row]:
    """Measure the launch and a key's echo, against bare Textual apps."""
    ours, empty = first_frames(bench.runs * 3, bench.environment("launch"))
    yield at_most(
        "First frame: ours / empty app, wall time", ours / empty, 1.4, seconds(ours, empty)
    )
    ours, bare = key_latencies(bench.environment("keys"))
    times = f"{ours * 1000:.1f} ms / {bare * 1000:.1f} ms"
    yield at_most("Key to lit path, p95: ours / bare Input", ours / bare, 1.5, times)


def shakes(bench: Bench) -> Iterator[Row]:
    """Measure the shake's animation, on a fast link and on slow ones."""
    taken, megabytes, painted, steps = shake(bench.environment("shake"))
    yield at_most("The shake / 500 frames at 60 a second", taken / (500 / 60), 0.4, seconds(taken))
    yield Row("  steps painted", f"{painted} of {steps}", "all", painted == steps)
    yield Row("  written", f"{megabytes:.2f} MB", "under 1.5 MB", megabytes < 1.5)
    taken = shake(bench.environment("slow"), bits_a_second=1e6).seconds
    yield Row("  at 1 Mbit/s", seconds(taken), "under 6 s", taken < 6)
    taken = shake(bench.environment("skip"), bits_a_second=1e5, skip=True).seconds
    yield Row("  skip to tray, at 100 kbit/s", seconds(taken), "under 5 s", taken < 5)


def long_play(bench: Bench) -> Iterator[Row]:
    """Measure the memory after many rounds, and the time to open a long history."""
    environment = bench.environment("long")
    early, late = memory_over_rounds(environment)
    sizes = f"{late:.0f} MB / {early:.0f} MB"
    yield at_most("Memory after 200 rounds / after 100", late / early, 1.1, sizes)
    long, short = history_openings(environment)
    yield at_most("Opening the history: 10,000 rounds / 200", long / short, 5, seconds(long, short))


def exports(bench: Bench) -> Iterator[Row]:
    """Measure how an export's memory grows with the history."""
    write_history(bench.scratch / "more", 20_000)
    write_history(bench.scratch / "fewer", 2_000)
    for form in ("--csv", "--json"):
        command = Command(["-m", "boggle_tui", "history", form])
        long, short = (bench.run(command, home).megabytes for home in ("more", "fewer"))
        sizes = f"{long:.0f} MB / {short:.0f} MB"
        yield at_most(f"Memory of {form}: 20,000 rounds / 2,000", long / short, 1.25, sizes)


def full_room(bench: Bench) -> Iterator[Row]:
    """Measure a host under the load of a full room."""
    ours, echo = load_servers()
    lost = f"{ours.lost} of {ours.guesses:,}"
    yield Row(f"{GUESTS} guests, a guess a second: lost", lost, "none", ours.lost == 0)
    used = f"{ours.cpu / echo.cpu:.1f}x ({ours.cpu:.2f} s / {echo.cpu:.2f} s)"
    yield Row("  processor time: ours / bare echo", used)
    times = f"{ours.p95_wait * 1000:.2f} ms / {echo.p95_wait * 1000:.2f} ms"
    yield at_most("  verdict, p95: ours / bare echo", ours.p95_wait / echo.p95_wait, 3, times)
    yield Row("  the largest results sent to a page", f"{ours.results_bytes / 1000:.0f} kB")
    after_50, after_100 = host_memory(bench.environment("host"))
    sizes = f"{after_100:.0f} MB / {after_50:.0f} MB"
    yield at_most("A host's memory: after 100 rounds / after 50", after_100 / after_50, 1.1, sizes)


MEASURES: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "one": one_board,
    "many": many_boards,
    "large": large_boards,
    "repetitive": repetitive_boards,
    "screen": full_screen,
    "shake": shakes,
    "long": long_play,
    "export": exports,
    "live": full_room,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=MEASURES, default=list(MEASURES), help="the measures to take")
    add("--sets", type=Path, default=ROOT.parent / "shared" / "sets", help="the outside lists")
    add("--runs", type=int, default=9, help="runs of each short process; long ones get 3 at most")
    add("--boards", type=int, default=20_000, help="how many boards are many")
    args = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    print("Whole processes, and CPU time unless stated.\n")
    rows = []
    with TemporaryDirectory() as scratch:
        bench = Bench(args.sets, Path(scratch), args.runs, args.boards)
        # This run compiles the solver's bytecode, so that no measured run has to.
        bench.run(Command([*SOLVE, "--boards", "-", "--words", SHIPPED_LISTS[0]], ORDINARY_BOARD))
        for name in args.only:
            for row in MEASURES[name](bench):
                print(row, flush=True)
                rows.append(row)
    return int(any(row.met is False for row in rows))


if __name__ == "__main__":
    sys.exit(main())
