"""A round as JSON. It holds its own answers, so it outlives any word list."""

import json
from collections.abc import Mapping
from datetime import MAXYEAR, MINYEAR, date, datetime
from typing import Any, get_origin, get_type_hints

from boggle_tui.engine import Tray
from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.language.catalogue import language
from boggle_tui.language.english import ENGLISH
from boggle_tui.play.clock import Clock
from boggle_tui.play.match import Goal, Match
from boggle_tui.play.modes import MODES, MOST_SECONDS, Rules, standard_rules
from boggle_tui.play.players import Player
from boggle_tui.play.rivals import LEVELS
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import CLASSIC, SCORINGS, scoring_for_room
from boggle_tui.play.verdicts import Verdict
from boggle_tui.play.vocabulary import Answers
from boggle_tui.store.shapes import DECODE_ERRORS, all_fit, fits, require

# These are stored as they are, checked by their annotations, and left to their defaults where a
# document lacks them. To store another field of Round or Player, name it here.
_PLAIN_IN_ROUND = ("id", "origin", "planted", "own_files", "typed", "turn", "finished")
_PLAIN_IN_PLAYER = ("name", "kind", "hints", "times", "level")

_ROUND_FIELDS = {name: get_type_hints(Round)[name] for name in _PLAIN_IN_ROUND}
_PLAYER_FIELDS = {name: get_type_hints(Player)[name] for name in _PLAIN_IN_PLAYER}
_RULES_FIELDS = get_type_hints(Rules)
_TIERS = ("common", "rare", "unlisted", "accepted")
_COMPACT = (",", ":")


def to_document(round: Round) -> str:
    return json.dumps(
        {
            **{name: getattr(round, name) for name in _ROUND_FIELDS},
            "started": round.started.isoformat(timespec="seconds"),
            "faces": round.tray.faces,
            "columns": round.tray.columns,
            **round.rules._asdict(),
            "answers": {tier: " ".join(sorted(getattr(round.answers, tier))) for tier in _TIERS},
            "players": [
                {
                    **{name: getattr(player, name) for name in _PLAYER_FIELDS},
                    "guesses": {word: verdict.value for word, verdict in player.guesses.items()},
                }
                for player in round.players
            ],
            "day": round.day.isoformat() if round.day else None,
            "language": round.language.code,
            "match": round.match,
            "scoring": round.scoring.name,
            "keep": round.language.alphabet.own_letters,
        },
        separators=_COMPACT,
    )


def from_document(document: str, clock: Clock) -> Round:
    """Raises one of `DECODE_ERRORS` unless the round is sound."""
    # A document is ASCII, so anything else is damage.
    stored = json.loads(document.encode("ascii"))
    tray = _tray(stored)
    day, keep = stored.get("day"), stored.get("keep", "".join(tray.faces))
    require(fits(keep, str))
    round = Round(
        tray=tray,
        rules=_rules(stored, tray),
        answers=_answers(stored["answers"]),
        clock=clock,
        players=list(map(_player, stored["players"])),
        started=datetime.fromisoformat(stored["started"]),
        day=None if day is None else date.fromisoformat(day),
        language=language(stored.get("language", ENGLISH.code)).with_faces(keep),
        match=_match(stored.get("match")),
        **_plain(stored, _ROUND_FIELDS),
    )
    usual = scoring_for_room(len(round.players)) if round.in_a_room else CLASSIC
    round.scoring = SCORINGS[stored.get("scoring", usual.name)]
    _check_whole(round)
    return round


def keeping_later_fields(document: str, replaced: str) -> str:
    """The document, with whatever a later release had added to the one that it replaces."""
    new = json.loads(document)
    try:
        old = json.loads(replaced)
        players = zip(old["players"], new["players"], strict=True)
        new["players"] = [before | after for before, after in players]
        new["answers"] = old["answers"] | new["answers"]
        return json.dumps(old | new, separators=_COMPACT)
    except DECODE_ERRORS:
        return document


def _plain(stored: Mapping[str, Any], annotations: Mapping[str, Any]) -> dict[str, Any]:
    present = {name: stored[name] for name in annotations if name in stored}
    require(all(fits(value, annotations[name]) for name, value in present.items()))
    return {
        name: tuple(value) if get_origin(annotations[name]) is tuple else value
        for name, value in present.items()
    }


def _tray(stored: Mapping[str, Any]) -> Tray:
    faces, columns = stored["faces"], stored["columns"]
    require(fits(faces, list[str]) and faces and all(faces))
    require(fits(columns, int) and columns and len(faces) % columns == 0)
    return Tray(tuple(faces), columns)


def _rules(stored: Mapping[str, Any], tray: Tray) -> Rules:
    given = _plain(stored, _RULES_FIELDS)
    mode = given.get("mode", Rules().mode)
    require(mode in MODES)
    rules = standard_rules(mode, len(tray.faces))._replace(**given)
    require(rules.min_length and (rules.seconds is None or 0 < rules.seconds <= MOST_SECONDS))
    return rules


def _answers(stored: Mapping[str, Any]) -> Answers:
    tiers = [stored.get(tier, "") for tier in _TIERS]
    require("common" in stored and all_fit(tiers, str))
    return Answers(*(frozenset(words.split()) for words in tiers))


def _match(stored: Any) -> Match | None:
    if stored is None:
        return None
    totals, played, (rounds, points) = stored
    require(fits(totals, dict[str, int]) and all_fit([played, rounds or 0, points or 0], int))
    return Match(totals, played, Goal(rounds, points))


def _player(stored: Mapping[str, Any]) -> Player:
    guesses = stored["guesses"]
    require(fits(guesses, dict[str, str]))
    verdicts = {word: Verdict(value) for word, value in guesses.items()}
    player = Player(guesses=verdicts, **_plain(stored, _PLAYER_FIELDS))
    if player.kind == "rival" and not player.level:
        # Earlier releases kept a rival's level only in its name.
        player.level = next((it for it in LEVELS if player.name.lower().startswith(it)), "")
    require(player.level in ("", *LEVELS))
    return player


def _check_whole(round: Round) -> None:
    people = round.people
    require(round.id and round.turn < len(people) and round.players[: len(people)] == people)
    # A streak looks at the days on either side.
    require(MINYEAR < round.started.year < MAXYEAR)
    for person in people:
        require(all(step and word in round.answers for word, step in person.hints.items()))
    open_hints = () if round.finished else round.player.hints.keys() - round.player.guesses.keys()
    require(all(trace_promptly(round.tray, word) for word in open_hints))
