"""What is said about a hunt."""

from collections.abc import Mapping

from boggle_tui.engine.scoring import LONGEST_GROUP
from boggle_tui.play.round import Round
from boggle_tui.text.formatting import minutes_and_seconds
from boggle_tui.text.translation import N_, _, ngettext

ALL_FOUND = N_("You found every common word!")
OVERTIME = N_("More words aren't saved, and change no score, record or streak.")


def hunt_progress(round: Round) -> str:
    """How far a hunt has come, such as `12 of 31 words`."""
    total = len(round.answers.common)
    found = total - len(round.unfound)
    return ngettext("{found} of {count} word", "{found} of {count} words", total, found=found)


def hunt_report(round: Round) -> str:
    """What a complete hunt took, such as `All 31 words in 4:12, with 2 hints`."""
    hints = sum(round.player.hints.values())
    aid = ngettext("with {count} hint", "with {count} hints", hints)
    return ngettext(
        "The one word in {time}, {with_hints}",
        "All {count} words in {time}, {with_hints}",
        len(round.answers.common),
        time=minutes_and_seconds(round.clock.elapsed),
        with_hints=aid if hints else _("with no hints"),
    )


def left_text(left_by_length: Mapping[int, int]) -> str:
    """The words that are left, such as `5 words left: 3 of 4 letters, 2 of 7 letters.`"""
    if not (total := sum(left_by_length.values())):
        return _("No words left.")
    groups = ", ".join(_of_length(*group) for group in left_by_length.items() if group[1])
    return ngettext(
        "{count} word left: {groups}.", "{count} words left: {groups}.", total, groups=groups
    )


def overtime_report(words: int) -> str:
    """A phrase such as `3 words after time`, or "" if `words` is 0."""
    return ngettext("{count} word after time", "{count} words after time", words) if words else ""


def _of_length(length: int, words: int) -> str:
    # Translators: {number} is how many words have that many letters.
    exactly = ngettext(
        "{number} of {count} letter", "{number} of {count} letters", length, number=words
    )
    at_least = _("{number} of {length} or more letters", number=words, length=length)
    return at_least if length == LONGEST_GROUP else exactly
