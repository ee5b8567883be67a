"""The clock, the score, the words left and the other players' counts, during a turn."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Digits

from boggle_tui.engine.scoring import score
from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.players import Player
from boggle_tui.play.review import share_of
from boggle_tui.play.round import Round, group_name
from boggle_tui.play.wording import bar, counted
from boggle_tui.ui.widgets.note import Note

_HURRY_SECONDS = 10
_BAR_WIDTH = 25


class Scoreboard(Vertical):
    def __init__(self, round: Round) -> None:
        super().__init__()
        self._round = round
        self._total = score(round.answers.common)
        self._second_shown = 0
        self._digits = Digits()
        self._digits.display = round.rules.seconds is not None
        self._beside = Note("beside", fixed=True)
        self._figures = Horizontal(self._digits, self._beside, id="figures")
        self._in_brief = Note("in-brief")
        self._compact = False
        self._left = Note("left")
        self._others = Note("others")

    def compose(self) -> ComposeResult:
        yield self._figures
        yield self._in_brief
        yield self._left
        yield self._others

    def show(self, *, compact: bool, brief: bool) -> None:
        """`brief` leaves out all but the clock and the score, to make room for a hint."""
        round, self._compact = self._round, compact
        words, score = len(round.answers.common), round.player.score
        self._figures.display = not compact
        self._beside.show(
            ("Score ", "$quiet"),
            (str(score), "bold"),
            f"/{self._total}" + ("\n" if round.rules.seconds else "  "),
            ("Words ", "$quiet"),
            (str(words - len(round.unfound)), "bold"),
            f"/{words}\n",
            (
                "" if round.rules.seconds else bar(share_of(score, self._total), _BAR_WIDTH),
                "$accent",
            ),
        )
        left = {
            group_name(group): str(count or "✓") for group, count in round.left_by_length().items()
        }
        self._left.show("" if brief else _in_a_line(left) if compact else _in_columns(left))
        self._others.set_class(brief, "-left-out")
        self._show_figures()

    def tick(self) -> None:
        """Cheap between seconds, so that it never delays a key."""
        if int(self._round.clock.elapsed) != self._second_shown:
            self._show_figures()

    def _show_figures(self) -> None:
        round, time_left = self._round, self._round.time_left
        self._second_shown = int(round.clock.elapsed)
        clock = "" if time_left is None else minutes_and_seconds(time_left)
        if clock != self._digits.value:
            self._digits.update(clock)
        self.set_class(time_left is not None and time_left <= _HURRY_SECONDS, "-hurry")
        brief = f"{clock} Score {round.player.score}".strip()
        self._in_brief.show((brief if self._compact else "", "bold"))
        # A friend's count would tell the next one what to beat, so only a rival's is shown.
        others = (other for other in round.players if other.kind != "person")
        self._others.show(Content("\n").join(map(self._word_count, others)))

    def _word_count(self, other: Player) -> Content:
        count = other.words_by(self._round.clock.elapsed)
        words = str(count) if self._compact else counted(count, "word")
        return Content.assemble((f"{other.name}: ", "$quiet"), words)


def _in_columns(left: dict[str, str]) -> Content:
    widths = [max(len(count), 2) + 1 for count in left.values()]
    lengths, counts = ("".join(map(str.rjust, row, widths)) for row in (left, left.values()))
    return Content.assemble((f"Length {lengths}\nTo find" if left else "", "$quiet"), counts)


def _in_a_line(left: dict[str, str]) -> Content:
    pairs = (Content.assemble((f"{length}→", "$quiet"), count) for length, count in left.items())
    return Content(" ").join(pairs)
