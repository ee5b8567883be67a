"""The collection: every word that the player has found."""

from itertools import groupby

from textual.content import Content

from boggle_tui.play.wording import bar, counted
from boggle_tui.session.dealer import Dealer
from boggle_tui.ui.screens.page import PageScreen

_NEXT_TO_FIND = 20


class YourWordsScreen(PageScreen):
    def __init__(self, dealer: Dealer) -> None:
        super().__init__(dealer)
        self._collection = dealer.logbook.collection()

    def heading(self) -> str:
        return f"Your collection: {counted(len(self._collection.words), 'word')}"

    def text(self) -> Content:
        collection, width = self._collection, 8 if self.compact else 30
        spelled = self.dealer.setup.language.spelled
        progress = (
            Content.assemble(
                f"Top {top:<6,}", (bar(found / top, width), "$secondary"), f" {found:,} found"
            )
            for top, found in collection.progress.items()
        )
        sections = {
            "The words that turn up most": Content("\n").join(progress),
            "The most frequent that you have yet to find": Content(
                "  ".join(map(spelled, collection.still_to_find(_NEXT_TO_FIND)))
            ),
        }
        for length, words in groupby(sorted(collection.words, key=lambda it: (-len(it), it)), len):
            sections[counted(length, "letter")] = Content("  ".join(map(spelled, words)))
        return self.in_sections(sections)
