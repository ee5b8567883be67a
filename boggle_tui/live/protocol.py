"""The messages between a host and its guests, and their parsers. Neither side trusts the other."""

import json
from collections.abc import Mapping
from enum import IntEnum
from functools import cache
from types import UnionType
from typing import Any, Literal, TypedDict, cast, get_args, get_origin, get_type_hints, is_typeddict

from boggle_tui.play.match import Goal, Match
from boggle_tui.play.modes import LONGEST_GUESS
from boggle_tui.play.players import LONGEST_NAME

VERSION = 1
MOST_DICE = 100

_LARGEST_NUMBER = 10**9
_LONGEST_TEXT = 1000

Phase = Literal["lobby", "countdown", "playing", "grace", "results"]
Wants = Literal["summary", "record"]


class Refusal(IntEnum):
    """The close codes after which a guest does not try again."""

    WRONG_CODE = 4001
    WRONG_VERSION = 4002
    FULL = 4003
    REMOVED = 4004
    REPLACED = 4005
    CLOSED = 4006
    LOCKED = 4007
    MALFORMED = 4008

    @property
    def cause(self) -> str:
        return _CAUSES[self]


_CAUSES = {
    Refusal.WRONG_CODE: "the room's code is wrong",
    Refusal.WRONG_VERSION: "the host runs another version of boggle-tui",
    Refusal.FULL: "the room is full",
    Refusal.REMOVED: "the host removed you from the room",
    Refusal.REPLACED: "your seat was taken over from another window",
    Refusal.CLOSED: "the host closed the room",
    Refusal.LOCKED: "the room is locked",
    Refusal.MALFORMED: "a message could not be read",
}


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.cause)
        self.refusal = refusal


class Hello(TypedDict):
    type: Literal["hello"]
    version: int
    code: str
    name: str
    token: str
    wants: Wants


class Guess(TypedDict):
    type: Literal["guess"]
    round: int
    number: int
    word: str


class Define(TypedDict):
    type: Literal["define"]
    word: str


class Entry(TypedDict):
    """One of a guest's own words."""

    word: str
    spelled: str
    verdict: str
    points: int
    bonus: bool
    marks: list[Literal["rare", "accepted", "hinted", "planted"]]


class Board(TypedDict):
    faces: list[str]
    columns: int
    seconds: int
    min_length: int
    language: str
    letters: str
    folds: dict[str, str]
    own_files: bool
    total: int
    lengths: list[int]
    """How many common words there are of each length, from none to eight and more."""


class Row(TypedDict):
    place: int
    name: str
    points: int
    words: int
    unique: int
    best: list[str]
    late: bool


class Total(TypedDict):
    place: int
    name: str
    points: int


class Stage(TypedDict):
    """How far a match has come, and what ends it."""

    played: int
    rounds: int | None
    points: int | None


class MatchSummary(Stage):
    players: int
    totals: list[Total]
    over: bool
    tie_break: bool


class Missed(TypedDict):
    word: str
    spelled: str
    points: int


class Summary(TypedDict):
    """The results, reckoned and cut down for a page."""

    players: int
    crowded: bool
    standings: list[Row]
    match: MatchSummary
    shared: list[str]
    unique: list[str]
    missed: list[Missed]


class WordList(TypedDict):
    name: str
    found: list[str]
    struck: list[str]
    unknown: list[str]


class MatchBefore(Stage):
    totals: dict[str, int]


class Record(TypedDict):
    """The results whole, for a terminal to reckon and to keep."""

    elapsed: int
    common: list[str]
    rare: list[str]
    unlisted: list[str]
    accepted: list[str]
    lists: list[WordList]
    unmasked: dict[str, str]
    match: MatchBefore


class State(TypedDict):
    type: Literal["state"]
    phase: Phase
    name: str
    token: str
    names: list[str]
    round: int
    match: Stage
    acknowledged: int
    left: int
    counts: dict[str, int]
    board: Board | None
    words: list[Entry]
    summary: Summary | None
    record: Record | None


class Judged(TypedDict):
    type: Literal["verdict"]
    number: int
    entry: Entry


class Tick(TypedDict):
    type: Literal["tick"]
    left: int
    counts: dict[str, int]


class Roster(TypedDict):
    type: Literal["roster"]
    names: list[str]


class Meaning(TypedDict):
    type: Literal["meaning"]
    word: str
    senses: list[list[str]]


FromGuest = Hello | Guess | Define
FromHost = State | Judged | Tick | Roster | Meaning


def encode(message: FromGuest | FromHost) -> str:
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))


def from_guest(text: str | bytes) -> FromGuest:
    """Its text may hold anything, and is made printable where it is used."""
    message = _object(text)
    # First, as another version's hello may have other fields.
    if message.get("type") == "hello" and message.get("version") != VERSION:
        raise RefusedError(Refusal.WRONG_VERSION)
    require(_conforms(message, FromGuest, any_text=True))
    return cast(FromGuest, message)


def from_host(text: str | bytes) -> FromHost:
    """Its text is all printable."""
    message = _object(text)
    require(_conforms(message, FromHost, any_text=False))
    return cast(FromHost, message)


def require(condition: object) -> None:
    if not condition:
        raise RefusedError(Refusal.MALFORMED)


def require_names(*names: str) -> None:
    require(all(0 < len(name) <= LONGEST_NAME for name in names))


def require_word(word: str) -> None:
    # One that was too long is cut, and ends in a mark.
    require(len(word) <= LONGEST_GUESS + 1)


def stage_of(match: Match) -> Stage:
    return Stage(played=match.played, rounds=match.goal.rounds, points=match.goal.points)


def match_at(stage: Stage, totals: Mapping[str, int]) -> Match:
    return Match(
        dict(totals), stage["played"], Goal(stage["rounds"] or None, stage["points"] or None)
    )


def milliseconds(seconds: float) -> int:
    return round(seconds * 1000)


def _object(text: str | bytes) -> dict[str, Any]:
    require(isinstance(text, str))
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise RefusedError(Refusal.MALFORMED) from None
    require(isinstance(message, dict))
    return cast(dict[str, Any], message)


def _conforms(value: Any, shape: Any, *, any_text: bool) -> bool:
    """Fields that the shape does not name are ignored, so that a later release may add some."""

    def fits(value: Any, shape: Any) -> bool:
        if shape is str:
            return type(value) is str and (any_text or _is_plain(value))
        if shape is int:
            return type(value) is int and 0 <= value < _LARGEST_NUMBER
        if is_typeddict(shape):
            fields = _fields(shape).items()
            return type(value) is dict and all(
                key in value and fits(value[key], of) for key, of in fields
            )
        kind, parts = get_origin(shape), get_args(shape)
        if kind is Literal:
            return value in parts
        if kind is UnionType:
            return any(fits(value, part) for part in parts)
        if kind is list:
            return type(value) is list and all(fits(item, parts[0]) for item in value)
        if kind is dict:
            return type(value) is dict and all(
                fits(key, parts[0]) and fits(item, parts[1]) for key, item in value.items()
            )
        return type(value) is shape

    return fits(value, shape)


def _is_plain(text: str) -> bool:
    return len(text) <= _LONGEST_TEXT and text.isprintable()


@cache
def _fields(shape: type) -> Mapping[str, Any]:
    return get_type_hints(shape)
