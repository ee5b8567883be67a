"""The history by ear: the coach's view first, then the records and the latest rounds."""

from collections.abc import Iterator, Sequence

from boggle_tui.coach.progress import Progress, kinds
from boggle_tui.coach.summary import Summary
from boggle_tui.language.model import Language
from boggle_tui.lines.spoken import phrases
from boggle_tui.session.history import History
from boggle_tui.text.coaching import collection_text, rating_text, weakness_text
from boggle_tui.text.formatting import counted, percent
from boggle_tui.text.history import kind_name, notes_on, outcomes_text, record_lines

_LATEST_ROUNDS = 5
_NEXT_TO_FIND = 8


def spoken_history(
    summaries: Sequence[Summary], history: History, language: Language
) -> Iterator[str]:
    """The history as short lines to be heard. Rounds in other languages are left out."""
    summaries = [summary for summary in summaries if summary.language == language.code]
    yield f"{counted(len(summaries), 'round')} in {language.name}."
    if rating := history.rating(history.rated_rounds(summaries, language)):
        yield f"Rating: {rating_text(rating)}."
    if weakness := history.weakness(summaries, language):
        yield f"Work on {weakness_text(weakness)}."
    if contests := outcomes_text(summaries):
        yield f"Against others: {contests}."
    collection = history.collection(language)
    yield f"Collection: {collection_text(collection)}. Look next for:"
    yield from phrases.in_lines(
        list(map(language.spelled, collection.still_to_find(_NEXT_TO_FIND)))
    )
    for kind in kinds(summaries):
        if records := record_lines(Progress(summaries, kind)):
            yield f"Records in {kind_name(kind)}:"
            yield from (f"{name}: {figure}." for name, figure, _ in records)
    yield "The latest rounds:"
    for one in reversed(summaries[-_LATEST_ROUNDS:]):
        facts = [
            f"{one.points} of {counted(one.total, 'point')}",
            percent(one.share),
            notes_on(one),
        ]
        yield f"{one.day}, {one.size} {one.mode}: {', '.join(filter(None, facts))}."
