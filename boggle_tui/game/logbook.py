"""What the history has to say to a front end."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cached_property

from boggle_tui.coach.collection import MILESTONES, Collection
from boggle_tui.coach.drill import ROUNDS_REMEMBERED, Drill
from boggle_tui.coach.frequency import Frequency
from boggle_tui.coach.habits import RECENT_ROUNDS, Weakness, weakness
from boggle_tui.coach.progress import Summary, beats_earlier, summarise
from boggle_tui.coach.rating import ROUNDS_RATED, Rating, placing, rating
from boggle_tui.dealing.daily import streaks
from boggle_tui.dealing.setup import Setup
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.sharing import daily_summary
from boggle_tui.store.store import Store

Calendar = Callable[[], datetime]


def local_time() -> datetime:
    return datetime.now().astimezone()


class Logbook:
    def __init__(self, setup: Setup, store: Store, calendar: Calendar = local_time) -> None:
        self._setup = setup
        self._store = store
        self._calendar = calendar
        self._placings: dict[str, float | None] = {}

    @property
    def today(self) -> date:
        return self._calendar().date()

    @property
    def notice(self) -> str:
        return self._store.notice

    @cached_property
    def words_ever_found(self) -> set[str]:
        """Each turn adds to it."""
        return self._store.found_words()

    def recount_words(self) -> None:
        vars(self).pop("words_ever_found", None)

    def summaries(self) -> list[Summary]:
        return self._store.summaries()

    def round(self, round_id: str) -> Round | None:
        return self._store.round(round_id)

    def drill(self) -> Drill:
        return Drill(self._store.finished_rounds(ROUNDS_REMEMBERED))

    def weakness(self) -> Weakness | None:
        return weakness(self._store.finished_rounds(RECENT_ROUNDS))

    def collection(self) -> Collection:
        vocabulary, frequency = self._setup.vocabulary, Frequency(self._setup.language.dice("4x4"))
        shown = (word for word in self.words_ever_found if word not in vocabulary.unlisted)
        return Collection(
            frozenset(shown), frequency.most_frequent(vocabulary.common, max(MILESTONES))
        )

    def rated_rounds(self, summaries: Sequence[Summary]) -> list[Round]:
        latest = [summary for summary in summaries if summary.rated][-ROUNDS_RATED:]
        return list(filter(None, (self.round(summary.id) for summary in latest)))

    def rating(self, rounds: Sequence[Round]) -> Rating | None:
        """It plays the rivals on each new board, which takes a moment, so a thread may call it."""
        for round in rounds:
            if round.id not in self._placings:
                self._placings[round.id] = placing(round, self._setup.vocabulary)
        return rating([it for one in rounds if (it := self._placings[one.id]) is not None])

    def set_a_record(self, round: Round) -> bool:
        """Whether it beat every earlier score of its size and mode."""
        return beats_earlier(summarise(round), self._store.summaries)

    def streaks(self) -> tuple[int, int]:
        """The current and the longest run of daily boards, each played on its day."""
        rounds = self._store.daily_rounds()
        return streaks([one.started.date() for one in rounds if one.daily_on_its_day], self.today)

    def daily_summary(self, round: Round) -> str:
        return daily_summary(Review(round), self.streaks()[0])
