"""A hosted room's next round: the host's choices for it, and its deal."""

from boggle_tui.live.host import Host
from boggle_tui.live.saved_room import SavedRoom
from boggle_tui.session.dealer import Deal
from boggle_tui.session.lessons import deal_lesson
from boggle_tui.session.request import ORDINARY
from boggle_tui.session.session import Session

_CHOICES = ("dice_set", "timer", "language", "scoring")


class RoomDealer:
    """Deals a room's rounds through the `Session`, by what the host chooses between them."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._wants_clock = True

    @property
    def choices(self) -> dict[str, str]:
        """The dice set, timer, language and scoring by name, and whether a team has a `clock`."""
        choices = {name: getattr(self._session.settings.choices, name) for name in _CHOICES}
        return choices | {"clock": "on" if self._wants_clock else "off"}

    def step_choice(self, name: str) -> None:
        """Move the named choice to its next value. After a team's longest time comes no clock."""
        settings = self._session.settings
        if name == "timer" and not settings.scoring.ranks:
            if not self._wants_clock:
                self._wants_clock = True
                return
            self._wants_clock = settings.choices.timer != settings.choices.options(name)[-1]
        self._session.step_choice(name, 1)

    def deal(self, host: Host) -> Deal:
        """The room's next round. In a lesson, the host notes which words have been used."""
        hosting, room = host.hosting, host.room
        if hosting.lesson is None:
            return self._session.deal()
        latest = room.round.lesson_words if room.round and room.round.finished else {}
        used = [*hosting.used_words, *latest]
        match = room.next_match
        rounds_left = match.goal.rounds - match.played if match.goal.rounds else None
        deal = deal_lesson(self._session, hosting.lesson, used, room.round_number, rounds_left)
        hosting.used_words = used
        return deal

    def carry_on(self, saved: SavedRoom) -> None:
        """Take up the saved room's choices, and pass over the boards that it has played."""
        session, played = self._session, saved.snapshot.round_number
        self._wants_clock = saved.hosting.choices.get("clock") != "off"
        # The language comes before the dice set, whose options depend on it.
        for name in reversed(_CHOICES):
            value = saved.hosting.choices.get(name)
            if value != self.choices[name] and value in session.settings.choices.options(name):
                session.remember({name: str(value)})
        if played:
            session.play_next(ORDINARY)
        if session.settings.seed is not None:
            for _ in range(played):
                session.shake()
