"""One cursor that travels over several word panels."""

from collections.abc import Sequence

from boggle_tui.ui.widgets.word_panel import WordPanel


class PanelCursor:
    def __init__(self) -> None:
        self._panels: Sequence[WordPanel] = ()
        self.panel: WordPanel | None = None
        self._index = 0

    @property
    def word(self) -> str | None:
        if self.panel is None or self.panel.cursor is None:
            return None
        return self.panel.chips[self.panel.cursor].word

    def range_over(self, panels: Sequence[WordPanel], first_choice: WordPanel) -> None:
        """Stay put if the word is still shown, or start on a panel's first word."""
        self._panels = [panel for panel in panels if panel.chips]
        if self.panel in self._panels:
            self.place(self.panel, self._index)
        else:
            self.place(first_choice if first_choice.chips else next(iter(self._panels), None), 0)

    def place(self, panel: WordPanel | None, index: int) -> None:
        if self.panel is not None and self.panel is not panel:
            self.panel.select(None)
        self.panel, self._index = panel, index
        if panel is not None:
            panel.select(index % len(panel.chips))

    def by_words(self, words: int) -> None:
        if self.panel is not None:
            index = (self.panel.cursor or 0) + words
            self._go(index if 0 <= index < len(self.panel.chips) else None, words)

    def by_lines(self, lines: int) -> None:
        if self.panel is not None:
            self._go(self.panel.index_lines_away(lines), lines)

    def by_panels(self, panels: int, index: int = 0) -> None:
        if self.panel is not None:
            place = self._panels.index(self.panel) + panels
            self.place(self._panels[place % len(self._panels)], index)

    def _go(self, index: int | None, direction: int) -> None:
        """Past a panel's edge, the cursor enters the next panel from the near side."""
        if index is not None:
            self.place(self.panel, index)
        elif direction > 0:
            self.by_panels(1)
        else:
            self.by_panels(-1, index=-1)
