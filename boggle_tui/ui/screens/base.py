"""What every screen has: a title, its keys, help, and a word when the terminal is too small."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen

from boggle_tui.game import Game
from boggle_tui.play.round import Round
from boggle_tui.ui.keys import Typed, key
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.note import Note

if TYPE_CHECKING:
    from boggle_tui.ui.app import BoggleApp

SMALLEST = Size(40, 16)
_ROOMY = Size(72, 20)


class GameScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = None
    BINDINGS = [key("question_mark,f1", "help", "Help", "?")]
    HELP_TOPIC = ""
    KEY_LINES = 1

    app: "BoggleApp"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self._title_bar = TitleBar()
        self._key_bar = KeyBar(self.KEY_LINES)
        self._size_note = Note("too-small")
        self._drawn_for: Size | None = None

    @property
    def too_small(self) -> bool:
        return self.app.size.width < SMALLEST.width or self.app.size.height < SMALLEST.height

    @property
    def compact(self) -> bool:
        return self.app.size.width < _ROOMY.width or self.app.size.height < _ROOMY.height

    def heading(self) -> str:
        return ""

    def aside(self) -> str:
        """The right end of the title bar."""
        return ""

    def prompt(self) -> str:
        """The start of the key bar."""
        return ""

    def key_descriptions(self) -> dict[str, str]:
        """By action: what a key does just now, where its binding says otherwise."""
        return {}

    def compose_body(self) -> ComposeResult:
        return ()

    def draw(self) -> None:
        """Bring the widgets up to date with the game."""

    def fit(self) -> None:
        """Adapt to the size of the terminal."""

    async def intercept(self, event: Typed) -> bool:
        """Gets each key and paste before the bindings do. True if it was used up."""
        return False

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield Container(*self.compose_body(), id="body")
        yield self._key_bar
        yield self._size_note

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        if self._drawn_for == self.app.size:
            return
        self._drawn_for = self.app.size
        self.set_class(self.compact, "-compact")
        width, height = self.app.size
        needed = f"{SMALLEST.width}x{SMALLEST.height}"
        plea = f"Terminal too small: {width}x{height}.\nBoggle needs {needed}.\nCtrl+C quits."
        self._size_note.show(plea if self.too_small else "")
        self.fit()
        self.redraw()

    def redraw(self) -> None:
        self.draw()
        self.draw_bars()

    def draw_bars(self) -> None:
        if notice := self.game.store.notice:
            self._title_bar.show("", Content.styled(notice, "bold $error"))
        else:
            self._title_bar.show(self.heading(), Content.styled(self.aside(), "$quiet"))
        self._key_bar.show(self.prompt(), self.key_descriptions())

    async def action_help(self) -> None:
        await self.app.show_help(self.HELP_TOPIC)


class TrayScreen(GameScreen):
    """The tray on the left, in the same place from the opening screen to the last word."""

    def __init__(self, game: Game, picture: Picture) -> None:
        super().__init__(game)
        self.tray_view = TrayView(picture)

    def compose_side(self) -> ComposeResult:
        return ()

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self.tray_view, Vertical(*self.compose_side(), id="side"), id="table")

    def room_for_tray(self) -> Size:
        width, height = self.app.size
        if self.compact:
            return Size(max(width - 22, width * 3 // 5), height - 4)
        return Size(width - max(28, width // 4), height - 2)

    def fit(self) -> None:
        text_dice = self.game.setup.choices.letters == "text"
        self.tray_view.fit(self.room_for_tray(), text_dice=text_dice)


def round_heading(round: Round) -> str:
    shape = f"{round.rules.mode.title()} {round.tray.rows}x{round.tray.columns}"
    if round.day:
        return f"Daily {round.day}" + (" · replay" if round.origin == "replay" else "")
    if any(player.kind == "challenger" for player in round.players):
        return f"{shape} · challenge"
    return f"{shape} · {round.origin}" if round.origin in ("drill", "replay") else shape
