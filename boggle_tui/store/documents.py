"""A round to and from its stored JSON, which holds its answers and so outlives any word list.

To store a new field, give it a line with a default in one of the structs, and convert it in
`to_document` and `from_document`.
"""

import json
from datetime import MAXYEAR, MINYEAR, date, datetime

import msgspec
from msgspec import UNSET, Struct, UnsetType

from boggle_tui.engine import Tray
from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.language.catalogue import language
from boggle_tui.language.english import ENGLISH
from boggle_tui.play.clock import Clock
from boggle_tui.play.match import Match
from boggle_tui.play.modes import MODES, MOST_SECONDS, Rules, standard_rules
from boggle_tui.play.players import SOLO_NAME, Player, PlayerKind, Skill
from boggle_tui.play.rivals import LEVELS
from boggle_tui.play.round import Origin, Round
from boggle_tui.play.scoring import CLASSIC, SCORINGS, Scoring, scoring_for_room
from boggle_tui.play.verdicts import Verdict
from boggle_tui.play.vocabulary import Answers
from boggle_tui.store.checks import DECODE_ERRORS, is_clean, require

_COMPACT = (",", ":")


class StoredAnswers(Struct):
    """The words on a stored round's tray, in strings with spaces between the words.

    `unlisted` has the offensive words.
    """

    common: str
    rare: str = ""
    unlisted: str = ""
    accepted: str = ""


class StoredPlayer(Struct, kw_only=True):
    """The stored form of a `Player`."""

    name: str = SOLO_NAME
    kind: PlayerKind = "person"
    hints: dict[str, int] = msgspec.field(default_factory=dict)
    times: list[float] = msgspec.field(default_factory=list)
    level: str = ""
    typed: dict[str, str] = msgspec.field(default_factory=dict)
    awarded: int | None = None
    skill: Skill = "regular"
    guesses: dict[str, Verdict]


class StoredRound(Struct, kw_only=True):
    """The stored form of a `Round`. A default stands in for a field that an old document lacks."""

    id: str
    origin: Origin = "shaken"
    planted: tuple[str, ...] = ()
    lesson_words: dict[str, str] = msgspec.field(default_factory=dict)
    own_files: bool = False
    typed: dict[str, str] = msgspec.field(default_factory=dict)
    turn: int = 0
    finished: bool = False
    started: str
    faces: tuple[str, ...]
    columns: int
    mode: str = "relaxed"
    seconds: int | UnsetType | None = UNSET
    min_length: int | UnsetType = UNSET
    answers: StoredAnswers
    players: list[StoredPlayer]
    day: date | None = None
    language: str = ENGLISH.code
    match: Match | None = None
    scoring: str | UnsetType = UNSET
    keep: str | UnsetType = UNSET
    """The letters that the round's alphabet keeps as they are, and does not fold to plain ones."""


def to_document(round: Round) -> str:
    """The round as JSON in ASCII. Its clock is stored apart."""
    stored = StoredRound(
        id=round.id,
        origin=round.origin,
        planted=round.planted,
        lesson_words=round.lesson_words,
        own_files=round.own_files,
        typed=round.typed,
        turn=round.turn,
        finished=round.finished,
        started=round.started.isoformat(timespec="seconds"),
        faces=round.tray.faces,
        columns=round.tray.columns,
        mode=round.rules.mode,
        seconds=round.rules.seconds,
        min_length=round.rules.min_length,
        answers=_stored_answers(round.answers),
        players=list(map(to_stored_player, round.players)),
        day=round.day,
        language=round.language.code,
        match=round.match,
        scoring=round.scoring.name,
        keep=round.language.alphabet.own_letters,
    )
    # msgspec would write UTF-8, which every release takes for damage.
    return json.dumps(msgspec.to_builtins(stored), separators=_COMPACT)


