"""Rounds with the same players add up. Each round carries the match as it stood before it."""

from collections.abc import Mapping
from typing import NamedTuple


class Goal(NamedTuple):
    """What ends a match: a number of rounds, or of points. With neither, the totals run on."""

    rounds: int | None = None
    points: int | None = None


class Match(NamedTuple):
    """The players' totals after some rounds, the highest first."""

    totals: dict[str, int]
    played: int = 0
    goal: Goal = Goal()

    def after(self, points: Mapping[str, int]) -> "Match":
        """The match with one more round's points added. Whoever missed it keeps their total."""
        totals = {
            name: self.totals.get(name, 0) + points.get(name, 0)
            for name in {**self.totals, **points}
        }
        ranked = dict(sorted(totals.items(), key=lambda total: -total[1]))
        return Match(ranked, self.played + 1, self.goal)

    @property
    def leaders(self) -> list[str]:
        """The names of the players with the highest total."""
        best = max(self.totals.values(), default=0)
        return [name for name, total in self.totals.items() if total == best]

    @property
    def at_its_goal(self) -> bool:
        """Whether the rounds or the points of the goal have been reached."""
        rounds, points = self.goal
        best = max(self.totals.values(), default=0)
        return bool((rounds and self.played >= rounds) or (points and best >= points))

    @property
    def over(self) -> bool:
        """Whether the match has reached its goal with one leader. A tie at the goal plays on."""
        return self.at_its_goal and len(self.leaders) == 1

    def for_next_round(self) -> "Match":
        """The match that the next round belongs to: this one, or a new one once it is won."""
        return Match({}, 0, self.goal) if self.over else self
