"""The list of choices on the settings screen."""

from textual import events, on
from textual.content import Content
from textual.widgets import OptionList

from boggle_tui.language import catalogue
from boggle_tui.play.modes import MODES
from boggle_tui.session.choices import RIVAL_SEATS
from boggle_tui.session.settings import Settings
from boggle_tui.session.system_language import FOLLOW_THE_SYSTEM
from boggle_tui.text.choices import value_name
from boggle_tui.text.formatting import minutes_and_seconds
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import key
from boggle_tui.ui.widgets.stepping import Stepped

_LABELS = {
    # Translators: the names of settings have 9 characters at most.
    "dice_set": N_("Tray"),
    "mode": N_("Mode"),
    "timer": N_("Time"),
    "density": N_("Deal"),
    "rival_1": N_("Rival"),
    "rival_2": N_("Rival 2"),
    "rival_3": N_("Rival 3"),
    "scoring": N_("Scoring"),
    "language": N_("Language"),
    "screens": N_("Screens"),
    "letters": N_("Letters"),
    "theme": N_("Theme"),
    "reader": N_("Reader"),
}
_LONGEST_VALUE = 11


class ChoiceList(OptionList):
    """The list of choices, such as the tray and the mode, which the arrow keys change."""

    DEFAULT_CLASSES = "panel"
    BINDINGS = [
        key("down,tab", "cursor_down", N_("Pick"), "↑↓", help=N_("Pick a choice")),
        key("shift+tab", "cursor_up"),
        key("right", "step(1)", N_("Change"), "←→", help=N_("Change it; choices are remembered")),
        key("left", "step(-1)"),
    ]

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._names: list[str] = []

    def action_step(self, by: int) -> None:
        self.post_message(Stepped(self.current, by))

    @property
    def current(self) -> str:
        """The name of the choice under the cursor."""
        return self._names[self.highlighted or 0] if self._names else ""

    def show(self, settings: Settings) -> None:
        """List the choices that bear on the next round."""
        self._settings = settings
        choices = settings.choices
        seats_in_use = [seat for seat in RIVAL_SEATS if getattr(choices, seat) != "none"]
        free_seat = next((seat for seat in RIVAL_SEATS if seat not in seats_in_use), None)
        seats = [] if settings.is_for_hunts else [*seats_in_use, free_seat]
        applies = {
            "dice_set": settings.own_dice is None,
            "language": settings.own_words is None,
            "timer": MODES[choices.mode].timed,
            "density": not settings.is_for_hunts,
            **{seat: seat in seats for seat in RIVAL_SEATS},
        }
        names, current = [name for name in _LABELS if applies.get(name, True)], self.current
        if names != self._names:
            self._names = names
            self.set_options(names)
            self.highlighted = names.index(current) if current in names else 0
        for index, name in enumerate(names):
            if (row := self._row(name)) != self.options[index].prompt:
                self.replace_option_prompt_at_index(index, row)
        self._say_if_more()

    @on(events.Resize)
    def _say_if_more(self) -> None:
        below = 0 < self.size.height < self.option_count - self.scroll_offset.y
        self.border_subtitle = "↓ " + _("more") if below else ""

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._say_if_more()

    def on_click(self, event: events.Click) -> None:
        if (spot := event.get_content_offset(self)) is not None and "option" in event.style.meta:
            self.highlighted = event.style.meta["option"]
            # A click on the ‹ steps back, and one anywhere after it steps on.
            if spot.x >= _label_width():
                self.action_step(-1 if spot.x < _label_width() + 2 else 1)

    def _value(self, name: str) -> str:
        """The text for the value that the named choice has."""
        chosen = getattr(self._settings.choices, name)
        if name == "timer":
            return minutes_and_seconds(self._settings.rules.seconds or 0)
        if name == "scoring":
            return value_name(name, self._settings.scoring.name)
        if name in ("language", "screens") and chosen != FOLLOW_THE_SYSTEM:
            language = catalogue.language(chosen)
            return language.name if len(language.name) <= _LONGEST_VALUE else language.code
        return value_name(name, chosen)

    def _row(self, name: str) -> Content:
        value = self._value(name)
        label = _(_LABELS[name]).ljust(_label_width())
        if name == self.current:
            return Content.assemble((label, "bold"), (f"‹ {value} ›", "bold reverse $accent"))
        return Content.assemble((label, "$quiet"), f"  {value}")


def _label_width() -> int:
    return max(len(_(label)) for label in _LABELS.values()) + 1
