"""A `Summary` to and from the JSON that is stored for it."""

import json
from functools import cache

import msgspec

from boggle_tui.coach.summary import Summary
from boggle_tui.engine.scoring import LONGEST_GROUP
from boggle_tui.language.catalogue import codes
from boggle_tui.play.modes import MODES
from boggle_tui.store.checks import DECODE_ERRORS, is_text


def to_text(summary: Summary) -> str:
    """The summary as JSON in ASCII, without the fields that hold their defaults."""
    # The first release refuses a summary with a field that it does not know.
    fields = msgspec.structs.asdict(summary)
    return json.dumps({name: it for name, it in fields.items() if (name, it) not in _defaults()})


@cache
def _defaults() -> list[tuple[str, object]]:
    return [(field.name, field.default) for field in msgspec.structs.fields(Summary)]


def from_text(text: str) -> Summary | None:
    """The summary that the JSON holds, or None if it is missing, damaged or incomplete."""
    try:
        # A summary is written in ASCII, so any other character is damage.
        summary = msgspec.json.decode(text.encode("ascii"), type=Summary)
    except DECODE_ERRORS:
        return None
    return summary if _makes_sense(summary) else None


def _makes_sense(summary: Summary) -> bool:
    texts = (summary.id, summary.started, summary.board, summary.size, summary.best_word)
    return (
        is_text("".join((*texts, summary.past_daily, *summary.winners)))
        and summary.mode in MODES
        and (summary.people > 0 or summary.watched)
        and summary.language in codes()
        and all(
            length <= LONGEST_GROUP and present and found <= present
            for length, found, present in summary.by_length
        )
    )
