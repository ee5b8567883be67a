"""The command palette: every command of a screen, by name.

Textual's own searches and runs a command some time after the key, so a burst would run the wrong
one, or close the palette twice.
"""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.fuzzy import Matcher
from textual.widgets import Input

from boggle_tui.ui.keys import MORE, key
from boggle_tui.ui.routes import Close
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.widgets.bars import in_order
from boggle_tui.ui.widgets.cursor_list import CursorList

# These only move a cursor, or lead here.
_MOVES = ("down", "right", "tab", MORE.key)


class CommandList(CursorList, can_focus=False):
    """The keys stay with the search."""


class PaletteScreen(GameScreen):
    AUTO_FOCUS = "Input"
    CSS_PATH = "palette.tcss"
    BINDINGS = [
        key("enter", "run", "Run", "Enter", help="Run the chosen command"),
        key("down", "move(1)", "Choose", "↑↓", help="Choose a command; typing narrows the list"),
        key("up", "move(-1)"),
        key("escape", "close", "Back", "Esc", help="Back"),
        key("f1", "help", "Help", "F1"),
    ]

    def __init__(self, asker: GameScreen) -> None:
        super().__init__(asker.dealer)
        self._asker = asker
        keys = {key.action: key for key, enabled in in_order(asker) if enabled and key.tooltip}
        self._commands = self._matches = [key for key in keys.values() if key.key not in _MOVES]
        self._input = Input(placeholder="Search for a command")
        self._list = CommandList()
        self._listed_for: str | None = None

    def compose_body(self) -> ComposeResult:
        return self._input, self._list

    def heading(self) -> str:
        return "Commands"

    @on(Input.Changed)
    def draw(self) -> None:
        query = self._input.value.strip()
        if query == self._listed_for:
            return
        self._listed_for, self._matches = query, _matching(self._commands, query)
        width = max(len(str(command.key_display)) for command in self._commands)
        rows = [Content(f"{it.key_display:{width}}  {it.tooltip}") for it in self._matches]
        self._list.set_options(rows or ["No command matches."])
        self._list.highlighted = 0 if rows else None

    def action_move(self, by: int) -> None:
        # In a burst, this key comes before the news that the search has changed.
        self.draw()
        if self._matches:
            self._list.highlighted = ((self._list.highlighted or 0) + by) % len(self._matches)

    async def action_run(self) -> None:
        if self.app.screen is self:
            self.draw()
            if self._matches:
                command = self._matches[self._list.highlighted or 0]
                await self.app.pop_screen()
                await self.app.run_action(command.action, self._asker)

    def on_option_list_option_selected(self) -> None:
        # On the app's queue, as a screen can't wait for its own removal.
        self.app.call_later(self.action_run)

    def action_close(self) -> None:
        self.go(Close())


def _matching(commands: list[Binding], query: str) -> list[Binding]:
    """The best first, and otherwise in the order of the screen's keys."""
    if not query:
        return commands
    score = Matcher(query).match
    matches = (command for command in commands if score(command.tooltip))
    return sorted(matches, key=lambda command: -score(command.tooltip))
