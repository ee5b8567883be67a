"""What many finished rounds add up to: trends, records and wins."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from boggle_tui.coach.summary import RoundKind, Summary
from boggle_tui.play.modes import MODES
from boggle_tui.play.reckoning import Outcome


class Record(Enum):
    """What a player can hold a personal best in."""

    BEST_SCORE = auto()
    BEST_SHARE = auto()
    LONGEST_WORD = auto()
    BEST_HUNT = auto()

    def is_open_to(self, summary: Summary) -> bool:
        """Whether the round qualifies for this record, however it compares with others.

        It must be `ranked` and have scored. A hunt qualifies only for `BEST_HUNT`, and only if
        every common word was found.
        """
        if MODES[summary.mode].to_the_last_word:
            return self is Record.BEST_HUNT and summary.ranked and summary.share == 1
        return self is not Record.BEST_HUNT and summary.ranked and summary.record_score > 0

    def measure(self, summary: Summary) -> tuple[float, ...]:
        """The round's figures for this record, the deciding one first. Higher is better."""
        figures: dict[Record, tuple[float, ...]] = {
            Record.BEST_SCORE: (summary.record_score,),
            Record.BEST_SHARE: (summary.share,),
            Record.LONGEST_WORD: (len(summary.best_word),),
            Record.BEST_HUNT: (-summary.hints, -summary.seconds),
        }
        return figures[self]


class Progress:
    """A player's figures in one kind of round. Replays and rounds among friends are left out."""

    def __init__(self, summaries: Sequence[Summary], kind: RoundKind) -> None:
        self.kind = kind
        own = (one for one in summaries if one.people == 1 and one.kind == kind)
        self.rounds = [one for one in own if one.origin != "replay"]

    def trend(self, columns: int) -> list[float]:
        """The share of points found in each round, oldest first, averaged down to `columns`.

        With more rounds than `columns`, each figure is the mean of several in a row.
        """
        shares = [summary.share for summary in self.rounds if summary.total]
        count = min(columns, len(shares))
        edges = [len(shares) * column // count for column in range(count + 1)] if count else []
        spans = [shares[start:end] for start, end in pairwise(edges)]
        return [sum(span) / len(span) for span in spans]

    def by_length(self) -> dict[int, float]:
        """For each word length, the share of the common words that was found."""
        found: Counter[int] = Counter()
        present: Counter[int] = Counter()
        for summary in self.rounds:
            for group, found_here, present_here in summary.by_length:
                found[group] += found_here
                present[group] += present_here
        return {group: found[group] / present[group] for group in sorted(present)}

    def records(self) -> dict[Record, Summary]:
        """The round that holds each record. A record for which no round qualifies is left out."""
        entrants = {record: list(filter(record.is_open_to, self.rounds)) for record in Record}
        return {it: max(rounds, key=it.measure) for it, rounds in entrants.items() if rounds}


def records_set(summary: Summary, history: Sequence[Summary]) -> list[Record]:
    """The records in which this round beats every other round of its kind in the history.

    A record that no other round holds yet is not counted.
    """
    others = [other for other in history if other.id != summary.id]
    holders = Progress(others, summary.kind).records()
    beaten = (it for it, holder in holders.items() if it.measure(summary) > it.measure(holder))
    return [record for record in beaten if record.is_open_to(summary)]


def kinds(summaries: Sequence[Summary]) -> list[RoundKind]:
    """The kinds of round that the player has played alone, the latest first."""
    return list(dict.fromkeys(one.kind for one in reversed(summaries) if one.people == 1))


def count_outcomes(summaries: Sequence[Summary]) -> Counter[Outcome]:
    """How often the player won, drew and lost. Rounds among friends are left out."""
    return Counter(one.outcome for one in summaries if one.outcome and one.people == 1)
