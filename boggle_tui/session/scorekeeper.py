"""Carries a match from each round to the next with the same players, and across a quit."""

from boggle_tui.play.match import Match
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.session.settings import Settings
from boggle_tui.store.store import Store

_SETTING = "latest round of a match"


class Scorekeeper:
    def __init__(self, setup: Settings, store: Store) -> None:
        self._setup = setup
        self._store = store
        self._latest: Round | None = None

    def enter(self, round: Round) -> None:
        """Give a new round its match. A board that the players have seen is no part of one."""
        if not round.contested or round.challenged or round.replayed:
            return
        earlier = self._continued_by(round)
        round.match = _to_carry_on(earlier) if earlier else Match({}, 0, self._setup.goal)
        self._latest = round
        if any(self._setup.goal):
            self._store.save_settings({_SETTING: f"{round.id} {earlier.id if earlier else ''}"})

    def open_match(self) -> Round | None:
        """The latest round of a match that has a goal and no winner yet."""
        # The very latest was never saved if the game was left during its shake.
        ids = self._store.settings().get(_SETTING, "").split()
        round = next(filter(None, map(self._store.round, ids)), None)
        return round if round and (not round.finished or _to_carry_on(round).played) else None

    def match_asked_for(self) -> Round | None:
        """The latest round of the open match, if this run names its players and its goal."""
        latest = self.open_match()
        if latest is None or latest.goal != self._setup.goal:
            return None
        return latest if latest.friends == self._setup.players else None

    def resume(self, round: Round) -> None:
        """Later rounds are to be like this one, and to go on with its match."""
        if round.match is not None:
            self._latest = round
            self._setup.play_on_from(round)

    def drop(self) -> None:
        self._latest = None
        self._store.save_settings({_SETTING: ""})

    def _continued_by(self, round: Round) -> Round | None:
        earlier = self._latest or self.open_match()
        if earlier and earlier.names == round.names and earlier.goal == self._setup.goal:
            return earlier
        return None


def _to_carry_on(round: Round) -> Match:
    match = Reckoning(round).match if round.finished else round.match
    return match.to_carry_on() if match else Match({})
