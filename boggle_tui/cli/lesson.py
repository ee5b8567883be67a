"""From `host --easy` and `host --with` to the room's `Lesson`."""

from random import Random

from boggle_tui.boards.spelling.reading import read_spelling
from boggle_tui.cli.options import Options
from boggle_tui.engine import InputError
from boggle_tui.engine.reading.text import place
from boggle_tui.lines.streams import warn
from boggle_tui.session.lessons import class_dealer
from boggle_tui.session.rooms import HostRoom, Lesson
from boggle_tui.session.settings import Settings

_MOST_REASONS = 5


def with_lesson(room: HostRoom, options: Options, settings: Settings) -> HostRoom:
    """The room, with any lesson that the options ask for. Raises `InputError` if it is unusable.

    The words that were read, and those that no board can hold, are named on standard error.
    """
    if options.column is not None and options.spelling is None:
        raise InputError("--column chooses from a table of words, so name its file: --with FILE")
    if options.spelling is None and not options.easy:
        return room
    if options.board is not None:
        raise InputError("--easy and --with deal their own boards, so leave out --board")
    notes: list[str] = []
    path, written = options.spelling, {}
    if path is not None:
        entries = read_spelling(path, settings.language, notes.append, column=options.column)
        written = {word: entry.written for word, entry in entries.items()}
    dealer = class_dealer(settings, Lesson(options.easy, written), Random())
    unfit = [f"{written[word]} ({reason})" for word, reason in dealer.unfit.items()]
    if path is not None and not dealer.words:
        causes = "; ".join(unfit[:_MOST_REASONS]) or "write them one to a line"
        raise InputError(f"{place(path)}: no usable spelling word; {causes}")
    # These come first, as the lobby has room for few.
    notes[:0] = [f"not hidden: {cause}" for cause in unfit]
    words = {word: written[word] for word in dealer.words}
    for note in [*notes, *([f"words to hide: {', '.join(words.values())}"] if words else [])]:
        warn(note)
    return room._replace(lesson=Lesson(options.easy, words), notes=tuple(notes))
