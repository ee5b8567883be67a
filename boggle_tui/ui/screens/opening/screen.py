"""The tray at rest, one key from a shake, with the choices beside it."""

from datetime import date
from functools import cached_property

from textual import on
from textual.app import ComposeResult
from textual.geometry import Size

from boggle_tui.coach.drill import NOTHING_TO_DRILL
from boggle_tui.dealing.deal import before_any_shake
from boggle_tui.game.dealer import Dealer
from boggle_tui.game.request import DRILL, ORDINARY, Request
from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.round import Round
from boggle_tui.play.wording import counted, listed
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import History, LetterCheck, NewRound, Play, Route
from boggle_tui.ui.screens.base import TrayScreen
from boggle_tui.ui.screens.opening.choice_list import ChoiceList
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.note import Note


class OpeningScreen(TrayScreen):
    AUTO_FOCUS = "ChoiceList"
    BINDINGS = [
        key("enter", "enter", "Shake", "Enter", help="Shake, or resume the unfinished round"),
        key("space", "shake_anew", shown="Space", help="Shake; an unfinished round is filed"),
        key("l", "letters", "Letter check", help="The letter check"),
        key("d", "daily", "Daily", help="The daily board, the same for everybody"),
        key("r", "drill", "Drill", help="Drill the words that you miss most"),
        key("h", "history", "History", help="History and records"),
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
    def _can_drill(self) -> bool:
        return self.dealer.can_drill()

    @property
    def _offered(self) -> Round | None:
        return self._unfinished if self._request == ORDINARY else None

    @property
    def _day(self) -> date | None:
        return self._request.daily_of(self.dealer.logbook.today)

    def compose_side(self) -> ComposeResult:
        return self._call, self._about, self._choices, self._explanation

    def heading(self) -> str:
        if self._day:
            return f"Daily board {self._day}"
        return "Drill" if self._request == DRILL else "Find words in the dice"

    def key_descriptions(self) -> dict[str, str]:
        if self._offered:
            return {"enter": "Resume", "shake_anew": "Shake"}
        back = "" if self._request == ORDINARY else "Back"
        return {"shake_anew": "", "ordinary": back}

    def room_for_tray(self) -> Size:
        width, height = super().room_for_tray()
        return Size(min(width, self.app.size.width - 22), height)

    def draw(self) -> None:
        offered = self._offered
        if offered:
            self.tray_view.show(Picture(offered.tray, covered=offered.secret))
        else:
            dice = self.dealer.setup.language.dice("4x4") if self._day else self.dealer.setup.dice
            self.tray_view.show(Picture(before_any_shake(dice)))
        self._call.show("Press ", ("Enter", "reverse"), " to resume" if offered else " to shake")
        self._about.show(*(_describe(offered) if offered else self._introduction()))
        self._choices.show(fixed_rules=self._day is not None)
        notice = self.dealer.logbook.notice
        self._explanation.show((notice, "$error") if notice else self._choices.explanation)
        self.fit()

    def _introduction(self) -> list[str | tuple[str, str]]:
        request, setup = self._request, self.dealer.setup
        if self._day:
            current, longest = self.dealer.logbook.streaks()
            streak = f"\nStreak {current}, longest {longest}."
            return [_describe_try(self.dealer.daily_try(self._day)), streak]
        if request == DRILL:
            return [
                "The words you miss most are planted on the board."
                if self._can_drill
                else NOTHING_TO_DRILL
            ]
        if setup.players:
            return [f"{listed(setup.players)} take turns on one board."]
        least = setup.rules.min_length
        return [
            ""
            if self.compact
            else f"Then type words of {least} or more letters, along dice that touch."
        ]

    @on(ChoiceList.OptionHighlighted)
    def _explain_the_choice(self) -> None:
        self.redraw()

    def action_enter(self) -> None:
        if offered := self._offered:
            self.dealer.release(keeping=offered)
            self.go(Play(offered, ready=not offered.among_friends))
        else:
            self.action_shake_anew()

    def action_shake_anew(self) -> None:
        if self._offered:
            self.dealer.abandon(self._offered)
        self._leave_for(NewRound(self._request))

    def action_letters(self) -> None:
        self._leave_for(LetterCheck(before_any_shake(self.dealer.setup.dice)))

    def action_history(self) -> None:
        self._leave_for(History(back_to=self._request))

    def action_daily(self) -> None:
        self._offer(ORDINARY if self._day else Request.daily())

    def action_drill(self) -> None:
        self._offer(ORDINARY if self._request == DRILL else DRILL)

    def action_ordinary(self) -> None:
        self._offer(ORDINARY)

    def action_change(self, by: int) -> None:
        self.dealer.choose(self._choices.current, by)
        self.app.theme = self.dealer.setup.choices.theme
        self.redraw()

    def _offer(self, request: Request) -> None:
        self._request = request
        self.redraw()

    def _leave_for(self, route: Route) -> None:
        self.dealer.release()
        self.go(route)


def _describe_try(next_try: Round | str) -> str:
    if isinstance(next_try, Round):
        return (
            f"Your first try is paused, with {minutes_and_seconds(next_try.time_left or 0)} left."
        )
    if next_try == "first":
        return "The same for everybody, in three minutes. The first try counts."
    return "You have seen this board, so this try won't count."


def _describe(round: Round) -> list[str | tuple[str, str]]:
    player, time_left = round.player, round.time_left
    facts = [
        round.title,
        f"{player.name}'s turn" if round.among_friends else "",
        f"{counted(len(player.found), 'word')}, {counted(player.score, 'point')}",
        "" if time_left is None else f"{minutes_and_seconds(time_left)} left",
    ]
    return [("Unfinished round\n", "bold"), "\n".join(filter(None, facts))]
