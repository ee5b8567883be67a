"""Rounds with the same players add up. Each round carries the match as it stood before it."""

from collections.abc import Mapping
from typing import NamedTuple

from boggle_tui.play.players import with_verb
from boggle_tui.play.wording import counted, listed


class Goal(NamedTuple):
    """What ends a match. With neither, the totals just run on."""

    rounds: int | None = None
    points: int | None = None


class Match(NamedTuple):
    totals: dict[str, int]
    played: int = 0
    goal: Goal = Goal()

    def after(self, points: Mapping[str, int]) -> "Match":
        """With one more round's points. Whoever missed that round keeps their total."""
        totals = {
            name: self.totals.get(name, 0) + points.get(name, 0)
            for name in {**self.totals, **points}
        }
        ranked = dict(sorted(totals.items(), key=lambda total: -total[1]))
        return Match(ranked, self.played + 1, self.goal)

    @property
    def leaders(self) -> list[str]:
        best = max(self.totals.values(), default=0)
        return [name for name, total in self.totals.items() if total == best]

    @property
    def at_its_goal(self) -> bool:
        rounds, points = self.goal
        best = max(self.totals.values(), default=0)
        return bool((rounds and self.played >= rounds) or (points and best >= points))

    @property
    def over(self) -> bool:
        """A match ends with one winner, so a tie at the goal plays on."""
        return self.at_its_goal and len(self.leaders) == 1

    @property
    def next_round(self) -> str:
        """What to call it, if the match has a goal."""
        rounds, points = self.goal
        if self.at_its_goal:
            return "tie-break"
        if rounds:
            return f"round {self.played + 1} of {rounds}"
        return f"round {self.played + 1}, playing to {points}" if points else ""

    @property
    def headline(self) -> str:
        (leader, *others), (rounds, points) = self.leaders, self.goal
        if self.over:
            return f"{with_verb(leader, 'win')} the match"
        if self.at_its_goal:
            return "Level, so a tie-break follows"
        lead = with_verb(leader, "lead")
        if others:
            level = listed(self.leaders) if len(others) < 3 else f"{len(self.leaders)} players"
            lead = f"{level} are level"
        played = f"{self.played} of {rounds}" if rounds else counted(self.played, "round")
        return f"{lead} after {played}" + (f", playing to {points}" if points else "")

    def to_carry_on(self) -> "Match":
        """What the next round starts from: this match, or a new one once it is won."""
        return Match({}, 0, self.goal) if self.over else self
