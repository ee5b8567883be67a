"""The tray at rest, one key from a shake, with a short menu beside it."""

import asyncio
from datetime import date
from typing import NamedTuple

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import var
from textual.style import Style

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.play.round import Round
from boggle_tui.session.request import DRILL, HUNT, ORDINARY, Request
from boggle_tui.session.session import Session
from boggle_tui.text.choices import explanation
from boggle_tui.text.coaching import rating_text
from boggle_tui.text.formatting import days_text
from boggle_tui.text.hunts import hunt_progress
from boggle_tui.text.translation import N_, _
from boggle_tui.ui import routes
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.screens.opening import sentences
from boggle_tui.ui.screens.opening.menu import DAILY, HUNT_ENTRY, MAIN, MenuList
from boggle_tui.ui.screens.opening.play_line import PlayLine
from boggle_tui.ui.terminal.painting import until_painted
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note, with_key
from boggle_tui.ui.widgets.stepping import Stepped

_CLICK_TO_START = Style.from_meta({"@click": "screen.enter"})
_CALLS = {DRILL: N_("Press {key} for the drill"), HUNT: N_("Press {key} for a hunt")}
_USUAL_TITLE = N_("Shake the dice, then find words")
_TITLES = {DRILL: N_("Drill"), HUNT: N_("Hunt")}


class _Start(NamedTuple):
    """What Enter is said to do: in the key bar, beside the tray, and to one who types too soon."""

    label: str
    call: str
    reminder: str


_SHAKE = _Start(
    N_("Shake"), N_("Press {key} to shake"), N_("Not yet! Press {key} to shake, and then type.")
)
_RESUME = _Start(
    N_("Resume"), N_("Press {key} to resume"), N_("Not yet! Press {key} to resume, and then type.")
)
_BEGIN = _Start(
    N_("Begin"), N_("Press {key} to begin"), N_("Not yet! Press {key} to begin, and then type.")
)


