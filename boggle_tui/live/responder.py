"""The host's answers to its guests: seating them, judging their words, and their requests."""

import asyncio
from collections.abc import Callable

from websockets.frames import CloseCode

from boggle_tui.live import seating, views
from boggle_tui.live.link import GuestLink
from boggle_tui.live.protocol import (
    ChooseSkill,
    Define,
    Finish,
    FromGuest,
    Guess,
    Hello,
    Judged,
    Refusal,
    RefusedError,
    Rename,
    Start,
    encode,
    from_guest,
)
from boggle_tui.live.publisher import Publisher
from boggle_tui.live.record import in_the_spelling_of
from boggle_tui.live.room import Room
from boggle_tui.live.seats import Seat
from boggle_tui.play.verdicts import Verdict


class Responder:
    """Serves each guest's link. `on_start` is called when one who may start a round asks to."""

    def __init__(self, room: Room, publisher: Publisher, on_start: Callable[[], object]) -> None:
        self._room = room
        self._publisher = publisher
        self._connections = publisher.connections
        self._on_start = on_start

    async def serve(self, link: GuestLink, hello: Hello) -> None:
        """Seat the guest and answer them until their link ends. May raise `RefusedError`."""
        known = self._room.seats.with_token(hello.token)
        only_returning = known and not known.left and (known.player or not self._room.in_play)
        seat = seating.admit(self._room, hello)
        if not only_returning:
            self._save_seating()
        self._connections.turn_away(seat, Refusal.REPLACED)
        del link.waiting[link]
        link.wants = hello.wants
        self._connections.by_seat[seat] = link
        try:
            self._connections.send_state(seat)
            self._publisher.on_change()
            async for text in link:
                message = from_guest(text)
                # Too many are put off and not refused, so a burst after a dropped link is kept.
                await asyncio.sleep(seat.rate_limit.wait)
                if self._connections.by_seat.get(seat) is not link:
                    await link.wait_closed()
                    return
                seat.rate_limit.spend()
                self._answer(seat, link, message)
        finally:
            self._unlink(seat, link)

    def _answer(self, seat: Seat, link: GuestLink, message: FromGuest) -> None:
        if isinstance(message, Guess):
            self._judge(seat, link, message)
        elif isinstance(message, Define):
            link.post(encode(views.meaning(self._room, seat, message.word)))
        elif isinstance(message, Hello) or seat.revision <= 1:
            raise RefusedError(Refusal.MALFORMED)
        elif isinstance(message, Finish):
            self._finish(seat, message)
        elif isinstance(message, Start):
            self._start_for(seat, message)
        else:
            self._change_seat(seat, message)

    def _change_seat(self, seat: Seat, request: Rename | ChooseSkill) -> None:
        if isinstance(request, Rename):
            seating.ask_for_name(self._room, seat, request.name)
            # The others hear of it at the next tick, so that no guest can flood the room.
            self._publisher.has_news = True
            self._connections.refresh()
        elif not self._room.in_play:
            seat.skill = request.skill
        self._publisher.save()
        self._connections.send_state(seat)
        self._publisher.on_change()

    def _start_for(self, seat: Seat, start: Start) -> None:
        room = self._room
        waiting = not (room.in_play or room.revealing)
        if seat.may_start and waiting and start.round == room.round_number:
            self._on_start()

    def _judge(self, seat: Seat, link: GuestLink, guess: Guess) -> None:
        # After a dropped link, a guest sends again whatever has had no verdict.
        if guess.number <= seat.acknowledged:
            return
        self._publisher.advance()
        reply = self._room.guess(seat, guess)
        self._publisher.saver.add(seat, guess)
        if reply and self._room.round:
            own = in_the_spelling_of(seat.player, self._room.round)
            link.post(encode(Judged(guess.number, views.judged_word(own, seat.player, reply))))
            if reply.verdict is Verdict.FOUND and not own.scoring.ranks:
                self._connections.send_find(reply.word)
                self._publisher.advance()
                self._publisher.on_change()

    def _finish(self, seat: Seat, finish: Finish) -> None:
        if self._room.phase == "playing" and finish.round == self._room.round_number:
            seat.done = finish.done
            self._publisher.saver.add(seat, finish)
            self._connections.send_state(seat)
            self._publisher.advance()
            self._publisher.on_change()

    def _unlink(self, seat: Seat, link: GuestLink) -> None:
        if self._connections.by_seat.get(seat) is link:
            del self._connections.by_seat[seat]
            seat.connected = False
            if link.close_code == CloseCode.NORMAL_CLOSURE:
                seating.leave(self._room, seat)
                self._save_seating()
            self._publisher.on_change()

    def _save_seating(self) -> None:
        """Save a coming or a going. If it changes the rule, all are told at the next tick."""
        self._publisher.save()
        if self._connections.views.scoring != self._room.scoring.name:
            self._publisher.has_news = True
