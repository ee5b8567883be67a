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
from boggle_tui.text.coaching import collection_text, habit_name, rating_text
from boggle_tui.text.formatting import length_label, percent, rounds_text
from boggle_tui.text.history import kind_name, record_lines
from boggle_tui.text.translation import N_, _, ngettext

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS_WIDTH = 6
_WIDEST_BAR = 4
_DAY_WIDTH = len(" 2026-12-25")


class Chart(Widget):
    """A panel that shows one aspect of a `Progress`."""

    DEFAULT_CLASSES = "panel"
    TITLE = ""

    progress = reactive(Progress([], RoundKind("4x4", "relaxed")), init=False)

    def watch_progress(self, progress: Progress) -> None:
        self.border_title = Content(_(self.TITLE, kind=kind_name(progress.kind)))


class TrendChart(Chart):
    """A bar for each round, as high as the share of its points that was found."""

    TITLE = N_("Share of points in {kind} rounds")

    def watch_progress(self, progress: Progress) -> None:
        super().watch_progress(progress)
        self.border_subtitle = _("{rounds}, oldest first", rounds=rounds_text(len(progress.rounds)))

    def render(self) -> Content:
        room, height = max(self.size.width - _AXIS_WIDTH, 1), self.size.height
        shares = self.progress.trend(room)
        if not shares:
            return Content.styled(_("Finish a round to start the chart."), "$quiet")
        ceiling = max(ceil(max(shares) * 10), 1) / 10
        # Even a round of nothing has a sliver, so that it isn't taken for a gap.
        levels = [max(round(share / ceiling * height * 8), 1) for share in shares]
        pitch = min(room // len(shares), _WIDEST_BAR)
        labels = {0: percent(0), height - 1: percent(ceiling)}

        def line(row: int) -> Content:
            blocks = (_EIGHTHS[max(min(level - 8 * row, 8), 0)] for level in levels)
            bars = "".join((block * max(pitch - 1, 1)).ljust(pitch) for block in blocks)
            return Content.assemble((f"{labels.get(row, ''):>4} │", "$quiet"), (bars, "$primary"))

        return Content("\n").join(map(line, reversed(range(height))))


class LengthChart(Chart):
    """A bar for each word length, as long as the share of such words that was found."""

    TITLE = N_("Words found, by length")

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
    TITLE = N_("Records in {kind}")

    def render(self) -> Content:
        if not (records := record_lines(self.progress)):
            return Content.styled(_("None yet. Hints, replays\nand --seed set none."), "$quiet")
        name_width = max(len(name) for name, _figure, _day in records) + 1
        width = max(len(figure) for _name, figure, _day in records)
        # The day gives way to a long name, or to a long word.
        has_room = name_width + width + _DAY_WIDTH <= self.size.width
        return Content("\n").join(
            Content.assemble(
                (name.ljust(name_width), "$quiet"),
                (figure.ljust(width), "bold $accent"),
                (f" {day}" if has_room else "", "$quiet"),
            )
            for name, figure, day in records
        )


class CoachNotes(Static):
    """The panel with the player's rating, their collection and the habit to work on."""

    DEFAULT_CLASSES = "panel"

    def show(
        self, rating: Rating | None, collection: Collection, weakness: Weakness | None
    ) -> None:
        heights = (round(value / HIGHEST * 7) + 1 for value in rating.history) if rating else ()
        lines = [
            (_("Rating"), rating_text(rating) if rating else _("none yet: play with a clock")),
            (_("Trend"), "".join(_EIGHTHS[height] for height in heights)),
            (_("Words"), collection_text(collection)),
        ]
        if weakness:
            lost = ngettext("{count} point lost", "{count} points lost", weakness.points)
            lines.append((_("Work on"), f"{habit_name(weakness.habit)} ({lost})"))
        width = max(len(name) for name, _text in lines) + 1
        self.update(
            Content("\n").join(
                Content.assemble((name.ljust(width), "$quiet"), text)
                for name, text in lines
                if text
            )
        )
