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
from boggle_tui.text.translation import _
from boggle_tui.ui.widgets.note import Note, Parts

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
        view, compact, brief = self.view, self.compact, self.brief
        if view is None:
            return
        # A hunt's goal is every word, and its list shows what is left.
        brief = brief or view.is_hunt
        times, timed = multiplier(view.skill), self._turn.rules.seconds
        points, total = view.points * times, view.total * times
        self._figures.display = not compact
        found = view.common_words - view.words_left
        share = share_of(found, view.common_words) if view.is_hunt else share_of(points, total)
        bonus = f" +{view.bonus * times}" if view.bonus else ""
        score: Parts = [
            (_("Score"), "$quiet"),
            " ",
            (str(points), "bold"),
            f"/{total}",
            (bonus, "$primary"),
            "\n",
        ]
        self.set_class(view.is_hunt, "-hunt")
        self._beside.show(
            *(() if view.is_hunt else score),
            (_("Words"), "$quiet"),
            " ",
            (str(found), "bold"),
            f"/{view.common_words}\n",
            ("" if timed else bar(share, _BAR_WIDTH), "$accent"),
        )
        # A round against the clock gets a placing, and one in a room a winner, and not a grade.
        graded = not brief and (view.finders is not None or (self._turn.has_aids and not timed))
        self._goal.show(*(_goal(points, total, compact=compact) if graded else ()))
        left = {
            length_label(size): str(count or "✓") for size, count in view.left_by_length.items()
        }
        self._left.show("" if brief else _in_a_line(left) if compact else _in_columns(left))
        self._show_figures()

    watch_compact = watch_brief = watch_view

    def tick(self) -> None:
        """Update the clock and the others' counts, if another second has passed."""
        if int(self._turn.elapsed) != self._second_shown:
            self._show_figures()

    def _show_figures(self) -> None:
        time_left, self._second_shown = self._turn.time_left, int(self._turn.elapsed)
        clock = "" if time_left is None else minutes_and_seconds(time_left)
        if clock != self._digits.value:
            self._digits.update(clock)
        self.set_class(time_left is not None and time_left <= _HURRY_SECONDS, "-hurry")
        score = (view.points + view.bonus) * multiplier(view.skill) if (view := self.view) else 0
        shown = self.compact and not (self.view and self.view.is_hunt)
        self._in_brief.show(
            (" ".join([clock, _("Score"), str(score)]).strip() if shown else "", "bold")
        )
        counts = self._turn.others_counts()
        self._others.show(Content("\n").join(map(self._word_count, counts, counts.values())))

    def _word_count(self, name: str, count: int) -> Content:
        words = str(count) if self.compact else words_text(count)
        return Content.assemble((f"{player_name(name)}: ", "$quiet"), words)


def _goal(points: int, total: int, *, compact: bool) -> Parts:
    if (goal := next_grade(points, total)) is None:
        return []
    grade, needed = goal
    points_needed = needed if compact else points_text(needed)
    # Translators: how many more points would reach the next grade. Keep it short.
    goal_text = _("{points} to {grade}", points=points_needed, grade="{grade}")
    before, _blank, after = goal_text.partition("{grade}")
    return [(before, "$quiet"), (grade_name(grade), "$accent"), (after, "$quiet")]


def _in_columns(left: dict[str, str]) -> Content:
    widths = [max(len(count), 2) + 1 for count in left.values()]
    lengths, counts = ("".join(map(str.rjust, row, widths)) for row in (left, left.values()))
    # Translators: the headings of two rows of numbers, of 9 characters at most.
    top, bottom = _("Length"), _("To find")
    width = max(len(top), len(bottom))
    headed = f"{top:{width}}{lengths}\n{bottom:{width}}"
    return Content.assemble((headed if left else "", "$quiet"), counts)


def _in_a_line(left: dict[str, str]) -> Content:
    pairs = (Content.assemble((f"{length}→", "$quiet"), count) for length, count in left.items())
    return Content(" ").join(pairs)
