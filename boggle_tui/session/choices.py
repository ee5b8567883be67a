"""The choices that a player makes on the screen, and that are remembered between runs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from boggle_tui.boards.deal import DENSITIES
from boggle_tui.language import catalogue
from boggle_tui.language.english import ENGLISH
from boggle_tui.play.modes import MODES
from boggle_tui.play.rivals import LEVELS
from boggle_tui.play.scoring import CLASSIC, FRIENDLY, TOGETHER
from boggle_tui.session.system_language import FOLLOW_THE_SYSTEM, screen_code

RIVAL_SEATS = ("rival_1", "rival_2", "rival_3")
THEMES = ("dark", "light")


def all_options() -> dict[str, tuple[str, ...]]:
    """The values that each choice can have, the default first."""
    # Choices are stored under these names and values: add to them, and rename none.
    return {
        "language": catalogue.codes(),
        "dice_set": tuple(ENGLISH.dice_files),
        "mode": tuple(MODES),
        "timer": ("standard", "60", "120", "300", "600"),
        "density": DENSITIES,
        **dict.fromkeys(RIVAL_SEATS, ("none", *LEVELS)),
        "scoring": (CLASSIC.name, FRIENDLY.name, TOGETHER.name),
        "letters": ("large", "text"),
        "theme": THEMES,
        "reader": ("off", "on"),
        "screens": (FOLLOW_THE_SYSTEM, *dict.fromkeys(map(screen_code, catalogue.codes()))),
    }


@dataclass(frozen=True)
class Choices:
    """The options that a player picks on screen, such as the mode and the theme, each as text."""

    dice_set: str = "4x4"
    mode: str = "relaxed"
    timer: str = "standard"
    density: str = "any"
    rival_1: str = "none"
    rival_2: str = "none"
    rival_3: str = "none"
    letters: str = "large"
    theme: str = "dark"
    reader: str = "off"
    language: str = "en"
    scoring: str = "classic"
    screens: str = FOLLOW_THE_SYSTEM
    """The language of the screens. `language` is that of the dice and the words."""

    @classmethod
    def from_saved(cls, saved: Mapping[str, str]) -> "Choices":
        """The choices among the stored settings. Unknown names and values are passed over."""
        options = all_options()
        known = {key: it for key, it in saved.items() if it in options.get(key, ())}
        # The dice sets depend on the language, so `changed` is left to check this one.
        return cls().changed(known | {"dice_set": saved.get("dice_set", cls.dice_set)})

    def changed(self, changes: Mapping[str, str]) -> "Choices":
        """A copy with new values for the named choices.

        A dice set that the language lacks becomes "4x4".
        """
        choices = replace(self, **changes)
        has_the_dice = choices.dice_set in choices.options("dice_set")
        return choices if has_the_dice else replace(choices, dice_set="4x4")

    def options(self, name: str) -> tuple[str, ...]:
        """The values that the named choice can have in the chosen language."""
        dice_sets = catalogue.language(self.language).dice_files
        return tuple(dice_sets) if name == "dice_set" else all_options()[name]

    @property
    def rivals(self) -> list[str]:
        """The levels of the computer players."""
        return [getattr(self, seat) for seat in RIVAL_SEATS if getattr(self, seat) != "none"]

    def with_rivals(self, levels: Sequence[str]) -> "Choices":
        """A copy with computer players of just those levels."""
        seats = zip_longest(RIVAL_SEATS, levels[: len(RIVAL_SEATS)], fillvalue="none")
        return self.changed(dict(seats))

    def stepped(self, name: str, by: int, *, hosting: bool = False) -> dict[str, str]:
        """The new values, by name, that move the named choice `by` places along its options.

        The options wrap round, and team scoring is among them only when `hosting`. A change of mode
        also resets the timer. Nothing is changed until the result is given to `changed`.
        """
        options = [it for it in self.options(name) if hosting or it != TOGETHER.name]
        current = getattr(self, name)
        place = options.index(current) + by if current in options else 0
        changes = {name: options[place % len(options)]}
        # Ten minutes of classic are not meant for rush.
        return {**changes, "timer": "standard"} if name == "mode" else changes
