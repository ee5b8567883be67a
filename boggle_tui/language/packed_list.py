"""Look lines up in a packed list, and unpack no more of it than that takes."""

from collections.abc import Callable, Iterator
from threading import Lock
from typing import NamedTuple

from boggle_tui.language.files import NOTHING_SHARED


class Run(NamedTuple):
    """One line of a packed list, or several in a row that start with the same letters."""

    number: int
    """The place of its first line in the list."""
    start: str
    """The letters that its lines share. A run of one line has the whole line here."""
    rest: str
    """The packed text that follows those letters. It is "" for a run of one line."""

    def parts(self) -> Iterator["Run"]:
        """The shorter runs in this one, each of which shares at least one more letter."""
        number = self.number
        # A line that repeats no more than `start` has another letter next than the line before.
        for text in self.rest.split("\n" + chr(NOTHING_SHARED + len(self.start))):
            later_lines = text.count("\n")
            shared = 1 if later_lines else len(text)
            yield Run(number, self.start + text[:shared], text[shared:])
            number += 1 + later_lines


class PackedList:
    """The lines of a packed list, found by their folded form. Any thread may use it.

    `files.unpacked` describes the packing. The list starts as one run of lines, and a run is split
    by its next letter only when a look-up reaches it.
    """

    def __init__(self, text: str, fold: Callable[[str], str]) -> None:
        self._fold = fold
        self._lock = Lock()
        # All three are by folded start.
        self._unsplit = {"": [Run(0, "", text[1:])]}
        self._lines: dict[str, list[Run]] = {}
        self._longer_starts: dict[str, list[str]] = {}

    def __contains__(self, folded: str) -> bool:
        return bool(self.find(folded))

    def find(self, folded: str) -> list[Run]:
        """The lines that fold to this text, in the list's order."""
        for length in range(len(folded) + 1):
            self.reach(folded[:length])
        return sorted(self.reached(folded))

    def reach(self, start: str) -> None:
        """Split the runs that have this folded start. Its shorter starts must be reached first."""
        if start in self._unsplit:
            with self._lock:
                self._split(start)

    def reached(self, folded: str) -> list[Run]:
        """The lines that fold to this text, once each of its starts has been reached."""
        return self._lines.get(folded, [])

    def longer_starts(self, start: str) -> list[str]:
        """The folded starts that this one leads to, at each of which a line ends or a run goes on.

        It reaches this start. Following them from "" reaches every line.
        """
        self.reach(start)
        return self._longer_starts.get(start, [])

    def _split(self, start: str) -> None:
        longer: set[str] = set()
        # Runs come back to this start if their next letter folds to nothing.
        while runs := self._unsplit.get(start):
            self._unsplit[start] = []
            parts = [part for run in runs for part in run.parts()]
            starts = self._fold("\n".join([part.start for part in parts])).split("\n")
            for part, folded in zip(parts, starts, strict=True):
                by_start = self._unsplit if part.rest else self._lines
                by_start.setdefault(folded, []).append(part)
            longer.update(starts)
        self._longer_starts.setdefault(start, list(longer - {start}))
        self._unsplit.pop(start, None)
