"""What is said about past rounds and records."""

from collections.abc import Sequence
from typing import NamedTuple

from boggle_tui.coach.progress import Progress, Record, count_outcomes
from boggle_tui.coach.summary import RoundKind, Summary
from boggle_tui.language.catalogue import language
from boggle_tui.play.modes import MODES
from boggle_tui.text.formatting import counted, listed, minutes_and_seconds, percent
from boggle_tui.text.rounds import language_note

RECORD_NAMES = {
    Record.BEST_SCORE: "best score",
    Record.BEST_SHARE: "best share",
    Record.LONGEST_WORD: "longest word",
    Record.BEST_HUNT: "best hunt",
}


class RecordLine(NamedTuple):
    """One record, as text for the three columns of a table."""

    name: str
    figure: str
    day: str


def kind_name(kind: RoundKind) -> str:
    """A kind of round in words, such as `5x5 classic Français`."""
    return f"{kind.size} {kind.mode} {language_note(language(kind.language))}".strip()


def started_at(summary: Summary) -> str:
    """The date and time at which the round started, to the minute."""
    return summary.started[:16].replace("T", " ")


def score_text(summary: Summary) -> str:
    """The points found out of the board's total, and any bonus: `12/80 +3`."""
    return _with_bonus(f"{summary.points}/{summary.total}", summary.bonus)


def notes_on(summary: Summary) -> str:
    """What was unusual about the round, such as `Français, won, daily`. It may be empty."""
    alone, winners = summary.people == 1, listed(summary.winners)
    among_friends = f"drawn by {winners}" if len(summary.winners) > 1 else f"won by {winners}"
    hinted = "hinted" if summary.hinted else ""
    notes = [
        language_note(language(summary.language)),
        among_friends if winners and not alone else summary.outcome,
        "watched" if summary.watched else "" if summary.origin == "shaken" else summary.origin,
        _hunt_figures(summary) if _is_complete_hunt(summary) else hinted,
        f"+{summary.accepted_points} not counted" if alone and summary.accepted_points else "",
    ]
    return ", ".join(filter(None, notes))


def outcomes_text(summaries: Sequence[Summary]) -> str:
    """The player's results against others, such as `won 3, drew 0, lost 2`, or "" with none.

    Rounds among friends at one keyboard are left out.
    """
    counts = count_outcomes(summaries)
    text = f"won {counts['won']:,}, drew {counts['drew']:,}, lost {counts['lost']:,}"
    return text if counts else ""


def record_lines(progress: Progress) -> list[RecordLine]:
    return [
        RecordLine(RECORD_NAMES[record].capitalize(), _figure(record, holder), holder.day)
        for record, holder in progress.records().items()
    ]


def _figure(record: Record, holder: Summary) -> str:
    if record is Record.BEST_SCORE:
        return _with_bonus(str(holder.points), holder.record_score - holder.points)
    if record is Record.BEST_HUNT:
        return _hunt_figures(holder)
    if record is Record.BEST_SHARE:
        return percent(holder.share)
    return language(holder.language).spelled(holder.best_word)


def _is_complete_hunt(summary: Summary) -> bool:
    return MODES[summary.mode].to_the_last_word and summary.share == 1


def _hunt_figures(summary: Summary) -> str:
    return f"{counted(summary.hints, 'hint')}, {minutes_and_seconds(summary.seconds)}"


def _with_bonus(text: str, bonus: int) -> str:
    return f"{text} +{bonus}" if bonus else text