class OpeningScreen(GameScreen):
    """The first screen, where the player starts or resumes a round, or chooses something else."""

    AUTO_FOCUS = "PlayLine"
    HELP_NOTES = {N_("1 to 5"): N_("Choose that line of the menu")}
    BINDINGS = [
        key(
            "enter", "enter", N_("Shake"), "Enter", help=N_("Shake, or resume the unfinished round")
        ),
        key("space", "shake_anew", shown="Space", help=N_("Shake; an unfinished round is filed")),
        key("down", "to_menu", N_("Menu"), "↓", help=N_("Move down to the menu")),
        key(
            "escape",
            "back",
            N_("Back"),
            "Esc",
            help=N_("Back to the first menu and an ordinary round"),
        ),
    ]

    typed_a_letter = var(False, init=False)
    """Whether the player has typed at the dice, and so must be shown that Enter comes first."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.left_off = session.left_off()
        """The unfinished round or match that Enter would carry on from."""
        self._line, self._menu = PlayLine(), MenuList()

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield TrayView(self._picture(), self.session.settings)
            with Vertical(id="side"):
                yield Note("call")
                yield Note("left-off")
                yield self._line
                yield Note("choice")
                yield Note("about")
                yield self._menu
                yield Note("standing")
                yield Note("explanation")
        yield KeyBar()

    def on_mount(self) -> None:
        self._show_next_round()
        self.watch(self._line, "picked", self._show_guidance, init=False)

    @property
    def _offered(self) -> Round | None:
        return self.left_off if self.session.next_request in (ORDINARY, HUNT) else None

    @property
    def _day(self) -> date | None:
        return self.session.next_request.daily_of(self.session.history.today)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_ordinary = self.session.next_request == ORDINARY and not self.session.needs_typed_board
        applies = {
            "back": self._menu.opened is not MAIN or not is_ordinary,
            "to_menu": self.focused is not self._menu,
            # A space between typed words must not give up an unfinished round.
            "shake_anew": not (self.typed_a_letter and self._offered),
        }
        return applies.get(action, True)

    # Starting a round

    def action_enter(self) -> None:
        if not (offered := self._offered):
            self.go(routes.NewRound())
            return
        self.session.resume(offered)
        next_turn = routes.NextTurn(offered, offered.needs_handover)
        self.go(routes.NewRound() if offered.finished else next_turn)

    def action_shake_anew(self) -> None:
        if offered := self._offered:
            self.left_off = None
            self.session.decline(offered)
        self.go(routes.NewRound())

    def on_tray_view_die_pressed(self) -> None:
        # A stray click must not use up the daily's one try.
        if not self._day:
            self.action_enter()

    # Choosing

    def on_key(self, event: events.Key) -> None:
        character = event.character or ""
        if character.isalpha():
            self._leave_the_menu()
            self.typed_a_letter = True
        elif character in set("123456789"):
            self.typed_a_letter = False
            self._menu.choose(int(character) - 1)

    def on_stepped(self, event: Stepped) -> None:
        self.session.step_choice(event.name, event.by)
        self._play_next(self.session.next_request)

    def on_menu_list_chosen(self, event: MenuList.Chosen) -> None:
        wanted, history = event.leads_to, self.session.history
        if not isinstance(wanted, Request):
            self.go(wanted)
            return
        day = wanted.daily_of(history.today)
        first_try = history.dailies(self.language).get(day) if day else None
        if first_try and first_try.finished:
            self.go(routes.PastRound(first_try, back=routes.Menu()))
        else:
            self._leave_the_menu()
            self._play_next(wanted)

    def action_to_menu(self) -> None:
        self.typed_a_letter, self._menu.highlighted = False, 0
        self.set_focus(self._menu)

    @on(MenuList.Left)
    def _leave_the_menu(self) -> None:
        self._menu.opened, self._menu.highlighted = MAIN, None
        self.set_focus(self._line)

    def action_back(self) -> None:
        if self._menu.opened is MAIN:
            self.session.stop_refereeing()
            self._play_next(ORDINARY)
        else:
            self._menu.go_back()

    def _play_next(self, request: Request) -> None:
        self.session.play_next(request)
        self.left_off, self.language = self.session.left_off(), self.session.settings.language
        self.typed_a_letter = False
        self._show_next_round()

    # Showing it

    def watch_compact(self) -> None:
        if self.is_mounted:
            self._show_next_round()

    def _show_next_round(self) -> None:
        session, offered = self.session, self._offered
        usual_title = _(_TITLES.get(session.next_request, _USUAL_TITLE))
        self.title = _("Daily board {date}", date=self._day) if self._day else usual_title
        tray = self.query_one(TrayView)
        tray.alphabet = (offered.language if offered else self.language).alphabet
        tray.picture = self._picture()
        self._line.values, self._line.changeable = sentences.play_line(session)
        about = (
            [*sentences.about_left_off(offered), "\n", (_("Or Space shakes:"), "$quiet")]
            if offered
            else []
        )
        self.query_one("#left-off", Note).show(*about)
        introduction = "" if offered else sentences.introduction(session, compact=self.compact)
        self.query_one("#about", Note).show(introduction)
        self._show_guidance()
        self._show_standing()
        self.warm_up()

    @on(MenuList.OptionHighlighted)
    @on(events.DescendantFocus)
    def _show_guidance(self) -> None:
        """Show what Enter does, and explain whatever the cursor is on."""
        session, offered, in_menu = self.session, self._offered, self.focused is self._menu
        start = _RESUME if offered else _BEGIN if session.needs_typed_board else _SHAKE
        special = N_("Press {key} for the daily") if self._day else _CALLS.get(session.next_request)
        usual = special if special and not offered else start.call
        phrase = start.reminder if self.typed_a_letter else usual
        call = Content.assemble(*with_key(phrase, _("Enter"), "" if in_menu else "reverse"))
        self.query_one("#call", Note).show(call.stylize(_CLICK_TO_START))
        self.set_class(in_menu, "-in-menu")
        name = self._line.current if self._line.picked and not (offered or self.compact) else ""
        self.query_one("#choice", Note).show(
            name and explanation(name, getattr(session.settings.choices, name))
        )
        if not in_menu:
            self._menu.highlighted = None
        notice, about = session.history.notice, self._menu.explanation
        self.query_one("#explanation", Note).show((notice, "$error") if notice else about)
        self.query_one(KeyBar).labels = {
            "enter": _(start.label),
            "shake_anew": _("New") if offered else "",
        }
        self.refresh_bindings()

    watch_typed_a_letter = _show_guidance

    @work(group="standing", exclusive=True)
    async def _show_standing(self) -> None:
        # After the first frame, as a long history takes a moment to read.
        await until_painted(self)
        history, language = self.session.history, self.language
        note = self.query_one("#standing", Note)
        tries = history.dailies(language)
        remarks = {DAILY.label: sentences.daily_remark(tries.get(history.today))}
        streak = history.streaks_in(tries)[0]
        facts = {_("Streak"): days_text(streak) if streak else "", _("Rating"): ""}
        if (hunts := self.session.waiting_hunts(of_any_kind=True)) and not self._offered:
            remarks[HUNT_ENTRY.label] = facts[_("Hunt")] = hunt_progress(hunts[0])
        self._menu.remarks = remarks
        note.show(sentences.standing(facts))
        rounds = history.rated_rounds(history.summaries(), language)
        if rating := await asyncio.to_thread(history.rating, rounds):
            note.show(sentences.standing(facts | {_("Rating"): rating_text(rating)}))

    def _picture(self) -> Picture:
        offered, settings = self._offered, self.session.settings
        if offered and not offered.finished:
            return Picture(offered.tray, covered=offered.secret)
        dice = settings.language.dice("4x4") if self._day else settings.dice
        return Picture(before_any_shake(dice), covered=self._day is not None)
