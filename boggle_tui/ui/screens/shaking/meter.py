"""The shake's progress bar."""

from rich.segment import Segment
from textual.strip import Strip
from textual.widget import Widget

from boggle_tui.play.wording import bar


class Meter(Widget):
    """One cheap line, as it is painted 500 times. The stock bar nearly doubles a shake's time."""

    def __init__(self, total: int) -> None:
        super().__init__()
        self.total = total
        self.count = 0

    def show(self, count: int) -> None:
        self.count = count
        self.refresh(self.size.region)

    def render_line(self, y: int) -> Strip:
        counter = f" {self.count:>{len(str(self.total))}}/{self.total}"
        line = bar(self.count / self.total, self.size.width - len(counter)) + counter
        return Strip([Segment(line, self.rich_style)])
