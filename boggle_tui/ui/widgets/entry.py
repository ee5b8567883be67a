"""Where words are typed."""

from dataclasses import dataclass

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Offset
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from boggle_tui.engine.errors import printable
from boggle_tui.play.modes import LONGEST_GUESS
from boggle_tui.play.verdicts import split_words, until_stop
from boggle_tui.ui.keys import CLEAR, SUBMIT


class WordEntry(Widget, can_focus=True):
    """An editor for one word, which Enter or Space submits.

    Unlike the stock `Input`, it takes every word of a pasted list, and can mark the letters that
    have no path.
    """

    BINDINGS = [SUBMIT, CLEAR]

    text = var("")
    cursor = var(0)
    traceable = var(LONGEST_GUESS, init=False, always_update=True)
    """How many of the letters have a path on the tray. The rest are underlined.

    Set it in answer to each message. Only that repaints the entry, so that a letter and its lit
    die arrive in one frame.
    """

    class Changed(Message, bubble=False):
        """The player has edited the text. It goes straight to the screen, which is quicker."""

    @dataclass
    class Submitted(Message):
        """The player has finished some words, and the entry is empty again."""

        words: list[str]
        ends_turn: bool
        """Whether ZZ followed them."""

    def __init__(self, placeholder: str) -> None:
        super().__init__()
        self._placeholder = placeholder

    def set(self, text: str) -> None:
        """Replace the text, with the cursor at its end. No message is posted."""
        self.text, self.cursor = text, len(text)

    def take_words(self) -> tuple[list[str], bool]:
        """Empty the entry, and return its words up to any ZZ, and whether there was one."""
        words = split_words(self.text)
        self.set("")
        return until_stop(words)

    def watch_traceable(self) -> None:
        self.refresh(self.size.region)

    def action_submit(self) -> None:
        self.post_message(self.Submitted(*self.take_words()))

    def action_clear(self) -> None:
        self._edit("", "")

    def on_key(self, event: events.Key) -> None:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        # What lies before and after the cursor once each key has acted.
        edits = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", self.text),
            "end": (self.text, ""),
        }
        is_a_command = event.key == "space" or (event.character == "?" and not self.text)
        if event.key in edits:
            event.stop()
            self._edit(*edits[event.key])
        elif event.is_printable and event.character and not is_a_command:
            event.stop()
            self._insert(event.character)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        if any(char.isspace() for char in event.text):
            self.text = self.text[: self.cursor] + event.text + self.text[self.cursor :]
            self.action_submit()
        else:
            self._insert(printable(event.text))

    def render(self) -> Content:
        # A text that is too long scrolls, so that the cursor stays in view.
        hidden = max(self.cursor + 1 - self.size.width, 0)
        # The terminal's own cursor goes there too, for input methods and magnifiers.
        column = min(cell_len(self.text[hidden : self.cursor]), self.size.width - 1)
        self.app.cursor_position = self.content_region.offset + Offset(column, 0)
        if not self.text:
            return Content.assemble((" ", "reverse"), (self._placeholder, "$quiet"))
        line = Content(self.text + " ").stylize("bold")
        line = line.stylize("underline $error", self.traceable, len(self.text))
        return line.stylize("reverse", self.cursor, self.cursor + 1)[hidden:]

    def _insert(self, text: str) -> None:
        # One letter past the limit is kept, so that the verdict can name the limit.
        fitting = text[: max(LONGEST_GUESS + 1 - len(self.text), 0)]
        self._edit(self.text[: self.cursor] + fitting, self.text[self.cursor :])

    def _edit(self, before_cursor: str, after_cursor: str) -> None:
        self.text, self.cursor = before_cursor + after_cursor, len(before_cursor)
        self.screen.post_message(self.Changed())
