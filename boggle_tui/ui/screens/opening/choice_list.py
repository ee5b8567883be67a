"""The choices on the opening screen."""

from textual import events
from textual.content import Content
from textual.widgets import OptionList

from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.modes import MODES
from boggle_tui.play.rivals import LEVELS
from boggle_tui.session.settings import RIVAL_SEATS, Settings
from boggle_tui.ui.keys import key

_LABELS = {
    "dice_set": "Tray",
    "mode": "Mode",
    "timer": "Time",
    "density": "Deal",
    **dict(zip(RIVAL_SEATS, ("Rival", "Rival 2", "Rival 3"), strict=True)),
    "language": "Language",
    "letters": "Letters",
    "theme": "Theme",
    "reader": "Reader",
}
_LABEL_WIDTH = 9
_LONGEST_VALUE = 10

_EXPLANATIONS = {
    "4x4": "The usual Boggle.",
    "4x4 older": "The older edition's dice.",
    "5x5": "Big Boggle.",
    "6x6": "Super Big Boggle.",
    **{name: mode.summary for name, mode in MODES.items()},
    "any": "Boards as they fall.",
    "sparse": "Boards with few words.",
    "rich": "Boards with many words.",
    "off": "For blind players: no tray.",
    "on": "Next time, only text.",
    "none": "Add a computer player.",
    **{name: level.summary for name, level in LEVELS.items()},
}


class ChoiceList(OptionList):
    BORDER_TITLE = "Choices"
    DEFAULT_CLASSES = "panel"
    BINDINGS = [
        key("down,tab", "cursor_down", shown="↑ ↓", help="Pick a choice"),
        key("shift+tab", "cursor_up"),
        key("right", "screen.change(1)", shown="← →", help="Change it; choices are remembered"),
        key("left", "screen.change(-1)"),
    ]

    def __init__(self, setup: Settings) -> None:
        super().__init__()
        self._setup = setup
        self._names: list[str] = []

    @property
    def current(self) -> str:
        return self._names[self.highlighted or 0] if self._names else ""

    @property
    def explanation(self) -> str:
        if self.current == "language":
            return f"Dice and words in {self._setup.language.name}."
        return _EXPLANATIONS.get(getattr(self._setup.choices, self.current), "")

    def show(self, *, fixed_rules: bool) -> None:
        """Only the choices that have a bearing on the next round."""
        choices = self._setup.choices
        seats_in_use = [seat for seat in RIVAL_SEATS if getattr(choices, seat) != "none"]
        free_seat = next((seat for seat in RIVAL_SEATS if seat not in seats_in_use), None)
        applies = {
            "dice_set": not fixed_rules and self._setup.own_dice is None,
            "language": self._setup.own_words is None,
            "mode": not fixed_rules,
            "timer": not fixed_rules and MODES[choices.mode].timed,
            "density": not fixed_rules,
            **{seat: seat in seats_in_use or seat == free_seat for seat in RIVAL_SEATS},
        }
        names, current = [name for name in _LABELS if applies.get(name, True)], self.current
        if names != self._names:
            self._names = names
            self.set_options(names).highlighted = names.index(current) if current in names else 0
        for index, name in enumerate(names):
            if (row := self._row(name)) != self.options[index].prompt:
                self.replace_option_prompt_at_index(index, row)
        self.on_resize()

    def on_resize(self) -> None:
        below = 0 < self.size.height < self.option_count - self.scroll_offset.y
        self.border_subtitle = f"{'↓ more' if below else '↑↓ pick'}  ←→ change"

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.on_resize()

    def on_click(self, event: events.Click) -> None:
        if (spot := event.get_content_offset(self)) is not None and "option" in event.style.meta:
            self.highlighted = event.style.meta["option"]
            if spot.x >= _LABEL_WIDTH:
                self.app.simulate_key("left" if spot.x < _LABEL_WIDTH + 2 else "right")

    def _row(self, name: str) -> Content:
        value = getattr(self._setup.choices, name)
        if name == "timer":
            value = minutes_and_seconds(self._setup.rules.seconds or 0)
        if name == "language":
            language = self._setup.language
            value = language.name if len(language.name) <= _LONGEST_VALUE else language.code
        label = _LABELS[name].ljust(_LABEL_WIDTH)
        if name == self.current:
            return Content.assemble((label, "bold"), (f"‹ {value} ›", "bold reverse $accent"))
        return Content.assemble((label, "$quiet"), f"  {value}")
