"""Leaves out of the output whatever the terminal shows already.

Textual paints a new screen five or six times over, and a slow link should carry it once.
"""

import re
from collections.abc import Iterator

from rich.cells import cell_len

_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
# A run is a stretch of text in one style.
_RUN = re.compile(r"(\x1b\[[\d;]+m)?([^\x1b\n]*)(\x1b\[0m)?")


class RepeatFilter:
    """Remembers what each cell of the terminal shows, to leave repeats out of later frames."""

    def __init__(self) -> None:
        self._painted: dict[int, list[tuple[int, str] | None]] = {}
        """By row and column: the run that last painted a cell, and the column where it began."""

    def forget(self) -> None:
        """Treat every cell as unknown, as the terminal may have lost what it was showing."""
        self._painted.clear()

    def changes_in(self, output: str) -> str:
        """The output without the stretches of text that the terminal shows already.

        What it lets through is remembered as shown, so the result must be written to the terminal.
        """
        start, *parts = _MOVE.split(output)
        if not parts:
            return output
        rows, columns, runs_after = parts[::3], parts[1::3], parts[2::3]
        if _RUN.sub("", "".join(runs_after)).strip("\n"):
            # There is no telling what another escape sequence does to the screen.
            self.forget()
            return output
        changes = [start]
        for row, column, runs in zip(rows, columns, runs_after, strict=True):
            changes += self._new_runs(int(row), int(column), runs)
        # The last move leaves the cursor in the entry.
        return "".join(changes) + _move(int(rows[-1]), int(columns[-1]))

    def _new_runs(self, row: int, column: int, runs: str) -> Iterator[str]:
        """Those of the runs that would change the screen, each with any move that it needs."""
        painted, cursor = self._painted.setdefault(row, []), None
        for run in _RUN.finditer(runs):
            end = column + cell_len(run[2])
            cells = [(column, run[0])] * (end - column)
            if painted[column:end] != cells:
                painted += [None] * (end - len(painted))
                painted[column:end] = cells
                yield run[0] if cursor == column else _move(row, column) + run[0]
                cursor = end
            column = end


def _move(row: int, column: int) -> str:
    return f"\x1b[{row};{column}H"
