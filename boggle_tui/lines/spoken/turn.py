"""One turn, by ear: a verdict for each word, and the time at a few marks."""

from collections.abc import Iterator
from typing import Literal

from boggle_tui.lines.dialogue import announcing, interrupting, read_line, say
from boggle_tui.lines.saving import ticking
from boggle_tui.lines.spoken import phrases
from boggle_tui.lines.spoken.hunt import dice_news, dice_report
from boggle_tui.lines.spoken.next_round import STARTS_A_ROUND, next_round_requests
from boggle_tui.lines.spoken.requests import (
    RequestHandler,
    answer,
    read_request,
    start_up_requests,
    tray_requests,
)
from boggle_tui.play.grades import next_grade
from boggle_tui.play.marks import Mark
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Reply, Verdict, split_words, until_stop
from boggle_tui.session.session import Session
from boggle_tui.session.turn import Turn, TurnView
from boggle_tui.text.formatting import counted, listed
from boggle_tui.text.grades import GRADE_NAMES
from boggle_tui.text.hunts import ALL_FOUND, left_text
from boggle_tui.text.rounds import no_words_note, title
from boggle_tui.text.words import reason

Ending = Literal["finished", "new", "quit"]

_ENDINGS: dict[str, Ending] = {**dict.fromkeys(STARTS_A_ROUND, "new"), "quit": "quit"}
_TIME_MARKS = (120, 60, 30, 10)
_TIPS = {"help": " For help, type a question mark.", "quit": " To leave, type ?quit."}


