"""The messages between a host and its guests, and their parsers. Neither side trusts the other."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum
from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from boggle_tui.play.match import Goal, Match
from boggle_tui.play.modes import LONGEST_GUESS
from boggle_tui.play.players import LONGEST_NAME, Skill
from boggle_tui.store.checks import is_clean
from boggle_tui.text.translation import N_

VERSION = 1
REVISION = 2
"""Revision 2 adds to version 1, for guests that ask. What it adds is `UNSET` for the others."""
MOST_DICE = 100

Number = Annotated[int, Meta(ge=0, lt=10**9)]
Text = Annotated[str, Meta(max_length=1000)]
Colour = Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]

Phase = Literal["lobby", "countdown", "playing", "grace", "results"]
Wants = Literal["summary", "record"]
NameProblem = Literal["", "taken", "unfit"]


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
        """The reason in English, as the wire carries it. Pass it to `_` to show it."""
        return _CAUSES[self]


_CAUSES = {
    Refusal.WRONG_CODE: N_("the room's code is wrong"),
    Refusal.WRONG_VERSION: N_("the host runs another version of boggle-tui"),
    Refusal.FULL: N_("the room is full"),
    Refusal.REMOVED: N_("the host removed you from the room"),
    Refusal.REPLACED: N_("your seat was taken over from another window"),
    Refusal.CLOSED: N_("the host closed the room"),
    Refusal.LOCKED: N_("the room is locked"),
    Refusal.MALFORMED: N_("a message could not be read"),
}


class RefusedError(Exception):
    """Raised when a guest is turned away, or when either side gets a malformed message."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.cause)
        self.refusal = refusal


# What a guest sends.


class Hello(Struct, tag="hello"):
    """A guest's first message, which asks for a new seat or, with a token, for its old one."""

    version: Number
    code: str
    name: str
    token: str
    wants: Wants
    revision: Number = 1


class Guess(Struct, tag="guess"):
    """A word that a guest enters. `number` rises with each, so that none is judged twice."""

    round: Number
    number: Number
    word: str


class Define(Struct, tag="define"):
    """A guest's request for the meaning of a word."""

    word: str


class Rename(Struct, tag="rename"):
    """A guest's request for another name, between rounds."""

    name: str


class Finish(Struct, tag="finish"):
    """A guest's notice that they have finished the round or, without `done`, that they play on."""

    round: Number
    done: bool


class ChooseSkill(Struct, tag="skill"):
    """A guest's choice of their level for friendly scoring, between rounds."""

    skill: Skill


class Start(Struct, tag="start"):
    """A request for the round after that `round`, from the guest who was handed Start."""

    round: Number


# The parts of what a host sends.


class JudgedWord(Struct):
    """One of a guest's own guesses, with the host's verdict and its points."""

    word: Text
    spelled: Text
    verdict: Text
    points: Number
    bonus: bool
    marks: list[Literal["rare", "accepted", "hinted", "planted"]]


class BoardFacts(Struct):
    """What a guest is told of a round in play: the tray, the rules and totals, but no answers."""

    faces: list[Text]
    columns: Number
    seconds: Number
    min_length: Number
    language: Text
    letters: Text
    folds: dict[Text, Text]
    own_files: bool
    total: Number
    lengths: list[Number]
    """How many common words there are of each length, from none to eight and more."""


class StandingRow(Struct):
    """One player's line in the standings that a web page shows."""

    place: Number
    name: Text
    points: Number
    words: Number
    unique: Number
    best: list[Text]
    late: bool
    colour: Colour | UnsetType = UNSET
    skill: Skill | UnsetType = UNSET


class MatchTotal(Struct):
    """One player's place and points, in a match or in one round."""

    place: Number
    name: Text
    points: Number


class MatchProgress(Struct):
    """How many rounds of a match are played, and the rounds or points that end it."""

    played: Number
    rounds: Number | None
    points: Number | None


