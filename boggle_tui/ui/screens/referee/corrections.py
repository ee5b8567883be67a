"""Correcting the lists of a refereed round."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList

from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Reply, Verdict, tidy
from boggle_tui.session.session import Session
from boggle_tui.text.formatting import words_text
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import key
from boggle_tui.ui.routes import NextTurn, Results
from boggle_tui.ui.screens.base import GameScreen
from boggle_tui.ui.tray.painter import Picture
from boggle_tui.ui.tray.view import TrayView
from boggle_tui.ui.widgets.bars import KeyBar, TitleBar
from boggle_tui.ui.widgets.entry import WordEntry
from boggle_tui.ui.widgets.note import Note


class ListedWords(OptionList, can_focus=False):
    """The words of one list. The keyboard stays with the entry beside it."""


class CorrectionsScreen(GameScreen):
    """Shows one list at a time. A typed word is added to it, and a chosen one can be removed."""

    CSS_PATH = ["../typing.tcss", "corrections.tcss"]
    DEFAULT_CLASSES = "typing"
    BINDINGS = [
        key("tab", "next_list(1)", N_("Next list"), "Tab", help=N_("The next player's list")),
        key("ctrl+x", "remove", N_("Remove"), "^X", help=N_("Take the chosen word off this list")),
        key("escape", "done", N_("Done"), "Esc", help=N_("Back to where you were; so does ZZ")),
        key(
            "up",
            "choose(-1)",
            N_("Choose"),
            "↑↓",
            help=N_("Choose a word; typing it does that too"),
        ),
        key("shift+tab", "next_list(-1)"),
        key("down", "choose(1)"),
    ]

    def __init__(self, session: Session, round: Round) -> None:
        super().__init__(session)
        self.title, self.language = _("Edit the lists"), round.language
        self._round = round
        self._lists = session.paper_lists(round)
        # Whoever has only just ended a list has come back for that one.
        begun = [paper for paper in self._lists if paper.player.guesses] or self._lists
        self._list = self._lists[0] if round.finished else begun[-1]
        self._tray = TrayView(Picture(round.tray), session.settings, round.language)
        self._words = ListedWords(classes="panel")
        self._entry = WordEntry(_("Type a word to add it."))
        self._message = Note("verdict", fixed=True)

    def compose(self) -> ComposeResult:
        yield TitleBar(self.session.history)
        with Horizontal(id="table"):
            yield self._tray
            with Vertical(id="side"):
                yield Note("names")
                yield self._words
                yield Vertical(self._message, self._entry, id="entry-area")
        yield KeyBar()

    def on_mount(self) -> None:
        self._show_list()

    def on_word_entry_submitted(self, event: WordEntry.Submitted) -> None:
        if event.words:
            replies = self._list.add(event.words)
            self._show_list(replies[-1].word)
            self._message.show(self._verdict(replies[-1]))
        self._repaint_entry()
        if event.ends_turn:
            self.action_done()

    def on_word_entry_changed(self) -> None:
        self._choose(self._typed)
        self._repaint_entry()

    def action_next_list(self, by: int) -> None:
        self._list = self._lists[(self._lists.index(self._list) + by) % len(self._lists)]
        self._message.show()
        self._show_list(self._typed)

    def action_choose(self, by: int) -> None:
        if by > 0:
            self._words.action_cursor_down()
        else:
            self._words.action_cursor_up()

    def action_remove(self) -> None:
        if not (word := self._chosen):
            self._message.show((_("Choose a listed word first."), "$warning"))
            return
        self._message.show(
            _("Removed {word}. Type it to put it back.", word=self._round.spelled(word))
        )
        self._list.remove(word)
        self._entry.action_clear()
        self._show_list()

    def action_done(self) -> None:
        self.go(Results(self._round) if self._round.finished else NextTurn(self._round))

    @property
    def _typed(self) -> str:
        return tidy(self._entry.text, self.language.alphabet)

    @property
    def _chosen(self) -> str:
        place = self._words.highlighted
        return "" if place is None else list(self._list.player.guesses)[place]

    def _repaint_entry(self) -> None:
        # Setting this is what repaints an entry. Here no letter is underlined.
        self._entry.traceable = len(self._entry.text)

    def _choose(self, word: str) -> None:
        words = list(self._list.player.guesses)
        self._words.highlighted = words.index(word) if word in words else None
        self._show_path()

    def _show_list(self, chosen: str = "") -> None:
        player = self._list.player
        names = (
            (f" {paper.player.name} ", "bold reverse" if paper is self._list else "$quiet")
            for paper in self._lists
        )
        self.query_one("#names", Note).show(*names)
        heading = f"{player.name}: {words_text(len(player.found))}"
        self._words.border_title = Content(heading)
        self._words.set_options(self._verdict(Reply(*guess)) for guess in player.guesses.items())
        self._choose(chosen)

    def _verdict(self, reply: Reply) -> Content:
        spelled = self._round.spelled(reply.word)
        if reply.verdict is Verdict.FOUND:
            return Content.assemble(("✓ ", "$success"), spelled)
        why = self._list.why_refused(reply.verdict)
        return Content.assemble(("✗ ", "$error"), f"{spelled}: {why}")

    @on(OptionList.OptionHighlighted)
    def _show_path(self) -> None:
        tray = self._round.tray
        self._tray.picture = Picture(tray, trace_promptly(tray, self._chosen or self._typed) or ())
