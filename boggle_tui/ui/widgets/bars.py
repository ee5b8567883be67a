"""The title bar above every screen, and the key bar below it."""

from collections.abc import Mapping
from typing import Any

from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.style import Style
from textual.widget import Widget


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
    """The screen's keys, on one line. Unlike the stock footer, it never loses Help off its end."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._entries: dict[str, Content] = {}

    def show(self, prompt: str, labels: Mapping[str, str]) -> None:
        entries = {"": Content.styled(prompt, "bold")} if prompt else {}
        for binding, enabled in in_order(self.screen):
            label = labels.get(binding.action, binding.description)
            if label and enabled and binding.action not in entries:
                entries[binding.action] = key_label(binding, label)
        if entries != self._entries:
            self._entries = entries
            self.refresh()

    def render(self) -> Content:
        # Where they can't all show, Quit goes first, then the keys before Help.
        help = [entry for action, entry in self._entries.items() if action == "help"]
        others = [
            entry for action, entry in self._entries.items() if action not in ("help", "quit")
        ]
        fewer = (others[:count] + help for count in reversed(range(len(others) + 1)))
        lines = (Content("  ").join(shown) for shown in (list(self._entries.values()), *fewer))
        return next((line for line in lines if line.cell_length <= self.size.width), Content())


def key_label(binding: Binding, label: str) -> Content:
    text = Content.assemble((binding.key_display or "", "bold $accent"), " ", label)
    return pressing(binding.key.partition(",")[0], text)


def pressing(key: str, text: Content) -> Content:
    """A click on the text presses the key."""
    return text.stylize(Style.from_meta({"key": key}))
