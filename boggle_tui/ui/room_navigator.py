"""Which screen a terminal shows while it is in a room."""

from boggle_tui.live.guest_turn import GuestTurn
from boggle_tui.live.room_session import RoomSession, Scene
from boggle_tui.session.session import Session
from boggle_tui.text.contests import next_round_name
from boggle_tui.text.rounds import with_dots
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.routes import RoomChanged
from boggle_tui.ui.screen_host import ScreenHost
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.playing.screen import PlayScreen
from boggle_tui.ui.screens.room.lobby import LobbyScreen
from boggle_tui.ui.screens.room.offer import OfferScreen
from boggle_tui.ui.screens.room.playing import RoomPlayScreen
from boggle_tui.ui.screens.room.results import RoomResultsScreen
from boggle_tui.ui.screens.room.watching import WatchScreen
from boggle_tui.ui.screens.show.countdown import COUNTED_SECONDS, SHAKE_SECONDS, CountdownScreen
from boggle_tui.ui.screens.show.reveal import LESSON_SECONDS, LONGEST_SECONDS
from boggle_tui.ui.screens.show.screens import RevealScreen, WinnerScreen
from boggle_tui.ui.widgets.bars import KeyBar


class RoomNavigator:
    """Shows the screen that a room's state calls for, and changes it as the room moves on."""

    def __init__(self, app: ScreenHost, session: Session, *, animate: bool) -> None:
        self.session = RoomSession(session, on_change=lambda: app.post_message(RoomChanged()))
        self._app = app
        self._animate = animate
        self._screen: GameScreen | None = None
        self._scene: Scene | None = None
        self._turn: GuestTurn | None = None
        self._player_panels = 0
        self._announced_id = ""
        """The id of the last round whose winner was due to be shown."""
        if animate:
            self.session.countdown_seconds = SHAKE_SECONDS + COUNTED_SECONDS
            self.session.reveal_seconds = LONGEST_SECONDS + LESSON_SECONDS

    async def follow(self) -> None:
        """Change the screen if the room has moved on, and then send it `RoomChanged`."""
        room = self.session
        # The turn matters too, as a guest who was cut off may come back in another round.
        moved_on = (self._scene, self._turn) != (room.scene, room.turn)
        # The results have a panel for each player, and an undone removal needs one more.
        players = len(room.results.players) if room.results and room.scene == "results" else 0
        if self._screen is None or moved_on or players > self._player_panels:
            was_typing, after_reveal = self._scene == "typing", self._scene == "reveal"
            self._scene, self._turn, self._player_panels = room.scene, room.turn, players
            self._screen = self._winner_screen(after_reveal) or self._screen_for(room.scene)
            await self._app.show(self._screen)
            for bar in self._screen.query(KeyBar):
                # A room's round may have no clock, or be ended early.
                bar.time_up_prompt = N_("The round is over. Press ↓ to go on.")
            if self._scene in ("reveal", "results") and not after_reveal:
                self._app.guard_typing(cut_off=was_typing)
        if isinstance(self._screen, PlayScreen):
            self._screen.connection_notice = room.connection_notice
        self._screen.post_message(RoomChanged())

    def end_turn(self, *, cut_off: bool) -> None:
        """Show the watching screen to a player who has finished early.

        If the turn was `cut_off` it does nothing, as the results are about to follow.
        """
        if not cut_off:
            self.session.set_done(True)

    def _screen_for(self, scene: Scene) -> GameScreen:
        room = self.session
        if room.offer:
            return OfferScreen(room, room.offer)
        if scene == "typing" and room.turn and room.guest:
            size = f"{room.turn.tray.rows}x{room.turn.tray.columns}"
            shape = _("Game night {size}", size=size)
            heading = with_dots(shape, room.guest.name, next_round_name(room.match))
            return RoomPlayScreen(room, room.turn, heading, animate=self._animate)
        if scene == "results" and room.results:
            return RoomResultsScreen(room, room.results)
        if scene == "reveal" and room.host and room.results:
            return RevealScreen(room, room.results)
        if scene == "countdown":
            return CountdownScreen(room, animate=self._animate)
        return LobbyScreen(room) if scene == "lobby" else WatchScreen(room, animate=self._animate)

    def _winner_screen(self, after_reveal: bool) -> GameScreen | None:
        """The screen that a host sees once before a round's results, if it is due now.

        A host who plays gets it only as a match's podium, after a reveal.
        """
        room, host, round = self.session, self.session.host, self.session.results
        if not (host and round and room.scene == "results") or round.id == self._announced_id:
            return None
        self._announced_id = round.id
        if room.guest and not (after_reveal and host.match.over):
            return None
        return WinnerScreen(room, round, self._show_results, animate=self._animate)

    def _show_results(self) -> None:
        # The scene stays the same, so only the lack of a screen makes `follow` choose anew.
        self._screen = None
        self._app.post_message(RoomChanged())
