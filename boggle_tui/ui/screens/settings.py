"""Every choice that is remembered between runs."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from boggle_tui.boards.deal import before_any_shake
from boggle_tui.session.session import Session
from boggle_tui.session.system_language import screen_code
from boggle_tui.text.choices import explanation
from boggle_tui.text.translation import N_, _, show_in
from boggle_tui.ui.keys import key
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.choice_list import ChoiceList
from boggle_tui.ui.widgets.note import Note
from boggle_tui.ui.widgets.stepping import Stepped


class SettingsScreen(GameScreen):
    """Lists the choices beside a tray that shows their effect."""

    TITLE = N_("Settings")
    BINDINGS = [
        key("escape,enter", "menu", N_("Done"), "Esc", help=N_("Back; Enter too"), priority=True)
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._choices = ChoiceList(session.settings)
        self._tray = TrayView(Picture(before_any_shake(session.settings.dice)), session.settings)

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield self._tray
            yield Vertical(self._choices, Note("explanation"), id="side")
        yield KeyBar()

    def on_mount(self) -> None:
        self._show()

    def on_stepped(self, event: Stepped) -> None:
        self.session.step_choice(event.name, event.by)
        self.app.theme = self.session.settings.choices.theme
        if event.name == "screens":
            show_in(screen_code(self.session.settings.choices.screens))
            self.title = _("Settings")
            self.refresh_bindings()
        self._show()

    @on(ChoiceList.OptionHighlighted)
    def _show(self) -> None:
        settings = self.session.settings
        self._tray.alphabet = settings.language.alphabet
        self._tray.picture = Picture(before_any_shake(settings.dice))
        self._tray.text_dice = settings.choices.letters == "text"
        self._choices.show(settings)
        name = self._choices.current
        value = settings.scoring.name if name == "scoring" else getattr(settings.choices, name)
        self.query_one("#explanation", Note).show(explanation(name, value))
