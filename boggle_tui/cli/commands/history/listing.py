"""The history as text: the rounds, the figures of each kind of round, and the coach's notes."""

from collections.abc import Iterable, Sequence

from boggle_tui.coach.findings import findings
from boggle_tui.coach.progress import Progress, Summary, kinds, tally
from boggle_tui.language import catalogue
from boggle_tui.language.model import Language
from boggle_tui.play.grades import percent
from boggle_tui.play.review import Review
from boggle_tui.play.round import group_name
from boggle_tui.play.wording import counted
from boggle_tui.session.history import History
from boggle_tui.session.settings import Choices, Settings
from boggle_tui.store.store import Store

_TREND_POINTS = 10


def print_history(summaries: Sequence[Summary], store: Store, only: str | None) -> None:
    """`only` is the language that the summaries were chosen by, if any."""
    if not summaries:
        print(f"No rounds in {catalogue.language(only).name} yet." if only else "No rounds yet.")
        return
    _print_table(
        ("When", "Mode", "Score", "Share", "Words", "Board", "Notes"),
        (
            (at.when, at.mode, at.tally, percent(at.share), at.found, at.board, at.notes)
            for at in summaries
        ),
    )
    for kind in sorted(kinds(summaries)):
        _print_progress(Progress(summaries, kind))
    print()
    if contests := tally(summaries):
        print(f"Against others: {contests}")
    codes = dict.fromkeys(summary.language for summary in summaries)
    for code in codes:
        own, logbook, language = in_language(summaries, store, code)
        if list(codes) != ["en"]:
            print(f"\nIn {language.name}")
        _print_coaching(own, logbook, language)


def in_language(
    summaries: Sequence[Summary], store: Store, code: str
) -> tuple[list[Summary], History, Language]:
    """The coach goes by one language at a time."""
    setup = Settings(Choices(language=code))
    own = [summary for summary in summaries if summary.language == code]
    return own, History(setup, store), setup.language


def _print_progress(progress: Progress) -> None:
    if trend := progress.trend(_TREND_POINTS):
        print(f"\n{progress.kind}, {counted(len(progress.rounds), 'round')}")
        averaged = (
            f", averaged to {len(trend)} figures" if len(trend) < len(progress.rounds) else ""
        )
        print(f"Share of points, oldest first{averaged}:", *map(percent, trend))
        shares = progress.by_length().items()
        print(
            "Share of words, by length:",
            ", ".join(f"{group_name(it)}: {percent(share)}" for it, share in shares),
        )
    if records := progress.records():
        for name, figure, day in records.lines:
            print(f"{name}: {figure}, on {day}")


def _print_coaching(summaries: Sequence[Summary], logbook: History, language: Language) -> None:
    rating = logbook.rating(logbook.rated_rounds(summaries, language))
    print(
        f"Rating: {rating or 'none yet; play against the clock, with no hints and not in a room'}"
    )
    if rating:
        print(
            "Rating, oldest first (1 is Novice, 4 is Champion):",
            *(f"{it:.1f}" for it in rating.history),
        )
    print(f"Collection: {logbook.collection()}")
    if weakness := logbook.weakness(summaries):
        print(f"Work on: {weakness}")
    last = next((summary for summary in reversed(summaries) if summary.people == 1), None)
    if round := last and logbook.round(last.id):
        for finding in findings(Review(round)):
            print(f"Last round: {finding.sentence}")


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [list(map(str, row)) for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
