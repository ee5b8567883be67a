"""One person's turn: when its clock runs, when it is saved, and what a front end may show."""

import time
from collections.abc import Callable, Iterable, Set
from itertools import islice
from typing import NamedTuple, Protocol

from boggle_tui.engine import Tray
from boggle_tui.engine.scoring import score
from boggle_tui.language.model import Language
from boggle_tui.play.hints import Hint, current_hint, take_hint
from boggle_tui.play.hunt import HuntView, hunt_view
from boggle_tui.play.marks import Mark
from boggle_tui.play.modes import Rules
from boggle_tui.play.players import Skill
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Reply, Verdict
from boggle_tui.play.vocabulary import Vocabulary
from boggle_tui.store.store import Store
from boggle_tui.text.words import praise

_SAVE_EVERY_SECONDS = 1.0
# A save writes the whole round. Past this many guesses, a wrong one waits for the next tick.
_GUESSES_SAVED_AT_ONCE = 100
# Ticks this far apart mean that the computer has slept, or that the process was stopped.
_LONGEST_GAP_SECONDS = 5.0
_INCORRECT_IN_VIEW = 3

LONG_WORD = 6
"""The length from which a word is worth a remark."""


class TurnView(NamedTuple):
    """How a turn is going. It holds no word that the player has yet to find."""

    found: dict[str, list[Mark]]
    """Each word found, with its marks, in the order entered."""
    bonus_words: set[str]
    """The found words that are not common ones."""
    new_words: set[str]
    """The found words that the player never found in an earlier round."""
    planted_left: int | None
    """How many planted words are still to be found, or None outside the drill."""
    incorrect: list[str]
    """The last few wrong guesses."""
    last_guess: str
    points: int
    """The points from common words."""
    bonus: int
    total: int
    """The points of all the board's common words."""
    common_words: int
    left_by_length: dict[int, int]
    has_rare_words: bool
    hunt: HuntView | None = None
    """What the tray gives away, if the turn is a hunt or a team's."""
    finders: dict[str, str] | None = None
    """In a team, each word that anybody has found, in order, with its finder's name."""
    skill: Skill = "regular"

    @property
    def words_left(self) -> int:
        """How many common words are still to be found."""
        return sum(self.left_by_length.values())

    @property
    def is_hunt(self) -> bool:
        """Whether the turn is one player's hunt for every word."""
        return self.hunt is not None and self.finders is None

    def praise(self, word: str) -> list[str]:
        """The remarks that a found word has earned, such as `new word`."""
        return praise(
            planted=Mark.PLANTED in self.found[word],
            bonus=word in self.bonus_words,
            new=word in self.new_words and (word in self.bonus_words or len(word) >= LONG_WORD),
        )


def last_incorrect(guesses: dict[str, Verdict]) -> list[str]:
    """The last three wrong guesses, or fewer if there are fewer, in the order entered."""
    wrong = (word for word in reversed(guesses) if guesses[word] is not Verdict.FOUND)
    return list(islice(wrong, _INCORRECT_IN_VIEW))[::-1]


class AnyTurn(Protocol):
    """What a front end needs to play a turn, whether it is judged here or by a room's host."""

    tray: Tray
    rules: Rules
    language: Language
    name: str
    """Whose turn it is, where friends share the keyboard. Otherwise it is empty."""
    paused: bool
    has_aids: bool
    """Whether the player may take hints and pause."""
    has_goals: bool
    """Whether the player is looking for words, and not copying a paper list for the referee."""
    can_be_left: bool
    """Whether the turn is a hunt that is kept when the player goes off to do something else."""
    spelled: Callable[[str], str]

    @property
    def hint(self) -> Hint | None: ...

    @property
    def elapsed(self) -> float: ...

    @property
    def time_left(self) -> float | None: ...

    @property
    def is_over(self) -> bool:
        """Whether the turn has ended by itself, as when its time runs out."""

    def view(self) -> TurnView: ...

    def others_counts(self) -> dict[str, int]:
        """How many words each other player has so far, as far as this player may know."""

    def set_in_view(self, in_view: bool) -> None:
        """Tell the turn whether the player can see the tray.

        The clock of a turn that is judged here runs only while they can.
        """

    def tick(self) -> None:
        """Let the turn do its periodic work, such as saving. Call it several times a second."""

    def submit(self, words: Iterable[str]) -> None:
        """Have the words judged. Their verdicts come from `take_replies`, at once or later."""

    def submit_at_time_up(self, text: str) -> None:
        """Count what was typed but not yet submitted when time ran out, if it is a valid word."""

    def take_replies(self) -> list[Reply]:
        """The verdicts that have arrived since this was last called."""

    def take_hint(self) -> None: ...

    def toggle_pause(self) -> None: ...


