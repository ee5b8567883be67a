"""The lists of the history screen: the rounds and the records."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.geometry import Size

from boggle_tui.play.progress import Progress, Summary
from boggle_tui.play.wording import counted
from boggle_tui.ui.widgets.scroller import Scroller

_RECORD_WIDTH = 36


class RoundList(Scroller):
    def __init__(self, summaries: Sequence[Summary], cursor: int) -> None:
        super().__init__()
        self.summaries = summaries
        self.cursor = cursor
        self.border_title = f"Rounds ({len(summaries):,})"

    @property
    def line_count(self) -> int:
        return max(len(self.summaries), 1)

    def line(self, number: int) -> Content:
        if not self.summaries:
            return Content.styled("No rounds yet.", "$quiet")
        at = self.summaries[number]
        # In a narrow terminal, the year goes so that the score stays.
        when = at.when if self.size.width > 50 else at.when[5:]
        text = (
            f"{when}  {at.size} {at.mode:7} {at.score:4}/{at.total:<4} {at.share:4.0%}"
            f"  {counted(at.found, 'word'):9} {at.notes}"
        )
        line = Content(text.ljust(self.size.width))
        return line.stylize("bold reverse") if number == self.cursor else line

    def move(self, by: int) -> None:
        self.cursor = max(min(self.cursor + by, self.line_count - 1), 0)
        if self.size:
            self.bring_into_view(self.cursor)

    def on_resize(self) -> None:
        self.move(0)

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot is not None and self.top + spot.y < self.line_count:
            self.move(self.top + spot.y - self.cursor)
            self.app.simulate_key("enter")


class RecordList(Scroller):
    BORDER_TITLE = "Records: score, share, longest word"

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._records = [
            Content.assemble(
                (f"{size} {mode:7}", "$quiet"),
                (f"{best.score:4}", "bold $accent"),
                f"{best.share:5.0%} {best.word}",
            ).truncate(_RECORD_WIDTH, pad=True)
            for (size, mode), best in progress.records().items()
        ] or [Content.styled("None yet. Hints, replays and --seed set none.", "$quiet")]

    @property
    def line_count(self) -> int:
        return self._lines_at(self.size.width)

    def line(self, number: int) -> Content:
        return Content(" ").join(self._records[number :: self.line_count])

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._lines_at(width)

    def _lines_at(self, width: int) -> int:
        return -(-len(self._records) // max(width // _RECORD_WIDTH, 1))
