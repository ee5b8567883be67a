"""A finished round in one line, and what many of those lines add up to."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from boggle_tui.engine.scoring import points, score
from boggle_tui.language.catalogue import language
from boggle_tui.play.grades import percent, share_of
from boggle_tui.play.modes import MODES
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.wording import listed

_UNRATED = ("replay", "drill", "live")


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
    accepted_points: int = 0
    """The part of the score that came from words that the player accepted."""
    language: str = "en"

    @property
    def points(self) -> int:
        """From common words."""
        return sum(points("x" * length) * found for length, found, _ in self.by_length)

    @property
    def bonus(self) -> int:
        return self.score - self.points

    @property
    def share(self) -> float:
        return share_of(self.points, self.total)

    @property
    def record_score(self) -> int:
        return self.score - self.accepted_points

    @property
    def kind(self) -> str:
        """Only rounds of one kind can be compared."""
        spoken = "" if self.language == "en" else f" {language(self.language).name}"
        return f"{self.size} {self.mode}{spoken}"

    @property
    def rated(self) -> bool:
        """Timed, alone and unaided, on a board that the player had no reason to know.

        In a live room a player may come late, or the host cut the round short.
        """
        fair = self.people == 1 and not self.hinted and self.origin not in _UNRATED
        return fair and MODES[self.mode].timed and self.found > 0

    @property
    def tally(self) -> str:
        return f"{self.points}/{self.total}" + (f" +{self.bonus}" if self.bonus else "")

    @property
    def record_tally(self) -> str:
        """`record_score` in the two parts that `tally` shows."""
        bonus = self.record_score - self.points
        return str(self.points) + (f" +{bonus}" if bonus else "")

    @property
    def day(self) -> str:
        return self.started[:10]

    @property
    def when(self) -> str:
        return self.started[:16].replace("T", " ")

    @property
    def notes(self) -> str:
        among_friends = f"{'drawn' if len(self.winners) > 1 else 'won'} by {listed(self.winners)}"
        result = self.outcome if self.people == 1 else among_friends
        origin = "" if self.origin == "shaken" else self.origin
        uncounted = self.accepted_points if self.people == 1 else 0
        notes = [
            "" if self.language == "en" else language(self.language).name,
            result,
            origin,
            "hinted" if self.hinted else "",
            f"+{uncounted} not counted" if uncounted else "",
        ]
        return ", ".join(filter(None, notes))


class Records(NamedTuple):
    """The rounds that hold each record of one kind. They may be three different ones."""

    score: Summary
    share: Summary
    word: Summary

    @property
    def lines(self) -> list[tuple[str, str, str]]:
        """Each record's name, its figure and its day."""
        longest = language(self.word.language).spelled(self.word.best_word)
        return [
            ("Best score", self.score.record_tally, self.score.day),
            ("Best share", percent(self.share.share), self.share.day),
            ("Longest word", longest, self.word.day),
        ]


def summarise(round: Round) -> Summary:
    review, reckoning = Review(round), Reckoning(_for_the_record(round))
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
        language=round.language.code,
        accepted_points=score(round.answers.accepted.intersection(review.found)),
    )


def _for_the_record(round: Round) -> Round:
    """Without accepted words. Friends rule on those together, and their rounds are in no tally."""
    accepted = round.answers.accepted
    if round.among_friends or not accepted:
        return round
    players = [
        replace(one, guesses={word: it for word, it in one.guesses.items() if word not in accepted})
        for one in round.players
    ]
    return replace(round, players=players)


def records_set(summary: Summary, history: Callable[[], Sequence[Summary]]) -> list[str]:
    """By name. A first round beats nothing, and the history is read only for one that could."""
    others = [other for other in history() if other.id != summary.id] if summary.ranked else []
    if (old := Progress(others, summary.kind).records()) is None:
        return []
    beaten = {
        "best score": summary.record_score > old.score.record_score,
        "best share": summary.share > old.share.share,
        "longest word": len(summary.best_word) > len(old.word.best_word),
    }
    return [name for name, is_beaten in beaten.items() if is_beaten]


def kinds(summaries: Sequence[Summary]) -> list[str]:
    """Those that the player has played alone, the latest first."""
    return list(dict.fromkeys(one.kind for one in reversed(summaries) if one.people == 1))


def tally(summaries: Sequence[Summary]) -> str:
    """Wins, draws and losses, or nothing before the first contest."""
    outcomes = Counter(one.outcome for one in summaries if one.outcome and one.people == 1)
    counts = [f"{name} {outcomes[name]:,}" for name in ("won", "drew", "lost")]
    return ", ".join(counts) if outcomes else ""


class Progress:
    """In one kind of round. Replays, and rounds shared with friends, are nobody's progress."""

    def __init__(self, summaries: Sequence[Summary], kind: str) -> None:
        self.kind = kind
        own = (one for one in summaries if one.people == 1 and one.kind == kind)
        self.rounds = [one for one in own if one.origin != "replay"]

    def trend(self, columns: int) -> list[float]:
        """The share of points found, oldest first. Rounds are averaged where there are too many."""
        shares = [summary.share for summary in self.rounds if summary.total]
        count = min(columns, len(shares))
        edges = [len(shares) * column // count for column in range(count + 1)] if count else []
        spans = [shares[start:end] for start, end in pairwise(edges)]
        return [sum(span) / len(span) for span in spans]

    def by_length(self) -> dict[int, float]:
        found: Counter[int] = Counter()
        present: Counter[int] = Counter()
        for summary in self.rounds:
            for group, found_here, present_here in summary.by_length:
                found[group] += found_here
                present[group] += present_here
        return {group: found[group] / present[group] for group in sorted(present)}

    def records(self) -> Records | None:
        ranked = [one for one in self.rounds if one.ranked and one.record_score]
        if not ranked:
            return None
        return Records(
            score=max(ranked, key=lambda one: one.record_score),
            share=max(ranked, key=lambda one: one.share),
            word=max(ranked, key=lambda one: len(one.best_word)),
        )
