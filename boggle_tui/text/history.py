"""What is said about past rounds and records."""

from collections.abc import Sequence
from typing import NamedTuple

from boggle_tui.coach.progress import Progress, Record, count_outcomes
from boggle_tui.coach.summary import RoundKind, Summary
from boggle_tui.language.catalogue import language
from boggle_tui.play.modes import MODES
from boggle_tui.text.formatting import capitalised, hints_text, listed, minutes_and_seconds, percent
from boggle_tui.text.names import mode_name, player_name
from boggle_tui.text.rounds import language_note
from boggle_tui.text.translation import N_, _, number, pgettext

_RECORD_NAMES = {
    Record.BEST_SCORE: N_("best score"),
    Record.BEST_SHARE: N_("best share"),
    Record.LONGEST_WORD: N_("longest word"),
    Record.BEST_HUNT: N_("best hunt"),
}


class RecordLine(NamedTuple):
    """One record, as text for the three columns of a table."""

    name: str
    figure: str
    day: str


def record_name(record: Record) -> str:
    return _(_RECORD_NAMES[record])


def kind_name(kind: RoundKind) -> str:
    """A kind of round in words, such as `5x5 classic Français`."""
    return f"{kind.size} {mode_name(kind.mode)} {language_note(language(kind.language))}".strip()


def started_at(summary: Summary) -> str:
    """The date and time at which the round started, to the minute."""
    return summary.started[:16].replace("T", " ")


def score_text(summary: Summary) -> str:
    """The points found out of the board's total, and any bonus: `12/80 +3`."""
    return _with_bonus(f"{summary.points}/{summary.total}", summary.bonus)


def notes_on(summary: Summary) -> str:
    """What was unusual about the round, such as `Français, won, daily`. It may be empty."""
    hinted = _("hinted") if summary.hinted else ""
    uncounted = summary.accepted_points if summary.people == 1 else 0
    notes = [
        language_note(language(summary.language)),
        _result(summary),
        _source(summary),
        _hunt_figures(summary) if _is_complete_hunt(summary) else hinted,
        _("+{number} not counted", number=uncounted) if uncounted else "",
    ]
    return ", ".join(filter(None, notes))


def outcomes_text(summaries: Sequence[Summary]) -> str:
    """The player's results against others, such as `won 3, drew 0, lost 2`, or "" with none.

    Rounds among friends at one keyboard are left out.
    """
    counts = count_outcomes(summaries)
    won, drew, lost = (number(counts[outcome]) for outcome in ("won", "drew", "lost"))
    return _("won {won}, drew {drew}, lost {lost}", won=won, drew=drew, lost=lost) if counts else ""


def record_lines(progress: Progress) -> list[RecordLine]:
    return [
        RecordLine(capitalised(record_name(record)), _figure(record, holder), holder.day)
        for record, holder in progress.records().items()
    ]


def _result(summary: Summary) -> str:
    """How the round ended for the player or, among friends, who won. It may be empty."""
    names = listed(list(map(player_name, summary.winners)))
    if summary.people != 1 and len(summary.winners) > 1:
        return _("drawn by {names}", names=names)
    if summary.people != 1 and summary.winners:
        return _("won by {name}", name=names)
    results = {
        "won": pgettext("a past round", "won"),
        "drew": pgettext("a past round", "drew"),
        "lost": pgettext("a past round", "lost"),
    }
    return results.get(summary.outcome, "")


def _source(summary: Summary) -> str:
    """Where the round's board came from, or "" for an ordinary shake."""
    if summary.watched:
        return pgettext("a past round: hosted without playing", "watched")
    daily = _("daily")
    sources = {
        "chosen": pgettext("a past round: on a typed board", "chosen"),
        "replay": _("replay"),
        "daily": f"{daily} {summary.past_daily}".strip(),
        "drill": _("drill"),
        "code": pgettext("a past round: from a code", "code"),
        "live": pgettext("a past round: at a game night", "live"),
        "table": pgettext("a past round: with real dice", "table"),
    }
    return sources.get(summary.origin, "")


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
    return f"{hints_text(summary.hints)}, {minutes_and_seconds(summary.seconds)}"


def _with_bonus(text: str, bonus: int) -> str:
    return f"{text} +{bonus}" if bonus else text
