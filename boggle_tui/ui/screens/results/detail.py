"""The left column of the review: the tray, and under it what is said of the chosen word."""

from itertools import accumulate
from textwrap import wrap

from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from boggle_tui.ui.tray.view import TrayView, room_for

_ELLIPSIS = " …"


class TrayColumn(Vertical):
    """A column that is just as wide as the tray in it wants to be."""

    def get_content_width(self, container: Size, viewport: Size) -> int:
        tray = self.query_one(TrayView)
        width = room_for(self, container, viewport).width
        return tray.size_wanted(Size(width, room_for(tray, container, viewport).height)).width


class Detail(Widget):
    """The text under the review's tray, about the word or the finding under the cursor.

    It shows as many `paragraphs` as fit whole. If only the first does, the second is cut to fit.
    """

    paragraphs: reactive[list[Content]] = reactive(list, always_update=True)

    def render(self) -> Content:
        paragraphs, width, height = self.paragraphs, max(self.size.width, 2), self.size.height
        heights = [len(wrap(paragraph.plain, width)) for paragraph in paragraphs]
        fitting = sum(total <= height for total in accumulate(heights))
        shown = paragraphs[: max(fitting, 1)]
        if fitting == 1 and len(paragraphs) > 1 and heights[0] < height:
            shown.append(_cut_to_fit(paragraphs[1], width, height - heights[0]))
        return Content("\n").join(shown)


def _cut_to_fit(paragraph: Content, width: int, lines: int) -> Content:
    """As much of a long paragraph as wraps into that many lines, with an ellipsis after it."""
    kept = " ".join(wrap(paragraph.plain, width, max_lines=lines, placeholder=_ELLIPSIS))
    return paragraph[: len(kept) - len(_ELLIPSIS)] + _ELLIPSIS
