"""Reading and printing, as the games that go line by line do it."""

import io
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from threading import Timer
from typing import TextIO, cast

from boggle_tui.engine import InputError, Tray
from boggle_tui.engine.reading.decoding import text_stream
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.lines.streams import is_interactive, warn
from boggle_tui.play.verdicts import split_words, until_stop
from boggle_tui.session.history import History
from boggle_tui.text.answers import yes_or_no
from boggle_tui.text.formatting import WORDS_PER_LINE
from boggle_tui.text.translation import _

CLEAR_SCREEN = "\x1b[H\x1b[2J"

_LONGEST_LINE = 5_000_000


class _PipedInput(io.TextIOBase):
    """The text of a pipe or a file. Its encoding is chosen at the first read, which may wait."""

    def __init__(self, stream: TextIO, code_page: str) -> None:
        self._stream = stream
        self._code_page = code_page

    @cached_property
    def _text(self) -> TextIO:
        return text_stream(cast(io.BufferedIOBase, self._stream.buffer), self._code_page)

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return self._text.readline(size)


def decode_piped_input(code_page: str) -> None:
    """From now on, read standard input as Unicode or in `code_page`, unless it is a terminal."""
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin = _PipedInput(sys.stdin, code_page)


def read_line() -> str | None:
    """The next line of standard input, with its line end, or None at the end of input.

    It flushes standard output first. A line of five million characters raises `InputError`.
    """
    sys.stdout.flush()
    line = sys.stdin.readline(_LONGEST_LINE)
    if len(line) == _LONGEST_LINE:
        raise InputError(f"a line of input is longer than {_LONGEST_LINE:,} characters")
    # Files that were joined into one pipe may each bring a byte-order mark.
    return line.lstrip("\ufeff") if line else None


def say(*lines: str) -> None:
    """Print each line."""
    for line in lines:
        print(line)


def interrupting(line: str) -> str:
    """The line, with a line break before it if input and output are both a terminal.

    That keeps it apart from any half-typed word.
    """
    return "\n" + line if is_interactive() else line


@contextmanager
def announcing(lines: Mapping[float, str]) -> Iterator[None]:
    """While the block runs, print each line after its number of seconds."""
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
        self._told: set[str] = set()

    def tell(self) -> None:
        """Print the notice about saving on standard error, if there is a new one."""
        notice = self._history.notice
        if notice and notice not in self._told:
            self._told.add(notice)
            warn(notice)


def ask(prompt: str) -> str | None:
    """Print the prompt and return the line that answers it, or None at the end of input."""
    print(prompt, end=" ")
    answer = read_line()
    # Only a terminal echoes the Enter that ends the prompt's line.
    if answer is None or not is_interactive():
        print()
    return answer


def agrees(question: str) -> bool:
    """Ask the question until the answer is yes or no, and return whether it was yes.

    The end of input is a no.
    """
    for answer in iter(lambda: ask(question), None):
        if (agreed := yes_or_no(answer)) is not None:
            return agreed
        print(_("Please answer yes or no."))
    return False


def lines_of_words() -> Iterator[list[str]]:
    """The words of each line of input, up to ZZ or the end. What follows ZZ is dropped."""
    for line in iter(read_line, None):
        words, stopped = until_stop(split_words(line))
        yield words
        if stopped:
            return


def board_text(tray: Tray, alphabet: Alphabet) -> str:
    """The tray as lines of text, with a space between each row's faces."""
    width = max(map(len, tray.faces))
    rows = tray.grid_in(alphabet)
    return "\n".join(" ".join(face.ljust(width) for face in row).rstrip() for row in rows)


def print_words(heading: str, words: Sequence[str]) -> None:
    """Print the heading, and under it the words, ten to a line."""
    print(heading, end="\n\n")
    for at in range(0, len(words), WORDS_PER_LINE):
        print(*words[at : at + WORDS_PER_LINE])
    if words:
        print()
