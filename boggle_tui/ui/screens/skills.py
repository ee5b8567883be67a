"""Before a friendly match: the rule, and each player's level."""

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.content import Content

from boggle_tui.play.players import SKILLS
from boggle_tui.session.session import Session
from boggle_tui.text.names import player_name, skill_name
from boggle_tui.text.scoring import rule_sentence, skill_rule
from boggle_tui.text.translation import N_
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import Route
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.terminal.cursor_list import CursorList
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note


class SkillsScreen(GameScreen):
    """Lists the players of the next round, each with a level that the arrows or a click change."""

    TITLE = N_("Friendly scoring")
    BINDINGS = [
        key(
            "enter", "start", N_("Start"), "Enter", help=N_("Play with these levels"), priority=True
        ),
        key(
            "right",
            "step(1)",
            N_("Level"),
            "←→",
            help=N_("Change the player's level"),
            priority=True,
        ),
        key("left", "step(-1)", priority=True),
        key("down", "next_player", N_("Player"), "↑↓", help=N_("Pick a player"), priority=True),
        key("escape", "menu", N_("Back"), "Esc", help=N_("Back")),
    ]

    def __init__(self, session: Session, then: Route) -> None:
        super().__init__(session)
        self._then = then
        self._names = session.settings.contestants
        self._list = CursorList(*map(self._row, self._names), classes="panel")

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        yield Note("call", rule_sentence(self.session.settings.scoring))
        yield self._list
        yield KeyBar()

    def action_step(self, by: int) -> None:
        row = self._list.highlighted or 0
        name = self._names[row]
        place = SKILLS.index(self.session.settings.skill_of(name))
        self.session.set_skill(name, SKILLS[(place + by) % len(SKILLS)])
        self._list.replace_option_prompt_at_index(row, self._row(name))

    def action_next_player(self) -> None:
        self._list.action_cursor_down()

    def on_option_list_option_selected(self) -> None:
        self.action_step(1)

    def action_start(self) -> None:
        self.go(self._then)

    def _row(self, name: str) -> Content:
        skill = self.session.settings.skill_of(name)
        width = max(cell_len(player_name(one)) for one in self._names)
        level_width = max(len(skill_name(one)) for one in SKILLS) + 6
        level = f"‹ {skill_name(skill)} ›".ljust(level_width)
        return Content.assemble(
            set_cell_size(player_name(name), width + 2), level, skill_rule(skill)
        )
