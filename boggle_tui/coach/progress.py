"""A finished round in one line, and what many of those lines add up to."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review, share_of
from boggle_tui.play.round import Round
from boggle_tui.play.wording import listed


class Summary(NamedTuple):
    id: str
    started: str
    board: str
    size: str
    mode: str
    origin: str
    score: int
    total: int
    found: int
    best_word: str
    by_length: list[tuple[int, int, int]]
    """A length, the common words of it that were found, and those on the board."""
    people: int
    hinted: bool
    outcome: str
    """`won`, `drew` or `lost` for the first player; empty with no opponent."""
    winners: list[str]
    ranked: bool
    """Whether it may set a record."""

    @property
    def share(self) -> float:
        return share_of(self.score, self.total)

    @property
    def when(self) -> str:
        return self.started[:16].replace("T", " ")

    @property
    def notes(self) -> str:
        among_friends = f"{'drawn' if len(self.winners) > 1 else 'won'} by {listed(self.winners)}"
        result = self.outcome if self.people == 1 else among_friends
        origin = "" if self.origin == "shaken" else self.origin
        return ", ".join(filter(None, [result, origin, "hinted" if self.hinted else ""]))


class Record(NamedTuple):
    rounds: int
    score: int
    share: float
    word: str


def summarise(round: Round) -> Summary:
    review, reckoning = Review(round), Reckoning(round)
    return Summary(
        id=round.id,
        started=round.started.isoformat(timespec="seconds"),
        board=str(round.tray),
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
        outcome=reckoning.outcome if round.contested else "",
        winners=[winner.name for winner in reckoning.winners if round.contested],
        ranked=round.ranked,
    )


def beats_earlier(summary: Summary, history: Callable[[], Sequence[Summary]]) -> bool:
    """A first round beats nothing. The history is read only for a round that could."""
    others = [other for other in history() if other.id != summary.id] if summary.ranked else []
    record = Progress(others).records().get((summary.size, summary.mode))
    return record is not None and summary.score > record.score


class Progress:
    """Replays, and rounds shared with friends at the keyboard, are nobody's progress."""

    def __init__(self, summaries: Sequence[Summary]) -> None:
        self._own = [summary for summary in summaries if summary.people == 1]
        self._fresh = [summary for summary in self._own if summary.origin != "replay"]

    def trend(self, columns: int) -> list[float]:
        """The share of points found, oldest first. Rounds are averaged where there are too many."""
        shares = [summary.share for summary in self._fresh if summary.total]
        count = min(columns, len(shares))
        edges = [len(shares) * column // count for column in range(count + 1)] if count else []
        spans = [shares[start:end] for start, end in pairwise(edges)]
        return [sum(span) / len(span) for span in spans]

    def by_length(self) -> dict[int, float]:
        found: Counter[int] = Counter()
        present: Counter[int] = Counter()
        for summary in self._fresh:
            for group, found_here, present_here in summary.by_length:
                found[group] += found_here
                present[group] += present_here
        return {group: found[group] / present[group] for group in sorted(present)}

    def records(self) -> dict[tuple[str, str], Record]:
        """By size and mode."""
        groups: dict[tuple[str, str], list[Summary]] = {}
        for summary in self._own:
            if summary.ranked and summary.score:
                groups.setdefault((summary.size, summary.mode), []).append(summary)
        return {key: _record(groups[key]) for key in sorted(groups)}

    def tally(self) -> str:
        """Wins, draws and losses, or nothing before the first contest."""
        outcomes = Counter(summary.outcome for summary in self._own if summary.outcome)
        counts = [f"{name} {outcomes[name]:,}" for name in ("won", "drew", "lost")]
        return ", ".join(counts) if outcomes else ""


def _record(summaries: Sequence[Summary]) -> Record:
    return Record(
        rounds=len(summaries),
        score=max(summary.score for summary in summaries),
        share=max(summary.share for summary in summaries),
        word=max((summary.best_word for summary in summaries), key=len),
    )
