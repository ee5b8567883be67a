"""A finished round as a page shows it: scored by the host, and small in a room of any size."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from heapq import nlargest
from typing import TypeVar

from msgspec.structs import asdict

from boggle_tui.engine.scoring import points
from boggle_tui.live.protocol import (
    LessonWord,
    MatchSummary,
    MatchTotal,
    MissedWord,
    PageResults,
    Praise,
    StandingRow,
    progress_of,
)
from boggle_tui.live.record import in_the_spelling_of
from boggle_tui.play.awards import Award, award
from boggle_tui.play.match import Match
from boggle_tui.play.players import Player, Skill
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review, by_points
from boggle_tui.play.round import Round

_PLACES_SHOWN = 10
_BEST_WORDS_SHOWN = 12
_FINDERS_SHOWN = 5

_Placed = TypeVar("_Placed", StandingRow, MatchTotal)


class PageResultsBuilder:
    """Makes the `PageResults` of a finished round for each guest on a web page."""

    def __init__(
        self, round: Round, late: Collection[str], colour_of: Callable[[str], str]
    ) -> None:
        self._colour_of = colour_of
        self._round = round
        self._late = late
        self._too_short_for = {word: one.name for one in round.players for word in one.too_short}
        """By word, the name of one player for whom it was too short."""
        self._reckoning = reckoning = Reckoning(round)
        self._match = reckoning.match or Match({})
        self._rows = [self._row(standing.player) for standing in reckoning.standings]
        descending = list(self._match.totals.values())
        self._totals = [
            MatchTotal(place=descending.index(total) + 1, name=name, points=total)
            for name, total in self._match.totals.items()
        ]
        self._finders: dict[str, list[str]] = defaultdict(list)
        for player in round.players:
            for word in player.found:
                self._finders[word].append(player.name)
        self._by_name = {player.name: player for player in round.players}
        busiest = nlargest(2, self._rows, key=lambda row: row.words)
        longest = nlargest(2, round.players, key=lambda one: max(map(len, one.found), default=0))
        self._record_holders = {one.name for one in busiest} | {one.name for one in longest}
        """The two players with the most words, and the two with the longest."""
        self._lesson_words = [
            LessonWord(word, round.spelled(word), points(word), finders)
            for word, finders in round.lesson_finds.items()
        ]
        self._common: dict[Skill, list[MissedWord]] = {}

    def of(self, player: Player) -> PageResults:
        """The results as that player's page shows them."""
        reckoning = self._reckoning
        review = Review(self._round, player)
        kind, praised_word, count = self._award(player)
        missed = set(review.missed)
        return PageResults(
            players=len(self._rows),
            crowded=not self._round.scoring.strikes_out_shared_words,
            standings=_top_and_own(self._rows, player.name),
            match=self.match_for(player.name),
            shared=[word for word in player.found if word in reckoning.shared],
            unique=reckoning.unique(player),
            missed=[entry for entry in self._common_words(player) if entry.word in missed],
            finders={word: them for word in player.found if (them := self._others(word, player))},
            scoring=self._round.scoring.name,
            was_tie_break=bool(self._round.match and self._round.match.at_its_goal),
            praise=Praise(kind.value, praised_word, count),
            easy=review.easy_missed if player.skill == "beginner" else [],
            lesson_words=self._lesson_words,
        )

    def match_for(self, name: str) -> MatchSummary:
        """The match after this round, with the leaders' totals and the named player's."""
        match = self._match
        return MatchSummary(
            **asdict(progress_of(match)),
            players=len(self._totals),
            totals=_top_and_own(self._totals, name),
            over=match.over,
            tie_break=match.at_its_goal and not match.over,
        )

    def _award(self, player: Player) -> Award:
        # Comparing each of 300 players with all the others would stall the room for seconds.
        # Only these can take an award away: the record holders, and another finder of each word.
        finders = (name for word in player.found for name in self._finders[word][:2])
        experts = (self._too_short_for[it] for it in player.found if it in self._too_short_for)
        names = {player.name, *self._record_holders, *finders, *experts}
        few = [self._by_name[name] for name in names]
        return award(replace(self._round, players=few, typed=player.typed), player)

    def _common_words(self, player: Player) -> list[MissedWord]:
        """Every common word, the best first, with its points at that player's level."""
        if player.skill not in self._common:
            round = in_the_spelling_of(None, self._round)
            self._common[player.skill] = [
                MissedWord(it, round.spelled(it), round.scoring.word_points(player, it))
                for it in sorted(round.answers.common, key=by_points)
            ]
        return self._common[player.skill]

    def _others(self, word: str, player: Player) -> list[str]:
        """The names of the first few other players who found the word."""
        first = self._finders[word][: _FINDERS_SHOWN + 1]
        return [name for name in first if name != player.name][:_FINDERS_SHOWN]

    def _row(self, player: Player) -> StandingRow:
        reckoning = self._reckoning
        spelled = in_the_spelling_of(player, self._round).spelled
        unique = sorted(reckoning.unique(player), key=by_points)
        return StandingRow(
            place=reckoning.place(player),
            name=player.name,
            points=reckoning.points(player),
            words=len(player.found),
            unique=len(unique),
            best=[spelled(reckoning.masked(word)) for word in unique[:_BEST_WORDS_SHOWN]],
            late=player.name in self._late,
            colour=self._colour_of(player.name),
            skill=player.skill,
        )


def _top_and_own(rows: Sequence[_Placed], name: str) -> list[_Placed]:
    return [row for at, row in enumerate(rows) if at < _PLACES_SHOWN or row.name == name]
