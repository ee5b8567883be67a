"""Where the guests gather: the QR code, the address, and who has joined."""

from collections.abc import Callable
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets.option_list import Option

from boggle_tui.live.guest import Guest
from boggle_tui.live.host import Host
from boggle_tui.live.room_session import RoomSession
from boggle_tui.play.scoring import CLASSIC, FRIENDLY
from boggle_tui.text.contests import next_round_name
from boggle_tui.text.formatting import players_text
from boggle_tui.text.names import player_name
from boggle_tui.text.rounds import with_dots
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.forms import Form
from boggle_tui.ui.keys import MORE, key
from boggle_tui.ui.routes import Menu, RoomChanged
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.errors import errors_notified
from boggle_tui.ui.screens.form import FormScreen
from boggle_tui.ui.screens.room import name_forms, wording
from boggle_tui.ui.screens.room.lobby_lines import CHOICE_KEYS, choices_lines, player_row
from boggle_tui.ui.screens.room.qr_code import QrCode
from boggle_tui.ui.screens.show.panels import Phrase, caption
from boggle_tui.ui.screens.show.pixels import GOLD, PixelView
from boggle_tui.ui.terminal.cursor_list import CursorList
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note, with_styled_blank

_LEAST_HEIGHT_FOR_ARRIVALS = 36


