"""The choices on the opening screen."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.modes import MODES
from boggle_tui.play.rivals import LEVELS
from boggle_tui.play.setup import RIVAL_SEATS, Setup

_LABELS = {
    "dice_set": "Tray",
    "mode": "Mode",
    "timer": "Time",
    "density": "Deal",
    **dict(zip(RIVAL_SEATS, ("Rival", "Rival 2", "Rival 3"), strict=True)),
    "letters": "Letters",
    "theme": "Theme",
}
_LABEL_WIDTH = 8

_EXPLANATIONS = {
    "4x4": "The usual Boggle.",
    "4x4 older": "The older edition's dice.",
    "5x5": "Big Boggle.",
    "6x6": "Super Big Boggle.",
    **{name: mode.summary for name, mode in MODES.items()},
    "any": "Boards as they fall.",
    "sparse": "Boards with few words.",
    "rich": "Boards with many words.",
    "none": "Add a computer player.",
    **{name: level.summary for name, level in LEVELS.items()},
}


class ChoiceList(Widget):
    ALLOW_SELECT = False
    DEFAULT_CLASSES = "panel"

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup = setup
        self._names: Sequence[str] = ()
        self.current = ""

    @property
    def explanation(self) -> str:
        return _EXPLANATIONS.get(getattr(self._setup.choices, self.current), "")

    def show(self, *, fixed_rules: bool) -> None:
        """Only the choices that have a bearing on the next round."""
        choices = self._setup.choices
        seats_in_use = [seat for seat in RIVAL_SEATS if getattr(choices, seat) != "none"]
        free_seat = next((seat for seat in RIVAL_SEATS if seat not in seats_in_use), None)
        applies = {
            "dice_set": not fixed_rules and self._setup.own_dice is None,
            "mode": not fixed_rules,
            "timer": not fixed_rules and MODES[choices.mode].timed,
            "density": not fixed_rules,
            **{seat: seat in seats_in_use or seat == free_seat for seat in RIVAL_SEATS},
        }
        self._names = [name for name in _LABELS if applies.get(name, True)]
        if self.current not in self._names:
            self.current = self._names[0]
        self.refresh(layout=True)

    def move(self, by: int) -> None:
        self.current = self._names[(self._names.index(self.current) + by) % len(self._names)]

    def render(self) -> Content:
        return Content("\n").join(map(self._row, self._names[self._top :]))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._names)

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot is not None and self._top + spot.y < len(self._names):
            self.current = self._names[self._top + spot.y]
            self.app.simulate_key("left" if spot.x in (_LABEL_WIDTH, _LABEL_WIDTH + 1) else "right")

    @property
    def _top(self) -> int:
        below = self._names.index(self.current) + 1 - self.size.height if self._names else 0
        return max(below, 0)

    def _row(self, name: str) -> Content:
        value = getattr(self._setup.choices, name)
        if name == "timer":
            value = minutes_and_seconds(self._setup.rules.seconds or 0)
        label = _LABELS[name].ljust(_LABEL_WIDTH)
        if name == self.current:
            return Content.assemble((label, "bold"), (f"‹ {value} ›", "bold reverse $accent"))
        return Content.assemble((label, "$quiet"), f"  {value}")
