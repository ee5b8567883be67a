"""The history by ear: the coach's view first, then the records and the latest rounds."""

from collections.abc import Iterator, Sequence

from boggle_tui.coach.progress import Progress, kinds
from boggle_tui.coach.summary import Summary
from boggle_tui.language.model import Language
from boggle_tui.lines.spoken import phrases
from boggle_tui.session.history import History
from boggle_tui.text.coaching import collection_text, rating_text, weakness_text
from boggle_tui.text.formatting import percent, rounds_text, share_of_points
from boggle_tui.text.history import kind_name, notes_on, outcomes_text, record_lines
from boggle_tui.text.names import mode_name
from boggle_tui.text.translation import _

_LATEST_ROUNDS = 5
_NEXT_TO_FIND = 8


def spoken_history(
    summaries: Sequence[Summary], history: History, language: Language
) -> Iterator[str]:
    """The history as short lines to be heard. Rounds in other languages are left out."""
    summaries = [summary for summary in summaries if summary.language == language.code]
    yield _("{rounds} in {language}.", rounds=rounds_text(len(summaries)), language=language.name)
    if rating := history.rating(history.rated_rounds(summaries, language)):
        yield _("Rating: {rating}", rating=rating_text(rating)) + "."
    if weakness := history.weakness(summaries, language):
        yield _("Work on {weakness}.", weakness=weakness_text(weakness))
    if contests := outcomes_text(summaries):
        yield _("Against others: {results}", results=contests) + "."
    collection = history.collection(language)
    yield _("Collection: {size}. Look next for:", size=collection_text(collection))
    next_words = collection.still_to_find(_NEXT_TO_FIND)
    yield from phrases.in_lines([language.spelled(word) for word in next_words])
    for kind in kinds(summaries):
        if records := record_lines(Progress(summaries, kind)):
            yield _("Records in {kind}", kind=kind_name(kind)) + ":"
            yield from (f"{name}: {figure}." for name, figure, _day in records)
    yield _("The latest rounds:")
    for one in reversed(summaries[-_LATEST_ROUNDS:]):
        facts = [share_of_points(one.points, one.total), percent(one.share), notes_on(one)]
        yield f"{one.day}, {one.size} {mode_name(one.mode)}: {', '.join(filter(None, facts))}."
