"""Who is in a room and by what rule they play, by ear."""

from collections.abc import Iterator

from boggle_tui.engine import InputError
from boggle_tui.lines.spoken import phrases
from boggle_tui.lines.spoken.requests import RequestHandler
from boggle_tui.live.guest import Guest
from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.scoring import SCORINGS
from boggle_tui.session.names import read_name
from boggle_tui.text.formatting import counted, listed
from boggle_tui.text.scoring import rule_sentence

_MOST_NAMED = 6
_NAME_PROBLEMS = {
    "taken": "The name that you asked for is taken. ?name NAME asks for another.",
    "unfit": "That name can't be shown here. ?name NAME asks for another.",
}


class SpokenLobby:
    """Tells of the player's seat, the other players and the rule, and answers for them."""

    def __init__(self, room: RoomSession, guest: Guest) -> None:
        self._room, self._guest = room, guest
        self._told: dict[str, str] = {}
        """By topic, the sentence that was last told."""
        self._told_names: list[str] | None = None

    def news(self) -> Iterator[str]:
        """The lines that tell what has changed since this was last called."""
        for topic, sentence in self._sentences().items():
            if sentence and sentence != self._told.get(topic):
                yield sentence
            self._told[topic] = sentence
        # Comings and goings would talk over a round or its results.
        if self._room.scene == "lobby" and self._guest.connected:
            yield from self._comings_and_goings()

    def requests(self) -> dict[str, RequestHandler]:
        return {
            "players": RequestHandler("?players says who is here.", lambda _: self._players()),
            "rule": RequestHandler("?rule says how words score.", lambda _: [self._rule()]),
            "name": RequestHandler("?name NAME changes your name, between rounds.", self._rename),
        }

    def _sentences(self) -> dict[str, str]:
        facts = self._guest.facts
        return {
            "name": f"You are in the room as {self._guest.name}.",
            "name problem": _NAME_PROBLEMS.get(facts.name_problem, "") if facts else "",
            "rule": self._rule(),
            "standing": self._standing(),
        }

    def _rule(self) -> str:
        if scoring := SCORINGS.get(self._room.scoring_name):
            return rule_sentence(scoring)
        return "With up to six players, a word that two find scores for neither."

    def _standing(self) -> str:
        """How the match stands, if the player has missed its latest round."""
        match = self._guest.facts.standing if self._guest.facts else None
        if not (match and match.totals):
            return ""
        totals = ", ".join(f"{row.name} {row.points}" for row in match.totals[:_MOST_NAMED])
        winner = f"{match.totals[0].name} wins the match. " if match.over else ""
        return f"{winner}Totals after round {match.played}: {totals}."

    @property
    def _others(self) -> list[str]:
        return [name for name in self._guest.names if name != self._guest.name]

    def _comings_and_goings(self) -> Iterator[str]:
        before, now = self._told_names or [], self._others
        verb = "Also here" if self._told_names is None else "Joined"
        self._told_names = now
        if came := [name for name in now if name not in before]:
            yield f"{verb}: {_few(came)}."
        if went := [name for name in before if name not in now]:
            yield f"Left: {_few(went)}."

    def _players(self) -> list[str]:
        names = self._guest.names
        return [f"{counted(len(names), 'player')}.", *phrases.in_lines(names)]

    def _rename(self, typed: str) -> list[str]:
        guest, name = self._guest, read_name(typed)
        if not name:
            raise InputError(f"You are {guest.name}. To change that, type ?name and the new name.")
        if not (guest.facts and guest.connected and guest.phase in ("lobby", "results")):
            raise InputError("Your name can't be changed just now.")
        guest.ask_for_name(name)
        return [f"Asking to be called {name}."]


def _few(names: list[str]) -> str:
    return listed(names) if len(names) <= _MOST_NAMED else counted(len(names), "player")
