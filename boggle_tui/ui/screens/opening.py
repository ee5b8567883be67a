"""The tray at rest, one key from a shake, with the choices beside it."""

from functools import cached_property

from textual.app import ComposeResult
from textual.geometry import Size

from boggle_tui.game import Game, Request
from boggle_tui.play.clock import minutes_and_seconds
from boggle_tui.play.deal import before_any_shake
from boggle_tui.play.drill import NOTHING_TO_DRILL
from boggle_tui.play.round import Round
from boggle_tui.play.setup import shipped_dice
from boggle_tui.play.wording import counted, listed
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.base import TrayScreen, round_heading
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.widgets.choice_list import ChoiceList
from boggle_tui.ui.widgets.note import Note


class OpeningScreen(TrayScreen):
    HELP_TOPIC = "opening"
    BINDINGS = [
        key("enter", "enter", "Shake", "Enter"),
        key("space", "shake_anew", display="Space"),
        key("l", "letters", "Letter check"),
        key("d", "daily", "Daily"),
        key("r", "drill", "Drill"),
        key("h", "history", "History"),
        key("up,shift+tab", "move(-1)"),
        key("down,tab", "move(1)"),
        key("left", "change(-1)"),
        key("right", "change(1)"),
        key("escape", "ordinary", display="Esc"),
    ]

    def __init__(self, game: Game, unfinished: Round | None) -> None:
        super().__init__(game, Picture(before_any_shake(game.setup.dice)))
        self._unfinished = unfinished
        self._call = Note("call")
        self._about = Note("about")
        self._choices = ChoiceList(game.setup)
        self._explanation = Note("explanation")

    @cached_property
    def _weak_words(self) -> dict[str, float]:
        return self.game.weak_words()

    @property
    def _offered(self) -> Round | None:
        return self._unfinished if self.game.request == Request() else None

    def compose_side(self) -> ComposeResult:
        self._choices.border_title = "Choices"
        self._choices.border_subtitle = "↑↓ pick  ←→ change"
        return self._call, self._about, self._choices, self._explanation

    def heading(self) -> str:
        request = self.game.request
        if request.day:
            return f"Daily board {request.day}"
        return "Drill" if request.origin == "drill" else "Find words in the dice"

    def key_descriptions(self) -> dict[str, str]:
        if self._offered:
            return {"enter": "Resume", "shake_anew": "Shake"}
        back = "" if self.game.request == Request() else "Back"
        return {"shake_anew": "", "ordinary": back}

    def room_for_tray(self) -> Size:
        width, height = super().room_for_tray()
        return Size(min(width, self.app.size.width - 22), height)

    def draw(self) -> None:
        request, offered = self.game.request, self._offered
        if offered:
            self.tray_view.show(Picture(offered.tray, covered=offered.secret))
        else:
            dice = shipped_dice("4x4") if request.day else self.game.setup.dice
            self.tray_view.show(Picture(before_any_shake(dice)))
        self._call.show("Press ", ("Enter", "reverse"), " to resume" if offered else " to shake")
        self._about.show(*(_describe(offered) if offered else self._introduction()))
        self._choices.show(fixed_rules=request.day is not None)
        notice = self.game.store.notice
        self._explanation.show((notice, "$error") if notice else self._choices.explanation)
        self.fit()

    def _introduction(self) -> list[str | tuple[str, str]]:
        request, setup = self.game.request, self.game.setup
        if request.day:
            current, longest = self.game.streaks()
            streak = f"\nStreak {current}, longest {longest}."
            return [_describe_try(self.game.daily_try(request.day)), streak]
        if request.origin == "drill":
            ready = any(map(self.game.can_plant, self._weak_words))
            return [
                "The words you miss most are planted on the board." if ready else NOTHING_TO_DRILL
            ]
        if setup.players:
            return [f"{listed(setup.players)} take turns on one board."]
        least = setup.rules.min_length
        return [
            ""
            if self.compact
            else f"Then type words of {least} or more letters, along dice that touch."
        ]

    async def action_enter(self) -> None:
        if self._offered:
            self.game.store.release(keeping=self._offered)
            await self.app.begin_turn(self._offered)
        else:
            await self.action_shake_anew()

    async def action_shake_anew(self) -> None:
        if self._offered:
            self.game.abandon(self._offered)
        self.game.store.release()
        await self.app.start_round()

    async def action_letters(self) -> None:
        self.game.store.release()
        await self.app.show_letters()

    async def action_history(self) -> None:
        self.game.store.release()
        await self.app.show_history()

    def action_daily(self) -> None:
        self._request(Request() if self.game.request.day else Request.daily(self.game.today))

    def action_drill(self) -> None:
        self._request(Request() if self.game.request.origin == "drill" else Request("drill"))

    def action_ordinary(self) -> None:
        self._request(Request())

    def action_move(self, by: int) -> None:
        self._choices.move(by)
        self.redraw()

    def action_change(self, by: int) -> None:
        self.game.choose(self._choices.current, by)
        if self._choices.current == "theme":
            self.app.refresh_css(animate=False)
        self.redraw()

    def _request(self, request: Request) -> None:
        self.game.request = request
        self.redraw()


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
        round_heading(round),
        f"{player.name}'s turn" if round.among_friends else "",
        f"{counted(len(player.found), 'word')}, {counted(player.score, 'point')}",
        "" if time_left is None else f"{minutes_and_seconds(time_left)} left",
    ]
    return [("Unfinished round\n", "bold"), "\n".join(filter(None, facts))]
