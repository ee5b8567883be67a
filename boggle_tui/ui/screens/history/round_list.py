"""The history screen's list of rounds."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets.option_list import Option

from boggle_tui.coach.summary import Summary
from boggle_tui.play.modes import MODES
from boggle_tui.text.formatting import percent, words_text
from boggle_tui.text.history import notes_on, score_text, started_at
from boggle_tui.text.names import mode_name
from boggle_tui.text.translation import N_, _, number
from boggle_tui.ui.keys import key
from boggle_tui.ui.terminal.cursor_list import CursorList

# An OptionList measures every row, so a long history is listed as far as it is read.
_ROWS_AHEAD = 200
_MANY_WORDS = 102


class RoundList(CursorList):
    """A list of finished rounds, whose rows are added as the player scrolls towards them."""

    DEFAULT_CLASSES = "panel"
    BINDINGS = [key("down", "cursor_down", N_("Rounds"), "↑↓", help=N_("Pick a round"))]

    def __init__(self, summaries: Sequence[Summary], cursor: int, *, narrow: bool) -> None:
        super().__init__()
        self.summaries = summaries
        self.border_title = _("Rounds ({number})", number=number(len(summaries)))
        self.border_subtitle = _("yours/all points +rare bonus") if summaries and not narrow else ""
        self._narrow = narrow
        self._mode_width = max(len(mode_name(mode)) for mode in MODES)
        self._words_width = len(words_text(_MANY_WORDS))
        if summaries:
            self._list_beyond(cursor)
            self.highlighted = cursor
        else:
            self.add_option(Option(_("No rounds yet."), disabled=True))

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._list_beyond(round(new_value))

    def action_cursor_up(self) -> None:
        if self.highlighted:
            super().action_cursor_up()

    def action_last(self) -> None:
        self._list_beyond(len(self.summaries))
        super().action_last()

    def _list_beyond(self, row: int) -> None:
        self.add_options(map(self._row, self.summaries[self.option_count : row + _ROWS_AHEAD]))

    def _row(self, summary: Summary) -> Content:
        when = started_at(summary)
        if self._narrow:
            # The year goes so that the score stays.
            when = when.partition("-")[2]
        mode = mode_name(summary.mode).ljust(self._mode_width)
        words = words_text(summary.found).ljust(self._words_width)
        figures = f"{score_text(summary):11} {percent(summary.share):>4}  {words}"
        if summary.watched:
            figures = " " * len(figures)
        return Content(f"{when}  {summary.size} {mode} {figures} {notes_on(summary)}")
