"""The opening screen's menu."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.content import Content
from textual.message import Message
from textual.reactive import var

from boggle_tui.session.request import DRILL, HUNT, Request
from boggle_tui.session.rooms import HostRoom
from boggle_tui.text.translation import N_, _
from boggle_tui.ui import routes
from boggle_tui.ui.keys import key
from boggle_tui.ui.terminal.cursor_list import CursorList


class Entry(NamedTuple):
    """One row of the menu."""

    label: str
    explanation: str
    leads_to: "routes.Route | Request | list[Entry]"
    """Another screen, a round for Enter to play, or a further menu."""


# Translators: the daily board. Entries of the menus have 25 characters at most.
DAILY = Entry(N_("Daily"), N_("One board a day, for everybody."), Request.daily())
HUNT_ENTRY = Entry(N_("Hunt"), N_("A board that you can finish."), HUNT)
_WITH_FRIENDS = [
    Entry(N_("Host a game night"), N_("Opens a room on your network, for phones."), HostRoom()),
    Entry(N_("Join a game night"), N_("Type the host's address."), routes.Ask.ROOM_ADDRESS),
    Entry(N_("Share this keyboard"), N_("Take turns on one board."), routes.Ask.PLAYERS),
    Entry(N_("Referee real dice"), N_("Score your paper lists."), routes.Ask.REFEREED_PLAYERS),
]
_OTHER_WAYS = [
    HUNT_ENTRY,
    Entry(N_("Drill"), N_("Practise the words you miss."), DRILL),
    Entry(N_("Letter check"), N_("Are these letters showing?"), routes.LetterPrompt()),
    Entry(N_("Play a code"), N_("A friend's board or challenge."), routes.Ask.CODE),
    Entry(N_("Type in a board"), N_("Play a board of your own."), routes.Ask.BOARD),
]
MAIN = Entry(
    "",
    "",
    [
        DAILY,
        Entry(N_("Play with friends"), N_("On phones, or at one table."), _WITH_FRIENDS),
        Entry(N_("Other ways to play"), N_("Hunt, drill, codes and more."), _OTHER_WAYS),
        Entry(N_("History"), N_("Rounds, records and dailies."), routes.HistoryList()),
        Entry(N_("Settings"), N_("Rivals, the clock and looks."), routes.SettingsPage()),
    ],
)


class MenuList(CursorList):
    """A list of numbered entries. One that leads to a further menu opens it in place."""

    DEFAULT_CLASSES = "panel"
    BINDINGS = [key("enter", "select", N_("Choose"), "Enter", help=N_("Choose from the menu"))]

    opened = var(MAIN)
    """The entry whose rows are listed."""
    remarks: var[dict[str, str]] = var(dict, init=False)
    """By an entry's label, a few words to show after it."""

    @dataclass
    class Chosen(Message):
        """The player has chosen an entry that leads out of the menu."""

        leads_to: routes.Route | Request

    class Left(Message):
        """A message that the player pressed Up on the first row, to leave the menu."""

    @property
    def entries(self) -> list[Entry]:
        return self.opened.leads_to if isinstance(self.opened.leads_to, list) else []

    @property
    def explanation(self) -> str:
        """A sentence on the entry under the cursor, or "" if the cursor is not in the menu."""
        return "" if self.highlighted is None else _(self.entries[self.highlighted].explanation)

    def choose(self, index: int) -> None:
        """Act on the entry in that row: open its further menu, or else post `Chosen`.

        It does nothing if there is no such row.
        """
        if index >= len(self.entries):
            return
        entry = self.entries[index]
        if isinstance(entry.leads_to, list):
            self.opened, self.highlighted = entry, 0
            self.screen.set_focus(self)
        else:
            self.post_message(self.Chosen(entry.leads_to))

    def go_back(self) -> None:
        """Return to the main menu, with the cursor on the entry that was open."""
        was_open, self.opened = self.opened, MAIN
        self.highlighted = self.entries.index(was_open)

    def watch_opened(self) -> None:
        self.border_title = _(self.opened.label)
        self.set_options(map(self._row, range(len(self.entries))))

    def watch_remarks(self) -> None:
        for index in range(self.option_count):
            self.replace_option_prompt_at_index(index, self._row(index))

    def on_option_list_option_selected(self, event: CursorList.OptionSelected) -> None:
        self.choose(event.option_index)

    def action_cursor_up(self) -> None:
        if self.highlighted:
            super().action_cursor_up()
        else:
            self.post_message(self.Left())

    def _row(self, index: int) -> Content:
        label = self.entries[index].label
        remark = (f"  {self.remarks[label]}", "$success") if label in self.remarks else ""
        return Content.assemble((str(index + 1), "bold $accent"), " ", _(label), remark)
