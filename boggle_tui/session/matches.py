"""Carries a match from each round to the next with the same players, and across a quit."""

from boggle_tui.play.match import Goal, Match
from boggle_tui.play.reckoning import latest_match
from boggle_tui.play.round import Round
from boggle_tui.store.store import Store

_SETTING = "latest round of a match"


class MatchKeeper:
    """Knows the latest round of the match in progress, and so the totals for the next."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._latest: Round | None = None

    def enter(self, round: Round, goal: Goal) -> None:
        """Set `round.match`: the match in progress if it is on the same terms, or a new one.

        The terms are the players, the goal and the rule of scoring. A match with a goal is noted in
        the store, so that a later run can carry it on. A round with no opponent, a challenge and a
        replay are part of no match, and are left as they are.
        """
        if not round.contested or round.challenged or round.replayed:
            return
        earlier = self._latest or self.open_match()
        terms = (round.names, goal, round.scoring)
        if earlier and (earlier.names, earlier.goal, earlier.scoring) != terms:
            earlier = None
        round.match = _match_after(earlier) if earlier else Match({}, 0, goal)
        self._latest = round
        if any(goal):
            self._store.save_settings({_SETTING: f"{round.id} {earlier.id if earlier else ''}"})

    def open_match(self) -> Round | None:
        """The latest stored round of a match that has a goal and no winner yet, or else None."""
        # The very latest was never saved if the game was left during its shake.
        ids = self._store.settings().get(_SETTING, "").split()
        round = next(filter(None, map(self._store.round, ids)), None)
        return round if round and (not round.finished or _match_after(round).played) else None

    def resume(self, round: Round) -> None:
        """Make the round's match, if it has one, the match in progress."""
        if round.match is not None:
            self._latest = round

    def drop(self) -> None:
        """Forget the match in progress, so that the next round starts a new one."""
        self._latest = None
        self._store.save_settings({_SETTING: ""})


def _match_after(round: Round) -> Match:
    return (latest_match(round) or Match({})).for_next_round()
