"""Before a friendly match: the rule, and each player's level."""

from textual.app import ComposeResult
from textual.content import Content

from boggle_tui.play.players import LONGEST_NAME, SKILLS
from boggle_tui.session.session import Session
from boggle_tui.text.scoring import SKILL_RULES, rule_sentence
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import Route
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.terminal.cursor_list import CursorList
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note


class SkillsScreen(GameScreen):
    """Lists the players of the next round, each with a level that the arrows or a click change."""

    TITLE = "Friendly scoring"
    BINDINGS = [
        key("enter", "start", "Start", "Enter", help="Play with these levels", priority=True),
        key("right", "step(1)", "Level", "←→", help="Change the player's level", priority=True),
        key("left", "step(-1)", priority=True),
        key("down", "next_player", "Player", "↑↓", help="Pick a player", priority=True),
        key("escape", "menu", "Back", "Esc", help="Back"),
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
        width = min(max(map(len, self._names)), LONGEST_NAME)
        level = f"‹ {skill.title()} ›"
        return Content.assemble(name.ljust(width + 2), level.ljust(14), SKILL_RULES[skill])
