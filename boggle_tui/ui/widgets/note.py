"""A few lines of text that change."""

from textual.content import Content
from textual.widgets import Static

from boggle_tui.text.translation import _

Parts = list[str | tuple[str, str]]
"""Pieces of text, each of which may have a style."""


def with_styled_blank(phrase: str, blank: str, text: str, style: str, **others: object) -> Parts:
    """The phrase translated, with the text in that style in the named blank.

    `others` fill the rest of its blanks.
    """
    marker = "{" + blank + "}"
    before, _marker, after = _(phrase, **others, **{blank: marker}).partition(marker)
    return [before, (text, style), after]


def with_key(phrase: str, key: str, style: str) -> Parts:
    """The phrase translated, with the name of a key in its blank `{key}`, in that style."""
    return with_styled_blank(phrase, "key", key, style)


class Note(Static):
    """A `Static` that never reads markup, and that is hidden while empty unless it is `fixed`.

    A `fixed` one gets its size from the stylesheet, and so changes without a new layout.
    """

    def __init__(self, id: str, *parts: str | tuple[str, str], fixed: bool = False) -> None:
        self._shown = Content.assemble(*parts)
        super().__init__(self._shown, id=id, markup=False)
        self._fixed = fixed
        self.auto_links = False
        self.display = fixed or bool(self._shown)

    def show(self, *parts: str | tuple[str, str] | Content) -> None:
        """Replace the text by these pieces, each of which may come with a style."""
        text = Content.assemble(*parts)
        if not text.is_same(self._shown):
            self._shown = text
            self.update(text, layout=not self._fixed)
            self.display = self._fixed or bool(text)
