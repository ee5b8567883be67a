"""Which characters a name may hold: more than Python calls printable, and none that does harm."""

import re

JOINERS = "\u200c\u200d"
"""The invisible characters that shape Persian and Indian scripts, and join emoji into one."""

# The joiners, the tags that make a flag, and the emoji that are newer than this Python.
_ALSO_SAFE = re.compile(f"[{JOINERS}\U000e0020-\U000e007f\U0001f000-\U0001faff]")


def is_safe(text: str) -> bool:
    """Whether the text can be shown as it is, without driving a terminal or reordering a line."""
    return text.isprintable() or _ALSO_SAFE.sub("", text).isprintable()


def safe_part(text: str) -> str:
    """The text without its unsafe characters."""
    return "".join(filter(is_safe, text))
