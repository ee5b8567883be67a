"""Moves a room on as its time passes, saves each change, and tells the guests of it."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from boggle_tui.live.connections import Connections
from boggle_tui.live.room import Room
from boggle_tui.live.saved_room import Hosting, RoomSaver
from boggle_tui.play.round import Round
from boggle_tui.store.room_files import RoomFile


class Publisher:
    """Keeps a room's file, its guests and the host's screen up to date with the room."""

    def __init__(
        self,
        room: Room,
        file: RoomFile | None,
        hosting: Callable[[], Hosting],
        on_change: Callable[[], object],
    ) -> None:
        """`hosting` returns what is saved beside the room. `on_change` tells the host's screen."""
        self.connections = Connections(room)
        self.saver = RoomSaver(room, file)
        self.on_change = on_change
        self.has_news = False
        """Whether the next tick should publish the room."""
        self.results: Round | None = None
        """A copy of the finished round as it was last published, in the results phase."""
        self._room = room
        self._hosting = hosting
        self._ticker: asyncio.Task[None] | None = None
        self._phase_timer: asyncio.TimerHandle | None = None

    def start(self) -> None:
        self._ticker = asyncio.create_task(self._keep_ticking())
        self.publish()

    def stop(self) -> None:
        """Stop the timers, close the file and cut every link."""
        self.saver.add_time()
        self.saver.close()
        if self._ticker:
            self._ticker.cancel()
        if self._phase_timer:
            self._phase_timer.cancel()
        self.connections.drop()

    def save(self) -> None:
        self.saver.save(self._hosting())

    def publish(self) -> None:
        """Save the room, and tell every guest how it stands."""
        room = self._room
        self.save()
        self.has_news = False
        self.results = replace(room.round) if room.round and room.phase == "results" else None
        self.connections.send_states()
        self._set_phase_timer()
        self.on_change()

    def advance(self) -> None:
        """End the phase or the reveal, if its time has come."""
        if self._room.revealing and not self._room.phase_left:
            self.end_reveal()
        elif self._room.advance():
            self.publish()

    def end_reveal(self) -> None:
        if self._room.revealing:
            self._room.revealing = False
            # Guests of revision 1 can't be told to wait, and so have their results already.
            self.connections.send_states(first_revision_too=False)
            self._set_phase_timer()
            self.on_change()

    async def _keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(self._room.limits.tick)
            self.advance()
            if self.has_news:
                self.publish()
            self.saver.add_time()
            self.connections.send_tick()
            self.on_change()

    def _set_phase_timer(self) -> None:
        room = self._room
        if self._phase_timer:
            self._phase_timer.cancel()
        if (room.in_play or room.revealing) and not room.paused:
            loop = asyncio.get_running_loop()
            self._phase_timer = loop.call_later(room.phase_left, self._on_phase_timer)

    def _on_phase_timer(self) -> None:
        self.advance()
        # A timer may fire a hair early.
        self._set_phase_timer()
