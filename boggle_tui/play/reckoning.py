"""Scoring against others: a word that two players wrote scores for nobody."""

from collections import Counter
from functools import cached_property

from boggle_tui.engine.scoring import score
from boggle_tui.play.match import Match
from boggle_tui.play.players import Player, with_verb
from boggle_tui.play.round import Round
from boggle_tui.play.wording import counted, listed

# In a larger room, striking out shared words would leave most players with nothing.
MOST_WHO_STRIKE_OUT = 6


class Reckoning:
    def __init__(self, round: Round) -> None:
        self.round = round
        writers = Counter(word for player in round.players for word in player.found)
        self._unique = {word for word, count in writers.items() if count == 1}
        self.crowded = round.origin == "live" and len(round.players) > MOST_WHO_STRIKE_OUT
        self.shared = set() if self.crowded else writers.keys() - self._unique

    def unique(self, player: Player) -> list[str]:
        """The words that nobody else found."""
        return [word for word in player.found if word in self._unique]

    def marks(self, word: str) -> list[str]:
        """Of a word that somebody found. A large room strikes none out, and cheers the unique."""
        if self.crowded:
            return ["unique"] if word in self._unique else []
        return ["shared"] if word in self.shared else []

    def points(self, player: Player) -> int:
        return score(word for word in player.found if word not in self.shared)

    @property
    def winners(self) -> list[Player]:
        best = max(map(self.points, self.round.players))
        return [player for player in self.round.players if self.points(player) == best]

    @property
    def outcome(self) -> str:
        """How it went for `round.me`: `won`, `drew` or `lost`."""
        if not any(winner is self.round.me for winner in self.winners):
            return "lost"
        return "won" if len(self.winners) == 1 else "drew"

    @property
    def announcement(self) -> str:
        names = [winner.name for winner in self.winners]
        points = counted(self.points(self.winners[0]), "point")
        if len(names) > 1:
            return f"{listed(names)} draw, with {points} each"
        return f"{with_verb(names[0], 'win')} with {points}"

    @property
    def standings(self) -> list[Player]:
        return sorted(self.round.players, key=self.points, reverse=True)

    def place(self, player: Player) -> int:
        """Those who are level share one."""
        return self._descending.index(self.points(player)) + 1

    @cached_property
    def _descending(self) -> list[int]:
        return sorted(map(self.points, self.round.players), reverse=True)

    @property
    def margin(self) -> str:
        """Who won, and by how much."""
        first, second = self.standings[:2]
        if lead := self.points(first) - self.points(second):
            return f"{with_verb(first.name, 'win')} by {counted(lead, 'point')}"
        return f"{listed([winner.name for winner in self.winners])} draw"

    @property
    def match(self) -> Match | None:
        """With this round's points."""
        before, players = self.round.match, self.round.players
        return before and before.after({player.name: self.points(player) for player in players})

    @property
    def match_report(self) -> str:
        """Nothing after the first round of a match with no goal, whose totals are its points."""
        match = self.match
        if match is None or (match.played == 1 and not any(match.goal)):
            return ""
        return f"{match.headline}: " + ", ".join(
            f"{name} {total}" for name, total in match.totals.items()
        )

    @property
    def refusals(self) -> str:
        """A note where a challenge brought words that don't hold here."""
        count = sum(len(one.incorrect) for one in self.round.players if one.kind == "challenger")
        return f"Refused {counted(count, 'word')} of the challenge." if count else ""

    def shown(self, word: str) -> str:
        return self.round.spelled(self.masked(word))

    def masked(self, word: str) -> str:
        """An unlisted word scores, but is not put before the other players."""
        return "•" * len(word) if word in self.round.answers.unlisted else word
