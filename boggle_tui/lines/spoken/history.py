"""The history by ear: the coach's view first, then the records and the latest rounds."""

from collections.abc import Iterator, Sequence

from boggle_tui.coach.progress import Progress, Summary, kinds, tally
from boggle_tui.language.model import Language
from boggle_tui.lines.spoken import phrases
from boggle_tui.play.grades import percent
from boggle_tui.play.wording import counted
from boggle_tui.session.history import History

_LATEST_ROUNDS = 5
_NEXT_TO_FIND = 8


def spoken_history(
    summaries: Sequence[Summary], logbook: History, language: Language
) -> Iterator[str]:
    yield f"{counted(len(summaries), 'round')} in {language.name}."
    if rating := logbook.rating(logbook.rated_rounds(summaries, language)):
        yield f"Rating: {rating}."
    if weakness := logbook.weakness(summaries):
        yield f"Work on {weakness}."
    if contests := tally(summaries):
        yield f"Against others: {contests}."
    collection = logbook.collection()
    yield f"Collection: {collection}. Look next for:"
    yield from phrases.in_lines(
        list(map(language.spelled, collection.still_to_find(_NEXT_TO_FIND)))
    )
    for kind in kinds(summaries):
        if records := Progress(summaries, kind).records():
            yield f"Records in {kind}:"
            yield from (f"{name}: {figure}." for name, figure, _ in records.lines)
    yield "The latest rounds:"
    for one in reversed(summaries[-_LATEST_ROUNDS:]):
        facts = [f"{one.points} of {counted(one.total, 'point')}", percent(one.share), one.notes]
        yield f"{one.day}, {one.size} {one.mode}: {', '.join(filter(None, facts))}."
