"""The ways in which one word leads to more, and which of them a player neglects most."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from boggle_tui.engine.scoring import score
from boggle_tui.language.model import Language
from boggle_tui.play.kinship import forms_among
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.wording import counted

RECENT_ROUNDS = 30

Leads = Callable[[Collection[str], Collection[str], Language], dict[str, str]]
"""Those of the second words that one of the first leads to, each with that one."""


class Habit(NamedTuple):
    name: str
    advice: str
    leads: Leads

    def left_behind(self, review: Review) -> dict[str, str]:
        return self.leads(review.showable, review.missed, review.round.language)

    def points_on(self, words: Collection[str], language: Language) -> int:
        """What the habit is worth on a board with these words."""
        return score(self.leads(words, words, language))


class Weakness(NamedTuple):
    habit: Habit
    points: int
    rounds: int

    def __str__(self) -> str:
        lately = "your last round" if self.rounds == 1 else f"your last {self.rounds} rounds"
        return f"{self.habit.name}, which cost {counted(self.points, 'point')} in {lately}"


def weakness(rounds: Iterable[Round]) -> Weakness | None:
    """The habit that has cost most in these rounds, if any has cost a point."""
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


ENDINGS = Habit("endings", "Try the endings of each word that you find:", _endings)
ANAGRAMS = Habit("anagrams", "Shuffle the letters of each word that you find:", _anagrams)
