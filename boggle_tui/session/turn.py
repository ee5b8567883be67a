"""One person's turn: when its clock runs, when it is saved, and what a front end may show."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from boggle_tui.engine import Tray
from boggle_tui.engine.scoring import score
from boggle_tui.language.model import Language
from boggle_tui.play.hints import Hint, current_hint, take_hint
from boggle_tui.play.modes import Rules
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Reply
from boggle_tui.play.vocabulary import Vocabulary
from boggle_tui.store.store import Store

_SAVE_EVERY_SECONDS = 1.0


class TurnView(NamedTuple):
    """How the turn is going. It holds no word that the player has yet to find."""

    found: dict[str, list[str]]
    """Each word with its marks, in the order entered."""
    bonus_words: set[str]
    new_words: set[str]
    """Those that the player has never found before."""
    planted_left: int | None
    """None outside the drill."""
    incorrect: list[str]
    last_guess: str
    points: int
    """From common words."""
    bonus: int
    total: int
    common_words: int
    left_by_length: dict[int, int]
    no_words_note: str
    """Empty unless the board has no common word."""

    @property
    def words_left(self) -> int:
        return sum(self.left_by_length.values())

    def remarks(self, word: str) -> list[str]:
        """What there is to say of a word that was found."""
        remarks = {
            "planted": "planted" in self.found[word],
            "rare bonus": word in self.bonus_words,
            "new word": word in self.new_words,
        }
        return [remark for remark, holds in remarks.items() if holds]


class AnyTurn(Protocol):
    """What the screen of a turn needs. A guest in a live room has it too."""

    tray: Tray
    rules: Rules
    language: Language
    title: str
    name: str
    paused: bool
    spelled: Callable[[str], str]

    @property
    def hint(self) -> Hint | None: ...
    @property
    def elapsed(self) -> float: ...
    @property
    def time_left(self) -> float | None: ...
    @property
    def out_of_time(self) -> bool: ...
    def standing(self) -> TurnView: ...
    def others_counts(self) -> dict[str, int]: ...
    def set_in_view(self, in_view: bool) -> None: ...
    def tick(self) -> None: ...
    def submit(self, words: Iterable[str]) -> list[Reply]: ...


class Turn:
    """The clock runs only while the player can see the tray, and every change is saved."""

    def __init__(
        self, round: Round, store: Store, vocabulary: Vocabulary, collection: set[str]
    ) -> None:
        """`collection` has the words of earlier rounds, and gets this one's when it ends."""
        self.tray = round.tray
        self.rules = round.rules
        self.language = round.language
        self.spelled: Callable[[str], str] = round.spelled
        self.title = round.title
        self.name = round.player.name if round.among_friends else ""
        self.hint = current_hint(round)
        self.paused = False
        self.has_aids = not round.at_a_table
        """Whether there are hints, and a pause."""
        self._round = round
        self._player = round.player
        self._store = store
        self._vocabulary = vocabulary
        self._collection = collection
        self._in_view = False
        self._saved_at = round.clock.elapsed

    @property
    def elapsed(self) -> float:
        return self._round.clock.elapsed

    @property
    def time_left(self) -> float | None:
        return self._round.time_left

    @property
    def out_of_time(self) -> bool:
        return self._round.out_of_time

    def standing(self) -> TurnView:
        round, player, common = self._round, self._player, self._round.answers.common
        return TurnView(
            found={word: round.marks(word, player) for word in player.found},
            bonus_words=set(player.found) - common,
            new_words=set() if round.among_friends else set(player.found) - self._collection,
            planted_left=len(set(round.planted) - set(player.found)) if round.planted else None,
            incorrect=player.incorrect,
            last_guess=next(reversed(player.guesses), ""),
            points=score(common.intersection(player.found)),
            bonus=score(set(player.found) - common),
            total=score(common),
            common_words=len(common),
            left_by_length=round.left_by_length(),
            no_words_note="" if common else round.no_words_note,
        )

    def others_counts(self) -> dict[str, int]:
        """A friend's count would tell the next one what to beat, so friends are left out."""
        others = (other for other in self._round.players if other.kind != "person")
        return {other.name: other.words_by(self.elapsed) for other in others}

    def set_in_view(self, in_view: bool) -> None:
        self._in_view = in_view
        self._mind_the_clock()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self._mind_the_clock()

    def tick(self) -> None:
        """Called now and then, so that a crash gives back a second at most."""
        if self.rules.seconds and self.elapsed - self._saved_at >= _SAVE_EVERY_SECONDS:
            self._save_clock()

    def submit(self, words: Iterable[str]) -> list[Reply]:
        replies = [self._round.submit(word) for word in words]
        self._changed()
        return replies

    def take_hint(self) -> None:
        take_hint(self._round, self._vocabulary.everyday)
        self._changed()

    def end(self) -> Round:
        """The round, which is finished unless a friend has yet to play."""
        self._round.end_turn()
        self._collection.update(() if self._round.among_friends else self._player.found)
        self._store.save(self._round)
        return self._round

    def _changed(self) -> None:
        self.hint = current_hint(self._round)
        self._store.save(self._round)

    def _mind_the_clock(self) -> None:
        round, playing = self._round, self._in_view and not self.paused
        if round.finished or round.player is not self._player or playing == round.clock.running:
            return
        if playing:
            self._store.save(round)
            round.clock.start()
        else:
            round.clock.pause()
            self._save_clock()

    def _save_clock(self) -> None:
        self._saved_at = self.elapsed
        self._store.save_clock(self._round)
