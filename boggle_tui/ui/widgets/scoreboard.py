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

    def show(self) -> None:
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
        left = round.left_by_length()
        width = max([2, *(len(str(count)) for count in left.values())]) + 1
        lengths = "".join(f"{group_name(group):>{width}}" for group in left)
        counts = "".join(f"{count or '✓':>{width}}" for count in left.values())
        self._left.show((f"Length{lengths}\nLeft  " if left else "", "$quiet"), counts)
        self.tick()

    def tick(self) -> None:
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
                (f"{other.name} ", "$quiet"), (str(other.words_by(round.clock.elapsed)), "bold")
            )
            for other in round.players
            if other.kind != "person"
        )
        self._others.show(Content("  ").join(counts))