class SpokenTurn:
    """Plays one person's turn as a conversation."""

    def __init__(
        self, session: Session, turn: Turn, round: Round, *, overtime: bool = False
    ) -> None:
        """In the `overtime` of a finished round, only the requests about the board are answered."""
        self._turn = turn
        self._title = "Overtime" if overtime else title(round).replace(" · ", ", ")
        self._waiting = turn.time_left is not None
        """Whether the clock is yet to start, because the board is still being heard."""
        self._handlers = {
            **tray_requests(turn.tray, turn.language.alphabet),
            "score": RequestHandler(
                "?score gives your score and what is left.", lambda _: self._score()
            ),
            "left": RequestHandler(
                "?left tells how many words of each length are left.", lambda _: self._left()
            ),
            "time": RequestHandler("?time gives the time left.", lambda _: [self._time()]),
            "words": RequestHandler(
                "?words reads the words that you have found.", lambda _: self._words()
            ),
            "hint": RequestHandler(
                "?hint gives a hint, and more each time.", lambda _: self._hint()
            ),
            "pause": RequestHandler(
                "?pause stops the clock until your next line.", lambda _: self._pause()
            ),
        }
        ways_out = {
            "new": RequestHandler("?new leaves this round for a new one.", lambda _: []),
            **next_round_requests(session),
            "quit": RequestHandler(
                "?quit leaves, and keeps the round for next time.", lambda _: []
            ),
            **start_up_requests(session),
        }
        self._handlers |= {} if overtime else ways_out

    def play(self) -> Ending:
        """Read out the board, answer each line of input, and return how the turn ended."""
        say(*self._introduction())
        self._turn.set_in_view(True)
        # Now that the board is known, the round has been saved. A voice needs time to read it.
        self._turn.set_in_view(not self._waiting)
        try:
            return next(filter(None, iter(self._answer_next_line, "")))
        finally:
            self._turn.set_in_view(False)

    def _introduction(self) -> Iterator[str]:
        turn, view = self._turn, self._turn.view()
        others = list(turn.others_counts())
        yield f"{self._title}, against {listed(others)}." if others else f"{self._title}."
        yield f"Words need {counted(turn.rules.min_length, 'letter')} or more. {self._time()}"
        yield from phrases.board(turn.tray)
        yield from self._words() if view.found else ()
        yield from self._planted()
        yield from [left_text(view.left_by_length)] if view.hunt else ()
        if view.common_words:
            verb = "gives up" if view.hunt else "finishes"
            yield f"Type words. ZZ {verb}, and a question mark lists the requests."
        else:
            yield no_words_note(has_rare_words=view.has_rare_words)
        if self._waiting:
            yield "The clock starts with your first word, or when you press Enter."

    def _answer_next_line(self) -> Ending | None:
        """Read one line and answer it. The result is how the turn ended, or None if it goes on."""
        turn = self._turn
        marks = {seconds: interrupting(text) for seconds, text in self._time_marks().items()}
        with announcing(marks), ticking(turn):
            line = read_line()
        if line is None:
            return "quit" if turn.paused else "finished"
        was_paused = turn.paused
        if was_paused:
            turn.toggle_pause()
            say(f"Going on. {self._time()}")
        if turn.time_left == 0:
            say("Time is up. That was too late." if line.strip() else "Time is up.")
            return "finished"
        if request := read_request(line):
            say(*answer(*request, self._handlers))
            return _ENDINGS.get(request[0]) if request[0] in self._handlers else None
        if self._waiting:
            self._waiting = False
            turn.set_in_view(True)
            say("The clock has started.")
        words, stopped = until_stop(split_words(line))
        if words and was_paused:
            say("That line only ended the pause, and was no guess.")
        elif words:
            before = turn.view()
            turn.submit(words)
            say(*self._verdicts(turn.take_replies()), *self._hunt_news(before))
        return "finished" if stopped or turn.is_over else None

    def _time_marks(self) -> dict[float, str]:
        """The coming announcements of the time left, by the seconds until each is due."""
        left = self._turn.time_left
        if left is None or self._turn.paused or self._waiting:
            return {}
        marks = {
            left - mark: f"{phrases.duration(mark)} left."
            for mark in _TIME_MARKS
            if mark < left - 1
        }
        return marks | {left: "Time is up. Press Enter."}

    def _verdicts(self, replies: list[Reply]) -> Iterator[str]:
        rules, view = self._turn.rules, self._turn.view()
        for reply in replies:
            if reply.verdict is Verdict.FOUND:
                seconds = reply.points * rules.seconds_per_point
                earned = [f"{seconds} more seconds"] if seconds else []
                facts = [counted(reply.points, "point"), *earned, *view.praise(reply.word)]
                yield f"{self._turn.spelled(reply.word)}: {', '.join(facts)}."
            else:
                tip = _TIPS.get(reply.word, "")
                yield f"{reply.word}: {reason(reply.verdict, rules.min_length)}.{tip}"
        scored = [reply.word for reply in replies if reply.points]
        if any(Mark.PLANTED in view.found[word] for word in scored):
            yield from self._planted()
        if set(scored) - view.bonus_words and not view.words_left:
            yield ALL_FOUND if view.hunt else f"{ALL_FOUND} ZZ finishes."

    def _hunt_news(self, before: TurnView) -> Iterator[str]:
        view = self._turn.view()
        if before.hunt and view.hunt and 0 < view.words_left < before.words_left:
            yield f"{view.words_left} to go."
            yield from dice_news(self._turn.tray, before.hunt, view.hunt)

    def _left(self) -> Iterator[str]:
        view = self._turn.view()
        yield left_text(view.left_by_length)
        yield from dice_report(self._turn.tray, view.hunt) if view.hunt else ()

    def _time(self) -> str:
        left = self._turn.time_left
        return "There is no clock." if left is None else f"{phrases.duration(left)} left."

    def _score(self) -> Iterator[str]:
        view = self._turn.view()
        bonus = f", plus {view.bonus} for rare words" if view.bonus else ""
        yield f"Score: {view.points} of {counted(view.total, 'point')}{bonus}."
        if not view.hunt and (goal := next_grade(view.points, view.total)):
            yield f"{counted(goal[1], 'point')} to {GRADE_NAMES[goal[0]]}."
        yield f"{counted(view.words_left, 'common word')} left."
        yield from self._planted()
        for name, count in self._turn.others_counts().items():
            yield f"{name} has {counted(count, 'word')}."

    def _planted(self) -> list[str]:
        left = self._turn.view().planted_left
        if left is None:
            return []
        offer = " ?hint gives a clue." if left else ""
        return [f"{counted(left, 'planted word')} left.{offer}"]

    def _words(self) -> list[str]:
        found = list(map(self._turn.spelled, self._turn.view().found))
        return [f"You have {counted(len(found), 'word')}.", *phrases.in_lines(found)]

    def _hint(self) -> Iterator[str]:
        self._turn.take_hint()
        if (hint := self._turn.hint) is None or not hint.cells:
            yield "There is nothing left to hint."
            return
        if len(hint.cells) == 1:
            yield f"A word starts at {phrases.die(self._turn.tray, hint.cells[0])}."
        if hint.length is not None:
            yield f"It has {hint.length} letters, and begins {', '.join(hint.letters.upper())}."
        if hint.gloss:
            yield phrases.riddle(hint)

    def _pause(self) -> list[str]:
        self._turn.toggle_pause()
        return ["Paused. Press Enter to go on."]
