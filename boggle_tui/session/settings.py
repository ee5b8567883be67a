"""Everything that decides what the next round is like."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random

from boggle_tui.boards.deal import deal
from boggle_tui.engine import Lexicon, Step, Tray
from boggle_tui.engine.dice import Dice
from boggle_tui.engine.tray import with_lone_q
from boggle_tui.language import catalogue
from boggle_tui.language.model import Language
from boggle_tui.play.match import Goal
from boggle_tui.play.modes import MODES, Rules, standard_rules
from boggle_tui.play.players import SOLO_NAME, Skill, free_name
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import CLASSIC, SCORINGS, Scoring
from boggle_tui.play.vocabulary import Vocabulary
from boggle_tui.session.choices import Choices
from boggle_tui.session.request import DRILL, Request


@dataclass(frozen=True)
class Settings:
    """The player's choices, and the files and flags of this run. Only a `Session` replaces it."""

    choices: Choices = field(default_factory=Choices)
    own_words: Lexicon | None = None
    own_dice: Dice | None = None
    min_length: int | None = None
    seed: int | None = None
    own_faces: tuple[str, ...] = ()
    """The faces of the player's own dice and board. Their letters count in any language."""
    lone_q: bool = False
    """Whether a Q die stands for Q alone, and not for Qu."""
    players: tuple[str, ...] = ()
    """The names of the friends who share the keyboard, or none for one person."""
    name: str = ""
    """The player's name, for rooms and for the challenges that they send."""
    goal: Goal = field(default_factory=Goal)
    skills: Mapping[str, Skill] = field(default_factory=dict)
    """The levels that were chosen for friendly scoring, by name in `casefold`."""
    hosting: bool = False
    refereed: bool = False
    """Whether the dice are real, so that the game only judges a typed board and lists."""

    @property
    def language(self) -> Language:
        return self.language_of(self.choices.language)

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_for(self.language, self.own_words)

    @property
    def dice(self) -> Dice:
        dice = self.own_dice or self.language.dice(self.choices.dice_set)
        return [with_lone_q(die) for die in dice] if self.lone_q else dice

    @property
    def rivals(self) -> list[str]:
        """The levels of the computer players, such as "keen". A refereed game has none."""
        return [] if self.refereed else self.choices.rivals

    @property
    def scoring(self) -> Scoring:
        """The chosen rule of scoring.

        Team scoring needs a room, so outside one it is replaced by `CLASSIC`.
        """
        chosen = SCORINGS[self.choices.scoring]
        return chosen if chosen.ranks or self.hosting else CLASSIC

    @property
    def contestants(self) -> list[str]:
        """The names of the people at this keyboard and of the rivals."""
        names = list(self.players or [SOLO_NAME])
        for level in () if self.is_for_hunts else self.rivals:
            names.append(free_name(level.title(), names))
        return names

    def skill_of(self, name: str) -> Skill:
        """The level at which the named player plays, such as "beginner".

        It is "regular" unless the scoring is friendly and there are several players.
        """
        matters = self.scoring.has_levels and len(self.contestants) > 1
        return self.skills.get(name.casefold(), "regular") if matters else "regular"

    @property
    def is_for_hunts(self) -> bool:
        return MODES[self.rules.mode].to_the_last_word

    @property
    def rules(self) -> Rules:
        """The rules for a tray of the chosen dice."""
        return self.rules_for(len(self.dice))

    def rules_for(self, cells: int) -> Rules:
        """The rules for a tray of that many dice."""
        rules = standard_rules("relaxed" if self.refereed else self.choices.mode, cells)
        if rules.seconds and self.choices.timer != "standard":
            rules = rules._replace(seconds=int(self.choices.timer))
        return rules._replace(min_length=self.min_length or rules.min_length)

    def language_of(self, code: str) -> Language:
        """That language, with any letters that the player's own dice or board add to it."""
        return catalogue.language(code).with_faces(self.own_faces)

    def as_played(self, tray: Tray) -> Tray:
        """A typed board as this run plays it: with Q in place of Qu, if `lone_q` is set."""
        return tray._replace(faces=with_lone_q(tray.faces)) if self.lone_q else tray

    def shake(self, rng: Random) -> list[Step]:
        """Every step of a shake of the chosen dice that ends on a tray worth playing."""
        common, min_length = self.vocabulary.common, self.rules.min_length
        return deal(self.dice, common, min_length, self.choices.density, rng)

    def with_choices(self, **changes: str) -> "Settings":
        return replace(self, choices=self.choices.changed(changes))

    def for_request(self, request: Request) -> "Settings":
        """These settings, with the mode in which the request is to be played.

        That is the request's own mode if it has one. A drill is relaxed if the chosen mode is hunt.
        """
        if request == DRILL and self.is_for_hunts:
            return self.with_choices(mode="relaxed")
        return self.with_choices(mode=request.mode) if request.mode else self

    def without_rivals(self) -> "Settings":
        return replace(self, choices=self.choices.with_rivals([]))

    def for_a_room(self) -> "Settings":
        """A copy for hosting a room: in classic mode, with no friends, goal or refereeing."""
        alone = replace(self, players=(), goal=Goal(), refereed=False, hosting=True)
        is_classic = self.choices.mode == "classic"
        return alone if is_classic else alone.with_choices(mode="classic", timer="standard")

    def like(self, round: Round) -> "Settings":
        """A copy that deals rounds like that one: its language, players, scoring, size and rules.

        The size and rules of a daily board or a code are not taken over.
        """
        levels = [player.level for player in round.players if player.level]
        settings = replace(
            self,
            choices=self.choices.with_rivals(levels).changed(
                {"language": round.language.code, "scoring": round.scoring.name}
            ),
            players=round.friends,
            goal=round.goal,
            skills={player.name.casefold(): player.skill for player in round.players},
            refereed=round.refereed,
        )
        # The daily and a code bring their own board and rules, for one round.
        if round.day or round.origin == "code":
            return settings
        return settings._with_rules(round.rules, round.tray)

    def _with_rules(self, rules: Rules, tray: Tray) -> "Settings":
        standard, size = standard_rules(rules.mode, len(tray.faces)), f"{tray.rows}x{tray.columns}"
        timer = "standard" if rules.seconds == standard.seconds else str(rules.seconds)
        changes = {"mode": rules.mode, "timer": timer}
        if len(self.dice) != len(tray.faces) and size in self.choices.options("dice_set"):
            changes["dice_set"] = size
        min_length = None if rules.min_length == standard.min_length else rules.min_length
        return replace(self.with_choices(**changes), min_length=min_length)


def vocabulary_for(language: Language, own_words: Lexicon | None) -> Vocabulary:
    """The language's word lists, or the player's own if `own_words` is given.

    The latest three results are cached, so that their lists are not read again.
    """
    return _vocabulary(own_words, language.code, language.alphabet.own_letters)


# A language's lists take up to 100 MB, so only the latest stay.
@lru_cache(maxsize=3)
def _vocabulary(own_words: Lexicon | None, code: str, letters: str) -> Vocabulary:
    return Vocabulary(own_words, catalogue.language(code).with_faces(letters))
