"""What the history has to say to a front end."""

from collections.abc import Callable
from datetime import date, datetime

from boggle_tui.coach.drill import ROUNDS_REMEMBERED, weak_words
from boggle_tui.coach.progress import Summary, beats_earlier, summarise
from boggle_tui.dealing.daily import streaks
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.sharing import daily_summary
from boggle_tui.store.store import Store

Calendar = Callable[[], datetime]


class Logbook:
    def __init__(self, store: Store, calendar: Calendar) -> None:
        self._store = store
        self._calendar = calendar

    @property
    def today(self) -> date:
        return self._calendar().date()

    @property
    def notice(self) -> str:
        return self._store.notice

    def summaries(self) -> list[Summary]:
        return self._store.summaries()

    def round(self, round_id: str) -> Round | None:
        return self._store.round(round_id)

    def weak_words(self) -> dict[str, float]:
        return weak_words(self._store.finished_rounds(ROUNDS_REMEMBERED))

    def set_a_record(self, round: Round) -> bool:
        """Whether it beat every earlier score of its size and mode."""
        return beats_earlier(summarise(round), self._store.summaries)

    def streaks(self) -> tuple[int, int]:
        """The current and the longest run of daily boards, each played on its day."""
        rounds = self._store.daily_rounds()
        return streaks([one.started.date() for one in rounds if one.daily_on_its_day], self.today)

    def daily_summary(self, round: Round) -> str:
        return daily_summary(Review(round), self.streaks()[0])
