"""A round as JSON. It holds its own answers, so it outlives any word list."""

import json
from datetime import date, datetime

from boggle_tui.engine import Tray
from boggle_tui.language.english import ENGLISH
from boggle_tui.play.clock import Clock
from boggle_tui.play.modes import Rules
from boggle_tui.play.players import Player
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict
from boggle_tui.play.vocabulary import Answers

_TIERS = ("common", "rare", "unlisted")


def to_document(round: Round) -> str:
    return json.dumps(
        {
            "id": round.id,
            "started": round.started.isoformat(timespec="seconds"),
            "faces": round.tray.faces,
            "columns": round.tray.columns,
            "mode": round.rules.mode,
            "seconds": round.rules.seconds,
            "min_length": round.rules.min_length,
            "answers": {tier: " ".join(sorted(getattr(round.answers, tier))) for tier in _TIERS},
            "players": [
                {
                    "name": player.name,
                    "kind": player.kind,
                    "guesses": {word: verdict.value for word, verdict in player.guesses.items()},
                    "hints": player.hints,
                    "times": player.times,
                }
                for player in round.players
            ],
            "origin": round.origin,
            "day": round.day.isoformat() if round.day else None,
            "planted": round.planted,
            "keep": round.language.alphabet.own_letters,
            "own_files": round.own_files,
            "turn": round.turn,
            "finished": round.finished,
        },
        separators=(",", ":"),
    )


def from_document(document: str, clock: Clock) -> Round:
    # A document is ASCII, so anything else is damage.
    stored = json.loads(document.encode("ascii"))
    return Round(
        id=stored["id"],
        started=datetime.fromisoformat(stored["started"]),
        tray=Tray(tuple(stored["faces"]), stored["columns"]),
        rules=Rules(stored["mode"], stored["seconds"], stored["min_length"]),
        answers=Answers(*(frozenset(stored["answers"][tier].split()) for tier in _TIERS)),
        clock=clock,
        players=[
            Player(
                name=player["name"],
                kind=player["kind"],
                guesses={word: Verdict(value) for word, value in player["guesses"].items()},
                hints=player["hints"],
                times=player["times"],
            )
            for player in stored["players"]
        ],
        origin=stored["origin"],
        day=date.fromisoformat(stored["day"]) if stored["day"] else None,
        planted=tuple(stored["planted"]),
        language=ENGLISH.with_faces(stored["keep"]),
        own_files=stored["own_files"],
        turn=stored["turn"],
        finished=stored["finished"],
    )