class MatchSummary(MatchProgress):
    """A match after a round, as a web page shows it."""

    players: Number
    totals: list[MatchTotal]
    over: bool
    tie_break: bool


class MissedWord(Struct):
    """A common word that a guest did not find, as a web page lists it."""

    word: Text
    spelled: Text
    points: Number


class LessonWord(MissedWord):
    """A word of the teacher's list that lay on the board, and how many players found it."""

    finders: Number


class Praise(Struct):
    """One true, kind fact about a guest's round: an `Award`, with the value of its kind."""

    kind: Text
    word: Text
    found: Number


class PageResults(Struct):
    """A round's results as one guest's web page shows them, already scored by the host."""

    players: Number
    crowded: bool
    standings: list[StandingRow]
    match: MatchSummary
    shared: list[Text]
    unique: list[Text]
    missed: list[MissedWord]
    finders: dict[Text, list[Text]] | UnsetType = UNSET
    """For each of the guest's words that others found too, the first few of their names."""
    scoring: Text | UnsetType = UNSET
    was_tie_break: bool | UnsetType = UNSET
    praise: Praise | UnsetType = UNSET
    easy: list[Text] | UnsetType = UNSET
    """For a Beginner, a few of the missed words that are easy."""
    lesson_words: list[LessonWord] | UnsetType = UNSET


class WordList(Struct):
    """One player's words in a finished round, by verdict."""

    name: Text
    found: list[Text]
    struck: list[Text]
    unknown: list[Text]
    skill: Skill | UnsetType = UNSET


class MatchBefore(MatchProgress):
    """A match with its totals, as it stood before a round."""

    totals: dict[Text, Number]


class RoundRecord(Struct):
    """A finished round's answers and word lists, for a terminal to score and to store."""

    elapsed: Number
    common: list[Text]
    rare: list[Text]
    unlisted: list[Text]
    """A mask, such as `•••0`, for each unlisted word that somebody wrote."""
    accepted: list[Text]
    lists: list[WordList]
    unmasked: dict[Text, Text]
    """By their masks, the unlisted words that this guest wrote."""
    match: MatchBefore
    scoring: Text | UnsetType = UNSET
    standings: list[MatchTotal] | UnsetType = UNSET
    """Every player's place and points in this round."""
    spellings: dict[Text, Text] | UnsetType = UNSET
    """The words that their players spelled otherwise than the dice."""
    lesson_words: dict[Text, Text] | UnsetType = UNSET
    """The words of the teacher's list that lay on the board, with the way they were written."""


class Ruling(Struct):
    """The host's latest ruling: the word as all may see it, and whether it now counts."""

    word: Text
    counts: bool


class TeamWord(Struct):
    """A word on the list of a room that plays together."""

    word: Text
    spelled: Text
    finder: Text
    points: Number
    bonus: bool


class TeamProgress(Struct, tag="team"):
    """How a team stands. In a `State` it has all the words, and as a message the new one."""

    words: list[TeamWord]
    points: Number
    total: Number
    grade: Text
    next_grade: Text
    needed: Number
    """The further points that the next grade takes, or 0 at the top."""
    spent: list[Number]
    """The cells that no unfound word goes through."""
    starts: list[Number]
    """Past halfway, how many unfound words can start on each cell. Until then it is empty."""


class RoomFacts(Struct):
    """What revision 2 adds to a `State`."""

    language: Text
    scoring: Text
    """The name of the rule of the round that is on or to come."""
    turn: Text
    """An id for this seat's part in the latest round, which is unique across rooms."""
    tie_break: bool
    """Whether the round that is on or to come is a tie-break."""
    paused: bool
    done: bool
    name_problem: NameProblem
    ruling: Ruling | None
    rescored: bool
    """Whether the latest change to these results was to who played in them."""
    standing: MatchSummary | None
    """The match after the latest round, for a guest who missed that round."""
    colour: Colour
    skill: Skill
    """The level that the seat has for friendly scoring."""
    min_length: Number
    """The shortest word that counts for this seat in the latest round."""
    has_clock: bool
    """Whether the latest round has a clock. One without is sent as if it lasted a day."""
    revealing: bool
    """Whether the results are kept back while the host's screen reveals them."""
    may_start: bool
    team: TeamProgress | None
    easy: bool = False
    """Whether only the words that children know are common."""


