"""The title bar above every screen, and the key bar below it."""

from collections.abc import Mapping
from typing import Any

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.style import Style
from textual.widget import Widget

_ROOMY_ROWS = 20


def in_order(screen: Screen[Any]) -> list[tuple[Binding, bool]]:
    """Our keys and whether they are enabled: the screen's, its focused widget's, Help and Quit."""
    active = sorted(
        screen.active_bindings.values(),
        key=lambda it: (it.node is screen.app, it.binding.action == "help", it.node is not screen),
    )
    return [(binding, enabled) for _, binding, enabled, _ in active if binding.priority]


class TitleBar(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._title = ""
        self._aside = Content()

    def show(self, title: str, aside: Content) -> None:
        if title != self._title or aside != self._aside:
            self._title, self._aside = title, aside
            self.refresh()

    def render(self) -> Content:
        title = Content.assemble(("BOGGLE", "bold $accent"), "  ", self._title, "  ")
        room = self.size.width - title.cell_length
        aside = self._aside.truncate(room, ellipsis=True) if room > 1 else Content()
        return title + " " * (room - aside.cell_length) + aside


class KeyBar(Widget):
    """The screen's keys. Unlike the stock footer it wraps, and never loses Help off its end."""

    ALLOW_SELECT = False

    def __init__(self, most_lines: int) -> None:
        super().__init__()
        self._most_lines = most_lines
        self._entries: list[Content] = []

    def show(self, prompt: str, descriptions: Mapping[str, str]) -> None:
        entries = {"": Content.styled(prompt, "bold")} if prompt else {}
        for binding, enabled in in_order(self.screen):
            description = descriptions.get(binding.action, binding.description)
            if description and enabled and binding.action not in entries:
                entry = Content.assemble(
                    (self.app.get_key_display(binding), "bold $accent"), " ", description
                )
                entries[binding.action] = entry.stylize(Style.from_meta({"key": binding.key}))
        if (shown := list(entries.values())) != self._entries:
            self._entries = shown
            self.refresh(layout=True)

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))

    def _lines(self, width: int) -> list[Content]:
        most = self._most_lines if self.app.size.height >= _ROOMY_ROWS else 1
        entries = self._entries
        # Where they can't all show, Quit goes first, then the keys before Help.
        shortened = (
            [*entries[:count], *entries[-2:-1]] for count in reversed(range(len(entries) - 1))
        )
        choices = (_wrap(shown, width) for shown in (entries, *shortened))
        return next((lines for lines in choices if len(lines) <= most), [])


def _wrap(entries: list[Content], width: int) -> list[Content]:
    lines: list[Content] = []
    for entry in entries:
        if lines and lines[-1].cell_length + 2 + entry.cell_length <= width:
            lines[-1] += Content("  ") + entry
        else:
            lines.append(entry)
    return lines
