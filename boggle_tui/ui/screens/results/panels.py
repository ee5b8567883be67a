"""The panels of the results: a player's own three, and the reckoning's one for each player."""

from collections.abc import Callable, Iterable

from rich.cells import cell_len
from textual.containers import Grid, Vertical
from textual.content import Content

from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.wording import counted
from boggle_tui.ui.screens.results.cursor_panel import CursorPanel
from boggle_tui.ui.widgets.chips import legend, marked_chip, reckoning_chips
from boggle_tui.ui.widgets.word_panel import Chip

Arrange = Callable[[Iterable[str]], list[str]]
"""Filters and sorts a panel's words."""

_NARROWEST_COLUMN = 15
_TITLE_MARGINS = 6
_FLAT_TITLE_MARGINS = 5
_ROOM_FOR_UNITS = 22


class OwnPanels(Vertical):
    def __init__(self) -> None:
        self.panels = [CursorPanel(name, "None") for name in ("found", "incorrect", "missed")]
        super().__init__(*self.panels)

    def show(self, review: Review, arrange: Arrange, *, rare: bool) -> None:
        found, incorrect, missed = self.panels
        unfound = review.rare_missed if rare else review.missed
        for panel, name, words in (
            (found, "Found", review.found),
            (missed, "Rare words missed" if rare else "Missed", unfound),
        ):
            chips = [marked_chip(word, review.marks(word)) for word in arrange(words)]
            panel.show(_title(name, len(chips), len(words)), chips, legend(chips))
        chips = [Chip(word, word) for word in arrange(review.incorrect)]
        incorrect.show(_title("Incorrect", len(chips), len(review.incorrect)), chips)


class ReckoningPanels(Grid):
    def __init__(self, reckoning: Reckoning) -> None:
        self._reckoning = reckoning
        self._title_room = 0
        count = len(reckoning.round.players)
        self.panels = [CursorPanel(f"player-{number}", "None") for number in range(count)]
        super().__init__(*(self.panels if count > 1 else ()))

    def fit(self, width: int, *, compact: bool) -> None:
        """Side by side, on as few rows as leave room for words."""
        count = len(self.panels)
        rows = -(-count // max(width // _NARROWEST_COLUMN, 1))
        self.styles.grid_size_columns = columns = -(-count // rows)
        self._title_room = width // columns - (_FLAT_TITLE_MARGINS if compact else _TITLE_MARGINS)

    def show(self, arrange: Arrange) -> None:
        reckoning = self._reckoning
        players, winners = reckoning.round.players, reckoning.winners
        for panel, player in zip(self.panels, players, strict=True):
            chips = reckoning_chips(arrange(player.found), reckoning)
            title = self._fitting_title(player.name, reckoning.points(player), player in winners)
            panel.show(title, chips, legend(chips))

    def _fitting_title(self, name: str, points: int, won: bool) -> str:
        """The star goes first and then the end of the name, but never the points."""
        star, room = "★ " if won else "", self._title_room
        score = counted(points, "point") if room >= _ROOM_FOR_UNITS else str(points)
        cut = Content(name).truncate(max(room - len(f" {points}"), 2), ellipsis=True).plain
        fitting = (f"{star}{name}: {score}", f"{star}{name} {points}")
        return next((title for title in fitting if cell_len(title) <= room), f"{cut} {points}")


def _title(name: str, shown: int, whole: int) -> str:
    return f"{name} ({whole})" if shown == whole else f"{name} ({shown} of {whole})"
