"""Where the guests gather: the QR code, the address, and who has joined."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets.option_list import Option

from boggle_tui.engine import InputError
from boggle_tui.live.host import Host
from boggle_tui.live.room_session import RoomSession
from boggle_tui.session.settings import Settings
from boggle_tui.text.contests import next_round_name
from boggle_tui.text.formatting import counted, minutes_and_seconds
from boggle_tui.text.rounds import with_dots
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import Menu, RoomChanged
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.room.qr_code import QrCode
from boggle_tui.ui.terminal.cursor_list import CursorList
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note

_ONLY_HERE = "Only this computer can join. For others, connect to a network, or see --bind."
_TRY_ANOTHER = "Can't connect? Press A for another address, or check the firewall."
_SHARED_RULE = "With up to six players, a word that two find scores for neither."
_CANT_CONNECT = "Can't connect? Check the firewall. If the Wi-Fi keeps guests apart, use a hotspot."


class LobbyScreen(GameScreen):
    CSS_PATH = "room.tcss"
    BINDINGS = [
        key(
            "enter", "start", "Start", "Enter", help="Start the round, for everybody", priority=True
        ),
        key("x", "remove", "Remove", help="Remove the player under the cursor"),
        key("l", "lock", "Lock", help="Lock the room against newcomers, or unlock it"),
        key("a", "next_address", "Address", help="Show another of this computer's addresses"),
        key("escape", "back", "Menu", "Esc", help="Back to the round, or else leave the room"),
    ]

    def __init__(self, room: RoomSession) -> None:
        super().__init__(room.session)
        self._room = room
        self._code = QrCode(room.host.address) if room.host else None
        self._invitation = Note("invitation")
        self._players = CursorList(classes="panel")
        self._seats: dict[str, bool] | None = None
        self._advice = Note("explanation")

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield from filter(None, [self._code])
            yield Vertical(self._invitation, self._players, self._advice, id="side")
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_address":
            return bool(self._room.host and self._room.host.has_other_addresses)
        if action == "back":
            return self._room.stepped_aside or not self._room.guest_names
        if action == "start" and self._room.phase not in ("lobby", "results"):
            return False
        return action not in ("start", "remove", "lock") or self._room.host is not None

    @on(events.Mount)
    @on(events.Resize)
    @on(RoomChanged)
    def _show(self) -> None:
        host, guest = self._room.host, self._room.guest
        if host:
            self._show_invitation(host)
        elif guest:
            waiting = self._room.connection_notice or "The host will start the round."
            self._invitation.show("You are ", (guest.name, "bold $accent"), f". {waiting}")
            self._advice.show(_SHARED_RULE)
        self._show_players(self._room.seats)
        self.title = with_dots("Game night", next_round_name(self._room.match))
        self.sub_title = _rules_in_brief(self.session.settings) if host else ""
        self.query_one(KeyBar).labels = {
            "lock": "Unlock" if host and host.locked else "Lock",
            "back": "Back" if self._room.stepped_aside else "Menu",
        }
        self.refresh_bindings()

    def action_start(self) -> None:
        try:
            self._room.start_round()
        except InputError as error:
            self.notify(str(error), severity="error", markup=False)

    def action_remove(self) -> None:
        option, host = self._players.highlighted_option, self._room.host
        own_name = self._room.guest and self._room.guest.name
        if host and option and option.id and option.id != own_name:
            host.remove(option.id)

    async def action_next_address(self) -> None:
        try:
            if self._room.host:
                await self._room.host.next_address()
        except InputError as error:
            self.notify(str(error), severity="error", markup=False)

    def action_lock(self) -> None:
        if host := self._room.host:
            host.locked = not host.locked

    def action_back(self) -> None:
        if self._room.stepped_aside:
            self._room.step_aside(None)
        else:
            self.go(Menu())

    def _show_invitation(self, host: Host) -> None:
        if self._code:
            self._code.url = host.address
        how = (
            "Scan the code, or open"
            if self._code and self._code.scale_in(self.app.size)
            else "Open"
        )
        call = (
            "The room is locked."
            if host.locked
            else f"{how} this address in a browser, or with boggle-tui join:"
        )
        self._invitation.show(f"{call}\n", (host.address, "bold $accent"))
        advice = _CANT_CONNECT if host.reachable_by_others else _ONLY_HERE
        advice = _TRY_ANOTHER if host.has_other_addresses else advice
        self._advice.show("" if self._room.guest_names or self.compact else advice)

    def _show_players(self, seats: dict[str, bool]) -> None:
        if seats == self._seats:
            return
        self._seats, chosen, names = seats, self._players.highlighted_option, list(seats)
        self._players.border_title = f"Players ({len(seats)})"
        totals = self._room.match.totals
        self._players.set_options(
            _row(name, totals.get(name), there=there) for name, there in seats.items()
        )
        if self._room.host and names:
            self._players.highlighted = (
                names.index(chosen.id) if chosen and chosen.id in names else 0
            )


def _rules_in_brief(settings: Settings) -> str:
    side, clock = round(len(settings.dice) ** 0.5), minutes_and_seconds(settings.rules.seconds or 0)
    return with_dots(
        f"{side}x{side}", clock, settings.language.name, *map(str.title, settings.rivals)
    )


def _row(name: str, total: int | None, *, there: bool) -> Option:
    points = "" if total is None else f"  {counted(total, 'point')}"
    return Option(Content(name + points + ("" if there else " (away)")), id=name)
