"""The tray at rest, one key from a shake, with the choices beside it."""

from datetime import date
from functools import cached_property

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.coach.drill import NOTHING_TO_DRILL
from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.play.wording import counted, listed
from boggle_tui.session.dealer import Dealer
from boggle_tui.session.request import DRILL, ORDINARY, Request
from boggle_tui.session.rooms import HostRoom
from boggle_tui.ui.keys import MORE, key
from boggle_tui.ui.routes import History, LetterCheck, NewRound, Play
from boggle_tui.ui.screens.base import TrayScreen
from boggle_tui.ui.screens.opening import forms
from boggle_tui.ui.screens.opening.choice_list import ChoiceList
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import key_label, pressing
from boggle_tui.ui.widgets.note import Note, Parts

# What the bars and the text above and below the choices take.
_ROWS_AROUND = 13
_OTHER_WAYS = {
    "Code": key("c", "code", help="Play a board code or a friend's challenge"),
    "Board": key("b", "board", help="Type in a board of your own"),
    "Players": key("p", "players", help="Name the players, who pass the keyboard"),
    "Referee": key("t", "table", help="Referee a game with real dice and paper lists"),
    "Host": key("g", "host", help="Host a game night, for phones and other terminals"),
    "Join": key("j", "join", help="Join somebody's game night"),
}


