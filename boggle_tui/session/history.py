"""A front end's read-only view of the stored rounds, and of what the coach makes of them."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime

from boggle_tui.boards.daily import series_of, streaks
from boggle_tui.coach.collection import MILESTONES, Collection
from boggle_tui.coach.drill import ROUNDS_REMEMBERED, Drill
from boggle_tui.coach.frequency import Frequency
from boggle_tui.coach.habits import RECENT_ROUNDS, Weakness, weakness
from boggle_tui.coach.progress import Record, records_set
from boggle_tui.coach.rating import ROUNDS_RATED, Rating, placing, rating
from boggle_tui.coach.summary import Summary, Unrated, summarise
from boggle_tui.engine import Lexicon
from boggle_tui.language.model import Language
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.session.settings import vocabulary_for
from boggle_tui.store.store import Store
from boggle_tui.text.saving import saving_notice
from boggle_tui.text.sharing import daily_summary

Calendar = Callable[[], datetime]
"""Returns the local date and time."""


def local_time() -> datetime:
    return datetime.now().astimezone()


class History:
    """Answers questions about the player's finished rounds."""

    def __init__(
        self, store: Store, own_words: Lexicon | None = None, calendar: Calendar = local_time
    ) -> None:
        self._store = store
        self._own_words = own_words
        self._calendar = calendar
        self._found: dict[str, set[str]] = {}
        self._placings: dict[str, float | None] = {}

    @property
    def today(self) -> date:
        return self._calendar().date()

    @property
    def notice(self) -> str:
        """A sentence on why rounds can't be saved, or on damage to the history, or else ""."""
        return saving_notice(self._store)

    @property
    def cannot_save(self) -> bool:
        return bool(self._store.error)

    def wait_for_writes(self) -> bool:
        """Wait until all that was saved is on the disk, and return whether it got there."""
        return self._store.wait_for_writes()

    def words_ever_found(self, language: Language) -> set[str]:
        """Every word that the player has found in that language, in rounds played alone."""
        if language.code not in self._found:
            found = self._store.found_words(language.code)
            if self._store.read_error:
                return found
            self._found[language.code] = found
        return self._found[language.code]

    def collect_words(self, round: Round) -> None:
        """Add a finished round's words to `words_ever_found`, without reading the history again."""
        if len(round.people) == 1:
            self.words_ever_found(round.language).update(round.me.found)

    def recount_words(self) -> None:
        """Make `words_ever_found` read the history again, after its words have changed."""
        self._found.clear()

    def summaries(self) -> list[Summary]:
        """A summary of each finished round, oldest first."""
        return self._store.summaries()

    def round(self, round_id: str) -> Round | None:
        return self._store.round(round_id)

    def drill(self, language: Language) -> Drill:
        rounds = self._store.finished_rounds(ROUNDS_REMEMBERED)
        return Drill(it for it in rounds if it.language.code == language.code and not it.watched)

    def weakness(self, summaries: Sequence[Summary], language: Language) -> Weakness | None:
        """The habit whose neglect cost most points lately, or None if none cost any.

        It looks at the latest 30 of these rounds that were played alone in that language.
        """
        alone = [summary for summary in summaries if summary.people == 1]
        return weakness(self._latest(alone, language, RECENT_ROUNDS))

    def collection(self, language: Language) -> Collection:
        vocabulary = vocabulary_for(language, self._own_words)
        found = (it for it in self.words_ever_found(language) if it not in vocabulary.unlisted)
        frequent = Frequency(language.dice("4x4")).most_frequent(vocabulary.common, max(MILESTONES))
        return Collection(frozenset(found), frequent)

    def rated_rounds(self, summaries: Sequence[Summary], language: Language) -> list[Round]:
        """The latest 20 of these rounds that count toward the rating in that language."""
        return self._latest([one for one in summaries if one.rated], language, ROUNDS_RATED)

    def rating(self, rounds: Sequence[Round]) -> Rating | None:
        """The rating that these rounds give, oldest first, or None if none of them can be rated.

        It takes a moment, and any thread may call it.
        """
        return rating([it for it in map(self._placing, rounds) if it is not None])

    def placing(self, round: Round) -> float | Unrated:
        """The round's score on the rating's scale, or else the reason why it is not rated.

        On that scale, 1 is a novice rival's score and 4 is a champion's.
        """
        if why := summarise(round).why_unrated:
            return why
        if (found := self._placing(round)) is not None:
            return found
        if round.skill_of(round.me) == "expert":
            return Unrated.EXPERT
        return Unrated.PROLONGED if round.prolonged else Unrated.TOO_SMALL

    def records_set_by(self, round: Round) -> list[Record]:
        """The records that the round beats, among rounds of its size, mode and language."""
        return records_set(summarise(round), self.summaries()) if round.ranked else []

    def streaks(self, language: Language) -> tuple[int, int]:
        """The current and the longest run of days on which that day's board was played."""
        return self.streaks_in(self.dailies(language))

    def streaks_in(self, tries: Mapping[date, Round]) -> tuple[int, int]:
        """The current and the longest streak, from tries that `dailies` has already read."""
        return streaks([day for day, round in tries.items() if round.daily_on_its_day], self.today)

    def dailies(self, language: Language) -> dict[date, Round]:
        """The first try at each day's board in that language, whether it is finished or paused."""
        series = series_of(language)
        rounds = (one for one in self._store.daily_rounds() if series_of(one.language) == series)
        # Of two tries that two running games began, the one from the board's own day stands.
        in_order = sorted(rounds, key=lambda round: round.daily_on_its_day)
        return {round.day: round for round in in_order if round.day}

    def daily_summary(self, round: Round) -> str:
        """The result of a daily board with the current streak, as text to post."""
        return daily_summary(Review(round), self.streaks(round.language)[0])

    def _placing(self, round: Round) -> float | None:
        if round.id not in self._placings:
            vocabulary = vocabulary_for(round.language, self._own_words)
            self._placings[round.id] = placing(round, vocabulary)
        return self._placings[round.id]

    def _latest(self, summaries: Sequence[Summary], language: Language, count: int) -> list[Round]:
        ids = [summary.id for summary in summaries if summary.language == language.code]
        return list(filter(None, map(self.round, ids[-count:])))
