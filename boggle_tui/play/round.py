"""One round: the board, its players, their guesses and the clock."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from boggle_tui.engine import Tray
from boggle_tui.engine.scoring import LONGEST_GROUP
from boggle_tui.engine.spelling import composed
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.model import Language
from boggle_tui.play.clock import Clock
from boggle_tui.play.marks import Mark
from boggle_tui.play.match import Goal, Match
from boggle_tui.play.modes import LONGEST_GUESS, MODES, Mode, Rules, standard_rules
from boggle_tui.play.players import Player, Skill
from boggle_tui.play.scoring import CLASSIC, LARGEST_SMALL_ROOM, Scoring, count_finders
from boggle_tui.play.verdicts import Reply, Verdict, judge, played, tidy
from boggle_tui.play.vocabulary import Answers

Origin = Literal["shaken", "chosen", "replay", "daily", "drill", "code", "live", "table"]
"""Where a board came from, as it is stored and exported.

`chosen` is by `--board` or `--seed`, `live` is from a room, and `table` is from the referee.
"""


@dataclass
class Round:
    """The whole state of one round, in play or finished."""

    tray: Tray
    rules: Rules
    answers: Answers
    clock: Clock
    players: list[Player] = field(default_factory=lambda: [Player()])
    """Everybody with a list of words. The people at this keyboard come first, in turn order."""
    id: str = ""
    started: datetime = field(default_factory=lambda: datetime.now().astimezone())
    origin: Origin = "shaken"
    day: date | None = None
    """The date whose daily board this is."""
    planted: tuple[str, ...] = ()
    """The words that a drill built the board to hold."""
    lesson_words: dict[str, str] = field(default_factory=dict)
    """The words of a teacher's list that lie on the board, each with the way it was written."""
    language: Language = ENGLISH
    own_files: bool = False
    """Whether the player brought the dice or the word list."""
    match: Match | None = None
    """The match as it stood before this round."""
    scoring: Scoring = CLASSIC
    typed: dict[str, str] = field(default_factory=dict)
    """Guesses as they were typed, where that was with accents: élève is not élevé."""
    late_words: tuple[str, ...] = ()
    """The words that were found in its overtime. They score nothing, and are not stored."""
    turn: int = 0
    """The index in `players` of the person whose turn it is."""
    finished: bool = False

    @property
    def me(self) -> Player:
        """The player whose history this round goes into, who is the first at the keyboard.

        If the round was only `watched`, it is merely the first of the other players.
        """
        return self.players[0]

    @property
    def people(self) -> list[Player]:
        """The players who type at this keyboard."""
        return [player for player in self.players if player.kind == "person"]

    @property
    def mode(self) -> Mode:
        return MODES[self.rules.mode]

    @property
    def is_hunt(self) -> bool:
        return self.mode.to_the_last_word

    @property
    def is_timed(self) -> bool:
        """Whether the time matters: it is limited, or it counts toward a hunt's record."""
        return self.rules.seconds is not None or self.is_hunt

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
        """The names of those who take turns at the keyboard, or none if one person plays alone."""
        return tuple(person.name for person in self.people) if self.among_friends else ()

    @property
    def contested(self) -> bool:
        """Whether there are several players, counting friends, guests, rivals and challengers."""
        return len(self.players) > 1

    @property
    def challenged(self) -> bool:
        return any(player.kind == "challenger" for player in self.players)

    @property
    def player(self) -> Player:
        """The person whose turn it is."""
        return self.players[self.turn]

    @property
    def replayed(self) -> bool:
        return self.origin == "replay"

    @property
    def refereed(self) -> bool:
        """Whether it was played with real dice, so that the game only judges the lists."""
        return self.origin == "table"

    @property
    def in_a_room(self) -> bool:
        return self.origin == "live"

    @property
    def watched(self) -> bool:
        """Whether it was played in a room by others alone, so that no list is this player's."""
        return self.in_a_room and not self.people

    @property
    def crowded(self) -> bool:
        """Whether it was played in a room too large to show everybody's words side by side."""
        return self.in_a_room and len(self.players) > LARGEST_SMALL_ROOM

    @property
    def daily_try(self) -> bool:
        """Whether it is the one try at a daily board that counts."""
        return self.origin == "daily"

    @property
    def daily_on_its_day(self) -> bool:
        """Whether it is the first try at a daily board, and was started on that board's date."""
        return self.daily_try and self.day == self.started.date()

    @property
    def has_overtime(self) -> bool:
        """Whether the player may go on looking for words, for no score, before the answers show.

        They may if they played a daily board without friends, and time ran out with common words
        left.
        """
        is_own_daily = self.day is not None and not self.among_friends
        return is_own_daily and self.out_of_time and bool(self.unfound)

    @property
    def ranked(self) -> bool:
        """Whether the round may set a record.

        It may if one person played a freshly shaken board, or a daily on its day, with no hints, by
        the standard rules, and with the shipped dice and words. A hunt may have had hints, as its
        record counts them. An Expert's round may not, nor one in which accepted words earned time.
        """
        return (
            (self.origin == "shaken" or self.daily_on_its_day)
            and not self.among_friends
            and (self.is_hunt or not self.me.hints)
            and self.rules == standard_rules(self.rules.mode, len(self.tray.faces))
            and not self.own_files
            and self.skill_of(self.me) != "expert"
            and not self.prolonged
        )

    @property
    def prolonged(self) -> bool:
        """Whether points earn time, as in rush, and the player scored a word that they accepted.

        An accepted word is one that no list has, and that the player has chosen to allow.
        """
        return bool(self.rules.seconds_per_point and self.answers.accepted & set(self.me.found))

    @property
    def time_left(self) -> float | None:
        """The seconds left of the present turn, or None if it has no limit."""
        if self.rules.seconds is None:
            return None
        per_point = self.rules.seconds_per_point
        earned = self.player.score * per_point if per_point else 0
        return max(self.rules.seconds + earned - self.clock.elapsed, 0.0)

    @property
    def out_of_time(self) -> bool:
        return self.time_left == 0

    @property
    def turn_is_over(self) -> bool:
        """Whether the present turn has ended by itself: by its clock, or by its mode's own rule."""
        return self.out_of_time or self.mode.ends_early(self)

    @property
    def secret(self) -> bool:
        """Whether the tray must stay hidden outside a turn, as a look would be a head start."""
        return self.is_timed or (self.among_friends and not self.refereed)

    @property
    def needs_handover(self) -> bool:
        """Whether each person must say that they are ready before they are shown the tray."""
        return self.among_friends and self.secret

    @property
    def unfound(self) -> frozenset[str]:
        """The common words that the player, or their team, has yet to find."""
        if not self.scoring.ranks:
            return self.answers.common.difference(self.team_words)
        return self.common_for(self.player).difference(self.player.guesses)

    @property
    def team_words(self) -> dict[str, Player]:
        """Each word that anybody has found, with the first player in the list who has it."""
        return {word: player for player in reversed(self.players) for word in player.found}

    @property
    def lesson_finds(self) -> dict[str, int]:
        """For each of the `lesson_words`, how many found it. Rivals are not counted."""
        finders = count_finders([player for player in self.players if player.kind != "rival"])
        return {word: finders[word] for word in self.lesson_words}

    def skill_of(self, player: Player) -> Skill:
        """The player's level under friendly scoring. Under any other rule it is "regular"."""
        return player.skill if self.scoring.has_levels else "regular"

    def min_length_for(self, player: Player) -> int:
        """The shortest word that counts for that player. An Expert needs one letter more."""
        extra = 1 if self.skill_of(player) == "expert" else 0
        return self.rules.min_length + extra

    def common_for(self, player: Player) -> frozenset[str]:
        """The common words that count for that player."""
        common, shortest = self.answers.common, self.min_length_for(player)
        if shortest == self.rules.min_length:
            return common
        return frozenset(word for word in common if len(word) >= shortest)

    @property
    def found_every_word(self) -> bool:
        """Whether the board has common words, and the player has found them all."""
        return bool(self.answers.common) and not self.unfound

    @property
    def is_complete_hunt(self) -> bool:
        """Whether it is one person's hunt, in which every common word has been found."""
        return self.is_hunt and self.found_every_word and not self.among_friends

    def left_by_length(self) -> dict[int, int]:
        """For each word length on the board, how many common words are still to be found."""
        left = Counter(map(length_group, self.unfound))
        groups = set(map(length_group, self.common_for(self.player)))
        return {group: left[group] for group in sorted(groups)}

    def spelled(self, word: str) -> str:
        """The word with its accents and capitals. One that is in no list is as it was typed."""
        if word in self.lesson_words:
            return self.lesson_words[word]
        typed = self.typed.get(word, "")
        if word in self.answers and word not in self.answers.accepted:
            return self.language.spelled(word, typed)
        return self.language.alphabet.lower(typed) or word

    def marks(self, word: str, player: Player) -> list[Mark]:
        """The marks that a word has for that player, whatever the others found."""
        having: dict[Mark, Collection[str]] = {
            Mark.RARE: self.answers.rare,
            Mark.ACCEPTED: self.answers.accepted,
            Mark.HINTED: player.hints,
            Mark.PLANTED: self.planted,
            Mark.AFTER_TIME: self.late_words,
        }
        return [mark for mark, words in having.items() if word in words]

    def submit(self, text: str) -> Reply:
        """Judge a guess by the person whose turn it is, record it, and return the verdict.

        A word that is already found, or that comes after the turn is over, is not recorded.
        """
        word = self._word_for(text)
        if self.finished or self.turn_is_over:
            return Reply(word, Verdict.TOO_LATE)
        return self._record(word, text)

    def submit_at_time_up(self, text: str) -> None:
        """Count what was typed but not yet submitted when time ran out, if it is a valid word."""
        word = self._word_for(text)
        if not self.finished and word in self.answers and self._is_long_enough(word, self.player):
            self._record(word, text)

    def _word_for(self, text: str) -> str:
        """The typed text as it is judged. A lesson's word may have its apostrophe or hyphen."""
        letters = played(text, self.language.alphabet)
        return letters if letters in self.lesson_words else tidy(text, self.language.alphabet)

    def _record(self, word: str, text: str) -> Reply:
        team = [self.player] if self.scoring.ranks else self.players
        if any(player.guesses.get(word) is Verdict.FOUND for player in team):
            return Reply(word, Verdict.REPEATED)
        verdict = judge(word, self.tray, self.answers, self.min_length_for(self.player))
        self.player.guesses[word] = verdict
        is_showable = len(text) <= LONGEST_GUESS and text.isprintable()
        if is_showable and self.language.alphabet.has_accent(text):
            self.typed.setdefault(word, composed(text))
        return Reply(word, verdict)

    def may_rule_on(self, word: str) -> bool:
        """Whether the player may accept this word as valid, or take that back.

        They may if somebody at this keyboard entered it and it was refused only as no list has it,
        or if it is accepted already.
        """
        unknown = any(one.guesses.get(word) is Verdict.NOT_IN_LIST for one in self.people)
        return unknown or word in self.answers.accepted

    def rule_on(self, word: str, *, accepted: bool) -> None:
        """Make a word that no list has count, or stop counting, for all who entered it."""
        others = self.answers.accepted - {word}
        self.answers = self.answers.accepting(others | {word} if accepted else others)
        for player in self.players:
            if word in player.guesses and self._is_long_enough(word, player):
                player.guesses[word] = Verdict.FOUND if accepted else Verdict.NOT_IN_LIST

    def may_dispute(self, word: str) -> bool:
        """Whether a referee may allow or strike the word.

        Somebody must have written it, and it must be long enough and have a path on the tray.
        """
        verdicts = {player.guesses.get(word) for player in self.players}
        return bool(verdicts & {Verdict.FOUND, Verdict.STRUCK, Verdict.NOT_IN_LIST})

    def dispute(self, word: str) -> None:
        """Strike a word that counts or allow one that doesn't, for all who wrote it."""
        if word not in self.answers or word in self.answers.accepted:
            self.rule_on(word, accepted=word not in self.answers)
            return
        for player in self.players:
            if word in player.guesses and self._is_long_enough(word, player):
                struck = player.guesses[word] is Verdict.STRUCK
                player.guesses[word] = Verdict.FOUND if struck else Verdict.STRUCK

    def _is_long_enough(self, word: str, player: Player) -> bool:
        return len(word) >= self.min_length_for(player)

    def end_turn(self) -> None:
        """End the present turn: pass to the next person, or finish the round after the last.

        The next person's clock is at zero, and stopped.
        """
        if self.turn + 1 < len(self.people):
            self.turn += 1
            self.clock.reset()
        else:
            self.finish()

    def finish(self) -> None:
        self.finished = True
        self.clock.pause()


def length_group(word: str) -> int:
    """The word's length, or 8 for any longer word, as all of those score alike."""
    return min(len(word), LONGEST_GROUP)