def from_document(document: str, clock: Clock) -> Round:
    """The round that the JSON holds, with that clock. A bad one raises one of `DECODE_ERRORS`."""
    stored = msgspec.json.decode(document.encode("ascii"), type=StoredRound)
    require(is_clean(msgspec.to_builtins(stored)))
    own_letters = "".join(stored.faces) if stored.keep is UNSET else stored.keep
    round = Round(
        id=stored.id,
        origin=stored.origin,
        planted=stored.planted,
        lesson_words=stored.lesson_words,
        own_files=stored.own_files,
        typed=stored.typed,
        turn=stored.turn,
        finished=stored.finished,
        started=datetime.fromisoformat(stored.started),
        tray=_tray(stored),
        rules=_rules(stored),
        answers=_answers(stored.answers),
        players=list(map(from_stored_player, stored.players)),
        day=stored.day,
        language=language(stored.language).with_faces(own_letters),
        match=stored.match,
        scoring=_scoring(stored),
        clock=clock,
    )
    _check_consistency(round)
    return round


def keeping_later_fields(document: str, replaced: str) -> str:
    """The document, plus any fields that only the `replaced` one has, as from a later release.

    If `replaced` is damaged or has another number of players, the document is returned as it is.
    """
    new = json.loads(document)
    try:
        old = json.loads(replaced)
        players = zip(old["players"], new["players"], strict=True)
        new["players"] = [before | after for before, after in players]
        new["answers"] = old["answers"] | new["answers"]
        return json.dumps(old | new, separators=_COMPACT)
    except DECODE_ERRORS:
        return document


def _tray(stored: StoredRound) -> Tray:
    faces, columns = stored.faces, stored.columns
    require(faces and all(faces) and columns and len(faces) % columns == 0)
    return Tray(faces, columns)


def _rules(stored: StoredRound) -> Rules:
    require(stored.mode in MODES)
    standard = standard_rules(stored.mode, len(stored.faces))
    seconds = standard.seconds if stored.seconds is UNSET else stored.seconds
    min_length = standard.min_length if stored.min_length is UNSET else stored.min_length
    require(min_length and (seconds is None or 0 < seconds <= MOST_SECONDS))
    return Rules(stored.mode, seconds, min_length)


def _scoring(stored: StoredRound) -> Scoring:
    if stored.scoring is not UNSET:
        return SCORINGS[stored.scoring]
    # Earlier releases did not store the rule, which followed from the size of the room.
    return scoring_for_room(len(stored.players)) if stored.origin == "live" else CLASSIC


def _stored_answers(answers: Answers) -> StoredAnswers:
    tiers = (answers.common, answers.rare, answers.unlisted, answers.accepted)
    return StoredAnswers(*(" ".join(sorted(words)) for words in tiers))


def _answers(stored: StoredAnswers) -> Answers:
    tiers = (stored.common, stored.rare, stored.unlisted, stored.accepted)
    return Answers(*(frozenset(words.split()) for words in tiers))


def to_stored_player(player: Player) -> StoredPlayer:
    return StoredPlayer(**{name: getattr(player, name) for name in StoredPlayer.__struct_fields__})


def from_stored_player(stored: StoredPlayer) -> Player:
    player = Player(**msgspec.structs.asdict(stored))
    if player.kind == "rival" and not player.level:
        # Earlier releases kept a rival's level only in its name.
        player.level = next((it for it in LEVELS if player.name.lower().startswith(it)), "")
    require(player.level in ("", *LEVELS))
    return player


def _check_consistency(round: Round) -> None:
    people = round.people
    require(round.id and round.players[: len(people)] == people)
    require(round.turn == 0 if round.watched else round.turn < len(people))
    # A streak looks at the days on either side.
    require(MINYEAR < round.started.year < MAXYEAR)
    for person in people:
        require(all(step and word in round.answers for word, step in person.hints.items()))
    if people and not round.finished:
        open_hints = round.player.hints.keys() - round.player.guesses.keys()
        require(all(trace_promptly(round.tray, word) for word in open_hints))
