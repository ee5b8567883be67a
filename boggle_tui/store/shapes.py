"""Whether values read from JSON are what a type annotation asks for."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

DECODE_ERRORS = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What decoding a bad row can raise."""

_LARGEST = 10**100
_TYPES_TAKEN: dict[type, set[type]] = {float: {int, float}, tuple: {list, tuple}}


def require(condition: object) -> None:
    if not condition:
        raise ValueError("not as it was stored")


def fits(value: object, annotation: Any) -> bool:
    return all_fit([value], annotation)


def all_fit(values: Sequence[Any], annotation: Any) -> bool:
    """Text must be printable, and a number finite and not negative.

    It takes many values at once, as checking 10,000 summaries one by one is slow enough to feel.
    """
    kind, parts = _taken_apart(annotation)
    if kind is Literal:
        return all(value in parts for value in values)
    if kind in (Union, UnionType):
        return all(any(fits(value, part) for part in parts) for value in values)
    if not _TYPES_TAKEN.get(kind, {kind}).issuperset(map(type, values)):
        return False
    if kind is str:
        return "".join(values).isprintable()
    if kind in (int, float):
        return all(0 <= value < _LARGEST for value in set(values))
    if kind is dict:
        held = _joined(value.values() for value in values)
        return all_fit(_joined(values), parts[0]) and all_fit(held, parts[1])
    if kind is list or ... in parts:
        return all_fit(_joined(values), parts[0])
    if kind is tuple:
        whole = {len(parts)}.issuperset(map(len, values))
        items = _joined(values)
        return whole and all(all_fit(items[at :: len(parts)], of) for at, of in enumerate(parts))
    return True


@cache
def _taken_apart(annotation: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(annotation) or annotation, get_args(annotation)


def _joined(collections: Iterable[Iterable[Any]]) -> list[Any]:
    return list(chain.from_iterable(collections))
