"""What one player found, got wrong and missed in a round."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from boggle_tui.engine import points
from boggle_tui.engine.scoring import score
from boggle_tui.play.grades import Grade, grade_for, share_of
from boggle_tui.play.kinship import extensions_among
from boggle_tui.play.marks import Mark
from boggle_tui.play.players import Player
from boggle_tui.play.round import Round, length_group

_EASY_WORDS = 6


class Review:
    """One player's words and score in a round. Without a player, it is that of `round.me`."""

    def __init__(self, round: Round, player: Player | None = None) -> None:
        self.round = round
        player = player or round.me
        self.player = player
        self.found = player.found
        self.incorrect = player.incorrect
        # A struck word is incorrect, and so not missed too.
        taken = player.guesses if round.scoring.ranks else {*round.team_words, *player.guesses}
        self.missed = sorted(round.common_for(player).difference(taken))
        self.score = player.score
        self.bonus = score(set(self.found) - round.answers.common)
        self.points = self.score - self.bonus
        """The points from common words alone, which can be compared with `total`."""
        self.total = score(round.common_for(player))

    @cached_property
    def rare_missed(self) -> list[str]:
        """The rare words that the player did not enter, without any sexual or vulgar one."""
        adult = self.round.language.word_set("adult")
        rare = self.round.answers.rare.difference(self.player.guesses, adult)
        return sorted(word for word in rare if len(word) >= self.round.min_length_for(self.player))

    @cached_property
    def easy_missed(self) -> list[str]:
        """Up to six missed words that a child is likeliest to know: short, everyday ones first.

        Sexual and vulgar words are left out.
        """
        everyday, adult = map(self.round.language.word_set, ("everyday", "adult"))
        fit = (word for word in self.missed if word not in adult)
        return sorted(fit, key=lambda word: (word not in everyday, len(word)))[:_EASY_WORDS]

    @cached_property
    def showable(self) -> list[str]:
        """The found words, without any slur or obscenity."""
        return [word for word in self.found if word not in self.round.answers.unlisted]

    @property
    def share(self) -> float:
        """The fraction found of the common points that are open to the player, or 0 if none are."""
        return share_of(self.points, self.total)

    @property
    def grade(self) -> Grade:
        return grade_for(self.points, self.total)

    @property
    def best_found(self) -> str | None:
        return _best(set(self.showable) - self.round.answers.accepted)

    @property
    def best_missed(self) -> str | None:
        return _best(set(self.missed).difference(self.round.late_words))

    @property
    def planted_found(self) -> list[str]:
        """The words that a drill planted on the board, and that were found without a hint."""
        unaided = self.player.unaided
        return [word for word in self.round.planted if word in unaided]

    @property
    def planted_missed(self) -> list[str]:
        """The words that a drill planted on the board, and that were missed or needed a hint."""
        return [word for word in self.round.planted if word not in self.planted_found]

    @cached_property
    def near_misses(self) -> dict[str, str]:
        """Each missed word that adds an ending or a letter to a found one, with the found one."""
        unfound, language = {*self.missed, *self.rare_missed}, self.round.language
        return {
            longer: word
            for word in sorted(self.showable, key=len)
            for longer in extensions_among(unfound, word, language)
        }

    def spelled(self, words: Iterable[str]) -> list[str]:
        return list(map(self.round.spelled, words))

    def marks(self, word: str) -> list[Mark]:
        """The marks that the word has for this player, whatever the others found."""
        marks = self.round.marks(word, self.player)
        return [*marks, Mark.NEAR_MISS] if word in self.near_misses else marks

    def by_length(self) -> dict[int, tuple[int, int]]:
        """For each word length, how many common words were found and how many the board has.

        Words of eight letters or more are all under 8.
        """
        present = Counter(map(length_group, self.round.answers.common))
        found = Counter(map(length_group, self.round.answers.common.intersection(self.found)))
        return {group: (found[group], present[group]) for group in sorted(present)}


def by_points(word: str) -> tuple[int, int, str]:
    """A sort key that puts the best words first, and equal ones in alphabetical order."""
    return -points(word), -len(word), word


def _best(words: Iterable[str]) -> str | None:
    return min(words, key=by_points, default=None)
