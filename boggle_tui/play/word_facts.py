"""What there is to say about one word of a finished round."""

from boggle_tui.engine import points
from boggle_tui.language.model import Language, Sense
from boggle_tui.play.players import YOU
from boggle_tui.play.review import Review
from boggle_tui.play.wording import counted, listed

_MOST_NAMED = 4


def meanings(word: str, language: Language, typed: str = "") -> list[Sense]:
    """To be shown under the word: a lemma is left out where it is the word itself."""
    spelled, senses = language.spelled(word, typed), language.define(word, typed)
    form = "also a form" if any(sense.lemma == spelled for sense in senses) else "a form"
    return [
        Sense("" if lemma == spelled else lemma, part, gloss)
        if gloss
        else Sense("", "", f"{form} of {lemma}")
        for lemma, part, gloss in senses
        if gloss or lemma != spelled
    ]


def facts_about(word: str, review: Review) -> list[str]:
    round = review.round
    facts = [counted(points(word), "point"), *round.marks(word, review.player)]
    if word in review.near_misses and round.people:
        facts.append(f"from your {round.spelled(review.near_misses[word])}")
    writers = ["you" if one.name == YOU else one.name for one in round.players if word in one.found]
    if len(writers) > 1:
        facts.append(
            f"shared by {listed(writers) if len(writers) <= _MOST_NAMED else len(writers)}"
        )
    elif writers and round.contested:
        facts.append(f"found by {writers[0]}")
    return facts
