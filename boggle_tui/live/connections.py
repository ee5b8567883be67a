"""The guests who are connected to a room, and the sending of its news to them."""

import asyncio

from boggle_tui.live import first_revision, views
from boggle_tui.live.link import GuestLink
from boggle_tui.live.protocol import Refusal, Roster, Tick, encode
from boggle_tui.live.room import Room
from boggle_tui.live.seats import Seat
from boggle_tui.live.team import team_progress


class Connections:
    """Holds each connected seat's link, and sends it messages in the revision that it asked for."""

    def __init__(self, room: Room) -> None:
        self.by_seat: dict[Seat, GuestLink] = {}
        self.views = views.Views(room)
        self._room = room
        self._roster = views.roster(room)
        self._closings: set[asyncio.Task[None]] = set()

    def refresh(self) -> None:
        """Drop the cached parts of earlier states, as the room has changed."""
        self.views = views.Views(self._room)

    def send_state(self, seat: Seat) -> None:
        link = self.by_seat[seat]
        state = self.views.state(seat, link.wants)
        if seat.revision <= 1:
            state = first_revision.state(state, self._room.seats)
        link.post_snapshot(encode(state))

    def send_states(self, *, first_revision_too: bool = True) -> None:
        self.refresh()
        for seat in self.by_seat:
            if first_revision_too or seat.revision > 1:
                self.send_state(seat)

    def send_find(self, word: str) -> None:
        """Tell a team of the word that one of them has just found. Others are told nothing."""
        round, finds = self._room.round, self._room.team_finds or {}
        if round and word in finds:
            self.refresh()
            text = encode(team_progress(round, {word: finds[word]}))
            for seat, link in self.by_seat.items():
                if seat.revision > 1:
                    link.post(text)

    def send_tick(self) -> None:
        self._send_to_all(views.tick(self._room))
        # Once a tick, or a class that joins together would be sent each name many times over.
        if not self._room.in_play and (roster := views.roster(self._room)) != self._roster:
            self._roster = roster
            self._send_to_all(roster)

    def turn_away(self, seat: Seat, refusal: Refusal) -> None:
        """Start closing the seat's link, if it has one."""
        if link := self.by_seat.pop(seat, None):
            closing = asyncio.create_task(link.refuse(refusal))
            self._closings.add(closing)
            closing.add_done_callback(self._closings.discard)

    async def dismiss(self) -> None:
        """Tell everybody that the room has closed, and wait until their links have."""
        while self.by_seat or self._closings:
            for seat in list(self.by_seat):
                self.turn_away(seat, Refusal.CLOSED)
            await asyncio.wait(self._closings)

    def drop(self) -> None:
        """Cut every link with no close code, so that its guest tries to come back."""
        links, self.by_seat = self.by_seat, {}
        for link in links.values():
            link.drop()

    def _send_to_all(self, news: Tick | Roster) -> None:
        text, plain = encode(news), encode(first_revision.news(news, self._room.seats))
        for seat, link in self.by_seat.items():
            link.drop_if_stalled()
            link.post(text if seat.revision > 1 else plain)
