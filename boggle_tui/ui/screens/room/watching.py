"""The tray, the clock and the standings: for a projector, the countdown, and whoever is done."""

from collections import Counter
from math import ceil

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Digits

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.wording import counted
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.base import TrayScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.note import Note

_TICK_SECONDS = 0.1


class WatchScreen(TrayScreen):
    CSS_PATH = "room.tcss"
    BINDINGS = [
        key("escape", "type_on", "Type on", "Esc", help="Back to your words"),
        key("l", "lobby", "Lobby", help="The lobby, to remove a player or lock the room"),
        key("ctrl+e", "end", "End the round", "^E", help="End the round now, for everybody"),
    ]

    def __init__(self, evening: RoomSession) -> None:
        self._evening = evening
        self._counting_down = evening.scene == "countdown"
        tray = evening.tray
        blank = Picture(before_any_shake(evening.dealer.setup.dice), covered=True)
        super().__init__(evening.dealer, TrayView(Picture(tray) if tray else blank))
        self._clock = Digits()
        self._standings = Note("standings")
        self._standings.add_class("panel")

    def compose_side(self) -> ComposeResult:
        return self._clock, self._standings

    def on_mount(self) -> None:
        self._standings.border_title = "Get ready" if self._counting_down else "Standings"
        self.set_interval(_TICK_SECONDS, self._show_clock)

    def heading(self) -> str:
        return self._evening.title

    def aside(self) -> str:
        host = self._evening.host
        return self._evening.trouble or (
            host.address if host and not host.locked and not self.compact else ""
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {
            "type_on": self._evening.guest is not None and not self._counting_down,
            "lobby": self._evening.host is not None,
            "end": self._evening.host is not None,
        }
        return applies.get(action, True)

    def draw(self) -> None:
        self._show_clock()
        self._standings.show(Content("\n").join(self._lines()[: self.app.size.height]) or " ")

    def hear_news(self) -> None:
        self.redraw()

    def action_type_on(self) -> None:
        self._evening.step_aside(None)

    def action_lobby(self) -> None:
        self._evening.step_aside("lobby")

    def action_end(self) -> None:
        if self._evening.host:
            self._evening.host.finish_round()

    def _lines(self) -> list[Content]:
        host, guest = self._evening.host, self._evening.guest
        if self._counting_down:
            return list(map(Content, self._evening.seats))
        if host:
            return [
                Content.assemble(
                    (f"{one.points:3} ", "bold $accent"), one.name, (" (late)" * one.late, "$quiet")
                )
                for one in host.standings()
            ]
        turn = guest and guest.turn
        counts = Counter(
            {**turn.others_counts(), turn.name: len(turn.standing().found)} if turn else {}
        )
        return [Content(f"{name}: {counted(n, 'word')}") for name, n in counts.most_common()]

    def _show_clock(self) -> None:
        left = self._evening.time_left
        if self._counting_down and self._evening.phase != "countdown":
            return
        text = str(max(ceil(left), 1)) if self._counting_down else minutes_and_seconds(left)
        if text != self._clock.value:
            self._clock.update(text)
