"""The choices on the opening screen."""

from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widgets import OptionList

from boggle_tui.play.modes import MODES
from boggle_tui.session.choices import RIVAL_SEATS
from boggle_tui.session.settings import Settings
from boggle_tui.text.formatting import minutes_and_seconds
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
# The list's border, the bars, and the text above and below it.
_ROWS_AROUND = 15

_EXPLANATIONS = {
    "4x4": "The usual Boggle.",
    "4x4 older": "The older edition's dice.",
    "5x5": "Big Boggle.",
    "6x6": "Super Big Boggle.",
    "relaxed": "No clock: take your time.",
    "classic": "Race the sand timer.",
    "rush": "Each point adds 3 seconds.",
    "any": "Boards as they fall.",
    "sparse": "Boards with few words.",
    "rich": "Boards with many words.",
    "off": "For blind players: no tray.",
    "on": "Next time, only text.",
    "none": "Add a computer player.",
    "novice": "Short, everyday words.",
    "casual": "Remembers the plurals.",
    "keen": "Works through word families.",
    "champion": "Fast, and knows rare words.",
}


class ChoiceList(OptionList):
    """The list of choices, such as the tray and the mode, which the arrow keys change."""

    BORDER_TITLE = "Choices"
    DEFAULT_CLASSES = "panel"
    BINDINGS = [
        key("down,tab", "cursor_down", shown="↑ ↓", help="Pick a choice"),
        key("shift+tab", "cursor_up"),
        key("right", "step(1)", shown="← →", help="Change it; choices are remembered"),
        key("left", "step(-1)"),
    ]

    @dataclass
    class Stepped(Message):
        """The player wants the named choice moved `by` places along its options."""

        name: str
        by: int

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._names: list[str] = []

    def action_step(self, by: int) -> None:
        self.post_message(self.Stepped(self.current, by))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return min(self.option_count, viewport.height - _ROWS_AROUND)

    @property
    def current(self) -> str:
        """The name of the choice under the cursor."""
        return self._names[self.highlighted or 0] if self._names else ""

    @property
    def explanation(self) -> str:
        """A sentence on the value of the choice under the cursor, or "" if there is none."""
        if self.current == "language":
            return f"Dice and words in {self._settings.language.name}."
        return _EXPLANATIONS.get(getattr(self._settings.choices, self.current), "")

    def show(self, settings: Settings, *, fixed_rules: bool) -> None:
        """List the choices that bear on the next round. The daily has `fixed_rules`."""
        self._settings = settings
        choices = self._settings.choices
        seats_in_use = [seat for seat in RIVAL_SEATS if getattr(choices, seat) != "none"]
        free_seat = next((seat for seat in RIVAL_SEATS if seat not in seats_in_use), None)
        applies = {
            "dice_set": not fixed_rules and self._settings.own_dice is None,
            "language": self._settings.own_words is None,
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
                self.action_step(-1 if spot.x < _LABEL_WIDTH + 2 else 1)

    def _row(self, name: str) -> Content:
        value = getattr(self._settings.choices, name)
        if name == "timer":
            value = minutes_and_seconds(self._settings.rules.seconds or 0)
        if name == "language":
            language = self._settings.language
            value = language.name if len(language.name) <= _LONGEST_VALUE else language.code
        label = _LABELS[name].ljust(_LABEL_WIDTH)
        if name == self.current:
            return Content.assemble((label, "bold"), (f"‹ {value} ›", "bold reverse $accent"))
        return Content.assemble((label, "$quiet"), f"  {value}")
