"""What is said of a turn in play, whether it is judged here or by a room's host."""

from collections.abc import Iterator

from boggle_tui.lines.spoken import phrases
from boggle_tui.lines.spoken.hunt import dice_report
from boggle_tui.lines.spoken.requests import RequestHandler, tray_requests
from boggle_tui.play.grades import next_grade
from boggle_tui.play.marks import Mark
from boggle_tui.play.scoring import multiplier
from boggle_tui.play.verdicts import Reply, Verdict
from boggle_tui.session.turn import AnyTurn
from boggle_tui.text.formatting import counted
from boggle_tui.text.grades import GRADE_NAMES
from boggle_tui.text.hunts import ALL_FOUND, left_text
from boggle_tui.text.words import reason

TIME_MARKS = (120, 60, 30, 10)
"""The seconds left at which the time is told."""

_TIPS = {"help": " For help, type a question mark.", "quit": " To leave, type ?quit."}


class TurnReport:
    """Puts a turn's verdicts, time, score and words into lines. It changes nothing."""

    def __init__(self, turn: AnyTurn) -> None:
        self._turn = turn

    def requests(self) -> dict[str, RequestHandler]:
        """The requests that read out the tray and the state of the turn, by name."""
        return {
            **tray_requests(self._turn.tray, self._turn.language.alphabet),
            "score": RequestHandler(
                "?score gives your score and what is left.", lambda _: self._score()
            ),
            "left": RequestHandler(
                "?left tells how many words of each length are left.", lambda _: self._left()
            ),
            "time": RequestHandler("?time gives the time left.", lambda _: [self.time()]),
            "words": RequestHandler(
                "?words reads the words that you have found.", lambda _: self.words()
            ),
        }

    def rules(self) -> str:
        """The shortest word, and the time left."""
        return f"Words need {counted(self._turn.rules.min_length, 'letter')} or more. {self.time()}"

    def time(self) -> str:
        left = self._turn.time_left
        return "There is no clock." if left is None else f"{phrases.duration(left)} left."

    def words(self) -> list[str]:
        found = list(map(self._turn.spelled, self._turn.view().found))
        return [f"You have {counted(len(found), 'word')}.", *phrases.in_lines(found)]

    def planted(self) -> list[str]:
        """How many planted words are left. Outside the drill it is empty."""
        left = self._turn.view().planted_left
        if left is None:
            return []
        offer = " ?hint gives a clue." if left else ""
        return [f"{counted(left, 'planted word')} left.{offer}"]

    def verdicts(self, replies: list[Reply]) -> Iterator[str]:
        rules, view = self._turn.rules, self._turn.view()
        for reply in replies:
            if reply.verdict is Verdict.FOUND:
                seconds = reply.points * rules.seconds_per_point
                earned = [f"{seconds} more seconds"] if seconds else []
                doubled = (
                    [f"doubled to {reply.points * multiplier(view.skill)}"]
                    if view.skill == "beginner"
                    else []
                )
                facts = [counted(reply.points, "point"), *doubled, *earned]
                facts += view.praise(reply.word)
                yield f"{self._turn.spelled(reply.word)}: {', '.join(facts)}."
            elif reply.verdict is Verdict.REPEATED and view.finders and reply.word in view.finders:
                yield f"{reply.word}: already found by {view.finders[reply.word]}."
            else:
                tip = _TIPS.get(reply.word, "")
                yield f"{reply.word}: {reason(reply.verdict, rules.min_length)}.{tip}"
        scored = [reply.word for reply in replies if reply.points]
        if any(Mark.PLANTED in view.found[word] for word in scored):
            yield from self.planted()
        if set(scored) - view.bonus_words and not view.words_left:
            yield ALL_FOUND if view.is_hunt else f"{ALL_FOUND} ZZ finishes."

    def _left(self) -> Iterator[str]:
        view = self._turn.view()
        yield left_text(view.left_by_length)
        yield from dice_report(self._turn.tray, view.hunt) if view.hunt else ()

    def _score(self) -> Iterator[str]:
        view = self._turn.view()
        bonus = f", plus {view.bonus} for rare words" if view.bonus else ""
        whose = "Score" if view.finders is None else "Together"
        yield f"{whose}: {view.points} of {counted(view.total, 'point')}{bonus}."
        # A round against the clock gets a placing or a winner, unless it is a team's.
        graded = view.finders is not None or not (view.is_hunt or self._turn.rules.seconds)
        if graded and (goal := next_grade(view.points, view.total)):
            yield f"{counted(goal[1], 'point')} to {GRADE_NAMES[goal[0]]}."
        yield f"{counted(view.words_left, 'common word')} left."
        yield from self.planted()
        for name, count in self._turn.others_counts().items():
            yield f"{name} has {counted(count, 'word')}."
