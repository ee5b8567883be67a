"""The charts of the history screen."""

from math import ceil

from textual.content import Content
from textual.widget import Widget

from boggle_tui.coach.progress import Progress
from boggle_tui.play.round import group_name

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS_WIDTH = 6
_WIDEST_BAR = 4


class Chart(Widget):
    DEFAULT_CLASSES = "panel"

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self.progress = progress


class TrendChart(Chart):
    BORDER_TITLE = "Share of points, oldest to newest"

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
    BORDER_TITLE = "Found, by length"

    def render(self) -> Content:
        room = self.size.width - 8
        return Content("\n").join(
            Content.assemble(
                f"{group_name(group):3}",
                (("▆" * round(share * room)).ljust(room, "·"), "$secondary"),
                f"{share:5.0%}",
            )
            for group, share in self.progress.by_length().items()
        )
