"""What a run is played with: the player's choices, and their own files and flags."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random

from boggle_tui.boards.deal import DENSITIES, deal
from boggle_tui.engine import Lexicon, Step, Tray
from boggle_tui.engine.dice import Dice
from boggle_tui.engine.tray import with_lone_q
from boggle_tui.language import catalogue
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.model import Language
from boggle_tui.play.match import Goal
from boggle_tui.play.modes import MODES, Rules, standard_rules
from boggle_tui.play.rivals import LEVELS
from boggle_tui.play.round import Round
from boggle_tui.play.vocabulary import Vocabulary

RIVAL_SEATS = ("rival_1", "rival_2", "rival_3")

# Settings are stored under these names and values: add to them, and rename none.
OPTIONS: dict[str, tuple[str, ...]] = {
    "language": catalogue.codes(),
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
    language: str = "en"

    @classmethod
    def from_saved(cls, saved: Mapping[str, str]) -> "Choices":
        known = {key: value for key, value in saved.items() if value in OPTIONS.get(key, ())}
        return cls().changed(known)

    def changed(self, changes: Mapping[str, str]) -> "Choices":
        """Only English has the older dice."""
        choices = replace(self, **changes)
        has_the_dice = choices.dice_set in choices.options("dice_set")
        return choices if has_the_dice else replace(choices, dice_set="4x4")

    def options(self, name: str) -> tuple[str, ...]:
        dice_sets = catalogue.language(self.language).dice_files
        return tuple(dice_sets) if name == "dice_set" else OPTIONS[name]

    @property
    def rivals(self) -> list[str]:
        return [getattr(self, seat) for seat in RIVAL_SEATS if getattr(self, seat) != "none"]

    def stepped(self, name: str, by: int) -> dict[str, str]:
        """The changes that moving one choice along its options makes."""
        options, current = self.options(name), getattr(self, name)
        place = options.index(current) + by if current in options else 0
        changes = {name: options[place % len(options)]}
        # Ten minutes of classic are not meant for rush.
        return {**changes, "timer": "standard"} if name == "mode" else changes


@dataclass
class Settings:
    choices: Choices = field(default_factory=Choices)
    own_words: Lexicon | None = None
    own_dice: Dice | None = None
    min_length: int | None = None
    seed: int | None = None
    own_faces: tuple[str, ...] = ()
    """Those of the player's dice and board, whose letters are letters in any language."""
    lone_q: bool = False
    players: tuple[str, ...] = ()
    name: str = ""
    """What a challenge calls its sender."""
    goal: Goal = field(default_factory=Goal)
    at_a_table: bool = False
    """Whether the dice are real, and the game only judges the board and the lists."""

    @property
    def language(self) -> Language:
        return self.language_of(self.choices.language)

    @property
    def vocabulary(self) -> Vocabulary:
        return self.vocabulary_in(self.language)

    @property
    def dice(self) -> Dice:
        dice = self.own_dice or self.language.dice(self.choices.dice_set)
        return [with_lone_q(die) for die in dice] if self.lone_q else dice

    def language_of(self, code: str) -> Language:
        return catalogue.language(code).with_faces(self.own_faces)

    def vocabulary_in(self, language: Language) -> Vocabulary:
        return _vocabulary(self.own_words, language.code, language.alphabet.own_letters)

    def as_played(self, tray: Tray) -> Tray:
        """A board that was written down, where Q always stands for Qu."""
        return tray._replace(faces=with_lone_q(tray.faces)) if self.lone_q else tray

    @property
    def rules(self) -> Rules:
        return self.rules_for(len(self.dice))

    def dismiss_rivals(self) -> None:
        """Friends play each other. It lasts for this run, like a flag."""
        self.choices = replace(self.choices, **dict.fromkeys(RIVAL_SEATS, "none"))

    def go_live(self) -> None:
        """Everybody has one deadline and their own keyboard, and the room keeps the score."""
        if self.choices.mode != "classic":
            self.choices = replace(self.choices, mode="classic", timer="standard")
        self.players, self.goal, self.at_a_table = (), Goal(), False

    def play_on_from(self, round: Round) -> None:
        """Make this run's later rounds like that one. Nothing is saved as a choice."""
        names = (player.name.lower() for player in round.players if player.kind == "rival")
        levels = [level for name in names for level in LEVELS if name.startswith(level)]
        self.dismiss_rivals()
        seats = dict(zip(RIVAL_SEATS, levels, strict=False))
        self.choices = self.choices.changed({"language": round.language.code, **seats})
        self.players = round.friends
        self.goal = round.goal
        self.at_a_table = round.at_a_table
        # The daily and a code bring their own board and rules, for one round.
        if not round.day and round.origin != "code":
            self._take_rules(round.rules, round.tray)

    def _take_rules(self, rules: Rules, tray: Tray) -> None:
        standard, size = standard_rules(rules.mode, len(tray.faces)), f"{tray.rows}x{tray.columns}"
        timer = "standard" if rules.seconds == standard.seconds else str(rules.seconds)
        changes = {"mode": rules.mode, "timer": timer}
        if len(self.dice) != len(tray.faces) and size in self.choices.options("dice_set"):
            changes["dice_set"] = size
        self.choices = self.choices.changed(changes)
        self.min_length = None if rules.min_length == standard.min_length else rules.min_length

    def shake(self, rng: Random) -> list[Step]:
        common, min_length = self.vocabulary.common, self.rules.min_length
        return deal(self.dice, common, min_length, self.choices.density, rng)

    def rules_for(self, cells: int) -> Rules:
        rules = standard_rules("relaxed" if self.at_a_table else self.choices.mode, cells)
        if rules.seconds and self.choices.timer != "standard":
            rules = rules._replace(seconds=int(self.choices.timer))
        return rules._replace(min_length=self.min_length or rules.min_length)


# A language's lists take up to 100 MB, so only the latest stay.
@lru_cache(maxsize=3)
def _vocabulary(own_words: Lexicon | None, code: str, letters: str) -> Vocabulary:
    return Vocabulary(own_words, catalogue.language(code).with_faces(letters))
