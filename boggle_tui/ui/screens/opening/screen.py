"""The tray at rest, one key from a shake, with the choices beside it."""

from datetime import date
from functools import cached_property

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.round import Round
from boggle_tui.session.request import DRILL, ORDINARY, Request
from boggle_tui.session.rooms import HostRoom
from boggle_tui.session.session import Session
from boggle_tui.text.coaching import HABIT_NAMES
from boggle_tui.text.contests import match_report
from boggle_tui.text.formatting import counted, listed, minutes_and_seconds
from boggle_tui.text.rounds import NOTHING_TO_DRILL, title
from boggle_tui.ui.keys import MORE, key
from boggle_tui.ui.routes import Ask, HistoryList, LetterPrompt, NewRound, NextTurn
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.opening.choice_list import ChoiceList
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar, key_label, pressing
from boggle_tui.ui.widgets.note import Note, Parts

_OTHER_WAYS = {
    "Code": key("c", "ask('CODE')", help="Play a board code or a friend's challenge"),
    "Board": key("b", "ask('BOARD')", help="Type in a board of your own"),
    "Players": key("p", "ask('PLAYERS')", help="Name the players, who pass the keyboard"),
    "Referee": key(
        "t", "ask('REFEREED_PLAYERS')", help="Referee a game with real dice and paper lists"
    ),
    "Host": key("g", "host", help="Host a game night, for phones and other terminals"),
    "Join": key("j", "ask('ROOM_ADDRESS')", help="Join somebody's game night"),
}


