"""The coach's sentences: findings, the rating, the weakness and the collection."""

from boggle_tui.coach.collection import Collection
from boggle_tui.coach.findings import Cluster, Finding
from boggle_tui.coach.habits import ANAGRAMS, ENDINGS, Habit, Weakness
from boggle_tui.coach.parts import Part
from boggle_tui.coach.rating import Rating, Trend
from boggle_tui.coach.summary import Unrated
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.play.review import Review
from boggle_tui.text.formatting import points_text, words_text
from boggle_tui.text.names import level_name
from boggle_tui.text.translation import N_, _, ngettext, number

_HABIT_NAMES = {ENDINGS: N_("endings"), ANAGRAMS: N_("anagrams")}
_PLACES = {
    Part.TOP_LEFT: N_("at top left"),
    Part.TOP_RIGHT: N_("at top right"),
    Part.BOTTOM_LEFT: N_("at bottom left"),
    Part.BOTTOM_RIGHT: N_("at bottom right"),
    Part.TOP_ROW: N_("in the top row"),
    Part.BOTTOM_ROW: N_("in the bottom row"),
    Part.LEFT_EDGE: N_("on the left edge"),
    Part.RIGHT_EDGE: N_("on the right edge"),
}
_ADVICE = {
    ENDINGS: N_("Try the endings of each word that you find. For {points}: {examples}"),
    ANAGRAMS: N_("Shuffle the letters of each word that you find. For {points}: {examples}"),
}
_WHY_UNRATED = {
    Unrated.NO_CLOCK: N_("no clock"),
    Unrated.SEEN_BOARD: N_("you had seen the board"),
    Unrated.DRILL: N_("a drill"),
    Unrated.IN_A_ROOM: N_("a game night"),
    Unrated.AMONG_FRIENDS: N_("a shared keyboard"),
    Unrated.HINTED: N_("you took a hint"),
    Unrated.NO_WORD: N_("no word found"),
    Unrated.EXPERT: N_("an Expert's longer words"),
    Unrated.PROLONGED: N_("accepted words earned time"),
    Unrated.TOO_SMALL: N_("too few words or seconds"),
}
_TRENDS = {
    Trend.RISING: N_("{rating}, rising"),
    Trend.STEADY: N_("{rating}, steady"),
    Trend.FALLING: N_("{rating}, falling"),
}
_MOST_WORDS_NAMED = 5


def habit_name(habit: Habit) -> str:
    return _(_HABIT_NAMES[habit])


def finding_title(finding: Finding, alphabet: Alphabet) -> str:
    """What was missed, in a few words, such as `Missed 4 words containing TER`."""
    topic, count = finding.topic, len(finding.words)
    if isinstance(topic, Cluster):
        return ngettext(
            "Missed {count} word containing {letters}",
            "Missed {count} words containing {letters}",
            count,
            letters=alphabet.upper(topic.letters),
        )
    if isinstance(topic, Part):
        # Translators: {where} is a place on the tray, such as "at top left". 38 characters in all.
        return ngettext(
            "Missed {count} word {where}",
            "Missed {count} words {where}",
            count,
            where=_(_PLACES[topic]),
        )
    if topic is ENDINGS:
        return ngettext(
            "Missed {count} ending on your words", "Missed {count} endings on your words", count
        )
    return ngettext(
        "Missed {count} anagram of your words", "Missed {count} anagrams of your words", count
    )


def finding_line(finding: Finding, review: Review, width: int | None = None) -> str:
    """One line with the finding's title and up to five of its words.

    With a `width`, it names only as many as fit in that many columns, or else is the title alone.
    """
    alphabet = review.round.language.alphabet
    title, words = finding_title(finding, alphabet), review.spelled(finding.words)
    for count in range(_MOST_WORDS_NAMED, 0, -1):
        line, more = f"{title}: {alphabet.upper(', '.join(words[:count]))}", len(words[count:])
        with_more = _("{words} and {number} more", words=line, number=more)
        for ended in (with_more, f"{line}…") if more else (line,):
            if width is None or len(ended) <= width:
                return ended
    return title


def finding_explanation(finding: Finding, review: Review) -> str:
    """What the player could have done, with every word of the finding."""
    topic, spelled = finding.topic, review.round.spelled
    words, points = ", ".join(review.spelled(finding.words)), points_text(finding.points)
    if isinstance(topic, Cluster):
        return _(
            "None of your words has {letters} in it. For {points}: {words}",
            letters=review.round.language.alphabet.upper(topic.letters),
            points=points,
            words=words,
        )
    if isinstance(topic, Part):
        return _(
            "You never used the {number} marked dice. For {points} there: {words}",
            number=len(finding.marked),
            points=points,
            words=words,
        )
    sources = topic.left_behind(review)
    examples = ", ".join(f"{spelled(sources[word])} → {spelled(word)}" for word in finding.words)
    return _(_ADVICE[topic], examples=examples, points=points)


def rating_text(rating: Rating) -> str:
    """The rating by the rivals' levels, with its trend: `between Casual and Keen, rising`.

    The trend is left out until there are enough rounds.
    """
    below, above = (level and level_name(level) for level in rating.bounds)
    if below is None or above is None:
        name = _("above {level}", level=below) if below else _("below {level}", level=above)
    elif below == above:
        name = below
    else:
        name = _("between {lower} and {higher}", lower=below, higher=above)
    return _(_TRENDS[rating.trend], rating=name) if rating.trend else name


def placing_text(placing: float | Unrated) -> str:
    """A round's place among the rivals' levels, as in `Played like Keen`, or why it has none."""
    if isinstance(placing, Unrated):
        return _("Not rated: {why}", why=_(_WHY_UNRATED[placing]))
    rating = Rating([placing])
    if rating.bounds[0] == rating.bounds[1]:
        return _("Played like {level}", level=rating_text(rating))
    # Translators: {rating} is "between Casual and Keen", "above Champion" or the like. Be brief.
    return _("Played {rating}", rating=rating_text(rating))


def weakness_text(weakness: Weakness) -> str:
    """A phrase on the neglected habit: `endings, which cost 12 points in your last 5 rounds`."""
    return ngettext(
        "{habit}, which cost {points} in your last round",
        "{habit}, which cost {points} in your last {count} rounds",
        weakness.rounds,
        habit=habit_name(weakness.habit),
        points=points_text(weakness.points),
    )


def collection_text(collection: Collection) -> str:
    """The collection's size and its progress, such as `296 words; 295 of the top 500`."""
    words, top = words_text(len(collection.words)), collection.milestone
    if not top:
        return words
    found = number(collection.progress[top])
    return _("{words}; {found} of the top {top}", words=words, found=found, top=number(top))
