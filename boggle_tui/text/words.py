"""What is said about one word: its verdict, its marks and its meaning."""

from boggle_tui.engine import points
from boggle_tui.engine.tray import label
from boggle_tui.language.model import Language, Sense
from boggle_tui.play.letter_answers import LetterAnswer
from boggle_tui.play.marks import Mark
from boggle_tui.play.modes import LONGEST_GUESS
from boggle_tui.play.players import SOLO_NAME
from boggle_tui.play.review import Review
from boggle_tui.play.verdicts import Verdict
from boggle_tui.text.formatting import counted, listed

MARK_NAMES = {
    Mark.RARE: "rare",
    Mark.ACCEPTED: "accepted",
    Mark.HINTED: "hinted",
    Mark.PLANTED: "planted",
    Mark.AFTER_TIME: "after time",
    Mark.NEAR_MISS: "near miss",
    Mark.SHARED: "shared",
    Mark.UNIQUE: "unique",
    Mark.REFUSED: "refused",
}

_REASONS = {
    Verdict.FOUND: "found",
    Verdict.REPEATED: "already found",
    Verdict.TOO_LATE: "time is up",
    Verdict.TOO_SHORT: "too short: under {min_length} letters",
    Verdict.TOO_LONG: f"too long: over {LONGEST_GUESS} letters",
    Verdict.NOT_IN_LIST: "not in the word list",
    Verdict.MISSING_LETTER: "letter not on the board",
    Verdict.NOT_ADJACENT: "dice not adjacent",
    Verdict.DIE_REUSED: "die used twice",
    Verdict.STRUCK: "struck by the referee",
}
_MOST_FINDERS_NAMED = 4


def reason(verdict: Verdict, min_length: int) -> str:
    """A few words that explain the verdict, in a round whose shortest word is `min_length`."""
    return _REASONS[verdict].format(min_length=min_length)


def letter_check_reason(answer: LetterAnswer) -> str:
    """A phrase on why the letter check did not find a string, such as `lacks E T`.

    For an overlong string it is `too long: over 100 letters`. The answer must be a failed one.
    """
    if answer.too_long:
        return _REASONS[Verdict.TOO_LONG]
    return f"lacks {' '.join(map(label, answer.lacking))}"


def praise(*, planted: bool, bonus: bool, new: bool) -> list[str]:
    """The remarks for a word just found: `planted`, `rare bonus` and `new word`, each if true."""
    remarks = {"planted": planted, "rare bonus": bonus, "new word": new}
    return [remark for remark, earned in remarks.items() if earned]


def meanings(word: str, language: Language, typed: str = "") -> list[Sense]:
    """The word's dictionary senses, ready to show under it. The list is empty if it has none.

    A sense's `lemma`, its headword, is "" where it only repeats the word. A sense with no
    definition reads `a form of` its headword. `typed` tells apart words that differ only in
    accents.
    """
    spelled, senses = language.spelled(word, typed), language.define(word, typed)
    is_a_headword = any(sense.lemma == spelled for sense in senses)
    return [
        Sense("" if lemma == spelled else lemma, part, gloss)
        if gloss
        else Sense("", "", f"also a form of {lemma}" if is_a_headword else f"a form of {lemma}")
        for lemma, part, gloss in senses
        if gloss or lemma != spelled
    ]


def facts_about(word: str, review: Review) -> list[str]:
    """Short phrases on a word of a finished round: its points, its marks and who found it."""
    round = review.round
    marks = [MARK_NAMES[mark] for mark in round.marks(word, review.player)]
    doubled = word in review.found and round.skill_of(review.player) == "beginner"
    facts = [counted(points(word), "point") + (", doubled" if doubled else ""), *marks]
    if word in review.near_misses and round.people:
        facts.append(f"from your {round.spelled(review.near_misses[word])}")
    names = (player.name for player in round.players if word in player.found)
    finders = ["you" if name == SOLO_NAME else name for name in names]
    if len(finders) > _MOST_FINDERS_NAMED:
        facts.append(f"shared by {len(finders)}")
    elif len(finders) > 1:
        facts.append(f"shared by {listed(finders)}")
    elif finders and round.contested:
        facts.append(f"found by {finders[0]}")
    return facts