# What a host sends, beside `TeamProgress`.


class State(Struct, tag="state"):
    """The host's message with everything that one seat may know of the room."""

    phase: Phase
    name: Text
    token: Text
    names: list[Text]
    round: Number
    match: MatchProgress
    acknowledged: Number
    """The number of the seat's last guess that was judged."""
    left: Number
    """The milliseconds left of the countdown or of the round."""
    counts: dict[Text, Number]
    board: BoardFacts | None
    words: list[JudgedWord]
    summary: PageResults | None
    record: RoundRecord | None
    room: RoomFacts | UnsetType = UNSET


class Judged(Struct, tag="verdict"):
    """The host's answer to the `Guess` with that number."""

    number: Number
    entry: JudgedWord


class Tick(Struct, tag="tick"):
    """The host's periodic message: the milliseconds left, and the highest word counts."""

    left: Number
    counts: dict[Text, Number]


class Roster(Struct, tag="roster"):
    """The host's message with the names of the connected players."""

    names: list[Text]


class Meaning(Struct, tag="meaning"):
    """The host's answer to `Define`. Each sense is a lemma, a part of speech and a gloss."""

    word: Text
    senses: list[list[Text]]


FromGuest = Hello | Guess | Define | Rename | Finish | ChooseSkill | Start
FromHost = State | Judged | Tick | Roster | Meaning | TeamProgress


def encode(message: FromGuest | FromHost) -> str:
    return msgspec.json.encode(message).decode()


def from_guest(text: str | bytes) -> FromGuest:
    """The guest's message, whose strings may hold anything. A bad one raises `RefusedError`."""
    fields = _json_object(text)
    # The version is checked first, as another version's hello may have other fields.
    if fields.get("type") == "hello" and fields.get("version") != VERSION:
        raise RefusedError(Refusal.WRONG_VERSION)
    with _refusing_malformed():
        message: FromGuest = msgspec.convert(fields, FromGuest)
    return message


def from_host(text: str | bytes) -> FromHost:
    """The host's message, whose strings are safe to show. A bad one raises `RefusedError`."""
    with _refusing_malformed():
        message: FromHost = msgspec.convert(_json_object(text), FromHost)
    require(is_clean(msgspec.to_builtins(message)))
    return message


def require(condition: object) -> None:
    """Refuse the message as malformed unless the condition holds."""
    if not condition:
        raise RefusedError(Refusal.MALFORMED)


def require_names(*names: str) -> None:
    """Refuse the message as malformed if a name is empty or too long."""
    require(all(0 < len(name) <= LONGEST_NAME for name in names))


def require_word(word: str) -> None:
    """Refuse the message as malformed if the word is longer than a guess can be."""
    # One that was too long is cut, and ends in a mark.
    require(len(word) <= LONGEST_GUESS + 1)


def progress_of(match: Match) -> MatchProgress:
    return MatchProgress(played=match.played, rounds=match.goal.rounds, points=match.goal.points)


def match_at(progress: MatchProgress, totals: Mapping[str, int]) -> Match:
    """The `Match` that has that progress and those totals."""
    return Match(
        dict(totals), progress.played, Goal(progress.rounds or None, progress.points or None)
    )


def milliseconds(seconds: float) -> int:
    return round(seconds * 1000)


def _json_object(text: str | bytes) -> dict[str, object]:
    require(isinstance(text, str))
    with _refusing_malformed():
        # Not msgspec's parser, which refuses the lone surrogate in a name that a page cut short.
        fields: dict[str, object] = json.loads(text)
    require(isinstance(fields, dict))
    return fields


@contextmanager
def _refusing_malformed() -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.ValidationError, RecursionError):
        raise RefusedError(Refusal.MALFORMED) from None
