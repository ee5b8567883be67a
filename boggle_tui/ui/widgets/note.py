"""A few lines of text that change."""

from textual.content import Content
from textual.widgets import Static

Parts = list[str | tuple[str, str]]
"""Pieces of text, each of which may have a style."""


class Note(Static):
    """Never reads markup, lays out only when it must, and takes no room while it is empty."""

    def __init__(self, id: str, *, fixed: bool = False) -> None:
        super().__init__(id=id, markup=False)
        self._fixed = fixed
        self._shown = Content()
        self.display = fixed

    def show(self, *parts: str | tuple[str, str] | Content) -> None:
        text = Content.assemble(*parts)
        if not text.is_same(self._shown):
            self._shown = text
            self.update(text, layout=not self._fixed)
            self.display = self._fixed or bool(text)
