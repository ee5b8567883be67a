"""The collection: every word that the player has found."""

from itertools import groupby

from textual.content import Content

from boggle_tui.session.session import Session
from boggle_tui.text.formatting import bar, letters_text, words_text
from boggle_tui.text.translation import _, number
from boggle_tui.ui.keys import CLOSE, HELP, QUIT
from boggle_tui.ui.screens.base import is_compact
from boggle_tui.ui.screens.page import PageScreen
from boggle_tui.ui.widgets.page import in_sections

_NEXT_TO_FIND = 20


class CollectionScreen(PageScreen, inherit_bindings=False):
    """Lists every word that the player has found, and the frequent ones still to find."""

    BINDINGS = [CLOSE, HELP, QUIT]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._language = session.settings.language
        self._collection = session.history.collection(self._language)
        self.title = _("Your collection: {words}", words=words_text(len(self._collection.words)))

    def page_text(self) -> Content:
        collection, spelled = self._collection, self._language.spelled
        bar_width = 8 if is_compact(self.app.size) else 30
        progress = (
            Content.assemble(
                _("Top {number}", number=number(top).ljust(6)),
                (bar(found / top, bar_width), "$secondary"),
                " ",
                _("{number} found", number=number(found)),
            )
            for top, found in collection.progress.items()
        )
        sections = {
            _("The words that turn up most"): Content("\n").join(progress),
            _("The most frequent that you have yet to find"): Content(
                "  ".join(map(spelled, collection.still_to_find(_NEXT_TO_FIND)))
            ),
        }
        longest_first = sorted(collection.words, key=lambda word: (-len(word), word))
        for length, words in groupby(longest_first, len):
            sections[letters_text(length)] = Content("  ".join(map(spelled, words)))
        return in_sections(sections)
