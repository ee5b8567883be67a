"""A guest's part in one live round, shaped like a `Turn` for the play screen."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from boggle_tui.engine import Tray
from boggle_tui.engine.scoring import LONGEST_GROUP, score
from boggle_tui.engine.spelling import composed, is_word
from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.engine.tray import BLANK
from boggle_tui.language import catalogue
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.model import Language
from boggle_tui.live.protocol import (
    MOST_DICE,
    BoardFacts,
    JudgedWord,
    RoomFacts,
    TeamProgress,
    TeamWord,
    require,
    require_names,
    require_word,
)
from boggle_tui.live.team import TeamView
from boggle_tui.play.clock import Clock, Now, stopped_clock
from boggle_tui.play.hunt import HuntView
from boggle_tui.play.marks import Mark
from boggle_tui.play.modes import LONGEST_GUESS, MOST_SECONDS, Rules
from boggle_tui.play.players import Player, Skill
from boggle_tui.play.round import Round, length_group
from boggle_tui.play.scoring import FRIENDLY
from boggle_tui.play.verdicts import Reply, Verdict, judge, tidy
from boggle_tui.play.vocabulary import Answers, Vocabulary
from boggle_tui.session.turn import TurnView, last_incorrect

_LONGEST_FACE = 20
_MOST_WORDS = 20_000
_VERDICTS = {verdict.value: verdict for verdict in Verdict}


class GuestTurn:
    """An `AnyTurn` whose guesses and time the host judges. It has no answers or hints."""

    hint = None
    name = ""
    has_aids = False
    has_goals = True
    can_be_left = False

    def __init__(
        self,
        board: BoardFacts,
        facts: RoomFacts | None,
        name: str,
        id: str,
        send: Callable[[str], None],
        collection: Callable[[Language], Collection[str]] | None,
        now: Now,
    ) -> None:
        """`name` is the seat's and `id` the round's. `send` passes a guess on to the host."""
        _require_playable(board)
        known = board.language in catalogue.codes()
        language = catalogue.language(board.language) if known else ENGLISH
        self.tray = Tray(tuple(board.faces), board.columns)
        rules = Rules("classic", board.seconds, board.min_length)
        if facts and not facts.has_clock:
            rules = Rules("relaxed", None, board.min_length)
        own_minimum = min(facts.min_length, LONGEST_GUESS) if facts else 0
        self.rules = rules._replace(min_length=max(own_minimum, board.min_length))
        has_levels = facts and facts.scoring == FRIENDLY.name
        self.skill: Skill = facts.skill if facts and has_levels else "regular"
        self._empty_round = Round(
            self.tray,
            rules,
            Answers(frozenset()),
            stopped_clock(0),
            id=id,
            origin="live",
            language=language.with_faces([*board.faces, board.letters]),
            own_files=board.own_files,
            finished=True,
        )
        """The round with no words or answers, from which the finished ones are made."""
        self.language = self._empty_round.language
        self.spelled: Callable[[str], str] = self._spelled
        self.id = id
        self.seat_name = name
        self.paused = False
        self.too_late: list[str] = []
        """The words that reached the host after the round's end."""
        self._replies: list[Reply] = []
        self._board = board
        self._easy = bool(facts and facts.easy)
        self._send = send
        self._collection = collection(self.language) if collection else None
        self._clock = Clock(now)
        self._left = float(board.seconds)
        self._ended = False
        self._team: TeamProgress | None = None
        self._team_words: dict[str, TeamWord] = {}
        self._typed: dict[str, str] = {}
        self._counts: dict[str, int] = {}
        self._entries: dict[str, JudgedWord] = {}

    @property
    def seconds_left(self) -> float:
        """The time until the host ends the round, which is about a day if it has no clock."""
        return 0.0 if self._ended else self._board.seconds - self.elapsed

    @property
    def time_left(self) -> float | None:
        return self.seconds_left if self.rules.seconds or self._ended else None

    @property
    def elapsed(self) -> float:
        seconds = self._board.seconds
        return seconds - min(max(self._left - self._clock.elapsed, 0.0), seconds)

    @property
    def is_over(self) -> bool:
        return self.seconds_left == 0

    @property
    def team(self) -> TeamView | None:
        """How the team stands, if the room plays together. Its hunt lists no words."""
        if (team := self._team) is None:
            return None
        words = {it.spelled: it.finder for it in self._team_words.values()}
        hunt = HuntView({}, tuple(team.spent), tuple(team.starts))
        return TeamView(words, team.points, team.total, hunt)

    def view(self) -> TurnView:
        board, guesses = self._board, self._guesses()
        found = [word for word, verdict in guesses.items() if verdict is Verdict.FOUND]
        bonus = {word for word in found if self._entries[word].bonus}
        team, finds = self.team, self._team_words
        all_bonus = bonus | {word for word, it in finds.items() if it.bonus}
        common = {*found, *finds} - all_bonus
        taken = Counter(map(length_group, common))
        finders = {word: it.finder for word, it in finds.items()}
        found_before = found if self._collection is None else self._collection
        return TurnView(
            found={
                word: [Mark[name.upper()] for name in self._entries[word].marks] for word in found
            },
            bonus_words=bonus,
            new_words={word for word in found if word not in found_before},
            planted_left=None,
            incorrect=last_incorrect(guesses),
            last_guess=next(reversed(guesses), ""),
            points=score(common),
            bonus=score(all_bonus),
            total=board.total,
            common_words=sum(board.lengths),
            left_by_length={
                length: max(count - taken[length], 0)
                for length, count in enumerate(board.lengths)
                if count
            },
            # The host does not say, and a board nearly always has some.
            has_rare_words=True,
            hunt=team.hunt if team else None,
            finders=finders | dict.fromkeys(found, self.seat_name) if team else None,
            skill=self.skill,
        )

    def others_counts(self) -> dict[str, int]:
        """Word counts of the other players. The host sends only the top five."""
        return {name: count for name, count in self._counts.items() if name != self.seat_name}

    def set_in_view(self, in_view: bool) -> None:
        """Does nothing, as the room's clock waits for nobody."""

    def tick(self) -> None:
        """Does nothing, as the host holds the words and there is nothing to save."""

    def take_hint(self) -> None:
        """Does nothing, as a room has no hints."""

    def toggle_pause(self) -> None:
        """Does nothing, as one guest can't pause a room."""

    def submit(self, words: Iterable[str]) -> None:
        for text in words:
            word = tidy(text, self.language.alphabet)
            # A word with accents is sent as typed, so that the host keeps the player's spelling.
            as_typed = text.isprintable() and len(text) <= LONGEST_GUESS and not text.isascii()
            if as_typed:
                self._typed.setdefault(word, composed(text))
            self._send(text if as_typed else word)

    def submit_at_time_up(self, text: str) -> None:
        # Only the host knows the words, so all that has a path is sent.
        word = tidy(text, self.language.alphabet)
        if len(word) >= self.rules.min_length and trace_promptly(self.tray, word):
            self.submit([text])

    def take_replies(self) -> list[Reply]:
        replies, self._replies = self._replies, []
        return replies

    def add_replies(self, replies: Iterable[Reply]) -> None:
        """Queue verdicts from the host for `take_replies`."""
        self._replies += replies

    def set_time(self, left: float, counts: dict[str, int]) -> None:
        """Take the host's latest figures: the seconds left, and the leaders' word counts."""
        self._ended, self._counts = not left, counts
        if left or self.rules.seconds:
            self._left = left
        else:
            # The host says 0 at the end, which would make a round with no clock last a whole day.
            self._left = self._board.seconds - self.elapsed
        self._clock.reset()
        if not (self.paused or self._ended):
            self._clock.start()

    def set_team(self, team: TeamProgress | None) -> None:
        """Replace all that is known of the team. With None, the players are not one."""
        self._team, self._team_words = None, {}
        if team:
            self.add_team_words(team)

    def add_team_words(self, team: TeamProgress) -> None:
        """Take the team's latest figures, and add the words that came with them."""
        cells = len(self.tray.faces)
        require(all(cell < cells for cell in team.spent) and len(team.starts) in (0, cells))
        for it in team.words:
            require_names(it.finder)
            require_word(it.word)
            require(is_word(it.word) and len(self._team_words) < _MOST_WORDS)
            self._team_words[it.word] = it
        self._team = team

    def add_word(self, entry: JudgedWord) -> Reply:
        """Record a guess that the host has judged, and return it as a `Reply`."""
        word = entry.word
        require_word(word)
        require(entry.verdict in _VERDICTS and len(self._entries) < _MOST_WORDS)
        verdict = _VERDICTS[entry.verdict]
        if verdict is Verdict.TOO_LATE and word not in (*self._entries, *self.too_late):
            self.too_late.append(word)
        if verdict not in (Verdict.REPEATED, Verdict.TOO_LATE):
            require(verdict is not Verdict.FOUND or is_word(word))
            self._entries[word] = entry
        return Reply(word, verdict)

    def set_words(self, entries: Iterable[JudgedWord]) -> dict[str, Verdict]:
        """Replace this guest's words with the host's list of them, and return their verdicts."""
        self._entries = {}
        return dict(map(self.add_word, entries))

    def own_round(self) -> Round:
        """This turn as a finished round, with this guest's words alone and no answers."""
        me = Player(self.seat_name, guesses=self._guesses())
        told = {word: it.spelled for word, it in self._entries.items() if it.spelled != word}
        clock = stopped_clock(self.elapsed)
        return replace(self._empty_round, players=[me], typed=told | self._typed, clock=clock)

    def round_without_host(self, unjudged: Iterable[str]) -> Round:
        """This turn as a finished round, with answers from this computer's own word list.

        That list judges the `unjudged` words. Words that the host has counted still count.
        """
        round, shortest = self.own_round(), self.rules.min_length
        listed = Vocabulary(language=round.language).answers(self.tray, round.rules.min_length)
        round.answers = listed.accepting(round.me.found)
        for word in (tidy(text, self.language.alphabet) for text in unjudged):
            round.me.guesses.setdefault(word, judge(word, self.tray, round.answers, shortest))
        if self._easy:
            known = round.answers.common.intersection(round.language.words("children"))
            round.answers = round.answers.with_common(known).with_rare_among(round.me.guesses)
        return round

    def _spelled(self, word: str) -> str:
        entry, typed = self._entries.get(word), self._typed.get(word, "")
        if entry and entry.verdict == Verdict.FOUND.value:
            return self.language.spelled(word, typed) if typed else entry.spelled
        if word in self._team_words:
            return self._team_words[word].spelled
        return self.language.alphabet.lower(typed) or word

    def _guesses(self) -> dict[str, Verdict]:
        return {word: _VERDICTS[entry.verdict] for word, entry in self._entries.items()}


def _require_playable(board: BoardFacts) -> None:
    faces, columns = board.faces, board.columns
    require(0 < len(faces) <= MOST_DICE and columns and len(faces) % columns == 0)
    require(all(face == BLANK or (is_word(face) and len(face) <= _LONGEST_FACE) for face in faces))
    require(0 < board.seconds <= MOST_SECONDS and 0 < board.min_length <= LONGEST_GUESS)
    require(len(board.lengths) == LONGEST_GROUP + 1)
