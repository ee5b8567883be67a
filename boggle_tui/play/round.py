"""One round: the board, its players, their guesses and the clock."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from boggle_tui.engine import Tray
from boggle_tui.engine.spelling import composed
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.model import Language
from boggle_tui.play.clock import Clock
from boggle_tui.play.match import Goal, Match
from boggle_tui.play.modes import Rules, standard_rules
from boggle_tui.play.players import Player
from boggle_tui.play.verdicts import Reply, Verdict, judge, tidy
from boggle_tui.play.vocabulary import Answers

Origin = Literal["shaken", "chosen", "replay", "daily", "drill", "code", "live", "table"]
"""Where a board came from. `chosen` is by `--board` or `--seed`, and `table` is of real dice."""


@dataclass
class Round:
    tray: Tray
    rules: Rules
    answers: Answers
    clock: Clock
    players: list[Player] = field(default_factory=lambda: [Player()])
    """The people first, in the order of their turns."""
    id: str = ""
    started: datetime = field(default_factory=lambda: datetime.now().astimezone())
    origin: Origin = "shaken"
    day: date | None = None
    """The date whose daily board this is."""
    planted: tuple[str, ...] = ()
    language: Language = ENGLISH
    own_files: bool = False
    """Whether the player brought the dice or the word list."""
    match: Match | None = None
    """As it stood before this round."""
    typed: dict[str, str] = field(default_factory=dict)
    """Found words as they were typed, where that was with accents: élève is not élevé."""
    turn: int = 0
    finished: bool = False

    @property
    def me(self) -> Player:
        """Whose history this round is in: the first at the keyboard."""
        return self.players[0]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.kind == "person"]

    @property
    def goal(self) -> Goal:
        return self.match.goal if self.match else Goal()

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def among_friends(self) -> bool:
        """Whether several people take turns at the keyboard."""
        return len(self.people) > 1

    @property
    def friends(self) -> tuple[str, ...]:
        """Their names, where several do."""
        return tuple(person.name for person in self.people) if self.among_friends else ()

    @property
    def contested(self) -> bool:
        """Whether there is anybody to beat: a friend, a rival or a challenger."""
        return len(self.players) > 1

    @property
    def challenged(self) -> bool:
        return any(player.kind == "challenger" for player in self.players)

    @property
    def player(self) -> Player:
        """Whose turn it is."""
        return self.players[self.turn]

    @property
    def replayed(self) -> bool:
        return self.origin == "replay"

    @property
    def at_a_table(self) -> bool:
        return self.origin == "table"

    @property
    def daily_try(self) -> bool:
        """Whether it is the one try at a daily board that counts."""
        return self.origin == "daily"

    @property
    def daily_on_its_day(self) -> bool:
        return self.daily_try and self.day == self.started.date()

    @property
    def ranked(self) -> bool:
        """A record needs an unseen board, no help, and the rules in the box."""
        unseen = self.origin == "shaken" or self.daily_on_its_day
        standard = self.rules == standard_rules(self.rules.mode, len(self.tray.faces))
        alone = not self.among_friends and not self.me.hints
        return unseen and standard and alone and not (self.own_files or self.prolonged)

    @property
    def prolonged(self) -> bool:
        """Whether words that the player accepted may have earned time."""
        return bool(self.rules.seconds_per_point and self.answers.accepted & set(self.me.found))

    @property
    def language_note(self) -> str:
        return "" if self.language.code == ENGLISH.code else f" · {self.language.name}"

    @property
    def title(self) -> str:
        kind = {"table": "Referee", "live": "Game night"}.get(self.origin, self.rules.mode.title())
        shape = f"{kind} {self.tray.rows}x{self.tray.columns}"
        name = f"Daily {self.day}" if self.day else shape
        return name + self.language_note + (f" · {self._remark}" if self._remark else "")

    @property
    def _remark(self) -> str:
        if self.match and self.match.next_round:
            return self.match.next_round
        if self.origin in ("drill", "replay"):
            return self.origin
        return "challenge" if self.challenged else ""

    @property
    def time_left(self) -> float | None:
        if self.rules.seconds is None:
            return None
        earned = self.player.score * self.rules.seconds_per_point
        return max(self.rules.seconds + earned - self.clock.elapsed, 0.0)

    @property
    def out_of_time(self) -> bool:
        return self.time_left == 0

    @property
    def secret(self) -> bool:
        """Whether a look at the tray outside one's turn would be a head start."""
        return self.rules.seconds is not None or (self.among_friends and not self.at_a_table)

    @property
    def unfound(self) -> frozenset[str]:
        """The common words that the player has yet to find."""
        return self.answers.common.difference(self.player.guesses)

    @property
    def no_words_note(self) -> str:
        return f"This board has no {'common ' if self.answers.rare else ''}words."

    def left_by_length(self) -> dict[int, int]:
        """Every length that the board has, so that one found out shows as 0."""
        left = Counter(map(length_group, self.unfound))
        return {group: left[group] for group in sorted(set(map(length_group, self.answers.common)))}

    def spelled(self, word: str) -> str:
        """With its accents and capitals, if it counts. Anything else stays as it was typed."""
        return (
            self.language.spelled(word, self.typed.get(word, "")) if word in self.answers else word
        )

    def marks(self, word: str, player: Player) -> list[str]:
        having: dict[str, Collection[str]] = {
            "rare": self.answers.rare,
            "accepted": self.answers.accepted,
            "hinted": player.hints,
            "planted": self.planted,
        }
        return [mark for mark, words in having.items() if word in words]

    def submit(self, text: str) -> Reply:
        word = tidy(text, self.language.alphabet)
        if self.finished or self.out_of_time:
            return Reply(word, Verdict.TOO_LATE)
        if self.player.guesses.get(word) is Verdict.FOUND:
            return Reply(word, Verdict.REPEATED)
        verdict = judge(word, self.tray, self.answers, self.rules.min_length)
        self.player.guesses[word] = verdict
        if verdict is Verdict.FOUND and not text.isascii():
            self.typed.setdefault(word, composed(text))
        return Reply(word, verdict)

    def may_rule_on(self, word: str) -> bool:
        """Whether the word is on the board, and the player decides if it counts."""
        unknown = any(one.guesses.get(word) is Verdict.NOT_IN_LIST for one in self.people)
        return unknown or word in self.answers.accepted

    def rule_on(self, word: str, *, accepted: bool) -> None:
        others = self.answers.accepted - {word}
        self.answers = self.answers.accepting(others | {word} if accepted else others)
        for player in self.players:
            if word in player.guesses:
                player.guesses[word] = Verdict.FOUND if accepted else Verdict.NOT_IN_LIST

    def may_dispute(self, word: str) -> bool:
        """Whether somebody wrote it and it is on the board, so that a referee may overrule."""
        verdicts = {player.guesses.get(word) for player in self.players}
        return bool(verdicts & {Verdict.FOUND, Verdict.STRUCK, Verdict.NOT_IN_LIST})

    def dispute(self, word: str) -> None:
        """Strike a word that counts or allow one that doesn't, for all who wrote it."""
        if word not in self.answers or word in self.answers.accepted:
            self.rule_on(word, accepted=word not in self.answers)
            return
        for player in self.players:
            if word in player.guesses:
                struck = player.guesses[word] is Verdict.STRUCK
                player.guesses[word] = Verdict.FOUND if struck else Verdict.STRUCK

    def end_turn(self) -> None:
        """Hand over to the next person, whose clock waits to be started, or finish."""
        if self.turn + 1 < len(self.people):
            self.turn += 1
            self.clock.reset()
        else:
            self.finish()

    def finish(self) -> None:
        self.finished = True
        self.clock.pause()


LONGEST_GROUP = 8


def length_group(word: str) -> int:
    """Words of eight letters and more score alike, and are counted together."""
    return min(len(word), LONGEST_GROUP)


def group_name(group: int) -> str:
    return f"{group}+" if group == LONGEST_GROUP else str(group)
