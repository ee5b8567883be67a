"""What is said of a turn in play, whether it is judged here or by a room's host."""

from collections.abc import Iterator

from boggle_tui.lines.spoken import phrases
from boggle_tui.lines.spoken.hunt import dice_report
from boggle_tui.lines.spoken.request_names import english_name
from boggle_tui.lines.spoken.requests import RequestHandler, tray_requests
from boggle_tui.play.grades import next_grade
from boggle_tui.play.marks import Mark
from boggle_tui.play.scoring import multiplier
from boggle_tui.play.verdicts import Reply, Verdict
from boggle_tui.session.turn import AnyTurn, TurnView
from boggle_tui.text.formatting import points_text, words_text
from boggle_tui.text.grades import grade_name
from boggle_tui.text.hunts import ALL_FOUND, left_text
from boggle_tui.text.names import player_name
from boggle_tui.text.rounds import planted_left
from boggle_tui.text.translation import N_, _, ngettext
from boggle_tui.text.words import reason

TIME_MARKS = (120, 60, 30, 10)
"""The seconds left at which the time is told."""

_TIPS = {"": N_("For help, type a question mark."), "quit": N_("To leave, type ?quit.")}
"""By the name of a request, what to say if it is typed as a guess."""


class TurnReport:
    """Puts a turn's verdicts, time, score and words into lines. It changes nothing."""

    def __init__(self, turn: AnyTurn) -> None:
        self._turn = turn

    def requests(self) -> dict[str, RequestHandler]:
        """The requests that read out the tray and the state of the turn, by name."""
        return {
            **tray_requests(self._turn.tray, self._turn.language.alphabet),
            "score": RequestHandler(
                _("?score gives your score and what is left."), lambda rest: self._score()
            ),
            "left": RequestHandler(
                _("?left tells how many words of each length are left."), lambda rest: self._left()
            ),
            "time": RequestHandler(_("?time gives the time left."), lambda rest: [self.time()]),
            "words": RequestHandler(
                _("?words reads the words that you have found."), lambda rest: self.words()
            ),
        }

    def rules(self) -> str:
        """The shortest word, and the time left."""
        shortest = self._turn.rules.min_length
        need = ngettext(
            "Words need {count} letter or more.", "Words need {count} letters or more.", shortest
        )
        return f"{need} {self.time()}"

    def time(self) -> str:
        left = self._turn.time_left
        return _("There is no clock.") if left is None else phrases.time_left(left)

    def words(self) -> list[str]:
        found = list(map(self._turn.spelled, self._turn.view().found))
        return [
            ngettext("You have {count} word.", "You have {count} words.", len(found)),
            *phrases.in_lines(found),
        ]

    def planted(self) -> list[str]:
        """How many planted words are left. Outside the drill it is empty."""
        left = self._turn.view().planted_left
        if left is None:
            return []
        offer = _("?hint gives a clue.") if left else ""
        return [f"{planted_left(left)} {offer}".strip()]

    def verdicts(self, replies: list[Reply]) -> Iterator[str]:
        """A line for each reply, and then any news of planted words or of the last common one."""
        view = self._turn.view()
        for reply in replies:
            if reply.verdict is Verdict.FOUND:
                yield self._found_line(reply, view)
            else:
                yield self._refusal_line(reply, view)
        scored = [reply.word for reply in replies if reply.points]
        if any(Mark.PLANTED in view.found[word] for word in scored):
            yield from self.planted()
        if set(scored) - view.bonus_words and not view.words_left:
            yield _(ALL_FOUND) if view.is_hunt else " ".join([_(ALL_FOUND), _("ZZ finishes.")])

    def _found_line(self, reply: Reply, view: TurnView) -> str:
        facts = [points_text(reply.points)]
        if view.skill == "beginner":
            facts.append(_("doubled to {number}", number=reply.points * multiplier(view.skill)))
        if seconds := reply.points * self._turn.rules.seconds_per_point:
            facts.append(ngettext("{count} more second", "{count} more seconds", seconds))
        facts += view.praise(reply.word)
        return f"{self._turn.spelled(reply.word)}: {', '.join(facts)}."

    def _refusal_line(self, reply: Reply, view: TurnView) -> str:
        if reply.verdict is Verdict.REPEATED and view.finders and reply.word in view.finders:
            why = _("already found by {name}", name=view.finders[reply.word])
            return f"{reply.word}: {why}."
        why = reason(reply.verdict, self._turn.rules.min_length)
        tip = _(_TIPS.get(english_name(reply.word), ""))
        return f"{reply.word}: {why}. {tip}".strip()

    def _left(self) -> Iterator[str]:
        view = self._turn.view()
        yield left_text(view.left_by_length)
        if view.hunt:
            yield from dice_report(self._turn.tray, self._turn.language.alphabet, view.hunt)

    def _score(self) -> Iterator[str]:
        view = self._turn.view()
        whose = _("Score") if view.finders is None else _("Together")
        yield f"{whose}: {phrases.score(view.points, view.total, view.bonus)}."
        # A round against the clock gets a placing or a winner, unless it is a team's.
        graded = view.finders is not None or not (view.is_hunt or self._turn.rules.seconds)
        if graded and (goal := next_grade(view.points, view.total)):
            grade, needed = grade_name(goal[0]), points_text(goal[1])
            yield _("{points} to {grade}", points=needed, grade=grade) + "."
        yield ngettext("{count} common word left.", "{count} common words left.", view.words_left)
        yield from self.planted()
        for name, count in self._turn.others_counts().items():
            yield _("{name} has {words}", name=player_name(name), words=words_text(count)) + "."
