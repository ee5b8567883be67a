"""A summary as JSON. Its fields, their types and their defaults are those of `Summary`."""

import json
from collections.abc import Sequence
from operator import itemgetter
from typing import get_args, get_type_hints

from boggle_tui.coach.summary import Summary
from boggle_tui.language.catalogue import codes
from boggle_tui.play.modes import MODES
from boggle_tui.play.round import LONGEST_GROUP, Origin
from boggle_tui.store.shapes import DECODE_ERRORS, all_fit, require

_ANNOTATIONS = list(get_type_hints(Summary).values())
_DEFAULTS = Summary._field_defaults
_ORIGINS = get_args(Origin)
_OUTCOMES = ("", "won", "drew", "lost")

_in_order = itemgetter(*Summary._fields)


def to_text(summary: Summary) -> str:
    """Defaults are left out, as the first release refuses a summary with a field that it lacks."""
    fields = summary._asdict()
    defaulted = {name for name, default in _DEFAULTS.items() if fields[name] == default}
    return json.dumps({name: value for name, value in fields.items() if name not in defaulted})


def from_texts(texts: Sequence[str]) -> Sequence[Summary | None]:
    """None stands for one that is bad, or that lacks a field with no default."""
    try:
        return _all_sound(texts)
    except DECODE_ERRORS:
        if len(texts) == 1:
            return [None]
        half = len(texts) // 2
        return [*from_texts(texts[:half]), *from_texts(texts[half:])]


def _all_sound(texts: Sequence[str]) -> list[Summary]:
    # As one array they parse in half the time. A summary is ASCII, so anything else is damage.
    stored = json.loads(f"[{','.join(texts)}]".encode("ascii"))
    require(len(stored) == len(texts))
    summaries = [Summary._make(_in_order(_DEFAULTS | fields)) for fields in stored]
    columns = zip(*summaries, strict=True)
    require(all(map(all_fit, columns, _ANNOTATIONS)))
    require(all(map(_makes_sense, summaries)))
    return summaries


def _makes_sense(summary: Summary) -> bool:
    return (
        summary.mode in MODES
        and summary.origin in _ORIGINS
        and summary.outcome in _OUTCOMES
        and summary.people > 0
        and summary.language in codes()
        and all(
            length <= LONGEST_GROUP and present and found <= present
            for length, found, present in summary.by_length
        )
    )
