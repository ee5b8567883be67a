"""What a run is played with: the player's choices, and their own files and flags."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from boggle_tui.dealing.deal import DENSITIES, deal
from boggle_tui.engine import Step
from boggle_tui.engine.dice import Dice
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.model import Language
from boggle_tui.play.modes import MODES, Rules, standard_rules
from boggle_tui.play.rivals import LEVELS
from boggle_tui.play.vocabulary import Vocabulary

RIVAL_SEATS = ("rival_1", "rival_2", "rival_3")

# Settings are stored under these names and values: add to them, and rename none.
OPTIONS: dict[str, tuple[str, ...]] = {
    "dice_set": tuple(ENGLISH.dice_files),
    "mode": tuple(MODES),
    "timer": ("standard", "60", "120", "300", "600"),
    "density": DENSITIES,
    **dict.fromkeys(RIVAL_SEATS, ("none", *LEVELS)),
    "letters": ("large", "text"),
    "theme": ("dark", "light"),
    "reader": ("off", "on"),
}


@dataclass(frozen=True)
class Choices:
    """What the opening screen shows and remembers."""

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

    @classmethod
    def from_saved(cls, saved: Mapping[str, str]) -> "Choices":
        return cls(**{key: value for key, value in saved.items() if value in OPTIONS.get(key, ())})

    @property
    def rivals(self) -> list[str]:
        return [getattr(self, seat) for seat in RIVAL_SEATS if getattr(self, seat) != "none"]

    def stepped(self, name: str, by: int) -> dict[str, str]:
        """The changes that moving one choice along its options makes."""
        options, current = OPTIONS[name], getattr(self, name)
        place = options.index(current) + by if current in options else 0
        changes = {name: options[place % len(options)]}
        # Ten minutes of classic are not meant for rush.
        return {**changes, "timer": "standard"} if name == "mode" else changes


@dataclass
class Setup:
    choices: Choices = field(default_factory=Choices)
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    own_dice: Dice | None = None
    min_length: int | None = None
    seed: int | None = None
    players: tuple[str, ...] = ()

    @property
    def language(self) -> Language:
        return self.vocabulary.language

    @property
    def dice(self) -> Dice:
        return self.own_dice or self.language.dice(self.choices.dice_set)

    @property
    def rules(self) -> Rules:
        return self.rules_for(len(self.dice))

    def dismiss_rivals(self) -> None:
        """Friends play each other. It lasts for this run, like a flag."""
        self.choices = replace(self.choices, **dict.fromkeys(RIVAL_SEATS, "none"))

    def shake(self, rng: Random) -> list[Step]:
        common, min_length = self.vocabulary.common, self.rules.min_length
        return deal(self.dice, common, min_length, self.choices.density, rng)

    def rules_for(self, cells: int) -> Rules:
        rules = standard_rules(self.choices.mode, cells)
        if rules.seconds and self.choices.timer != "standard":
            rules = rules._replace(seconds=int(self.choices.timer))
        return rules._replace(min_length=self.min_length or rules.min_length)
