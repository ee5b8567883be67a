"""The result of a round between its players."""

from typing import Literal

from boggle_tui.engine.scoring import score
from boggle_tui.play.grades import Grade, grade_for
from boggle_tui.play.marks import Mark
from boggle_tui.play.match import Match
from boggle_tui.play.players import Player
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import count_finders

TEAM_NAME = "Everybody"
"""The name under which a team has its total in a match."""

Outcome = Literal["won", "drew", "lost"]


class Reckoning:
    """The players' points and places under the round's scoring rule, as the round stands now."""

    def __init__(self, round: Round) -> None:
        self.round = round
        self.standings = round.scoring.standings(round.players)
        self.shared = round.scoring.struck_out(round.players)
        self._marks_unique = round.crowded and round.scoring.ranks
        self._finders = count_finders(round.players)
        # An Expert has still seen a word that was too short for them.
        if round.scoring.has_levels:
            self._finders.update(word for player in round.players for word in player.too_short)
        self._by_name = {standing.player.name: standing for standing in self.standings}

    def points(self, player: Player) -> int:
        return self._by_name[player.name].points

    def place(self, player: Player) -> int:
        """The player's rank, from 1. Players with equal points share one."""
        return self._by_name[player.name].place

    def lost_to_sharing(self, player: Player) -> int:
        """The points that the player's struck-out words would have been worth."""
        struck = self.shared.intersection(player.found)
        return sum(self.round.scoring.word_points(player, word) for word in struck)

    def unique(self, player: Player) -> list[str]:
        """The player's words that nobody else found."""
        return [word for word in player.found if self._finders[word] == 1]

    def marks(self, word: str) -> list[Mark]:
        """The mark, if any, that a found word gets from the other players' lists.

        It is `SHARED` if the word was struck out, and `UNIQUE` if only one player found it in a
        large room whose players compete.
        """
        if word in self.shared:
            return [Mark.SHARED]
        return [Mark.UNIQUE] if self._marks_unique and self._finders[word] == 1 else []

    @property
    def winners(self) -> list[Player]:
        """The players in first place. The list is empty if they play as one team."""
        ranks = self.round.scoring.ranks
        return [standing.player for standing in self.standings if ranks and standing.place == 1]

    @property
    def team_points(self) -> int:
        """The points of the common words that anybody found, each counted once."""
        return score(self.round.answers.common.intersection(self.round.team_words))

    @property
    def team_grade(self) -> Grade:
        return grade_for(self.team_points, score(self.round.answers.common))

    @property
    def lead(self) -> int:
        """The points by which the best player beat the next best. It is 0 in a draw.

        The round must have two players or more.
        """
        first, second = self.standings[:2]
        return first.points - second.points

    @property
    def outcome(self) -> Outcome:
        """How the round went for the player whose history it is in."""
        if self.place(self.round.me) > 1:
            return "lost"
        return "won" if len(self.winners) == 1 else "drew"

    @property
    def match(self) -> Match | None:
        """The match totals including this round, or None if it is part of no match."""
        before, players = self.round.match, self.round.players
        if before is None:
            return None
        if not self.round.scoring.ranks:
            return before.after({TEAM_NAME: self.team_points})
        return before.after({player.name: self.points(player) for player in players})

    @property
    def refused_from_challenge(self) -> int:
        """How many of a challenge code's words don't count by this game's word list."""
        return sum(len(one.incorrect) for one in self.round.players if one.kind == "challenger")

    def shown(self, word: str) -> str:
        """The word as other players may see it, with its accents and capitals.

        A slur or an obscenity is a dot for each letter.
        """
        return self.round.spelled(self.masked(word))

    def masked(self, word: str) -> str:
        """The word, or a dot for each letter if it is a slur or an obscenity."""
        return "•" * len(word) if word in self.round.answers.unlisted else word


def latest_match(round: Round) -> Match | None:
    """The totals of the round's match, or None if it is part of no match.

    They include the round's own points only once it is finished.
    """
    return Reckoning(round).match if round.finished else round.match