class LobbyScreen(GameScreen):
    """Lists a room's players. The host also sees its address, and can change seats and choices."""

    CSS_PATH = "room.tcss"
    BINDINGS = [
        key(
            "enter",
            "start",
            N_("Start"),
            "Enter",
            help=N_("Start the round, for everybody"),
            priority=True,
        ),
        key("p", "pause", N_("Pause"), help=N_("Pause the round for everybody, or resume it")),
        key("v", "skill", N_("Level"), help=N_("Change a level: Beginner, Regular or Expert")),
        key("u", "undo", N_("Undo"), help=N_("Put back the player who was removed last")),
        key(
            "g",
            "give_seat",
            N_("Give seat"),
            help=N_("Give this absent player's seat to a newcomer"),
        ),
        key("r", "rename", N_("Rename"), help=N_("Change a name; the total stays")),
        key("x", "remove", N_("Remove"), help=N_("Remove the player under the cursor")),
        key("l", "lock", N_("Lock"), help=N_("Lock the room against newcomers, or unlock it")),
        # Translators: it hands the Start button to a guest. "Take Start" takes it back.
        key(
            "h",
            "hand_start",
            N_("Hand Start"),
            help=N_("Let this guest start rounds, or take that back"),
        ),
        key(
            "a", "next_address", N_("Address"), help=N_("Show another of this computer's addresses")
        ),
        key(
            "escape",
            "back",
            N_("Menu"),
            "Esc",
            help=N_("Back to the round, or else leave the room"),
        ),
        *CHOICE_KEYS.values(),
        MORE,
    ]

    def __init__(self, room: RoomSession) -> None:
        super().__init__(room.session)
        self._room = room
        self._code = QrCode(room.host.address) if room.host else None
        self._arrivals = PixelView("arrivals")
        self._invitation = Note("invitation")
        self._players = CursorList(classes="panel")
        self._rows: dict[str, Content] | None = None
        self._choices = Note("choices")
        self._lesson = Note("lesson")
        self._advice = Note("explanation")

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            if self._code:
                yield self._code
            notes = self._choices, self._lesson, self._advice
            yield Vertical(self._arrivals, self._invitation, self._players, *notes, id="side")
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        room, host = self._room, self._room.host
        between_rounds = room.phase in ("lobby", "results")
        if action == "back":
            return room.has_chosen_scene or not (room.guest_names or room.revealing)
        if action == "start":
            return room.may_start
        if action == "skill":
            return between_rounds and self._has_levels and self._whose_level in room.skills
        if host is None:
            return action == "rename" and between_rounds and bool(room.guest and room.guest.facts)
        applies = {
            "next_address": host.endpoint.has_other_addresses,
            "choose": between_rounds,
            "pause": host.phase == "playing",
            "undo": bool(host.room.seats.removals),
            "give_seat": self._chosen in host.seats and not host.seats[self._chosen],
            "rename": self._chosen in host.seats,
            "hand_start": self._chosen in room.guest_names or self._chosen == self._starter,
        }
        return applies.get(action, True)

    @on(events.Mount)
    @on(events.Resize)
    @on(RoomChanged)
    def _show(self) -> None:
        room, host, guest = self._room, self._room.host, self._room.guest
        if host:
            self._show_invitation(host)
            self._show_advice(host)
        elif guest:
            self._show_welcome(guest)
        self._show_players()
        self._show_arrivals()
        choosing = host and not host.room.in_play
        self._choices.show(choices_lines(room) if choosing else "")
        self._lesson.show(
            (wording.lesson_note(room), "$secondary"), (wording.lesson_doubts(room), "$warning")
        )
        # During a reveal, the next round's name would be taken for that of the one on show.
        coming = "" if room.revealing else next_round_name(room.match)
        self.title = with_dots(_("Game night"), coming)
        self.sub_title = _("Paused") if room.paused else with_dots(*map(player_name, room.rivals))
        self.query_one(KeyBar).labels = {
            "lock": _("Unlock") if host and host.locked else _("Lock"),
            "pause": _("Resume") if room.paused else _("Pause"),
            "hand_start": _("Take Start") if self._chosen == self._starter else _("Hand Start"),
            "back": _("Back") if room.has_chosen_scene else _("Menu"),
            MORE.action: "",
        }
        self.refresh_bindings()

    def on_option_list_option_highlighted(self) -> None:
        self._show()

    @property
    def _chosen(self) -> str:
        """The name under the cursor, or "" if there is none."""
        option = self._players.highlighted_option
        return (option and option.id) or ""

    @property
    def _whose_level(self) -> str:
        """The name of the player whose level this terminal would change."""
        guest = self._room.guest
        return guest.name if guest and not self._room.host else self._chosen

    @property
    def _has_levels(self) -> bool:
        return self._room.scoring_name == FRIENDLY.name

    @property
    def _starter(self) -> str | None:
        """The name of the guest who was handed Start, as far as this terminal knows."""
        seats = self._room.host.room.seats if self._room.host else ()
        return next((seat.name for seat in seats if seat.may_start), None)

    def action_start(self) -> None:
        with errors_notified(self):
            self._room.start_round()

    def action_skill(self) -> None:
        with errors_notified(self):
            self._room.step_skill(self._whose_level)

    def action_hand_start(self) -> None:
        with errors_notified(self):
            if self._room.host:
                self._room.host.hand_start(self._chosen)

    def action_remove(self) -> None:
        name, host, guest = self._chosen, self._room.host, self._room.guest
        if host and name in host.seats and not (guest and name == guest.name):
            host.remove(name)
            self.notify(_("Removed {name}. U undoes it.", name=name), markup=False)

    def action_undo(self) -> None:
        if host := self._room.host:
            name = host.undo_removal()
            self.app.clear_notifications()
            news = _("{name} has their seat back, and can join again.", name=name)
            self.notify(news, markup=False)

    def action_rename(self) -> None:
        name, host, guest = self._chosen, self._room.host, self._room.guest
        if host:
            self._ask(name_forms.rename_form(host, name), partial(host.rename, name))
        elif guest:
            self._ask(name_forms.own_name_form(guest.name), guest.ask_for_name)

    def action_give_seat(self) -> None:
        if host := self._room.host:
            name = self._chosen
            self._ask(name_forms.give_seat_form(host, name), partial(host.give_seat, name))

    def action_pause(self) -> None:
        if host := self._room.host:
            host.set_paused(not self._room.paused)

    def action_choose(self, name: str) -> None:
        with errors_notified(self):
            self._room.step_choice(name)
        self.language = self.session.settings.language
        self.warm_up()

    async def action_next_address(self) -> None:
        with errors_notified(self):
            if self._room.host:
                await self._room.host.next_address()

    def action_lock(self) -> None:
        if host := self._room.host:
            host.locked = not host.locked

    def action_back(self) -> None:
        if self._room.has_chosen_scene:
            self._room.choose_scene(None)
        else:
            self.go(Menu())

    def _ask(self, form: Form[str], act: Callable[[str], None]) -> None:
        def answered(answer: str | None) -> None:
            # The room has gone on meanwhile, so an answer that was good may be so no longer.
            with errors_notified(self):
                if answer is not None:
                    act(answer)

        self.app.push_screen(FormScreen(form), answered)

    def _show_welcome(self, guest: Guest) -> None:
        welcome = with_styled_blank(N_("You are {name}."), "name", guest.name, "bold $accent")
        self._invitation.show(*welcome, " ", wording.lobby_news(self._room, guest))
        self._advice.show(wording.rule_sentence(self._room))

    def _show_invitation(self, host: Host) -> None:
        if self._code:
            self._code.url = host.address
        has_code = bool(self._code and self._code.scale_in(self.app.size))
        call = wording.invitation(host, has_code=has_code)
        self._invitation.show(f"{call}\n", (host.address, "bold $accent"))

    def _show_advice(self, host: Host) -> None:
        """Show the host the most pressing of a warning, the rule, and help with connecting."""
        room = self._room
        if warning := room.saving_notice or wording.rule_warning(host.room):
            self._advice.show((warning, "$warning"))
        elif wording.lesson_doubts(room):
            # The doubts are shown above, and need the space.
            self._advice.show()
        elif room.guest_names or host.room.chosen_scoring is not CLASSIC:
            self._advice.show(wording.rule_sentence(room))
        else:
            self._advice.show("" if self.compact else wording.connection_advice(host))

    def _show_arrivals(self) -> None:
        """On a big screen, draw the number of players and the newest one's name large."""
        room, names = self._room, self._room.guest_names
        is_tall = self.app.size.height >= _LEAST_HEIGHT_FOR_ARRIVALS
        self._arrivals.display = is_tall and not self.compact and room.guest is None
        count = Phrase(players_text(len(names)) if names else _("Join in!"), GOLD)
        newest = [Phrase(name, room.colour_of(name), is_name=True) for name in names[-1:]]
        self._arrivals.show(caption, [count, *newest])

    def _show_players(self) -> None:
        room = self._room
        skills = room.skills if self._has_levels else {}
        rows = {name: player_row(room, name, skills.get(name)) for name in (*room.seats, *skills)}
        if self._rows is not None and list(rows.items()) == list(self._rows.items()):
            return
        self._rows = rows
        names, chosen, at = list(rows), self._chosen, self._players.highlighted or 0
        self._players.border_title = _("Players ({count})", count=len(rows))
        self._players.set_options(Option(row, id=name) for name, row in rows.items())
        if room.host and names:
            self._players.highlighted = (
                names.index(chosen) if chosen in rows else min(at, len(names) - 1)
            )
