"""Where the guests gather: the QR code, the address, and who has joined."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widgets.option_list import Option

from boggle_tui.live.host import Host
from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.wording import counted
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import Menu
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.room.qr_code import QrCode
from boggle_tui.ui.widgets.cursor_list import CursorList
from boggle_tui.ui.widgets.note import Note

_NARROWEST_SIDE = 38
_ONLY_HERE = "Only this computer can join. For others, connect to a network, or see --bind."
_SHARED_RULE = "With up to six players, a word that two find scores for neither."
_CANT_CONNECT = "Can't connect? Check the firewall. If the Wi-Fi keeps guests apart, use a hotspot."


class LobbyScreen(GameScreen):
    AUTO_FOCUS = "OptionList"
    CSS_PATH = "room.tcss"
    BINDINGS = [
        key("enter", "start", "Start", "Enter", help="Start the round, for everybody"),
        key("x", "remove", "Remove", help="Remove the player under the cursor"),
        key("l", "lock", "Lock", help="Lock the room against newcomers, or unlock it"),
        key("escape", "back", "Menu", "Esc", help="Back to the round, or else leave the room"),
    ]

    def __init__(self, evening: RoomSession) -> None:
        super().__init__(evening.dealer)
        self._evening = evening
        self._code = QrCode(evening.host.address) if evening.host else None
        self._invitation = Note("invitation")
        self._players = CursorList(classes="panel")
        self._seats: dict[str, bool] | None = None
        self._advice = Note("explanation")

    def compose_body(self) -> ComposeResult:
        side = Vertical(self._invitation, self._players, self._advice, id="side")
        yield Horizontal(*filter(None, [self._code]), side, id="table")

    def heading(self) -> str:
        return self._evening.title

    def aside(self) -> str:
        setup, host = self.dealer.setup, self._evening.host
        if host is None:
            return ""
        side, clock = round(len(setup.dice) ** 0.5), minutes_and_seconds(setup.rules.seconds or 0)
        facts = [
            f"{side}x{side}",
            clock,
            setup.language.name,
            *map(str.title, setup.choices.rivals),
        ]
        return " · ".join(facts)

    def key_descriptions(self) -> dict[str, str]:
        locked = self._evening.host and self._evening.host.locked
        return {
            "lock": "Unlock" if locked else "Lock",
            "back": "Back" if self._evening.stepped_aside else "Menu",
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "back":
            return self._evening.stepped_aside or not self._evening.others
        if action == "start" and self._evening.phase not in ("lobby", "results"):
            return False
        return action not in ("start", "remove", "lock") or self._evening.host is not None

    def fit(self) -> None:
        if self._code:
            self._code.fit(self.app.size - Size(_NARROWEST_SIDE, 2))

    def draw(self) -> None:
        host, guest = self._evening.host, self._evening.guest
        if host:
            self._draw_invitation(host)
        elif guest:
            waiting = self._evening.trouble or "The host will start the round."
            self._invitation.show("You are ", (guest.name, "bold $accent"), f". {waiting}")
            self._advice.show(_SHARED_RULE)
        self._draw_players(self._evening.seats)

    def hear_news(self) -> None:
        self.redraw()

    def action_start(self) -> None:
        self._evening.start_round()

    def action_remove(self) -> None:
        option, host = self._players.highlighted_option, self._evening.host
        own_name = self._evening.guest and self._evening.guest.name
        if host and option and option.id and option.id != own_name:
            host.remove(option.id)

    def action_lock(self) -> None:
        if host := self._evening.host:
            host.locked = not host.locked

    def action_back(self) -> None:
        if self._evening.stepped_aside:
            self._evening.step_aside(None)
        else:
            self.go(Menu())

    def _draw_invitation(self, host: Host) -> None:
        how = "Scan the code, or open" if self._code and self._code.display else "Open"
        call = (
            "The room is locked."
            if host.locked
            else f"{how} this address in a browser, or with boggle-tui join:"
        )
        self._invitation.show(f"{call}\n", (host.address, "bold $accent"))
        advice = _CANT_CONNECT if host.reachable_by_others else _ONLY_HERE
        self._advice.show("" if self._evening.others or self.compact else advice)

    def _draw_players(self, seats: dict[str, bool]) -> None:
        if seats == self._seats:
            return
        self._seats, chosen, names = seats, self._players.highlighted_option, list(seats)
        self._players.border_title = f"Players ({len(seats)})"
        totals = self._evening.match.totals
        self._players.set_options(
            _row(name, totals.get(name), there=there) for name, there in seats.items()
        )
        if self._evening.host and names:
            self._players.highlighted = (
                names.index(chosen.id) if chosen and chosen.id in names else 0
            )


def _row(name: str, total: int | None, *, there: bool) -> Option:
    points = "" if total is None else f"  {counted(total, 'point')}"
    return Option(Content(name + points + ("" if there else " (away)")), id=name)
