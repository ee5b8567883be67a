"""The tray, the clock and the standings: for a projector, and for whoever is done."""

from collections import Counter
from math import ceil

from textual import events, on

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.live.room_session import RoomSession
from boggle_tui.live.team import TeamView
from boggle_tui.text.formatting import minutes_and_seconds, words_text
from boggle_tui.text.grades import grade_name
from boggle_tui.text.names import player_name
from boggle_tui.text.translation import N_, _, ngettext, pgettext
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import RoomChanged
from boggle_tui.ui.screens.show import panels
from boggle_tui.ui.screens.show.bars import Bar, bars_of, moved_toward
from boggle_tui.ui.screens.show.cheering import Cheers
from boggle_tui.ui.screens.show.headlines import end_of_play
from boggle_tui.ui.screens.show.panels import Find, Phrase
from boggle_tui.ui.screens.show.pixels import GOLD, QUIET, RED
from boggle_tui.ui.screens.show.table import HOST_KEYS, TableScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar

_LAST_SECONDS = 10
# The first word of a round should not fill a whole bar.
_LEAST_FULL_BAR = 10


class WatchScreen(TableScreen):
    """Shows a round in play to somebody who is not typing."""

    BINDINGS = [
        key("escape", "type_on", N_("Type on"), "Esc", help=N_("Back to your words")),
        key("p", "pause", N_("Pause"), help=N_("Pause the round for everybody, or resume it")),
        *HOST_KEYS,
    ]

    def __init__(self, room: RoomSession, *, animate: bool) -> None:
        settings = room.session.settings
        tray = room.tray or before_any_shake(settings.dice)
        round = room.host.room.round if room.host else None
        # A guest's own settings may name another language than the room's.
        played = round or room.turn
        language = played.language if played else settings.language
        super().__init__(room, TrayView(Picture(tray, covered=not room.tray), settings, language))
        self.language = language
        self._cheers = Cheers(round) if round else None
        self._team: TeamView | None = None
        self._moves_bars = animate
        self._bars: list[Bar] = []
        self._shown_bars: list[Bar] = []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {
            "type_on": self.room.guest is not None,
            "pause": self.room.host is not None and self.room.phase == "playing",
        }
        return applies.get(action, super().check_action(action, parameters))

    def tick(self) -> None:
        room, left = self.room, ceil(self.room.time_left)
        clock = Phrase(minutes_and_seconds(left), GOLD)
        if room.paused:
            paused = Phrase(_("Paused"))
            self.board.show(panels.caption, [paused, clock] if room.has_clock else [paused])
        elif room.phase != "playing":
            round = room.host.room.round if room.host else None
            self.board.show(panels.caption, [end_of_play(round)])
        elif room.has_clock and left <= _LAST_SECONDS:
            self.board.show(panels.big_number, left, RED)
        elif self._team:
            self._show_team(self._team, clock if room.has_clock else None)
        else:
            note = "" if room.host else _("Words found")
            self.board.show(panels.standings, clock, self._moved_bars(), note)

    def action_type_on(self) -> None:
        self.room.set_done(False)

    def action_pause(self) -> None:
        if self.room.host:
            self.room.host.set_paused(not self.room.paused)

    @on(events.Mount)
    @on(events.Resize)
    @on(RoomChanged)
    def _show_room(self) -> None:
        room, host = self.room, self.room.host
        address = host.address if host and not host.locked and not self.compact else ""
        self.sub_title = room.connection_notice or address
        self.query_one(KeyBar).labels = {"pause": _("Resume") if room.paused else _("Pause")}
        self._team = team = room.together
        self._bars = [_progress(team)] if team else self._standings()
        if room.tray:
            faded = team.hunt.spent if team and not room.paused else ()
            self.tray_view.picture = Picture(room.tray, faded=faded, covered=room.paused)
        if self._cheers and not room.paused and (cheer := self._cheers.current()):
            feat = ngettext("{count} letter!", "{count} letters!", cheer.letters)
            phrases = [Phrase(player_name(cheer.name), is_name=True), Phrase(feat)]
            self.caption.show(panels.caption, phrases, room.colour_of(cheer.name))
        else:
            self.show_rule(QUIET)
        self.tick()

    def _standings(self) -> list[Bar]:
        """The players' points. A guest is told only how many words each has, and shows that."""
        room, guest = self.room, self.room.guest
        if room.host:
            late = pgettext("a player who joined late", "late")
            standings = room.host.standings()
            points = {it.name: it.points for it in standings}
            bars = bars_of(points, room.colour_of, _LEAST_FULL_BAR)
            return [
                bar._replace(done=it.done, note=late if it.late else "")
                for bar, it in zip(bars, standings, strict=True)
            ]
        if guest and guest.turn:
            counts = Counter(guest.turn.others_counts())
            counts[guest.name] = len(guest.turn.view().found)
            return bars_of(dict(counts.most_common()), room.colour_of, _LEAST_FULL_BAR)
        return []

    def _moved_bars(self) -> list[Bar]:
        """The bars as they are to be shown now, a step nearer to the standings."""
        self._shown_bars = moved_toward(self._shown_bars if self._moves_bars else [], self._bars)
        return self._shown_bars

    def _show_team(self, team: TeamView, clock: Phrase | None) -> None:
        heading = clock or Phrase(words_text(len(team.words)), GOLD)
        goal, upper = _goal(team), self.language.alphabet.upper
        finds = [
            Find(upper(word), name, self.room.colour_of(name)) for word, name in team.words.items()
        ]
        self.board.show(panels.team, heading, self._moved_bars()[0], goal, finds[::-1])


def _goal(team: TeamView) -> str:
    """The points that the team needs for its next grade, or "" at the top."""
    if team.next_grade is None:
        return ""
    grade, points = team.next_grade
    # Translators: the points still needed for a grade, in large letters. Keep it very short.
    return _("{points} to {grade}", points=points, grade=grade_name(grade))


def _progress(team: TeamView) -> Bar:
    """The team's grade and points, on a bar that is full at the next grade."""
    needed = team.points + (team.next_grade[1] if team.next_grade else 0)
    return Bar(grade_name(team.grade), GOLD, team.points, team.points / max(needed, 1), 0)
