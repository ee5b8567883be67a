"""The clock, the score, the words left and the other players' counts, during a turn."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widgets import Digits

from boggle_tui.play.grades import next_grade, share_of
from boggle_tui.play.scoring import multiplier
from boggle_tui.session.turn import AnyTurn, TurnView
from boggle_tui.text.formatting import (
    bar,
    length_label,
    minutes_and_seconds,
    points_text,
    words_text,
)
from boggle_tui.text.grades import grade_name
from boggle_tui.text.names import player_name
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.widgets.note import Note, Parts, with_styled_blank

_HURRY_SECONDS = 10
_BAR_WIDTH = 25


class Scoreboard(Vertical):
    """The figures of a turn. The screen sets its `view`, and calls `tick` for the clock."""

    view: var[TurnView | None] = var(None, init=False)
    compact = var(False, init=False)
    brief = var(False, init=False, toggle_class="-brief")
    """Whether to leave out all but the clock and the score, to make room for a hint."""

    def __init__(self, turn: AnyTurn) -> None:
        super().__init__()
        self._turn = turn
        self._second_shown = 0
        self._digits = Digits()
        self._digits.display = turn.rules.seconds is not None
        self._beside = Note("beside", fixed=True)
        self._figures = Horizontal(self._digits, self._beside, id="figures")
        self._in_brief = Note("in-brief")
        """The clock and the score on one line, in place of `_figures` on a compact screen."""
        self._goal = Note("goal")
        self._left = Note("left")
        self._others = Note("others")

    def compose(self) -> ComposeResult:
        yield self._figures
        yield self._in_brief
        yield self._goal
        yield self._left
        yield self._others

    def watch_view(self) -> None:
        if (view := self.view) is None:
            return
        self.set_class(view.is_hunt, "-hunt")
        self._figures.display = not self.compact
        is_timed = bool(self._turn.rules.seconds)
        self._beside.show(*_score_and_words(view, with_bar=not is_timed))
        # A hunt's goal is every word, and its list shows what is left.
        brief = self.brief or view.is_hunt
        # A round against the clock gets a placing, and one in a room a winner, and not a grade.
        graded = view.finders is not None or (self._turn.has_aids and not is_timed)
        self._goal.show(*(_goal(view, compact=self.compact) if graded and not brief else ()))
        self._left.show("" if brief else _words_left(view, compact=self.compact))
        self._show_clock_and_others()

    watch_compact = watch_brief = watch_view

    def tick(self) -> None:
        """Update the clock and the others' counts, if another second has passed."""
        if int(self._turn.elapsed) != self._second_shown:
            self._show_clock_and_others()

    def _show_clock_and_others(self) -> None:
        self._second_shown = int(self._turn.elapsed)
        time_left, view = self._turn.time_left, self.view
        clock = "" if time_left is None else minutes_and_seconds(time_left)
        if clock != self._digits.value:
            self._digits.update(clock)
        self.set_class(time_left is not None and time_left <= _HURRY_SECONDS, "-hurry")
        if self.compact and not (view and view.is_hunt):
            score = (view.points + view.bonus) * multiplier(view.skill) if view else 0
            self._in_brief.show((" ".join([clock, _("Score"), str(score)]).strip(), "bold"))
        else:
            self._in_brief.show()
        counts = self._turn.others_counts()
        self._others.show(Content("\n").join(map(self._word_count, counts, counts.values())))

    def _word_count(self, name: str, count: int) -> Content:
        words = str(count) if self.compact else words_text(count)
        return Content.assemble((f"{player_name(name)}: ", "$quiet"), words)


def _score_and_words(view: TurnView, *, with_bar: bool) -> Parts:
    """A line for the score unless it is a hunt, one for the count of words, and any bar."""
    times, found = multiplier(view.skill), view.common_words - view.words_left
    parts: Parts = []
    if view.is_hunt:
        share = share_of(found, view.common_words)
    else:
        share = share_of(view.points, view.total)
        points, total = str(view.points * times), view.total * times
        bonus = f" +{view.bonus * times}" if view.bonus else ""
        parts += [(_("Score"), "$quiet"), " ", (points, "bold"), f"/{total}"]
        parts += [(bonus, "$primary"), "\n"]
    parts += [(_("Words"), "$quiet"), " ", (str(found), "bold"), f"/{view.common_words}\n"]
    return [*parts, (bar(share, _BAR_WIDTH) if with_bar else "", "$accent")]


def _goal(view: TurnView, *, compact: bool) -> Parts:
    """The points that the next grade needs. It is empty at the top grade."""
    times = multiplier(view.skill)
    if (goal := next_grade(view.points * times, view.total * times)) is None:
        return []
    grade, needed = goal
    points = needed if compact else points_text(needed)
    # Translators: how many more points would reach the next grade. Keep it short.
    phrase = N_("{points} to {grade}")
    return with_styled_blank(phrase, "grade", grade_name(grade), "$accent", points=points)


def _words_left(view: TurnView, *, compact: bool) -> Content:
    """How many words of each length are still to be found."""
    left = {length_label(size): str(count or "✓") for size, count in view.left_by_length.items()}
    return _in_a_line(left) if compact else _in_columns(left)


def _in_columns(left: dict[str, str]) -> Content:
    if not left:
        return Content()
    widths = [max(len(count), 2) + 1 for count in left.values()]
    lengths = "".join(map(str.rjust, left, widths))
    counts = "".join(map(str.rjust, left.values(), widths))
    # Translators: the headings of two rows of numbers, of 9 characters at most.
    top, bottom = _("Length"), _("To find")
    width = max(len(top), len(bottom))
    return Content.assemble((f"{top:{width}}{lengths}\n{bottom:{width}}", "$quiet"), counts)


def _in_a_line(left: dict[str, str]) -> Content:
    pairs = (Content.assemble((f"{length}→", "$quiet"), count) for length, count in left.items())
    return Content(" ").join(pairs)
