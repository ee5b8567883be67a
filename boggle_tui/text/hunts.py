"""What is said about a hunt."""

from collections.abc import Mapping

from boggle_tui.play.round import LONGEST_GROUP, Round
from boggle_tui.text.formatting import counted, minutes_and_seconds

ALL_FOUND = "You found every common word!"
OVERTIME = "More words aren't saved, and change no score, record or streak."


def hunt_progress(round: Round) -> str:
    """How far a hunt has come, such as `12 of 31 words`."""
    total = len(round.answers.common)
    return f"{total - len(round.unfound)} of {counted(total, 'word')}"


def hunt_report(round: Round) -> str:
    """What a complete hunt took, such as `All 31 words in 4:12, with 2 hints`."""
    hints = sum(round.player.hints.values())
    words, time = len(round.answers.common), minutes_and_seconds(round.clock.elapsed)
    found = f"All {words} words" if words > 1 else "The one word"
    return f"{found} in {time}, with {counted(hints, 'hint') if hints else 'no hints'}"


def left_text(left_by_length: Mapping[int, int]) -> str:
    """The words that are left, such as `5 words left: 3 of 4 letters, 2 of 7 letters.`"""
    groups = (
        f"{count} of {length}{' or more' if length == LONGEST_GROUP else ''} letters"
        for length, count in left_by_length.items()
        if count
    )
    total = sum(left_by_length.values())
    return f"{counted(total, 'word')} left: {', '.join(groups)}." if total else "No words left."


def overtime_report(words: int) -> str:
    """A phrase such as `3 words after time`, or "" if `words` is 0."""
    return f"{counted(words, 'word')} after time" if words else ""
