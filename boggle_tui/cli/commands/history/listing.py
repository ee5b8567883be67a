"""The history as text: the rounds, the figures of each kind of round, and the coach's notes."""

from collections.abc import Iterable, Sequence

from boggle_tui.coach.findings import findings
from boggle_tui.coach.progress import Progress, kinds
from boggle_tui.coach.summary import Summary
from boggle_tui.language import catalogue
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.model import Language
from boggle_tui.play.review import Review
from boggle_tui.session.history import History
from boggle_tui.text.coaching import collection_text, finding_line, rating_text, weakness_text
from boggle_tui.text.formatting import counted, length_label, percent
from boggle_tui.text.history import (
    kind_name,
    notes_on,
    outcomes_text,
    record_lines,
    score_text,
    started_at,
)

_HEADINGS = ("When", "Mode", "Score", "Share", "Words", "Board", "Notes")
_TREND_POINTS = 10


def print_history(summaries: Sequence[Summary], history: History, only: str | None) -> None:
    """Print a table of the rounds, then their trends, their records and the coach's notes.

    `only` is the code of the language that the rounds were chosen by, or None for all. It is used
    only to word the message when there are no rounds.
    """
    if not summaries:
        print(f"No rounds in {catalogue.language(only).name} yet." if only else "No rounds yet.")
        return
    _print_table(_HEADINGS, map(_columns, summaries))
    for kind in sorted(kinds(summaries), key=kind_name):
        _print_progress(Progress(summaries, kind))
    print()
    if contests := outcomes_text(summaries):
        print(f"Against others: {contests}")
    codes = dict.fromkeys(summary.language for summary in summaries)
    for code in codes:
        own = [summary for summary in summaries if summary.language == code]
        language = catalogue.language(code)
        if list(codes) != [ENGLISH.code]:
            print(f"\nIn {language.name}")
        _print_coaching(own, history, language)


def _columns(summary: Summary) -> tuple[object, ...]:
    scores = score_text(summary), percent(summary.share), summary.found
    return started_at(summary), summary.mode, *scores, summary.board, notes_on(summary)


def _print_progress(progress: Progress) -> None:
    if trend := progress.trend(_TREND_POINTS):
        print(f"\n{kind_name(progress.kind)}, {counted(len(progress.rounds), 'round')}")
        averaged = (
            f", averaged to {len(trend)} figures" if len(trend) < len(progress.rounds) else ""
        )
        print(f"Share of points, oldest first{averaged}:", *map(percent, trend))
        shares = progress.by_length().items()
        print(
            "Share of words, by length:",
            ", ".join(f"{length_label(it)}: {percent(share)}" for it, share in shares),
        )
    for name, figure, day in record_lines(progress):
        print(f"{name}: {figure}, on {day}")


def _print_coaching(summaries: Sequence[Summary], history: History, language: Language) -> None:
    rating = history.rating(history.rated_rounds(summaries, language))
    if rating is None:
        print("Rating: none yet; play against the clock, with no hints and not in a room")
    else:
        print(f"Rating: {rating_text(rating)}")
        print(
            "Rating, oldest first (1 is Novice, 4 is Champion):",
            *(f"{it:.1f}" for it in rating.history),
        )
    print(f"Collection: {collection_text(history.collection(language))}")
    if weakness := history.weakness(summaries, language):
        print(f"Work on: {weakness_text(weakness)}")
    last = next((summary for summary in reversed(summaries) if summary.people == 1), None)
    if round := last and history.round(last.id):
        review = Review(round)
        for finding in findings(review):
            print(f"Last round: {finding_line(finding, review)}")


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [list(map(str, row)) for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
