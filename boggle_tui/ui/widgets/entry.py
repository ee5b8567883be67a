"""Where words are typed."""

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Offset
from textual.widget import Widget

from boggle_tui.engine.errors import printable
from boggle_tui.play.modes import LONGEST_GUESS
from boggle_tui.play.verdicts import split_words


class WordEntry(Widget):
    """A one-word editor that the screen feeds directly.

    The stock Input handles keys through a queue of its own, so a burst of them merges words
    or outlives the screen it was meant for.
    """

    def __init__(self, placeholder: str) -> None:
        super().__init__()
        self.placeholder = placeholder
        self._before = ""
        self._after = ""
        self._traceable = LONGEST_GUESS

    @property
    def text(self) -> str:
        return self._before + self._after

    def set(self, text: str) -> None:
        self._before, self._after = text, ""

    def show(self, traceable: int = LONGEST_GUESS) -> None:
        """Repaint, with whatever follows the traceable letters underlined."""
        self._traceable = traceable
        self.refresh(self.size.region)

    def edit(self, event: events.Key) -> bool:
        """Whether the key was for the entry."""
        if event.is_printable and event.character:
            self._insert(event.character)
            return True
        before, after = self._before, self._after
        edits = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", self.text),
            "end": (self.text, ""),
        }
        self._before, self._after = edits.get(event.key, (before, after))
        return event.key in edits

    def render(self) -> Content:
        cursor = len(self._before)
        hidden = max(cursor + 1 - self.size.width, 0)
        # The terminal's own cursor goes there too, for input methods and magnifiers.
        column = min(cell_len(self._before[hidden:]), self.size.width - 1)
        self.app.cursor_position = self.content_region.offset + Offset(column, 0)
        if not self.text:
            return Content.assemble((" ", "reverse"), (self.placeholder, "$quiet"))
        line = Content(self.text + " ").stylize("bold")
        line = line.stylize("underline $error", self._traceable, len(self.text))
        return line.stylize("reverse", cursor, cursor + 1)[hidden:]

    def paste(self, text: str) -> list[str]:
        """The words that it completes."""
        if not any(char.isspace() for char in text):
            self._insert(printable(text))
            return []
        words = split_words(self._before + text + self._after)
        self.set("")
        return words

    def _insert(self, text: str) -> None:
        # One letter past the limit is kept, so that the verdict can name the limit.
        self._before += text[: max(LONGEST_GUESS + 1 - len(self.text), 0)]
