"""The rules for scoring players against each other."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from boggle_tui.engine import points
from boggle_tui.play.players import Player, Skill

# In a larger room, striking out shared words would leave most players with nothing.
LARGEST_SMALL_ROOM = 6


class Standing(NamedTuple):
    """One player's result in a round. Players with equal points share a place."""

    place: int
    player: Player
    points: int


def _by_length(player: Player, word: str) -> int:
    return points(word)


def multiplier(skill: Skill) -> int:
    """What a word's points are multiplied by for a player of that level."""
    return 2 if skill == "beginner" else 1


def _double_for_a_beginner(player: Player, word: str) -> int:
    return points(word) * multiplier(player.skill)


class Scoring(NamedTuple):
    """A rule that turns the players' lists of words into points and standings."""

    name: str
    strikes_out_shared_words: bool
    word_points: Callable[[Player, str], int] = _by_length
    """What a word that was not struck out is worth to that player."""
    has_levels: bool = False
    """Whether each player's `skill` matters."""
    ranks: bool = True
    """Whether the players compete. Otherwise they are a team with one list."""

    def struck_out(self, players: Sequence[Player]) -> set[str]:
        """The words that score for nobody, because several players found them.

        The set is empty under a rule that lets shared words score.
        """
        if not self.strikes_out_shared_words:
            return set()
        return {word for word, count in count_finders(players).items() if count > 1}

    def standings(self, players: Sequence[Player]) -> list[Standing]:
        """Every player's place and points, the best first.

        A team's players all have first place, and stay in the order given.
        """
        struck_out = self.struck_out(players)
        totals = [self._total(player, struck_out) for player in players]
        if not self.ranks:
            return [Standing(1, *pair) for pair in zip(players, totals, strict=True)]
        descending = sorted(totals, reverse=True)
        unordered = (
            Standing(descending.index(total) + 1, player, total)
            for player, total in zip(players, totals, strict=True)
        )
        return sorted(unordered, key=lambda standing: standing.place)

    def _total(self, player: Player, struck_out: set[str]) -> int:
        if player.awarded is not None:
            return player.awarded
        counted = (word for word in player.found if word not in struck_out)
        return sum(self.word_points(player, word) for word in counted)


CLASSIC = Scoring("classic", strikes_out_shared_words=True)
LARGE_ROOM = Scoring("large room", strikes_out_shared_words=False)
FRIENDLY = Scoring(
    "friendly", strikes_out_shared_words=False, word_points=_double_for_a_beginner, has_levels=True
)
TOGETHER = Scoring("together", strikes_out_shared_words=False, ranks=False)

# Rounds are stored with these names.
SCORINGS = {scoring.name: scoring for scoring in (CLASSIC, LARGE_ROOM, FRIENDLY, TOGETHER)}


def scoring_for_room(players: int) -> Scoring:
    """The usual rule for a room of that many players: `CLASSIC` up to six, then `LARGE_ROOM`."""
    return CLASSIC if players <= LARGEST_SMALL_ROOM else LARGE_ROOM


def count_finders(players: Sequence[Player]) -> Counter[str]:
    """For each word that was found, how many players found it."""
    return Counter(word for player in players for word in player.found)
