"""`solve --boards`: one board a line in, one result a line out."""

import os
import re
import sys
import time
from collections import Counter

from boggle_tui.cli.commands.solve.board_solver import BoardSolver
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


def solve_stream(path: str, solver: BoardSolver, *, as_json: bool) -> int:
    """Print a result for each board in the file, and return 1 if a line was bad, or else 0.

    A bad line gets a warning on standard error, and the rest are still solved. A `path` of `-` is
    standard input.
    """
    printer = ProgressPrinter(
        shows_count=not (path == "-" and is_terminal(sys.stdin)),
        # Whoever feeds a pipe may wait for each answer before sending the next board.
        flushes_each=not os.path.isfile("/dev/stdin" if path == "-" else path),
    )

    alphabet = solver.alphabet
    # Lines of one row each, by their width.
    lone_rows: Counter[int] = Counter()

    def result_of(number: int, line: str) -> str | None:
        def warn_of_line(message: str) -> None:
            printer.warn(f"{place(path, number)}: {message}")

        try:
            tray = solver.as_played(parse_board(line, warn=warn_of_line, alphabet=alphabet))
            if "/" not in line and tray.rows == 1:
                lone_rows[tray.columns] += 1
                if lone_rows[tray.columns] == 2:
                    warn_of_line("read each line as a board of one row; for one grid, use --file")
            words = solver.solve(tray)
            if as_json:
                return solver.as_json(tray, words)
            is_standard = _IN_STANDARD_FORM.fullmatch(line) and not solver.lone_q
            board = line if is_standard else tray.text_in(alphabet)
            return f"{board}\t{len(words)}\t{score(words)}"
        except InputError as error:
            warn_of_line(str(error))
            return None

    # A bad word list is the whole run's error, not each line's.
    solver.lexicon()
    status = 0
    try:
        for number, line in board_lines(path, warn=printer.warn, code_page=alphabet.code_page):
            if result := result_of(number, line):
                printer.print(result)
            else:
                status = SOME_LINES_BAD
    finally:
        printer.erase()
    return status


class ProgressPrinter:
    """Prints results and warnings and, on a terminal, a count of the boards solved so far."""

    def __init__(self, *, shows_count: bool, flushes_each: bool) -> None:
        self._flushes_each = flushes_each
        self._shows_count = shows_count and moves_cursor(sys.stderr)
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
        if self._flushes_each:
            sys.stdout.flush()
        self._solved += 1
        if self._shows_count:
            self._show()

    def warn(self, message: str) -> None:
        self.erase()
        warn(message)

    def erase(self) -> None:
        """Take the running count off the screen."""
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
