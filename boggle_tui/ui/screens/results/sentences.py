"""The sentences of the results: the summary above the panels, and a word's detail below."""

from itertools import accumulate
from textwrap import wrap

from textual.content import Content
from textual.geometry import Size

from boggle_tui.engine import Tray, points
from boggle_tui.engine.tray import label
from boggle_tui.play.kinship import kinship
from boggle_tui.play.players import YOU
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.wording import bar, counted, listed

_KINSHIPS = {"ending": "one ending from", "letter": "one letter from", "anagram": "an anagram of"}


def summary(
    review: Review, reckoning: Reckoning, news: str, die: int | None, *, compact: bool
) -> Content:
    """`die` is the one that the words are filtered by."""
    round = review.round
    lines = [
        _headline(review, news, compact=compact),
        _bests(review, compact=compact) if die is None else _filter_note(round.tray, die),
    ]
    if round.contested:
        rule = "" if compact else "Shared words score for nobody. "
        result = (f"{reckoning.announcement}. {reckoning.refusals}", "bold $primary")
        lines.append(Content.assemble((rule, "$quiet"), result))
    if round.planted:
        lines.append(Content.styled(review.drill_report, "$secondary"))
    return Content("\n").join(filter(None, lines))


def _headline(review: Review, news: str, *, compact: bool) -> Content:
    if not review.total:
        return Content.styled(review.round.no_words_note, "bold $accent")
    return Content.assemble(
        f"{review.player.name}: " if review.round.among_friends else "",
        ("Score ", "$quiet"),
        (str(review.score), "bold"),
        f"/{review.total}  ",
        ("" if compact else bar(review.share, 16) + " ", "$accent"),
        f"{review.share:.0%}  ",
        ("" if news and compact else f"{review.grade}  ", "bold $accent"),
        (news and f"{news}  ", "bold $success"),
        (f"{review.bonus} from rare words" if review.bonus and not compact else "", "$quiet"),
    )


def _bests(review: Review, *, compact: bool) -> Content:
    bests = {"Best found": review.best_found, "Best missed": review.best_missed}
    return Content("   ").join(
        Content.assemble((f"{name} ", "$quiet"), (word, "bold"), f" ({points(word)})")
        for name, word in bests.items()
        if word and not compact
    )


def _filter_note(tray: Tray, die: int) -> Content:
    row, column = divmod(die, tray.columns)
    where = f"Through {label(tray.faces[die])}, in row {row + 1}, column {column + 1}"
    return Content.styled(where, "bold $secondary")


def fitted(paragraphs: list[Content], room: Size) -> Content:
    """The first two, and as many more as fit whole once they are wrapped."""
    heights = accumulate(len(wrap(paragraph.plain, room.width)) for paragraph in paragraphs)
    return Content("\n").join(
        paragraphs[: max(sum(height <= room.height for height in heights), 2)]
    )


def word_detail(word: str, review: Review, reckoning: Reckoning, *, own: bool) -> list[Content]:
    """`own` is for a word of the player's panels, as against one in the reckoning."""
    round = review.round
    if word not in round.answers:
        reason = review.player.guesses[word].reason(round.rules.min_length)
        return [Content.assemble((f"✗ {reason}: ", "$error"), (word, "bold"))]
    facts = [counted(points(word), "point")]
    facts += _own_facts(word, review) if own else []
    if round.contested:
        writers = [
            "you" if one.name == YOU else one.name for one in round.players if word in one.found
        ]
        shared = ", so it scores for nobody" if word in reckoning.shared else ""
        facts += [f"written by {listed(writers)}{shared}"] if writers else []
    shown = word if own else reckoning.shown(word)
    heading = Content.assemble((shown, "bold $accent"), "  ", (" · ".join(facts), "$quiet"))
    if word in round.answers.unlisted:
        return [heading]
    senses = [
        Content.assemble(
            ("" if sense.lemma == word else f"{sense.lemma} ", "bold"),
            (f"{sense.part} ", "italic $primary"),
            sense.gloss,
        )
        for sense in round.language.define(word)
    ]
    return [heading, *(senses or [Content.styled("No definition.", "$quiet")])]


def _own_facts(word: str, review: Review) -> list[str]:
    facts = review.round.marks(word, review.player)
    if near := review.near_misses.get(word):
        facts.append(f"{_KINSHIPS[str(kinship(word, near, review.round.language))]} your {near}")
    return facts