class OpeningScreen(GameScreen):
    """The first screen, where the player makes the choices and starts or resumes a round."""

    BINDINGS = [
        key(
            "enter",
            "enter",
            "Shake",
            "Enter",
            help="Shake, or resume the unfinished round",
            priority=True,
        ),
        key("space", "shake_anew", shown="Space", help="Shake; an unfinished round is filed"),
        key("d", "daily", "Daily", help="The daily board, the same for everybody"),
        key("r", "drill", "Drill", help="Drill the words that you miss"),
        key("h", "history", "History", help="History and records"),
        key("l", "letters", "Letter check", help="The letter check"),
        *_OTHER_WAYS.values(),
        MORE,
        key("escape", "ordinary", shown="Esc", help="Back from the daily or the drill"),
    ]

    def __init__(self, session: Session, left_off: Round | None) -> None:
        """`left_off` is a round to offer to carry on from."""
        super().__init__(session)
        self._left_off = left_off
        self._choices = ChoiceList(session.settings)

    def compose(self) -> ComposeResult:
        labels = list(map(key_label, _OTHER_WAYS.values(), _OTHER_WAYS))
        lines = map(Content("  ").join, (labels[:3], labels[3:]))
        other_ways = Static(Content("\n").join(lines), id="other-ways")
        other_ways.auto_links = False
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield TrayView(self._picture(), self.session.settings)
            with Vertical(id="side"):
                yield Note("call")
                yield Note("about")
                yield self._choices
                yield Note("explanation")
                yield other_ways
        yield KeyBar()

    def on_mount(self) -> None:
        self._show()
        self.warm_up()

    @property
    def _request(self) -> Request:
        return self.session.next_request

    @cached_property
    def _about_the_drill(self) -> str:
        if not self.session.can_drill():
            return NOTHING_TO_DRILL
        weakness = self.session.history.weakness(self.session.history.summaries(), self.language)
        rich = f", which is rich in {HABIT_NAMES[weakness.habit]}" if weakness else ""
        return f"Words that you missed are planted on the board{rich}."

    @property
    def _offered(self) -> Round | None:
        return self._left_off if self._request == ORDINARY else None

    @property
    def _day(self) -> date | None:
        return self._request.daily_of(self.session.history.today)

    def watch_compact(self) -> None:
        if self.is_mounted:
            self._show()

    @on(ChoiceList.OptionHighlighted)
    def _show(self) -> None:
        session, offered, refereeing = self.session, self._offered, self.session.needs_typed_board
        usual_title = "Drill" if self._request == DRILL else "Find words in the dice"
        self.title = f"Daily board {self._day}" if self._day else usual_title
        tray = self.query_one(TrayView)
        tray.picture, tray.text_dice = self._picture(), session.settings.choices.letters == "text"

        deed = "resume" if offered else "begin" if refereeing else "shake"
        call = Content.assemble("Press ", ("Enter", "reverse"), f" to {deed}")
        self.query_one("#call", Note).show(pressing("enter", call))
        about = _describe(offered) if offered else self._introduction()
        self.query_one("#about", Note).show(*about)
        self._choices.show(session.settings, fixed_rules=self._day is not None)
        notice = session.history.notice
        explanation = (notice, "$error") if notice else self._choices.explanation
        self.query_one("#explanation", Note).show(explanation)

        self.query_one(KeyBar).labels = {
            "enter": deed.title(),
            "shake_anew": "Shake" if offered else "",
            "ordinary": "" if offered or (self._request == ORDINARY and not refereeing) else "Back",
            # Where there is room, every other way to play is on the screen.
            MORE.action: "More" if self.compact else "",
        }

    def _picture(self) -> Picture:
        offered, settings = self._offered, self.session.settings
        if offered and not offered.finished:
            return Picture(offered.tray, covered=offered.secret)
        dice = settings.language.dice("4x4") if self._day else settings.dice
        return Picture(before_any_shake(dice), covered=self._day is not None)

    def _introduction(self) -> Parts:
        request, settings = self._request, self.session.settings
        if self._day:
            current, longest = self.session.history.streaks(settings.language)
            streak = f"\nStreak {current}, longest {longest}."
            return [_describe_try(self.session.daily_try(self._day)), streak]
        if request == DRILL:
            return [self._about_the_drill]
        if self.session.needs_typed_board:
            return ["Type in the real tray, then each player's list."]
        if settings.players:
            return [f"{listed(settings.players)} take turns on one board."]
        least = settings.rules.min_length
        rule = f"Then find words of {least} or more letters, along dice that touch."
        return [] if self.compact else [rule]

    def on_tray_view_die_pressed(self) -> None:
        # A stray click must not use up the daily's one try.
        if not self._day:
            self.action_enter()

    def on_choice_list_stepped(self, event: ChoiceList.Stepped) -> None:
        self.session.step_choice(event.name, event.by)
        self.app.theme = self.session.settings.choices.theme
        self.language = self.session.settings.language
        vars(self).pop("_about_the_drill", None)
        self.warm_up()
        self._show()

    def action_enter(self) -> None:
        if offered := self._offered:
            self.session.resume(offered)
            self.go(NewRound() if offered.finished else NextTurn(offered, offered.needs_handover))
        else:
            self.action_shake_anew()

    def action_shake_anew(self) -> None:
        if offered := self._offered:
            self._left_off = None
            self.session.decline(offered)
        self.go(NewRound())

    def action_letters(self) -> None:
        self.go(LetterPrompt(before_any_shake(self.session.settings.dice)))

    def action_history(self) -> None:
        self.go(HistoryList())

    def action_ask(self, question: str) -> None:
        self.go(Ask[question])

    def action_host(self) -> None:
        self.go(HostRoom())

    def action_daily(self) -> None:
        self._offer(ORDINARY if self._day else Request.daily())

    def action_drill(self) -> None:
        self._offer(ORDINARY if self._request == DRILL else DRILL)

    def action_ordinary(self) -> None:
        self.session.stop_refereeing()
        self._offer(ORDINARY)

    def _offer(self, request: Request) -> None:
        self.session.next_request = request
        self._show()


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
        return [("Unfinished match\n", "bold"), match_report(Reckoning(round))]
    player, time_left = round.player, round.time_left
    facts = [
        title(round),
        f"{player.name}'s turn" if round.among_friends else "",
        f"{counted(len(player.found), 'word')}, {counted(player.score, 'point')}",
        "" if time_left is None else f"{minutes_and_seconds(time_left)} left",
    ]
    return [("Unfinished round\n", "bold"), "\n".join(filter(None, facts))]
