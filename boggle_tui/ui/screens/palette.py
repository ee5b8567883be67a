"""The command palette: every command of a screen, by name.

The stock palette searches in the background, so an Enter that closely follows the query would run
the wrong command.
"""

from collections.abc import Iterable
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.fuzzy import Matcher
from textual.screen import ModalScreen
from textual.widgets import Input

from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import CLOSE, HELP_BESIDE_AN_INPUT, MORE, QUIT, is_bound_by, key, key_name
from boggle_tui.ui.terminal.cursor_list import CursorList
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar

# These keys only move a cursor, and so are not listed as commands.
_MOVES = ("down", "right", "tab")


class CommandList(CursorList, can_focus=False):
    """The matching commands. It leaves the focus with the search."""


class PaletteScreen(ModalScreen[str], inherit_bindings=False):
    """Lets the player pick one of the bindings by its description, and returns its key."""

    CSS_PATH = "palette.tcss"
    BINDINGS = [
        key("enter", "run", N_("Run"), "Enter", help=N_("Run the chosen command"), priority=True),
        key(
            "down",
            "move(1)",
            N_("Choose"),
            "↑↓",
            help=N_("Choose a command; typing narrows the list"),
            priority=True,
        ),
        key("up", "move(-1)", priority=True),
        CLOSE,
        HELP_BESIDE_AN_INPUT,
        QUIT,
    ]

    def __init__(self, bindings: Iterable[Binding]) -> None:
        super().__init__()
        self.title = _("Commands")
        self._commands = self._matches = [
            replace(it, tooltip=_(it.tooltip), key_display=key_name(it))
            for it in bindings
            if it.tooltip and not is_bound_by(MORE, it.key) and it.key not in _MOVES
        ]
        self._list = CommandList()

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Input(placeholder=_("Search for a command"))
        yield self._list
        yield KeyBar()

    def on_mount(self) -> None:
        self._list_matches("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list_matches(event.value.strip())

    def action_move(self, by: int) -> None:
        if self._matches:
            self._list.highlighted = ((self._list.highlighted or 0) + by) % len(self._matches)

    @on(CommandList.OptionSelected)
    def action_run(self) -> None:
        if self._matches:
            self.dismiss(self._matches[self._list.highlighted or 0].key)

    def _list_matches(self, query: str) -> None:
        self._matches = _matching(self._commands, query)
        width = max(len(str(command.key_display)) for command in self._commands)
        rows = [Content(f"{it.key_display:{width}}  {it.tooltip}") for it in self._matches]
        self._list.set_options(rows or [_("No command matches.")])
        self._list.highlighted = 0 if rows else None


def _matching(commands: list[Binding], query: str) -> list[Binding]:
    """The commands whose descriptions match the query, the best match first."""
    if not query:
        return commands
    score = Matcher(query).match
    matches = (command for command in commands if score(command.tooltip))
    return sorted(matches, key=lambda command: -score(command.tooltip))
