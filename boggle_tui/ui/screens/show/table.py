"""The layout that the countdown, the round and the reveal share, so that the dice never move."""

from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.scoring import CLASSIC, FRIENDLY, LARGE_ROOM, TOGETHER
from boggle_tui.text.contests import next_round_name
from boggle_tui.text.rounds import with_dots
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.show import panels
from boggle_tui.ui.screens.show.pixels import PixelView
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar

TICK_SECONDS = 0.05
HOST_KEYS = (
    key("l", "lobby", N_("Lobby"), help=N_("The lobby, to remove a player or lock the room")),
    key("ctrl+e", "end", N_("End the round"), "^E", help=N_("End the round now, for everybody")),
)

_SHORT_RULES = {
    # Translators: two very short lines in large letters. Break them where you like.
    CLASSIC.name: N_("Shared words\nscore nothing"),
    LARGE_ROOM.name: N_("Every word\nscores"),
    FRIENDLY.name: N_("Every word\nscores"),
    TOGETHER.name: N_("One list\nfor all"),
}


class TableScreen(GameScreen):
    """A room's tray with a `caption` below it, and a `board` for the standings beside both."""

    # A relative path would be looked for beside each subclass.
    CSS_PATH = Path(__file__).with_name("show.tcss")

    def __init__(self, room: RoomSession, tray_view: TrayView) -> None:
        super().__init__(room.session)
        self.title = with_dots(_("Game night"), next_round_name(room.match))
        self.room = room
        self.tray_view = tray_view
        self.caption = PixelView("caption")
        self.board = PixelView("board")

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield Vertical(self.tray_view, self.caption, id="dice")
            yield self.board
        yield KeyBar()

    def on_mount(self) -> None:
        self.tick()
        self.set_interval(TICK_SECONDS, self.tick)

    def tick(self) -> None:
        """Bring the tray, the caption and the board up to date."""
        raise NotImplementedError

    def show_rule(self, colour: str) -> None:
        """Put the round's rule of scoring into the caption, in a few words."""
        rule = _(_SHORT_RULES.get(self.room.scoring_name, ""))
        self.caption.show(panels.caption, panels.lines_of(rule, colour))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.room.host is not None or action not in ("lobby", "end")

    def action_lobby(self) -> None:
        self.room.choose_scene("lobby")

    def action_end(self) -> None:
        if self.room.host:
            self.room.host.finish_round()
