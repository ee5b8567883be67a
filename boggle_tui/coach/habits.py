"""The ways in which one word leads to more, and which of them a player neglects most."""

from collections.abc import Callable, Collection, Iterable
from typing import Literal, NamedTuple

from boggle_tui.engine.scoring import score
from boggle_tui.language.model import Language
from boggle_tui.play.kinship import forms_among
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round

RECENT_ROUNDS = 30

Leads = Callable[[Collection[str], Collection[str], Language], dict[str, str]]
"""From known words and candidates, the candidates that are reached, each with its known word."""


class Habit(NamedTuple):
    """A way of getting more words out of one that is found."""

    name: Literal["endings", "anagrams"]
    leads: Leads

    def left_behind(self, review: Review) -> dict[str, str]:
        """Each missed word that the habit would have found, with the word that leads to it."""
        return self.leads(review.showable, review.missed, review.round.language)

    def points_on(self, words: Collection[str], language: Language) -> int:
        """The points that the habit can earn on a board that has these words."""
        return score(self.leads(words, words, language))


class Weakness(NamedTuple):
    """A neglected habit, and the points that neglecting it cost over some rounds."""

    habit: Habit
    points: int
    rounds: int


def weakness(rounds: Iterable[Round]) -> Weakness | None:
    """The habit whose neglect cost most points in these rounds, or None if none cost any.

    The habits are trying the endings of a found word, and trying its anagrams.
    """
    reviews = list(map(Review, rounds))
    costs = {
        habit: sum(score(habit.left_behind(one)) for one in reviews)
        for habit in (ENDINGS, ANAGRAMS)
    }
    costliest = max(costs, key=costs.__getitem__)
    return Weakness(costliest, costs[costliest], len(reviews)) if costs[costliest] else None


def _endings(stems: Collection[str], words: Collection[str], language: Language) -> dict[str, str]:
    wanted = set(words)
    by_length = sorted(stems, key=lambda stem: (len(stem), stem))
    return {word: stem for stem in by_length for word in forms_among(wanted, stem, language)}


def _anagrams(found: Collection[str], words: Collection[str], language: Language) -> dict[str, str]:
    by_letters = {"".join(sorted(word)): word for word in sorted(found)}
    sources = {word: by_letters.get("".join(sorted(word)), word) for word in words}
    return {word: source for word, source in sources.items() if source != word}


ENDINGS = Habit("endings", _endings)
ANAGRAMS = Habit("anagrams", _anagrams)
