"""The tray, the clock and the standings: for a projector, the countdown, and whoever is done."""

from collections import Counter
from math import ceil

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Digits

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.live.room_session import RoomSession
from boggle_tui.text.contests import next_round_name
from boggle_tui.text.formatting import counted, minutes_and_seconds
from boggle_tui.text.rounds import with_dots
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import RoomChanged
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note

_TICK_SECONDS = 0.1


class WatchScreen(GameScreen):
    """Shows a room's countdown, or its tray and standings to somebody who is not typing."""

    CSS_PATH = "room.tcss"
    BINDINGS = [
        key("escape", "type_on", "Type on", "Esc", help="Back to your words"),
        key("l", "lobby", "Lobby", help="The lobby, to remove a player or lock the room"),
        key("p", "pause", "Pause", help="Pause the round for everybody, or resume it"),
        key("ctrl+e", "end", "End the round", "^E", help="End the round now, for everybody"),
    ]

    def __init__(self, room: RoomSession) -> None:
        super().__init__(room.session)
        self._room = room
        self._counting_down = room.scene == "countdown"
        self._clock = Digits()
        self._standings = Note("standings").add_class("panel")
        self._standings.border_title = "Get ready" if self._counting_down else "Standings"

    def compose(self) -> ComposeResult:
        settings, tray = self.session.settings, self._room.tray
        blank = Picture(before_any_shake(settings.dice), covered=True)
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield TrayView(Picture(tray) if tray else blank, settings)
            yield Vertical(self._clock, self._standings, id="side")
        yield KeyBar()

    def on_mount(self) -> None:
        self._show()
        self.set_interval(_TICK_SECONDS, self._show_clock)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {
            "type_on": self._room.guest is not None and not self._counting_down,
            "lobby": self._room.host is not None,
            "pause": self._room.host is not None and self._room.phase == "playing",
            "end": self._room.host is not None,
        }
        return applies.get(action, True)

    @on(events.Resize)
    @on(RoomChanged)
    def _show(self) -> None:
        room, host = self._room, self._room.host
        address = host.address if host and not host.locked and not self.compact else ""
        self.title = with_dots("Game night", next_round_name(room.match))
        self.sub_title = room.connection_notice or address
        self._show_clock()
        if room.tray and not self._counting_down:
            self.query_one(TrayView).picture = Picture(room.tray, covered=room.paused)
            self._standings.border_title = "Paused" if room.paused else "Standings"
        self.query_one(KeyBar).labels = {"pause": "Resume" if room.paused else "Pause"}
        self._standings.show(Content("\n").join(self._lines()[: self.app.size.height]) or " ")

    def action_type_on(self) -> None:
        self._room.set_done(False)

    def action_pause(self) -> None:
        if self._room.host:
            self._room.host.set_paused(not self._room.paused)

    def action_lobby(self) -> None:
        self._room.step_aside("lobby")

    def action_end(self) -> None:
        if self._room.host:
            self._room.host.finish_round()

    def _lines(self) -> list[Content]:
        host, guest = self._room.host, self._room.guest
        if self._counting_down:
            return list(map(Content, self._room.seats))
        if host:
            return [
                Content.assemble(
                    (f"{one.points:3} ", "bold $accent"),
                    one.name,
                    (" (late)" * one.late, "$quiet"),
                    (" ✓ done" * one.done, "$success"),
                )
                for one in host.standings()
            ]
        counts: Counter[str] = Counter()
        if guest and guest.turn:
            counts.update({**guest.turn.others_counts(), guest.name: len(guest.turn.view().found)})
        return [Content(f"{name}: {counted(n, 'word')}") for name, n in counts.most_common()]

    def _show_clock(self) -> None:
        left = self._room.time_left
        if self._counting_down and self._room.phase != "countdown":
            return
        text = str(max(ceil(left), 1)) if self._counting_down else minutes_and_seconds(left)
        if text != self._clock.value:
            self._clock.update(text)
