"""The line that says what Enter will play."""

from textual import events
from textual.content import Content
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from boggle_tui.text.translation import N_
from boggle_tui.ui.keys import key
from boggle_tui.ui.widgets.stepping import Stepped

# So that a long line wraps between its parts.
_NO_BREAK = "\N{NO-BREAK SPACE}"


class PlayLine(Widget, can_focus=True):
    """Shows the size, the mode and the language, and lets the arrows or a click change one."""

    ALLOW_SELECT = False
    BINDINGS = [
        key("right", "step(1)", N_("Change"), "←→", help=N_("Change the size, mode or language")),
        key("left", "step(-1)"),
        key("tab", "pick(1)", N_("Next"), "Tab", help=N_("Pick which of the three to change")),
        key("shift+tab", "pick(-1)"),
    ]

    values: reactive[dict[str, str]] = reactive(dict, layout=True)
    """The text of each part of the line, by the name of its choice."""
    changeable: reactive[list[str]] = reactive(list)
    """The names of the parts that the player may change."""
    picked = reactive("", layout=True)
    """The name of the part that the player last picked or changed, if any."""

    @property
    def current(self) -> str:
        """The name of the choice that the arrows change, or "" if there is none."""
        return self.picked if self.picked in self.changeable else next(iter(self.changeable), "")

    def action_step(self, by: int) -> None:
        if self.current:
            self.picked = self.current
            self.post_message(Stepped(self.current, by))

    def action_pick(self, by: int) -> None:
        if names := self.changeable:
            self.picked = names[(names.index(self.current) + by) % len(names)]

    def on_click(self, event: events.Click) -> None:
        if (name := event.style.meta.get("choice")) in self.changeable:
            self.picked = name
            self.action_step(event.style.meta["by"])

    def render(self) -> Content:
        return Content(" ").join(map(self._part, self.values))

    def _part(self, name: str) -> Content:
        text = self.values[name].replace(" ", _NO_BREAK)
        is_current = self.has_focus and name == self.current
        framed = f"‹{text}›" if is_current else f"{_NO_BREAK}{text}{_NO_BREAK}"
        part = Content.styled(framed, "bold reverse" if is_current else "bold")
        back, on = (Style.from_meta({"choice": name, "by": by}) for by in (-1, 1))
        # A click on the ‹ steps back, and one anywhere else steps on.
        return part.stylize(on).stylize(back, 0, 1) if is_current else part.stylize(on)
