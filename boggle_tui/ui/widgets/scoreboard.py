"""The clock, the score, the words left and the other players' counts, during a turn."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Digits

from boggle_tui.engine.scoring import score
from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.round import Round, group_name
from boggle_tui.ui.widgets.note import Note

_HURRY_SECONDS = 10


class Scoreboard(Vertical):
    def __init__(self, round: Round) -> None:
        super().__init__()
        self._round = round
        self._total = score(round.answers.common)
        self._second_shown = 0
        self._digits = Digits()
        self._beside = Note("beside", fixed=True)
        self._in_brief = Note("in-brief", fixed=True)
        self._left = Note("left")
        self._others = Note("others")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._digits, self._beside, id="figures")
        yield self._in_brief
        yield self._left
        yield self._others

    def show(self, *, compact: bool) -> None:
        round = self._round
        words = len(round.answers.common)
        self._beside.show(
            ("Score ", "$quiet"),
            (str(round.player.score), "bold"),
            f"/{self._total}\n",
            ("Words ", "$quiet"),
            (str(words - len(round.unfound)), "bold"),
            f"/{words}",
        )
        left = {
            group_name(group): str(count or "✓") for group, count in round.left_by_length().items()
        }
        self._left.show(_in_a_line(left) if compact else _in_columns(left))
        self._show_figures()

    def tick(self) -> None:
        """Cheap between seconds, so that it never delays a key."""
        if int(self._round.clock.elapsed) != self._second_shown:
            self._show_figures()

    def _show_figures(self) -> None:
        self._second_shown = int(self._round.clock.elapsed)
        round, time_left = self._round, self._round.time_left
        clock = "" if time_left is None else minutes_and_seconds(time_left)
        figure = clock or str(round.player.score)
        if figure != self._digits.value:
            self._digits.update(figure)
        self.set_class(time_left is not None and time_left <= _HURRY_SECONDS, "-hurry")
        self._in_brief.show((f"{clock} Score {round.player.score}".strip(), "bold"))
        # A friend's count would tell the next one what to beat, so only a rival's is shown.
        counts = (
            Content.assemble(
                (f"{other.name}:", "$quiet"), (str(other.words_by(round.clock.elapsed)), "bold")
            )
            for other in round.players
            if other.kind != "person"
        )
        self._others.show(Content("  ").join(counts))


def _in_columns(left: dict[str, str]) -> Content:
    widths = [max(len(count), 2) + 1 for count in left.values()]
    lengths, counts = ("".join(map(str.rjust, row, widths)) for row in (left, left.values()))
    return Content.assemble((f"Letters{lengths}\nLeft   " if left else "", "$quiet"), counts)


def _in_a_line(left: dict[str, str]) -> Content:
    pairs = (Content.assemble((f"{length}:", "$quiet"), count) for length, count in left.items())
    return Content(" ").join(pairs)
