"""What one player found, got wrong and missed in a round."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from boggle_tui.engine import points
from boggle_tui.engine.scoring import score
from boggle_tui.play.kinship import relatives
from boggle_tui.play.players import Player
from boggle_tui.play.round import Round, length_group

# The least share of the common points that earns each grade.
_GRADES = (
    (1.0, "Perfect"),
    (0.7, "Master"),
    (0.5, "Expert"),
    (0.35, "Great"),
    (0.2, "Good"),
    (0.1, "Fair"),
    (0.0, "Warming up"),
)


class Review:
    def __init__(self, round: Round, player: Player | None = None) -> None:
        self.round = round
        self.player = player = player or round.me
        self.found = player.found
        self.incorrect = player.incorrect
        self.missed = sorted(round.answers.common.difference(self.found))
        self.rare_missed = sorted(round.answers.rare.difference(self.found))
        self.score = player.score
        self.bonus = score(set(self.found) - round.answers.common)
        self.total = score(round.answers.common)

    @property
    def share(self) -> float:
        return share_of(self.score, self.total)

    @property
    def grade(self) -> str:
        # Rare words can fill the total, but only finding every common word is perfect.
        share = min(self.share, 0.99) if self.missed else self.share
        return next(name for least, name in _GRADES if share >= least)

    @property
    def best_found(self) -> str | None:
        return _best(word for word in self.found if word not in self.round.answers.unlisted)

    @property
    def best_missed(self) -> str | None:
        return _best(self.missed)

    @property
    def caught(self) -> list[str]:
        """The planted words that were found without a hint."""
        unaided = self.player.unaided
        return [word for word in self.round.planted if word in unaided]

    @property
    def drill_report(self) -> str:
        escaped = [word for word in self.round.planted if word not in self.caught]
        return (
            f"Caught {len(self.caught)} of {len(self.round.planted)} planted"
            + (f": {' '.join(self.caught)}." if self.caught else ".")
            + (f" Not caught: {' '.join(escaped)}." if escaped else "")
        )

    @cached_property
    def near_misses(self) -> dict[str, str]:
        """Missed words that are close to a found one, each with that found word."""
        unfound = self.missed + self.rare_missed
        showable = [word for word in self.found if word not in self.round.answers.unlisted]
        language = self.round.language
        return {
            near: word for word in reversed(showable) for near in relatives(word, unfound, language)
        }

    def marks(self, word: str) -> list[str]:
        return self.round.marks(word, self.player) + ["near miss"] * (word in self.near_misses)

    def by_length(self) -> dict[int, tuple[int, int]]:
        """For each length, the common words found and those on the board."""
        present = Counter(map(length_group, self.round.answers.common))
        missed = Counter(map(length_group, self.missed))
        return {
            group: (present[group] - missed[group], present[group]) for group in sorted(present)
        }


def share_of(score: int, total: int) -> float:
    """Rare words add to the score and not to the total, so the share is capped."""
    return min(score / total, 1.0) if total else 0.0


def by_points(word: str) -> tuple[int, int, str]:
    return -points(word), -len(word), word


def _best(words: Iterable[str]) -> str | None:
    return min(words, key=by_points, default=None)
