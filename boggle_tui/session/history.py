"""What the history has to say to a front end."""

from collections.abc import Callable, Sequence
from datetime import date, datetime

from boggle_tui.boards.daily import series_of, streaks
from boggle_tui.coach.collection import MILESTONES, Collection
from boggle_tui.coach.drill import ROUNDS_REMEMBERED, Drill
from boggle_tui.coach.frequency import Frequency
from boggle_tui.coach.habits import RECENT_ROUNDS, Weakness, weakness
from boggle_tui.coach.progress import Summary, records_set, summarise
from boggle_tui.coach.rating import ROUNDS_RATED, Rating, placing, rating
from boggle_tui.language.model import Language
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.sharing import daily_summary
from boggle_tui.session.settings import Settings
from boggle_tui.store.store import Store

Calendar = Callable[[], datetime]


def local_time() -> datetime:
    return datetime.now().astimezone()


class History:
    def __init__(self, setup: Settings, store: Store, calendar: Calendar = local_time) -> None:
        self._setup = setup
        self._store = store
        self._calendar = calendar
        self._found: dict[str, set[str]] = {}
        self._placings: dict[str, float | None] = {}

    @property
    def today(self) -> date:
        return self._calendar().date()

    @property
    def notice(self) -> str:
        return self._store.notice

    @property
    def cannot_save(self) -> bool:
        return bool(self._store.trouble)

    def wait_for_writes(self) -> bool:
        """Whether all that was saved is on the disk. If not, `notice` says why."""
        return self._store.wait_for_writes()

    def words_ever_found(self, language: Language) -> set[str]:
        """Kept from the first reading that succeeds. Each turn adds to it."""
        if language.code not in self._found:
            found = self._store.found_words(language.code)
            if self._store.read_trouble:
                return found
            self._found[language.code] = found
        return self._found[language.code]

    def recount_words(self) -> None:
        self._found.clear()

    def summaries(self) -> list[Summary]:
        return self._store.summaries()

    def round(self, round_id: str) -> Round | None:
        return self._store.round(round_id)

    def drill(self) -> Drill:
        rounds, code = self._store.finished_rounds(ROUNDS_REMEMBERED), self._setup.language.code
        return Drill(round for round in rounds if round.language.code == code)

    def weakness(self, summaries: Sequence[Summary]) -> Weakness | None:
        alone = [summary for summary in summaries if summary.people == 1]
        return weakness(self._latest(alone, self._setup.language, RECENT_ROUNDS))

    def collection(self) -> Collection:
        language, vocabulary = self._setup.language, self._setup.vocabulary
        shown = (
            word for word in self.words_ever_found(language) if word not in vocabulary.unlisted
        )
        frequent = Frequency(language.dice("4x4")).most_frequent(vocabulary.common, max(MILESTONES))
        return Collection(frozenset(shown), frequent)

    def rated_rounds(self, summaries: Sequence[Summary], language: Language) -> list[Round]:
        return self._latest(
            [summary for summary in summaries if summary.rated], language, ROUNDS_RATED
        )

    def rating(self, rounds: Sequence[Round]) -> Rating | None:
        """It plays the rivals on each new board, which takes a moment, so a thread may call it."""
        for round in rounds:
            if round.id not in self._placings:
                self._placings[round.id] = placing(round, self._setup.vocabulary_in(round.language))
        return rating([it for one in rounds if (it := self._placings[one.id]) is not None])

    def records_set_by(self, round: Round) -> list[str]:
        """Among the rounds of its size, mode and language."""
        return records_set(summarise(round), self._store.summaries)

    def streaks(self, language: Language) -> tuple[int, int]:
        """The current and the longest run of daily boards, each played on its day."""
        rounds = (
            one
            for one in self._store.daily_rounds()
            if series_of(one.language) == series_of(language)
        )
        return streaks([one.started.date() for one in rounds if one.daily_on_its_day], self.today)

    def daily_summary(self, round: Round) -> str:
        return daily_summary(Review(round), self.streaks(round.language)[0])

    def _latest(self, summaries: Sequence[Summary], language: Language, count: int) -> list[Round]:
        ids = [summary.id for summary in summaries if summary.language == language.code]
        return list(filter(None, map(self.round, ids[-count:])))
