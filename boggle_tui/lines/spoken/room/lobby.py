"""Who is in a room and by what rule they play, by ear."""

from collections.abc import Iterator

from boggle_tui.engine import InputError
from boggle_tui.lines.spoken import phrases
from boggle_tui.lines.spoken.request_names import own_names
from boggle_tui.lines.spoken.requests import RequestHandler
from boggle_tui.live.guest import Guest
from boggle_tui.live.room_session import RoomSession
from boggle_tui.live.wording import level_sentence, standing_sentence
from boggle_tui.play.players import SKILLS
from boggle_tui.play.scoring import FRIENDLY, SCORINGS
from boggle_tui.session.names import read_name
from boggle_tui.text.answers import is_typed
from boggle_tui.text.formatting import listed, players_text
from boggle_tui.text.names import skill_name
from boggle_tui.text.scoring import rule_sentence, skill_rule
from boggle_tui.text.translation import N_, _

_MOST_NAMED = 6
_HANDED_START = N_("The host lets you start the rounds. ?start does that.")
_NAME_PROBLEMS = {
    "taken": N_("The name that you asked for is taken. ?name NAME asks for another."),
    "unfit": N_("That name can't be shown here. ?name NAME asks for another."),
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
        if self._room.scene == "lobby" and self._guest.connected and not self._room.revealing:
            yield from self._comings_and_goings()

    def requests(self) -> dict[str, RequestHandler]:
        requests = {
            "players": RequestHandler(
                _("?players says who is here."), lambda typed: self._players()
            ),
            "rule": RequestHandler(_("?rule says how words score."), lambda typed: [self._rule()]),
            "name": RequestHandler(
                _("?name NAME changes your name, between rounds."), self._rename
            ),
        }
        if self._level():
            # Translators: name the three levels as they are translated for a person's level.
            usage = _("?level beginner, regular or expert changes your level, between rounds.")
            requests["level"] = RequestHandler(usage, self._choose_level)
        if self._room.may_start:
            requests["start"] = RequestHandler(_("?start starts the round for all."), self._start)
        return requests

    def _sentences(self) -> dict[str, str]:
        """By topic, the sentence that is true now, or "" if there is nothing to say."""
        facts = self._guest.facts
        return {
            "name": _("You are in the room as {name}.", name=self._guest.name),
            "name problem": _(_NAME_PROBLEMS.get(facts.name_problem, "")) if facts else "",
            "rule": self._rule(),
            "level": self._level(),
            "standing": self._standing(),
            "start": _(_HANDED_START) if facts and facts.may_start else "",
        }

    def _rule(self) -> str:
        if scoring := SCORINGS.get(self._room.scoring_name):
            return rule_sentence(scoring)
        return _("With up to six players, a word that two find scores for neither.")

    def _level(self) -> str:
        """The player's level, or nothing if the rule has no levels."""
        facts = self._guest.facts
        if not facts or facts.scoring != FRIENDLY.name:
            return ""
        return level_sentence(facts.skill) + " " + _("?level changes it.")

    def _standing(self) -> str:
        """How the match stands, if the player has missed its latest round."""
        match = self._guest.facts.standing if self._guest.facts else None
        if not (match and match.totals):
            return ""
        return standing_sentence(match, self._room.scoring_name, _MOST_NAMED)

    @property
    def _others(self) -> list[str]:
        return [name for name in self._guest.names if name != self._guest.name]

    @property
    def _takes_changes(self) -> bool:
        """Whether the host would now change a name or a level."""
        guest = self._guest
        return bool(guest.facts and guest.connected and guest.phase in ("lobby", "results"))

    def _comings_and_goings(self) -> Iterator[str]:
        before, now = self._told_names or [], self._others
        is_first = self._told_names is None
        self._told_names = now
        if came := [name for name in now if name not in before]:
            phrase = N_("Also here: {names}.") if is_first else N_("Joined: {names}.")
            yield _(phrase, names=_names_or_count(came))
        if went := [name for name in before if name not in now]:
            # Translators: these players have left the room.
            yield _("Left: {names}.", names=_names_or_count(went))

    def _players(self) -> list[str]:
        names = self._guest.names
        return [f"{players_text(len(names))}.", *phrases.in_lines(names)]

    def _rename(self, typed: str) -> list[str]:
        guest, name = self._guest, read_name(typed)
        if not name:
            raise InputError(
                _("You are {name}. To change that, type ?name and the new name.", name=guest.name)
            )
        if not self._takes_changes:
            raise InputError(_("Your name can't be changed just now."))
        guest.ask_for_name(name)
        return [_("Asking to be called {name}.", name=name)]

    def _choose_level(self, typed: str) -> list[str]:
        skill = next((one for one in SKILLS if is_typed(typed, one, skill_name(one))), None)
        if skill is None:
            request = own_names()["level"]
            ways = (f"?{request} {skill_name(one).lower()}: {skill_rule(one)}." for one in SKILLS)
            return [self._level(), *ways]
        if skill == self._room.skills[self._guest.name]:
            return [self._level()]
        if not self._takes_changes:
            raise InputError(_("Your level can't be changed just now."))
        self._guest.choose_skill(skill)
        return []

    def _start(self, typed: str) -> list[str]:
        self._room.start_round()
        return []


def _names_or_count(names: list[str]) -> str:
    return listed(names) if len(names) <= _MOST_NAMED else players_text(len(names))
