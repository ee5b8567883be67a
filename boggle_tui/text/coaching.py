"""The coach's sentences: findings, the rating, the weakness and the collection."""

from boggle_tui.coach.collection import Collection
from boggle_tui.coach.findings import Cluster, Finding
from boggle_tui.coach.habits import ANAGRAMS, ENDINGS, Habit, Weakness
from boggle_tui.coach.parts import Part
from boggle_tui.coach.rating import Rating, Trend
from boggle_tui.coach.summary import Unrated
from boggle_tui.play.review import Review
from boggle_tui.text.formatting import counted

HABIT_NAMES = {ENDINGS: "endings", ANAGRAMS: "anagrams"}

_FINDING_TITLES: dict[Habit | Part, str] = {
    ENDINGS: "Missed {endings} on your words",
    ANAGRAMS: "Missed {anagrams} of your words",
    Part.TOP_LEFT: "Missed {words} at top left",
    Part.TOP_RIGHT: "Missed {words} at top right",
    Part.BOTTOM_LEFT: "Missed {words} at bottom left",
    Part.BOTTOM_RIGHT: "Missed {words} at bottom right",
    Part.TOP_ROW: "Missed {words} in the top row",
    Part.BOTTOM_ROW: "Missed {words} in the bottom row",
    Part.LEFT_EDGE: "Missed {words} on the left edge",
    Part.RIGHT_EDGE: "Missed {words} on the right edge",
}
_ADVICE = {
    ENDINGS: "Try the endings of each word that you find. For {points}: {examples}",
    ANAGRAMS: "Shuffle the letters of each word that you find. For {points}: {examples}",
}
_WHY_UNRATED = {
    Unrated.NO_CLOCK: "no clock",
    Unrated.SEEN_BOARD: "you had seen the board",
    Unrated.DRILL: "a drill",
    Unrated.IN_A_ROOM: "a game night",
    Unrated.AMONG_FRIENDS: "a shared keyboard",
    Unrated.HINTED: "you took a hint",
    Unrated.NO_WORD: "no word found",
    Unrated.EXPERT: "an Expert's longer words",
    Unrated.PROLONGED: "accepted words earned time",
    Unrated.TOO_SMALL: "too few words or seconds",
}
_TRENDS = {Trend.RISING: "rising", Trend.STEADY: "steady", Trend.FALLING: "falling"}
_MOST_WORDS_NAMED = 5


def finding_title(finding: Finding) -> str:
    """What was missed, in a few words, such as `Missed 4 words containing TER`."""
    count = len(finding.words)
    if isinstance(finding.topic, Cluster):
        return f"Missed {counted(count, 'word')} containing {finding.topic.letters.upper()}"
    counts = {f"{noun}s": counted(count, noun) for noun in ("word", "ending", "anagram")}
    return _FINDING_TITLES[finding.topic].format_map(counts)


def finding_line(finding: Finding, review: Review, width: int | None = None) -> str:
    """One line with the finding's title and up to five of its words.

    With a `width`, it names only as many as fit in that many columns, or else is the title alone.
    """
    title, words = finding_title(finding), review.spelled(finding.words)
    for count in range(_MOST_WORDS_NAMED, 0, -1):
        line, more = f"{title}: {', '.join(words[:count]).upper()}", len(words[count:])
        for ended in (f"{line} and {more} more", f"{line}…") if more else (line,):
            if width is None or len(ended) <= width:
                return ended
    return title


def finding_explanation(finding: Finding, review: Review) -> str:
    """What the player could have done, with every word of the finding."""
    topic, spelled = finding.topic, review.round.spelled
    words, points = ", ".join(review.spelled(finding.words)), counted(finding.points, "point")
    if isinstance(topic, Cluster):
        return f"None of your words has {topic.letters.upper()} in it. For {points}: {words}"
    if isinstance(topic, Part):
        count = len(finding.marked)
        return f"You never used the {count} marked dice. For {points} there: {words}"
    sources = topic.left_behind(review)
    examples = ", ".join(f"{spelled(sources[word])} → {spelled(word)}" for word in finding.words)
    return _ADVICE[topic].format(examples=examples, points=points)


def rating_text(rating: Rating) -> str:
    """The rating by the rivals' levels, with its trend: `between Casual and Keen, rising`.

    The trend is left out until there are enough rounds.
    """
    below, above = (level and level.title() for level in rating.bounds)
    if below is None or above is None:
        name = f"above {below}" if below else f"below {above}"
    else:
        name = below if below == above else f"between {below} and {above}"
    return f"{name}, {_TRENDS[rating.trend]}" if rating.trend else name


def placing_text(placing: float | Unrated) -> str:
    """A round's place among the rivals' levels, as in `Played like Keen`, or why it has none."""
    if isinstance(placing, Unrated):
        return f"Not rated: {_WHY_UNRATED[placing]}"
    level = rating_text(Rating([placing]))
    return f"Played {level}" if " " in level else f"Played like {level}"


def weakness_text(weakness: Weakness) -> str:
    """A phrase on the neglected habit: `endings, which cost 12 points in your last 5 rounds`."""
    habit, points = HABIT_NAMES[weakness.habit], counted(weakness.points, "point")
    if weakness.rounds == 1:
        return f"{habit}, which cost {points} in your last round"
    return f"{habit}, which cost {points} in your last {weakness.rounds} rounds"


def collection_text(collection: Collection) -> str:
    """The collection's size and its progress, such as `296 words; 295 of the top 500`."""
    words, top = counted(len(collection.words), "word"), collection.milestone
    return f"{words}; {collection.progress[top]:,} of the top {top:,}" if top else words
