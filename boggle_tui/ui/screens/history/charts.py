"""The figures of the history screen. All but the coach's are of one kind of round."""

from math import ceil

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from boggle_tui.coach.collection import Collection
from boggle_tui.coach.habits import Weakness
from boggle_tui.coach.progress import Progress
from boggle_tui.coach.rating import HIGHEST, Rating
from boggle_tui.play.grades import percent
from boggle_tui.play.round import group_name
from boggle_tui.play.wording import counted

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS_WIDTH = 6
_WIDEST_BAR = 4


class Chart(Widget):
    DEFAULT_CLASSES = "panel"
    TITLE = ""

    progress = Progress([], "")

    def show(self, progress: Progress) -> None:
        self.progress = progress
        self.border_title = Content(self.TITLE.format(kind=progress.kind))
        self.refresh()


class TrendChart(Chart):
    TITLE = "Share of points in {kind} rounds"

    def show(self, progress: Progress) -> None:
        super().show(progress)
        self.border_subtitle = f"{counted(len(progress.rounds), 'round')}, oldest first"

    def render(self) -> Content:
        room, height = max(self.size.width - _AXIS_WIDTH, 1), self.size.height
        shares = self.progress.trend(room)
        if not shares:
            return Content.styled("Finish a round to start the chart.", "$quiet")
        ceiling = max(ceil(max(shares) * 10), 1) / 10
        # Even a round of nothing has a sliver, so that it isn't taken for a gap.
        levels = [max(round(share / ceiling * height * 8), 1) for share in shares]
        pitch = min(room // len(shares), _WIDEST_BAR)
        labels = {0: "0%", height - 1: f"{ceiling:.0%}"}

        def line(row: int) -> Content:
            blocks = (_EIGHTHS[max(min(level - 8 * row, 8), 0)] for level in levels)
            bars = "".join((block * max(pitch - 1, 1)).ljust(pitch) for block in blocks)
            return Content.assemble((f"{labels.get(row, ''):>4} │", "$quiet"), (bars, "$primary"))

        return Content("\n").join(map(line, reversed(range(height))))


class LengthChart(Chart):
    TITLE = "Words found, by length"

    def render(self) -> Content:
        room = self.size.width - 8
        return Content("\n").join(
            Content.assemble(
                f"{group_name(group):3}",
                (("▆" * round(share * room)).ljust(room, "·"), "$secondary"),
                percent(share).rjust(5),
            )
            for group, share in self.progress.by_length().items()
        )


class RecordList(Chart):
    TITLE = "Records in {kind}"

    def render(self) -> Content:
        if (records := self.progress.records()) is None:
            return Content.styled("None yet. Hints, replays\nand --seed set none.", "$quiet")
        width = max(len(figure) for _, figure, _ in records.lines)
        return Content("\n").join(
            Content.assemble(
                (f"{name:13}", "$quiet"),
                (figure.ljust(width), "bold $accent"),
                (f" {day}", "$quiet"),
            )
            for name, figure, day in records.lines
        )


class CoachNotes(Static):
    BORDER_TITLE = "Coach"
    DEFAULT_CLASSES = "panel"

    def show(
        self, rating: Rating | None, collection: Collection, weakness: Weakness | None
    ) -> None:
        heights = (round(value / HIGHEST * 7) + 1 for value in rating.history) if rating else ()
        lines = [
            ("Rating  ", str(rating or "none yet: play with a clock")),
            ("Trend   ", "".join(_EIGHTHS[height] for height in heights)),
            ("Words   ", str(collection)),
            (
                "Work on ",
                f"{weakness.habit.name} ({weakness.points} points lost)" if weakness else "",
            ),
        ]
        self.update(
            Content("\n").join(
                Content.assemble((name, "$quiet"), text) for name, text in lines if text
            )
        )