class Turn:
    """One person's turn, judged on this computer and saved as it goes.

    Its clock runs only while the player can see the tray and has not paused.
    """

    def __init__(
        self, round: Round, store: Store | None, vocabulary: Vocabulary, known_words: Set[str]
    ) -> None:
        """Make the turn of the round's current player. With no `store`, it is never saved.

        `known_words` are those that the player found in earlier rounds.
        """
        self.tray = round.tray
        self.rules = round.rules._replace(min_length=round.min_length_for(round.player))
        self.language = round.language
        self.spelled: Callable[[str], str] = round.spelled
        self.name = round.player.name if round.among_friends else ""
        self.hint = current_hint(round)
        self.paused = False
        self.has_aids = self.has_goals = not round.refereed
        self.can_be_left = round.is_hunt and store is not None
        self._round = round
        self._player = round.player
        self._store = store
        self._vocabulary = vocabulary
        self._known_words = known_words
        self._replies: list[Reply] = []
        self._in_view = False
        self._saved_at = round.clock.elapsed
        self._has_unsaved_guesses = False
        self._last_tick = time.time(), round.clock.elapsed
        self._view_of_finds = self._look_at_finds()

    @property
    def elapsed(self) -> float:
        return self._round.clock.elapsed

    @property
    def time_left(self) -> float | None:
        return self._round.time_left

    @property
    def is_over(self) -> bool:
        return self._round.turn_is_over

    def view(self) -> TurnView:
        guesses = self._player.guesses
        return self._view_of_finds._replace(
            incorrect=last_incorrect(guesses), last_guess=next(reversed(guesses), "")
        )

    def _look_at_finds(self) -> TurnView:
        """A fresh `TurnView` of the words and points so far, with the wrong guesses left empty."""
        round, player = self._round, self._player
        common = round.common_for(player)
        found = set(player.found)
        return TurnView(
            found={word: round.marks(word, player) for word in player.found},
            bonus_words=found - common,
            new_words=set() if round.among_friends else found.difference(self._known_words),
            planted_left=len(set(round.planted) - found) if round.planted else None,
            incorrect=[],
            last_guess="",
            points=score(found & common),
            bonus=score(found - common),
            total=score(common),
            common_words=len(common),
            left_by_length=round.left_by_length(),
            has_rare_words=bool(round.answers.rare),
            hunt=hunt_view(round) if round.is_hunt else None,
            skill=round.skill_of(player),
        )

    def others_counts(self) -> dict[str, int]:
        # A friend's count would tell the next one what to beat, so friends are left out.
        others = (other for other in self._round.players if other.kind != "person")
        return {other.name: other.words_by(self.elapsed) for other in others}

    def set_in_view(self, in_view: bool) -> None:
        self._in_view = in_view
        self._start_or_stop_clock()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self._start_or_stop_clock()

    def tick(self) -> None:
        clock, (ticked_at, elapsed_then) = self._round.clock, self._last_tick
        if clock.running and time.time() - ticked_at > _LONGEST_GAP_SECONDS:
            clock.reset(elapsed_then)
            self.paused = True
        self._last_tick = time.time(), clock.elapsed
        if self._has_unsaved_guesses:
            self._save()
        # So that a crash gives back a second at most.
        if self._round.is_timed and self.elapsed - self._saved_at >= _SAVE_EVERY_SECONDS:
            self._save_clock()

    def submit(self, words: Iterable[str]) -> None:
        replies = [self._round.submit(word) for word in words]
        self._replies += replies
        self._last_tick = time.time(), self.elapsed
        self._has_unsaved_guesses = True
        if scored := any(reply.points for reply in replies):
            self._view_of_finds = self._look_at_finds()
        if scored or len(self._player.guesses) <= _GUESSES_SAVED_AT_ONCE:
            self._save()

    def submit_at_time_up(self, text: str) -> None:
        self._round.submit_at_time_up(text)

    def take_replies(self) -> list[Reply]:
        replies, self._replies = self._replies, []
        return replies

    def take_hint(self) -> None:
        take_hint(self._round, self._vocabulary.everyday)
        self._save()

    def _save(self) -> None:
        self.hint = current_hint(self._round)
        self._has_unsaved_guesses = False
        if self._store:
            self._store.save(self._round)

    def _start_or_stop_clock(self) -> None:
        round, playing = self._round, self._in_view and not self.paused
        if round.finished or round.player is not self._player or playing == round.clock.running:
            return
        if playing:
            self._save()
            round.clock.start()
            self._last_tick = time.time(), round.clock.elapsed
        else:
            round.clock.pause()
            (self._save if self._has_unsaved_guesses else self._save_clock)()

    def _save_clock(self) -> None:
        self._saved_at = self.elapsed
        if self._store:
            self._store.save_clock(self._round)
