"""The results of a room's round. The host starts the next one, and settles disputes."""

from boggle_tui.live.room_session import RoomSession
from boggle_tui.live.wording import lesson_sentence
from boggle_tui.play.round import Round
from boggle_tui.text.rounds import title
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import NO, QUIT, YES, key
from boggle_tui.ui.screens.errors import errors_notified
from boggle_tui.ui.screens.results.review_pane import ReviewPane
from boggle_tui.ui.screens.results.screens import ReviewScreen
from boggle_tui.ui.screens.results.sentences import question
from boggle_tui.ui.screens.room.wording import results_news
from boggle_tui.ui.widgets.note import Note


class RoomResultsScreen(ReviewScreen):
    """The review of a room's round, which follows the host's rulings as they are made."""

    DEFAULT_CSS = "RoomResultsScreen #lesson { padding: 0 1; }"
    BINDINGS = [
        key("y", YES, N_("Yes"), help=N_("Play again")),
        key("n", NO, help=N_("Quit")),
    ]

    def __init__(self, room: RoomSession, round: Round) -> None:
        super().__init__(room.session)
        self._room, self._round = room, round
        self.title, self.language = title(round), round.language
        leaving = _("No") if room.host else _("Leave")
        self._lesson = Note("lesson")
        self._pane = ReviewPane(
            room.session,
            round,
            labels={"back": _("Lobby"), NO: leaving, "share": "", QUIT.action: ""},
            rulings="dispute" if room.host else "none",
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == YES and not self._room.may_start:
            return False
        return super().check_action(action, parameters)

    async def on_mount(self) -> None:
        await self._pane.mount(self._lesson, after="#summary")
        self.on_room_changed()

    def on_room_changed(self) -> None:
        room = self._room
        if room.results and room.results is not self._round:
            self._round = room.results
            self._pane.show_round(self._round)
        self._lesson.show((lesson_sentence(self._round), "$secondary"))
        self._pane.subtitle = results_news(room)
        waiting = room.connection_notice or _("Wait for the host.")
        self._pane.prompt = question(self._round) if room.may_start else waiting
        self.refresh_bindings()

    def on_review_pane_ruled(self, event: ReviewPane.Ruled) -> None:
        if self._room.host:
            self._room.host.dispute(event.word)
            self.on_room_changed()

    def on_review_pane_closed(self) -> None:
        self._room.choose_scene("lobby")

    def action_again(self) -> None:
        with errors_notified(self):
            self._room.start_round()

    async def action_leave_game(self) -> None:
        await self.run_action(QUIT.action)
