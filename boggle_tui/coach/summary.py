"""A finished round in brief, which is all that the history's list and charts need."""

from dataclasses import replace
from enum import Enum, auto
from math import ceil
from typing import Annotated, Literal, NamedTuple

import msgspec

from boggle_tui.engine.scoring import points_for_length, score
from boggle_tui.language.catalogue import written_board
from boggle_tui.play.grades import share_of
from boggle_tui.play.modes import MODES
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Outcome, Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Origin, Round

_Count = Annotated[int, msgspec.Meta(ge=0, lt=2**62)]


class Unrated(Enum):
    """A reason why a round doesn't move the rating."""

    NO_CLOCK = auto()
    SEEN_BOARD = auto()
    DRILL = auto()
    IN_A_ROOM = auto()
    AMONG_FRIENDS = auto()
    HINTED = auto()
    NO_WORD = auto()
    EXPERT = auto()
    PROLONGED = auto()
    """Words that the player accepted earned time."""
    TOO_SMALL = auto()
    """The board or the time is too small to tell the rivals' levels apart."""


class RoundKind(NamedTuple):
    """What rounds must have in common for their scores to be compared."""

    size: str
    mode: str
    language: str = "en"


class Summary(msgspec.Struct, frozen=True):
    """The figures of one finished round, for the first player at the keyboard."""

    id: str
    started: str
    board: str
    size: str
    mode: str
    origin: Origin
    score: _Count
    total: _Count
    """The points of all the common words on the board."""
    found: _Count
    best_word: str
    by_length: list[tuple[_Count, _Count, _Count]]
    """For each word length: the length, the common words found, and those on the board."""
    people: _Count
    """How many played at this keyboard."""
    hinted: bool
    outcome: Literal[Outcome, ""]
    """How it went against the others. It is empty if there were none."""
    winners: list[str]
    ranked: bool
    """Whether the round may set a record."""
    accepted_points: _Count = 0
    """The part of the score that came from words that the player accepted."""
    language: str = "en"
    hints: _Count = 0
    """How many hints a hunt took. It is 0 in the other modes."""
    seconds: _Count = 0
    """How long a hunt took. It is 0 in the other modes."""
    past_daily: str = ""
    """The date of a daily board that was first tried on a later day. Otherwise it is empty."""

    @property
    def points(self) -> int:
        """The part of the score that came from common words."""
        return sum(points_for_length(length) * found for length, found, _ in self.by_length)

    @property
    def bonus(self) -> int:
        """The part of the score that came from rare words."""
        return self.score - self.points

    @property
    def share(self) -> float:
        """The fraction of the board's common points that was found."""
        return share_of(self.points, self.total)

    @property
    def record_score(self) -> int:
        """The score as it counts toward a record: without words that the player accepted."""
        return self.score - self.accepted_points

    @property
    def watched(self) -> bool:
        """Whether the player hosted the round without playing, so that their figures are 0."""
        return self.origin == "live" and not self.people

    @property
    def kind(self) -> RoundKind:
        return RoundKind(self.size, self.mode, self.language)

    @property
    def why_unrated(self) -> Unrated | None:
        """The first reason why the round doesn't move the rating, or None if it does."""
        applies = {
            Unrated.NO_CLOCK: not MODES[self.mode].timed,
            Unrated.SEEN_BOARD: self.origin == "replay",
            Unrated.DRILL: self.origin == "drill",
            # In a room a player may come late, or the host cut the round short.
            Unrated.IN_A_ROOM: self.origin == "live",
            Unrated.AMONG_FRIENDS: self.people != 1,
            Unrated.HINTED: self.hinted,
            Unrated.NO_WORD: self.found == 0,
        }
        return next((reason for reason, holds in applies.items() if holds), None)

    @property
    def rated(self) -> bool:
        """Whether the round is of a kind that moves the rating: `why_unrated` finds no reason."""
        return self.why_unrated is None

    @property
    def day(self) -> str:
        """The date on which the round started, as YYYY-MM-DD."""
        return self.started[:10]


def summarise(round: Round) -> Summary:
    review = Review(round, Player() if round.watched else round.me)
    reckoning = Reckoning(_without_accepted_words(round))
    has_outcome = round.scoring.ranks and round.contested and not round.watched
    return Summary(
        id=round.id,
        started=round.started.isoformat(timespec="seconds"),
        board=written_board(round.tray, round.language.code),
        size=f"{round.tray.rows}x{round.tray.columns}",
        mode=round.rules.mode,
        origin=round.origin,
        score=review.score,
        total=review.total,
        found=len(review.found),
        best_word=review.best_found or "",
        by_length=[(group, *counts) for group, counts in review.by_length().items()],
        people=len(round.people),
        hinted=bool(review.player.hints),
        outcome=reckoning.outcome if has_outcome else "",
        winners=[winner.name for winner in reckoning.winners if round.contested],
        ranked=round.ranked,
        language=round.language.code,
        hints=sum(review.player.hints.values()) if round.is_hunt else 0,
        seconds=ceil(round.clock.elapsed) if round.is_hunt else 0,
        past_daily=str(round.day) if round.daily_try and not round.daily_on_its_day else "",
        accepted_points=score(round.answers.accepted.intersection(review.found)),
    )


def _without_accepted_words(round: Round) -> Round:
    """A copy of the round without the guesses that count only as its player accepted them.

    The round itself is returned if it has no such words, or unless exactly one person played at
    this keyboard.
    """
    accepted = round.answers.accepted
    if len(round.people) != 1 or not accepted:
        return round
    players = [
        replace(one, guesses={word: it for word, it in one.guesses.items() if word not in accepted})
        for one in round.players
    ]
    return replace(round, players=players)
