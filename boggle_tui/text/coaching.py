"""The coach's sentences: findings, the rating, the weakness and the collection."""

from boggle_tui.coach.collection import Collection
from boggle_tui.coach.findings import Cluster, Finding
from boggle_tui.coach.habits import ANAGRAMS, ENDINGS, Habit, Weakness
from boggle_tui.coach.parts import Part
from boggle_tui.coach.rating import Rating, Trend
from boggle_tui.play.review import Review
from boggle_tui.text.formatting import counted

HABIT_NAMES = {ENDINGS: "endings", ANAGRAMS: "anagrams"}

_FINDING_TITLES: dict[Habit | Part, str] = {
    ENDINGS: "{points} in endings",
    ANAGRAMS: "{points} in anagrams",
    Part.TOP_LEFT: "{points} at the top left",
    Part.TOP_RIGHT: "{points} at the top right",
    Part.BOTTOM_LEFT: "{points} at the bottom left",
    Part.BOTTOM_RIGHT: "{points} at the bottom right",
    Part.TOP_ROW: "{points} in the top row",
    Part.BOTTOM_ROW: "{points} in the bottom row",
    Part.LEFT_EDGE: "{points} on the left edge",
    Part.RIGHT_EDGE: "{points} on the right edge",
}
_ADVICE = {
    ENDINGS: "Try the endings of each word that you find: {examples}",
    ANAGRAMS: "Shuffle the letters of each word that you find: {examples}",
}
_TRENDS = {Trend.RISING: "rising", Trend.STEADY: "steady", Trend.FALLING: "falling"}
_MOST_WORDS_NAMED = 5


def finding_title(finding: Finding) -> str:
    """The finding's points and its topic, such as `6 points in endings`."""
    points = counted(finding.points, "point")
    if isinstance(finding.topic, Cluster):
        return f"{points} around {finding.topic.letters.upper()}"
    return _FINDING_TITLES[finding.topic].format(points=points)


def finding_line(finding: Finding, review: Review, width: int | None = None) -> str:
    """The finding's title and up to five of its words, or as many as fit in `width` columns."""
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
    words = ", ".join(review.spelled(finding.words))
    if isinstance(topic, Cluster):
        return f"None of your words has {topic.letters.upper()}, and these do: {words}"
    if isinstance(topic, Part):
        count = len(finding.marked)
        return f"You never used the {count} marked dice. At least half on them: {words}"
    sources = topic.left_behind(review)
    examples = ", ".join(f"{spelled(sources[word])} → {spelled(word)}" for word in finding.words)
    return _ADVICE[topic].format(examples=examples)


def rating_text(rating: Rating) -> str:
    """The rating by the rivals' levels, with its trend: `between Casual and Keen, rising`."""
    below, above = (level and level.title() for level in rating.bounds)
    if below is None or above is None:
        name = f"above {below}" if below else f"below {above}"
    else:
        name = below if below == above else f"between {below} and {above}"
    return f"{name}, {_TRENDS[rating.trend]}" if rating.trend else name


def weakness_text(weakness: Weakness) -> str:
    """The neglected habit, and what it has cost lately."""
    habit, points = HABIT_NAMES[weakness.habit], counted(weakness.points, "point")
    if weakness.rounds == 1:
        return f"{habit}, which cost {points} in your last round"
    return f"{habit}, which cost {points} in your last {weakness.rounds} rounds"


def collection_text(collection: Collection) -> str:
    """The collection's size and its progress, such as `296 words; 295 of the top 500`."""
    words, top = counted(len(collection.words), "word"), collection.milestone
    return f"{words}; {collection.progress[top]:,} of the top {top:,}" if top else words
