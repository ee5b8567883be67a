"""What is said about one word: its verdict, its marks and its meaning."""

from boggle_tui.engine import points
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import label
from boggle_tui.language.model import Language, Sense
from boggle_tui.play.letter_answers import LetterAnswer
from boggle_tui.play.marks import Mark
from boggle_tui.play.modes import LONGEST_GUESS
from boggle_tui.play.players import SOLO_NAME
from boggle_tui.play.review import Review
from boggle_tui.play.verdicts import Verdict
from boggle_tui.text.formatting import listed, points_text
from boggle_tui.text.names import player_name
from boggle_tui.text.translation import N_, _, ngettext

_MARK_NAMES = {
    # Translators: these mark a word, and are listed in a narrow legend.
    Mark.RARE: N_("rare"),
    Mark.ACCEPTED: N_("accepted"),
    Mark.HINTED: N_("hinted"),
    Mark.PLANTED: N_("planted"),
    Mark.AFTER_TIME: N_("after time"),
    Mark.NEAR_MISS: N_("near miss"),
    Mark.SHARED: N_("shared"),
    Mark.UNIQUE: N_("unique"),
    Mark.REFUSED: N_("refused"),
}

_REASONS = {
    # Translators: the verdicts on a word have 28 characters at most.
    Verdict.FOUND: N_("found"),
    Verdict.REPEATED: N_("already found"),
    Verdict.TOO_LATE: N_("too late"),
    Verdict.TOO_LONG: N_("too long: over {longest} letters"),
    Verdict.NOT_IN_LIST: N_("not in the word list"),
    Verdict.MISSING_LETTER: N_("letter not on the board"),
    Verdict.NOT_ADJACENT: N_("dice not adjacent"),
    Verdict.DIE_REUSED: N_("die used twice"),
    Verdict.STRUCK: N_("struck by the referee"),
}
_MOST_FINDERS_NAMED = 4


def mark_name(mark: Mark) -> str:
    return _(_MARK_NAMES[mark])


def reason(verdict: Verdict, min_length: int) -> str:
    """A few words that explain the verdict, in a round whose shortest word is `min_length`."""
    if verdict is Verdict.TOO_SHORT:
        return ngettext(
            "too short: under {count} letter", "too short: under {count} letters", min_length
        )
    return _(_REASONS[verdict], longest=LONGEST_GUESS)


def letter_check_reason(answer: LetterAnswer, alphabet: Alphabet) -> str:
    """A phrase on why the letter check did not find a string, such as `lacks E T`.

    For an overlong string it is `too long: over 100 letters`. The answer must be a failed one.
    """
    if answer.too_long:
        return _(_REASONS[Verdict.TOO_LONG], longest=LONGEST_GUESS)
    return _("lacks {letters}", letters=" ".join(label(it, alphabet) for it in answer.lacking))


def praise(*, planted: bool, bonus: bool, new: bool) -> list[str]:
    """The remarks for a word just found: `planted`, `rare bonus` and `new word`, each if true."""
    remarks = {_("planted"): planted, _("rare bonus"): bonus, _("new word"): new}
    return [remark for remark, earned in remarks.items() if earned]


def meanings(word: str, language: Language, typed: str = "") -> list[Sense]:
    """The word's dictionary senses, ready to show under it. The list is empty if it has none.

    A sense's `lemma`, its headword, is "" where it only repeats the word. A sense with no
    definition reads `a form of` its headword. `typed` tells apart words that differ only in
    accents.
    """
    spelled, senses = language.spelled(word, typed), language.define(word, typed)
    is_a_headword = any(sense.lemma == spelled for sense in senses)
    form_of = N_("also a form of {word}") if is_a_headword else N_("a form of {word}")
    return [
        Sense("" if lemma == spelled else lemma, part, gloss)
        if gloss
        else Sense("", "", _(form_of, word=lemma))
        for lemma, part, gloss in senses
        if gloss or lemma != spelled
    ]


def is_defined(word: str, language: Language, typed: str = "") -> bool:
    """Whether the word has a definition, and not just a base form."""
    return any(sense.gloss for sense in language.define(word, typed))


def facts_about(word: str, review: Review) -> list[str]:
    """Short phrases on a word of a finished round: its points, its marks and who found it."""
    round = review.round
    marks = [mark_name(mark) for mark in round.marks(word, review.player)]
    doubled = word in review.found and round.skill_of(review.player) == "beginner"
    worth = points_text(points(word))
    facts = [_("{points}, doubled", points=worth) if doubled else worth, *marks]
    if word in review.near_misses and round.people:
        facts.append(_("from your {word}", word=round.spelled(review.near_misses[word])))
    finders = [player.name for player in round.players if word in player.found]
    # Translators: it stands among names, as in "shared by you and Red".
    you = _("you")
    names = listed([you if name == SOLO_NAME else player_name(name) for name in finders])
    if len(finders) > _MOST_FINDERS_NAMED:
        facts.append(_("shared by {number}", number=len(finders)))
    elif len(finders) > 1:
        facts.append(_("shared by {names}", names=names))
    elif finders == [SOLO_NAME] and round.contested:
        facts.append(_("found by you"))
    elif finders and round.contested:
        facts.append(_("found by {name}", name=names))
    return facts
