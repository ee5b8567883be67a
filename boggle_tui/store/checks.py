"""Checks on decoded values that their types can't express."""

from msgspec import DecodeError

from boggle_tui.play.safe_text import is_safe

DECODE_ERRORS = (DecodeError, ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What decoding a bad row can raise."""

_LARGEST = 10**100


def require(condition: object) -> None:
    """Raise `ValueError` unless the condition holds."""
    if not condition:
        raise ValueError("not as it was stored")


def is_text(value: object) -> bool:
    """Whether the value is a string that is safe to show, with no control characters."""
    return isinstance(value, str) and is_safe(value)


def is_amount(value: object) -> bool:
    """Whether the value is a number that is not negative, and is below 10**100."""
    return isinstance(value, int | float) and 0 <= value < _LARGEST


def is_clean(data: object) -> bool:
    """Whether nested JSON data has no string unsafe to show, and no negative or huge number."""
    if isinstance(data, str):
        return is_safe(data)
    if isinstance(data, dict):
        return all(map(is_clean, [*data, *data.values()]))
    if isinstance(data, list | tuple):
        return all(map(is_clean, data))
    return data is None or is_amount(data)