class OpeningScreen(TrayScreen):
    AUTO_FOCUS = "ChoiceList"
    BINDINGS = [
        key("enter", "enter", "Shake", "Enter", help="Shake, or resume the unfinished round"),
        key("space", "shake_anew", shown="Space", help="Shake; an unfinished round is filed"),
        key("d", "daily", "Daily", help="The daily board, the same for everybody"),
        key("r", "drill", "Drill", help="Drill the words that you miss"),
        key("h", "history", "History", help="History and records"),
        key("l", "letters", "Letter check", help="The letter check"),
        *_OTHER_WAYS.values(),
        MORE,
        key("escape", "ordinary", shown="Esc", help="Back from the daily or the drill"),
    ]

    def __init__(self, dealer: Dealer, request: Request, unfinished: Round | None) -> None:
        super().__init__(dealer, TrayView(Picture(before_any_shake(dealer.setup.dice))))
        self._request = request
        self._unfinished = unfinished
        self._call = Note("call")
        self._about = Note("about")
        self._choices = ChoiceList(dealer.setup)
        self._explanation = Note("explanation")

    @cached_property
    def _about_the_drill(self) -> str:
        if not self.dealer.can_drill():
            return NOTHING_TO_DRILL
        weakness = self.dealer.logbook.weakness(self.dealer.logbook.summaries())
        rich = f", which is rich in {weakness.habit.name}" if weakness else ""
        return f"Words that you missed are planted on the board{rich}."

    @property
    def _offered(self) -> Round | None:
        return self._unfinished if self._request == ORDINARY else None

    @property
    def _day(self) -> date | None:
        return self._request.daily_of(self.dealer.logbook.today)

    @property
    def _refereeing(self) -> bool:
        return self.dealer.setup.at_a_table and self._request == ORDINARY

    def compose_side(self) -> ComposeResult:
        labels = list(map(key_label, _OTHER_WAYS.values(), _OTHER_WAYS))
        ways = Content("\n").join(map(Content("  ").join, (labels[:3], labels[3:])))
        return (
            self._call,
            self._about,
            self._choices,
            self._explanation,
            Static(ways, id="other-ways"),
        )

    def on_mount(self) -> None:
        self.warm_up(self.dealer.setup.vocabulary)

    def heading(self) -> str:
        if self._day:
            return f"Daily board {self._day}"
        return "Drill" if self._request == DRILL else "Find words in the dice"

    def key_descriptions(self) -> dict[str, str]:
        # Where there is room, every other way to play is on the screen.
        more = {"more": "More" if self.compact else ""}
        if self._offered:
            return {"enter": "Resume", "shake_anew": "Shake", **more}
        back = "" if self._request == ORDINARY and not self._refereeing else "Back"
        return {"enter": "Begin" if self._refereeing else "Shake", "ordinary": back, **more}

    def room_for_tray(self) -> Size:
        width, height = super().room_for_tray()
        return Size(min(width, self.app.size.width - 22), height)

    def fit(self) -> None:
        super().fit()
        self._choices.styles.max_height = (
            None if self.compact else self.app.size.height - _ROWS_AROUND
        )

    def draw(self) -> None:
        offered = self._offered
        if offered and not offered.finished:
            self.tray_view.show(Picture(offered.tray, covered=offered.secret))
        else:
            dice = self.dealer.setup.language.dice("4x4") if self._day else self.dealer.setup.dice
            self.tray_view.show(Picture(before_any_shake(dice), covered=self._day is not None))
        deed = "resume" if offered else "begin" if self._refereeing else "shake"
        call = Content.assemble("Press ", ("Enter", "reverse"), f" to {deed}")
        self._call.show(pressing("enter", call))
        self._about.show(*(_describe(offered) if offered else self._introduction()))
        self._choices.show(fixed_rules=self._day is not None)
        notice = self.dealer.logbook.notice
        self._explanation.show((notice, "$error") if notice else self._choices.explanation)
        self.fit()

    def _introduction(self) -> Parts:
        request, setup = self._request, self.dealer.setup
        if self._day:
            current, longest = self.dealer.logbook.streaks(setup.language)
            streak = f"\nStreak {current}, longest {longest}."
            return [_describe_try(self.dealer.daily_try(self._day)), streak]
        if request == DRILL:
            return [self._about_the_drill]
        if self._refereeing:
            return ["Type in the real tray, then each player's list."]
        if setup.players:
            return [f"{listed(setup.players)} take turns on one board."]
        least = setup.rules.min_length
        rule = f"Then find words of {least} or more letters, along dice that touch."
        return [] if self.compact else [rule]

    def point(self, event: events.MouseEvent) -> None:
        """A stray click must not use up the daily's one try."""
        if self.tray_view.pressed_by(event) and not self._day:
            self.action_enter()

    @on(ChoiceList.OptionHighlighted)
    def _explain_the_choice(self) -> None:
        self.redraw()

    def action_enter(self) -> None:
        if offered := self._offered:
            self.dealer.scorekeeper.resume(offered)
            waits = offered.among_friends and offered.secret
            self.go(NewRound(ORDINARY) if offered.finished else Play(offered, ready=not waits))
        else:
            self.action_shake_anew()

    def action_shake_anew(self) -> None:
        if offered := self._offered:
            self._unfinished = None
            if any(offered.goal):
                self.dealer.scorekeeper.drop()
            if not offered.finished:
                self.dealer.abandon(offered)
        self.go(NewRound(self._request))

    def action_letters(self) -> None:
        self.go(LetterCheck(before_any_shake(self.dealer.setup.dice)))

    def action_history(self) -> None:
        self.go(History(back_to=self._request))

    def action_code(self) -> None:
        self.go(forms.CODE)

    def action_board(self) -> None:
        self.go(forms.BOARD)

    def action_players(self) -> None:
        self.go(
            forms.players_for(self._request)._replace(answer=", ".join(self.dealer.setup.players))
        )

    def action_host(self) -> None:
        self.go(HostRoom())

    def action_join(self) -> None:
        self.go(forms.JOIN)

    def action_table(self) -> None:
        self.go(forms.TABLE._replace(answer=", ".join(self.dealer.setup.players)))

    def action_daily(self) -> None:
        self._offer(ORDINARY if self._day else Request.daily())

    def action_drill(self) -> None:
        self._offer(ORDINARY if self._request == DRILL else DRILL)

    def action_ordinary(self) -> None:
        self.dealer.setup.at_a_table = False
        self._offer(ORDINARY)

    def action_change(self, by: int) -> None:
        self.dealer.choose(self._choices.current, by)
        self.app.theme = self.dealer.setup.choices.theme
        vars(self).pop("_about_the_drill", None)
        self.warm_up(self.dealer.setup.vocabulary)
        self.redraw()

    def _offer(self, request: Request) -> None:
        self._request = request
        self.redraw()


def _describe_try(next_try: Round | str) -> str:
    if isinstance(next_try, Round):
        return (
            f"Your first try is paused, with {minutes_and_seconds(next_try.time_left or 0)} left."
        )
    if next_try == "first":
        return "The same for everybody, in three minutes. The first try counts."
    return "You have seen this board, so this try won't count."


def _describe(round: Round) -> Parts:
    if round.finished:
        return [("Unfinished match\n", "bold"), Reckoning(round).match_report]
    player, time_left = round.player, round.time_left
    facts = [
        round.title,
        f"{player.name}'s turn" if round.among_friends else "",
        f"{counted(len(player.found), 'word')}, {counted(player.score, 'point')}",
        "" if time_left is None else f"{minutes_and_seconds(time_left)} left",
    ]
    return [("Unfinished round\n", "bold"), "\n".join(filter(None, facts))]
