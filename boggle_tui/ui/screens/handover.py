"""Between turns: the tray and the earlier words stay hidden while the keyboard is passed."""

from textual.app import ComposeResult

from boggle_tui.game import Game
from boggle_tui.play.round import Round
from boggle_tui.ui.keys import Typed, TypingGuard, key
from boggle_tui.ui.screens.base import TrayScreen, round_heading
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.widgets.note import Note


class HandoverScreen(TrayScreen):
    HELP_TOPIC = "play"
    BINDINGS = [key("enter", "start", "Start the turn", "Enter")]

    def __init__(self, game: Game, round: Round, *, timed_out: bool) -> None:
        super().__init__(game, Picture(round.tray, covered=True))
        self._round = round
        self._timed_out = timed_out
        self._guard = TypingGuard(game.store.now, active=timed_out)
        self._call = Note("call")
        self._about = Note("about")

    def compose_side(self) -> ComposeResult:
        return self._call, self._about

    def heading(self) -> str:
        return round_heading(self._round)

    def draw(self) -> None:
        round = self._round
        self._call.show("Time's up!\n" if self._timed_out else "", f"{round.player.name}'s turn")
        order = (
            f"\n{'✓' if turn < round.turn else '›' if turn == round.turn else ' '} {person.name}"
            for turn, person in enumerate(round.people)
        )
        self._about.show("Others, look away. Press ", ("Enter", "bold"), " to start.\n", *order)

    async def intercept(self, event: Typed) -> bool:
        return self._guard.absorbs(event)

    async def action_start(self) -> None:
        await self.app.show_play(self._round)
