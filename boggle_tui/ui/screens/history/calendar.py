"""A month of daily boards, from which one can be reviewed or played."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import date, timedelta

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.session.request import Request
from boggle_tui.session.session import Session
from boggle_tui.text.formatting import percent, share_of_points
from boggle_tui.text.rounds import language_note, with_dots
from boggle_tui.text.translation import N_, _
from boggle_tui.ui import routes
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note

# Translators: seven short names, and then twelve, with a space between them.
_WEEKDAYS = N_("Mon Tue Wed Thu Fri Sat Sun")
_MONTHS = N_(
    "January February March April May June July August September October November December"
)
_WIDEST_DAY = 11
_FIRST_DAY = date(2000, 1, 1)


class Month(Widget):
    """The month of the chosen day, with the share of points found on each day's board."""

    ALLOW_SELECT = False
    DEFAULT_CLASSES = "panel"

    day = reactive(_FIRST_DAY, init=False)

    def __init__(self, tries: Mapping[date, Round], today: date) -> None:
        super().__init__()
        self.border_subtitle = _("✓ on its day  ~ later  … paused")
        self._tries, self._today = tries, today

    def validate_day(self, day: date) -> date:
        return min(max(day, _FIRST_DAY), self._today)

    def watch_day(self, day: date) -> None:
        self.border_title = f"{_(_MONTHS).split()[day.month - 1]} {day.year}"

    def render(self) -> Content:
        weekdays = _(_WEEKDAYS).split()
        width = min(self.size.width // len(weekdays), _WIDEST_DAY)
        weeks = Calendar().monthdatescalendar(self.day.year, self.day.month)
        # A week has a line of numbers and one of results, and a gap where there is room.
        gap = [Content()] if self.size.height > 3 * len(weeks) else []
        lines = [Content.styled("".join(name.center(width) for name in weekdays), "$quiet")]
        for week in weeks:
            numbers = (self._cell(day, str(day.day), width) for day in week)
            results = (self._cell(day, self._result(day), width) for day in week)
            lines += [*gap, Content().join(numbers), Content().join(results)]
        return Content("\n").join(lines)

    def _result(self, day: date) -> str:
        if (round := self._tries.get(day)) is None:
            return "" if day > self._today else "·"
        sign = "✓" if round.daily_on_its_day else "~"
        return sign + percent(Review(round).share) if round.finished else "…"

    def _cell(self, day: date, text: str, width: int) -> Content:
        if day.month != self.day.month:
            return Content(" " * width)
        round = self._tries.get(day)
        colour = "$success" if round and round.daily_on_its_day else "$warning" if round else ""
        style = "bold reverse $accent" if day == self.day else colour
        cell = Content.styled(text.center(width), "$quiet" if day > self._today else style)
        return cell.stylize(Style.from_meta({"day": day.toordinal()}))


class CalendarScreen(GameScreen):
    """Shows a `Month` of the chosen language's daily boards."""

    CSS_PATH = "history.tcss"
    BINDINGS = [
        key("enter", "open", N_("Open"), "Enter", help=N_("Review that day's board, or play it")),
        key("escape", "back", N_("Back"), "Esc", help=N_("Back to the history")),
        key("right", "move(1)", N_("Day"), "←↑↓→", help=N_("Pick a day")),
        key("pageup", "month(-1)", N_("Month"), "PgUp PgDn", help=N_("The month before or after")),
        key("pagedown", "month(1)"),
        key("left", "move(-1)"),
        key("up", "move(-7)"),
        key("down", "move(7)"),
    ]

    def __init__(self, session: Session, day: date) -> None:
        super().__init__(session)
        self._tries = session.history.dailies(self.language)
        self._month = Month(self._tries, session.history.today)
        self._month.day = day
        self.title = with_dots(_("Daily boards"), language_note(self.language))
        current, longest = session.history.streaks_in(self._tries)
        self.sub_title = _("Streak {current}, longest {longest}", current=current, longest=longest)

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        yield self._month
        yield Note("chosen-day")
        yield KeyBar()

    def on_mount(self) -> None:
        self.watch(self._month, "day", self._describe)

    def action_move(self, days: int) -> None:
        self._month.day += timedelta(days)

    def action_month(self, by: int) -> None:
        day = self._month.day
        year, month = divmod(day.year * 12 + day.month - 1 + by, 12)
        self._month.day = date(year, month + 1, min(day.day, 28))

    def on_click(self, event: events.Click) -> None:
        ordinal = event.style.meta.get("day")
        if ordinal == self._month.day.toordinal():
            self.action_open()
        elif ordinal:
            self._month.day = date.fromordinal(ordinal)

    def action_open(self) -> None:
        day = self._month.day
        if (round := self._tries.get(day)) and round.finished:
            self.go(routes.PastRound(round, back=routes.Dailies(day)))
        else:
            self.go(routes.Menu(Request.daily(day)))

    def action_back(self) -> None:
        self.go(routes.HistoryList())

    def _describe(self, day: date) -> None:
        round = self._tries.get(day)
        text, verb = (_("paused"), _("Resume")) if round else (_("not played"), _("Play"))
        if round and round.finished:
            review, verb = Review(round), _("Review")
            text = share_of_points(review.points, review.total)
        self.query_one("#chosen-day", Note).show((f"{day}: ", "bold"), text)
        self.query_one(KeyBar).labels = {"open": verb}
