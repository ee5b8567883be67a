"""`solve --boards`: one board a line in, one result a line out."""

import os
import re
import sys
import time
from collections import Counter

from boggle_tui.cli.commands.solve.job import Job
from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.board_file import board_lines
from boggle_tui.engine.reading.board_text import parse_board
from boggle_tui.engine.reading.text import place
from boggle_tui.engine.scoring import score
from boggle_tui.lines.streams import is_terminal, moves_cursor, warn

SOME_LINES_BAD = 1

_SECONDS_BEFORE_PROGRESS = 1.0
_SECONDS_BETWEEN_UPDATES = 0.1
# Such a line is just what `str(tray)` would give, and writing it anew takes time.
_IN_STANDARD_FORM = re.compile(r"(?:[A-PR-Z]|Qu){2,}(?:/(?:[A-PR-Z]|Qu)+)+")
_ERASE_LINE = "\r\x1b[K"


def solve_stream(path: str, job: Job, *, as_json: bool) -> int:
    progress = Progress(
        wanted=not (path == "-" and is_terminal(sys.stdin)),
        # Whoever feeds a pipe may wait for each answer before sending the next board.
        awaited=not os.path.isfile("/dev/stdin" if path == "-" else path),
    )

    # Lines of one row each, by their width.
    lone_rows: Counter[int] = Counter()

    def result_of(number: int, line: str) -> str | None:
        def complain(message: str) -> None:
            progress.warn(f"{place(path, number)}: {message}")

        try:
            tray = job.as_played(parse_board(line, warn=complain))
            if "/" not in line and tray.rows == 1:
                lone_rows[tray.columns] += 1
                if lone_rows[tray.columns] == 2:
                    complain("read each line as a board of one row; for one grid, use --file")
            words = job.solve(tray)
            if as_json:
                return job.as_json(tray, words)
            board = line if _IN_STANDARD_FORM.fullmatch(line) and not job.lone_q else tray
            return f"{board}\t{len(words)}\t{score(words)}"
        except InputError as error:
            complain(str(error))
            return None

    # A bad word list is the whole run's error, not each line's.
    job.lexicon()
    status = 0
    try:
        for number, line in board_lines(path, warn=progress.warn):
            if result := result_of(number, line):
                progress.print(result)
            else:
                status = SOME_LINES_BAD
    finally:
        progress.erase()
    return status


class Progress:
    """Prints results and warnings above a count, which appears on a terminal after a second."""

    def __init__(self, *, wanted: bool, awaited: bool) -> None:
        self._awaited = awaited
        self._wanted = wanted and moves_cursor(sys.stderr)
        self._shares_screen = is_terminal(sys.stdout)
        self._started = time.monotonic()
        self._next_update = self._started + _SECONDS_BEFORE_PROGRESS
        self._solved = 0
        self._text = ""
        self._shown = False

    def print(self, result: str) -> None:
        if self._shares_screen:
            self.erase()
        sys.stdout.write(result + "\n")
        if self._awaited:
            sys.stdout.flush()
        self._solved += 1
        if self._wanted:
            self._show()

    def warn(self, message: str) -> None:
        self.erase()
        warn(message)

    def erase(self) -> None:
        if self._shown:
            print(_ERASE_LINE, end="", file=sys.stderr, flush=True)
            self._shown = False

    def _show(self) -> None:
        now = time.monotonic()
        if now >= self._next_update:
            self._next_update = now + _SECONDS_BETWEEN_UPDATES
            self._text = f"{self._solved:,} solved in {now - self._started:.0f} s"
            self._shown = False
        if self._text and not self._shown:
            self._shown = True
            print(_ERASE_LINE + self._text, end="", file=sys.stderr, flush=True)
