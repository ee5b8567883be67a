"""Counts, lists, shares and times as text."""

from collections.abc import Sequence
from math import ceil

from boggle_tui.play.round import LONGEST_GROUP

WORDS_PER_LINE = 10


def counted(count: int, noun: str) -> str:
    """The count and the noun, in the singular or the plural: `1 word`, `1,200 words`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[str]) -> str:
    """The names as prose: `Ann, Bob and Cy`."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def shortened(text: str, longest: int) -> str:
    """The text, cut to `longest` characters with a final `…` if it has more."""
    return text if len(text) <= longest else text[: longest - 1] + "…"


def bar(share: float, width: int) -> str:
    """A progress bar of `width` blocks, filled to that share."""
    filled = round(share * width)
    return "█" * filled + "░" * (width - filled)


def percent(share: float) -> str:
    """A fraction as a whole percentage, rounded down: 0.349 is `34%`.

    Rounding up could show a grade that is not yet reached.
    """
    return f"{int(share * 100 + 1e-9)}%"


def minutes_and_seconds(seconds: float) -> str:
    """The time as `2:05`, rounded up so that 0:00 shows only when no time is left."""
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def length_label(group: int) -> str:
    """A word length as a heading. The longest, which has all longer words too, is `8+`."""
    return f"{group}+" if group == LONGEST_GROUP else str(group)
