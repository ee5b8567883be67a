"""Counts, lists, shares and times as text."""

from collections.abc import Sequence
from math import ceil

from boggle_tui.engine.scoring import LONGEST_GROUP
from boggle_tui.language.catalogue import language
from boggle_tui.text.translation import _, ngettext, screen_language

WORDS_PER_LINE = 10


def counted(count: int, noun: str) -> str:
    """The count and the noun, for output that is always in English: `1 word`, `1,200 words`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def words_text(count: int) -> str:
    return ngettext("{count} word", "{count} words", count)


def points_text(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def share_of_points(found: int, total: int) -> str:
    """Some of a board's points, such as `12 of 80 points`."""
    return ngettext("{found} of {count} point", "{found} of {count} points", total, found=found)


def rounds_text(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count)


def letters_text(count: int) -> str:
    return ngettext("{count} letter", "{count} letters", count)


def hints_text(count: int) -> str:
    return ngettext("{count} hint", "{count} hints", count)


def players_text(count: int) -> str:
    return ngettext("{count} player", "{count} players", count)


def days_text(count: int) -> str:
    return ngettext("{count} day", "{count} days", count)


def listed(names: Sequence[str]) -> str:
    """The names as prose: `Red, Blue and Green`."""
    if len(names) < 2:
        return "".join(names)
    return _("{first} and {last}", first=", ".join(names[:-1]), last=names[-1])


def capitalised(text: str) -> str:
    """A phrase in the screens' language, with a capital as its first letter."""
    return language(screen_language()).alphabet.upper(text[:1]) + text[1:]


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
    # Translators: a percentage. It has no room for a space.
    return _("{number}%", number=int(share * 100 + 1e-9))


def minutes_and_seconds(seconds: float) -> str:
    """The time as `2:05`, rounded up so that 0:00 shows only when no time is left."""
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def length_label(group: int) -> str:
    """A word length as a heading. The longest, which has all longer words too, is `8+`."""
    return f"{group}+" if group == LONGEST_GROUP else str(group)
