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

    def _row(self, at: Summary) -> Content:
        words = words_text(at.found).ljust(self._words_width)
        figures = f"{score_text(at):11} {percent(at.share):>4}  {words}"
        mode = mode_name(at.mode).ljust(self._mode_width)
        # In a narrow terminal, the year goes so that the score stays.
        return Content(
            f"{started_at(at)[5 if self._narrow else 0 :]}  {at.size} {mode}"
            f" {' ' * len(figures) if at.watched else figures} {notes_on(at)}"
        )
