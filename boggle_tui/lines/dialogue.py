"""Reading and printing, as the games that go line by line do it."""

import codecs
import io
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from threading import Timer
from typing import TextIO

from boggle_tui.engine import InputError, Tray
from boggle_tui.lines.streams import is_terminal, warn
from boggle_tui.play.verdicts import split_words, until_stop
from boggle_tui.session.history import History
from boggle_tui.text.formatting import WORDS_PER_LINE

CLEAR_SCREEN = "\x1b[H\x1b[2J"

_LONGEST_LINE = 5_000_000


def read_line() -> str | None:
    """None at the end of input."""
    sys.stdout.flush()
    line = _in_its_encoding(sys.stdin).readline(_LONGEST_LINE)
    if len(line) == _LONGEST_LINE:
        raise InputError(f"a line of input is longer than {_LONGEST_LINE:,} characters")
    return line.lstrip("\ufeff") if line else None


@cache
def _in_its_encoding(stream: TextIO) -> TextIO:
    """Windows PowerShell saves a file of guesses as UTF-16."""
    if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
        start = stream.buffer.peek(2) if isinstance(stream.buffer, io.BufferedReader) else b""
        if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            stream.reconfigure(encoding="utf-16", errors="replace")
    return stream


def say(*lines: str) -> None:
    for line in lines:
        print(line)


def interrupting(line: str) -> str:
    """A line to say while the terminal may be showing half a word."""
    return "\n" + line if is_terminal(sys.stdin) and is_terminal(sys.stdout) else line


@contextmanager
def announcing(lines: Mapping[float, str]) -> Iterator[None]:
    """Say each line after its seconds, while the game is waiting for input."""
    timers = [Timer(seconds, partial(print, line, flush=True)) for seconds, line in lines.items()]
    for timer in timers:
        timer.start()
    try:
        yield
    finally:
        for timer in timers:
            timer.cancel()


class SavingNotices:
    """Warns the player when rounds can't be saved, once for each cause."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._told = {""}

    def tell(self) -> None:
        if (notice := self._history.notice) not in self._told:
            self._told.add(notice)
            warn(notice)


def ask(prompt: str) -> str | None:
    print(prompt, end=" ")
    answer = read_line()
    # Only a terminal echoes the Enter that ends the prompt's line.
    if answer is None or not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        print()
    return answer


def yes_or_no(answer: str) -> bool | None:
    return {"y": True, "yes": True, "n": False, "no": False}.get(answer.strip().lower())


def lines_of_words() -> Iterator[list[str]]:
    """The words of each line, up to ZZ or the end of input. What follows ZZ is dropped."""
    for line in iter(read_line, None):
        words, stopped = until_stop(split_words(line))
        yield words
        if stopped:
            return


def board_text(tray: Tray) -> str:
    width = max(map(len, tray.faces))
    return "\n".join(" ".join(face.ljust(width) for face in row).rstrip() for row in tray.grid)


def print_words(heading: str, words: Sequence[str]) -> None:
    print(heading, end="\n\n")
    for at in range(0, len(words), WORDS_PER_LINE):
        print(*words[at : at + WORDS_PER_LINE])
    if words:
        print()
