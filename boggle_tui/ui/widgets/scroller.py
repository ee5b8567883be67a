"""A bordered list that paints only the lines in view, however many it has."""

from textual import events
from textual.content import Content
from textual.widget import Widget


class Scroller(Widget):
    """Its border says whether there is more, which a scroll bar can't without colour."""

    ALLOW_SELECT = False
    DEFAULT_CLASSES = "panel"

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.legend = ""
        self._top = 0

    @property
    def line_count(self) -> int:
        raise NotImplementedError

    def line(self, number: int) -> Content:
        raise NotImplementedError

    @property
    def top(self) -> int:
        return max(min(self._top, self.line_count - self.size.height), 0)

    def slide(self, lines: int) -> None:
        self._top = self.top + lines
        above = self.top
        below = max(self.line_count - above - self.size.height, 0) if self.size else 0
        more = f"{'↑' if above else ''}{'↓' if below else ''} more" if above or below else ""
        subtitle = " · ".join(filter(None, [self.legend, more]))
        if len(subtitle) > self.size.width - 2:
            subtitle = more or self.legend
        if subtitle != (self.border_subtitle or ""):
            self.border_subtitle = subtitle
        self.refresh()

    def bring_into_view(self, number: int) -> None:
        self.slide(min(number - self.top, 0) + max(number - self.top - self.size.height + 1, 0))

    def render(self) -> Content:
        shown = range(self.top, min(self.top + self.size.height, self.line_count))
        return Content("\n").join(map(self.line, shown))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.slide(2)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.slide(-2)
