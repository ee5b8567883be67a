"""The figures of the history screen. All but the coach's are of one kind of round."""

from math import ceil

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from boggle_tui.coach.collection import Collection
from boggle_tui.coach.habits import Weakness
from boggle_tui.coach.progress import Progress
from boggle_tui.coach.rating import HIGHEST, Rating
from boggle_tui.coach.summary import RoundKind
from boggle_tui.text.coaching import HABIT_NAMES, collection_text, rating_text
from boggle_tui.text.formatting import counted, length_label, percent
from boggle_tui.text.history import kind_name, record_lines

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS_WIDTH = 6
_WIDEST_BAR = 4


class Chart(Widget):
    """A panel that shows one aspect of a `Progress`."""

    DEFAULT_CLASSES = "panel"
    TITLE = ""

    progress = reactive(Progress([], RoundKind("4x4", "relaxed")), init=False)

    def watch_progress(self, progress: Progress) -> None:
        self.border_title = Content(self.TITLE.format(kind=kind_name(progress.kind)))


class TrendChart(Chart):
    TITLE = "Share of points in {kind} rounds"

    def watch_progress(self, progress: Progress) -> None:
        super().watch_progress(progress)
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
                f"{length_label(group):3}",
                (("▆" * round(share * room)).ljust(room, "·"), "$secondary"),
                percent(share).rjust(5),
            )
            for group, share in self.progress.by_length().items()
        )


class RecordList(Chart):
    TITLE = "Records in {kind}"

    def render(self) -> Content:
        if not (records := record_lines(self.progress)):
            return Content.styled("None yet. Hints, replays\nand --seed set none.", "$quiet")
        name_width = max(len(name) for name, _, _ in records) + 1
        width = max(len(figure) for _, figure, _ in records)
        return Content("\n").join(
            Content.assemble(
                (name.ljust(name_width), "$quiet"),
                (figure.ljust(width), "bold $accent"),
                (f" {day}", "$quiet"),
            )
            for name, figure, day in records
        )


class CoachNotes(Static):
    """The panel with the player's rating, their collection and the habit to work on."""

    BORDER_TITLE = "Coach"
    DEFAULT_CLASSES = "panel"

    def show(
        self, rating: Rating | None, collection: Collection, weakness: Weakness | None
    ) -> None:
        heights = (round(value / HIGHEST * 7) + 1 for value in rating.history) if rating else ()
        lines = [
            ("Rating  ", rating_text(rating) if rating else "none yet: play with a clock"),
            ("Trend   ", "".join(_EIGHTHS[height] for height in heights)),
            ("Words   ", collection_text(collection)),
        ]
        if weakness:
            habit = HABIT_NAMES[weakness.habit]
            lines.append(("Work on ", f"{habit} ({weakness.points} points lost)"))
        self.update(
            Content("\n").join(
                Content.assemble((name, "$quiet"), text) for name, text in lines if text
            )
        )
