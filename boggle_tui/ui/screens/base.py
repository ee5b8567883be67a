"""What every screen has: a title, its keys, help, and a word when the terminal is too small."""

import asyncio

from textual import events, work
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from boggle_tui.language.model import Language
from boggle_tui.play.vocabulary import Vocabulary
from boggle_tui.session.dealer import Dealer
from boggle_tui.ui.keys import HELP, Typed
from boggle_tui.ui.routes import Help, Leaving, Menu, Palette, Route
from boggle_tui.ui.terminal.base_app import ConsoleApp
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar, in_order
from boggle_tui.ui.widgets.note import Note

SMALLEST = Size(40, 16)
_SECONDS_BEFORE_LOADING = 0.25
_ROOMY = Size(72, 20)


class GameScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    BINDINGS = [HELP]
    HELP_NOTES: dict[str, str] = {}
    """What the help says beside the keys."""
    TELLS_OF_DAMAGE = False
    """Whether news of a damaged history goes beside the title."""

    app: ConsoleApp

    def __init__(self, dealer: Dealer) -> None:
        super().__init__()
        self.dealer = dealer
        self.destination: Route | None = None
        self._title_bar = TitleBar()
        self._key_bar = KeyBar()
        self._size_note = Note("too-small")
        self._drawn_for: Size | None = None

    @property
    def too_small(self) -> bool:
        return self.app.size.width < SMALLEST.width or self.app.size.height < SMALLEST.height

    @property
    def compact(self) -> bool:
        return self.app.size.width < _ROOMY.width or self.app.size.height < _ROOMY.height

    @property
    def in_view(self) -> bool:
        on_top = self.app.screen_stack[-1:] == [self]
        return on_top and not self.too_small and not self.app.suspended

    @property
    def language(self) -> Language:
        """A code or a room may bring another than the chosen one."""
        return self.dealer.setup.language

    def go(self, route: Route) -> None:
        """Move on. It is safe from a key, a click, a timer or any message."""
        self.destination = route
        self.app.post_message(Leaving())

    async def painted(self, last_changed: Widget | None = None) -> None:
        """Wait until every change so far has been written."""
        done = asyncio.Event()
        (last_changed or self).call_after_refresh(done.set)
        await done.wait()

    async def seen(self) -> None:
        """Wait until the terminal shows them too, which takes longer over a slow link."""
        # Textual holds back every paint of the launch until the app starts on its queue.
        launched = asyncio.Event()
        self.app.call_later(launched.set)
        await launched.wait()
        await self.painted()
        written = self.app.link.ask_for_receipt()
        while not self.app.link.has_shown(written):
            await asyncio.sleep(0.005)

    @work(group="warm-up", exclusive=True)
    async def warm_up(self, vocabulary: Vocabulary) -> None:
        """Load the lists while the player reads, but not those that an arrow key only passes."""
        await asyncio.sleep(_SECONDS_BEFORE_LOADING)
        await asyncio.to_thread(vocabulary.warm_up)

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

    def intercept(self, event: Typed) -> bool:
        """Gets each key and paste before the bindings do. True if it was used up."""
        return False

    def point(self, event: events.MouseEvent) -> None:
        """Gets each mouse event in its place among the keys, which a widget's handler doesn't."""

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield Container(*self.compose_body(), id="body")
        yield self._key_bar
        yield self._size_note

    def on_mount(self) -> None:
        # Textual would focus it a moment later, which is after the next key of a burst.
        if self.AUTO_FOCUS:
            self.set_focus(self.query(self.AUTO_FOCUS).first())
        self.on_resize()

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)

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
        logbook = self.dealer.logbook
        if logbook.cannot_save or (logbook.notice and self.TELLS_OF_DAMAGE):
            title = "" if logbook.cannot_save else self.heading()
            self._title_bar.show(title, Content.styled(logbook.notice, "bold $error"))
        else:
            self._title_bar.show(self.heading(), Content.styled(self.aside(), "$quiet"))
        self._key_bar.show(self.prompt(), self.key_descriptions())

    def action_menu(self) -> None:
        self.go(Menu())

    def action_more(self) -> None:
        self.go(Palette())

    def action_help(self) -> None:
        keys = {str(key.key_display): key.tooltip for key, _ in in_order(self) if key.tooltip}
        self.go(Help(keys | self.HELP_NOTES))


class TrayScreen(GameScreen):
    """The tray on the left, in the same place from the opening screen to the last word."""

    def __init__(self, dealer: Dealer, tray_view: TrayView) -> None:
        super().__init__(dealer)
        self.tray_view = tray_view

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
        text_dice = self.dealer.setup.choices.letters == "text"
        self.tray_view.fit(self.room_for_tray(), text_dice=text_dice)
