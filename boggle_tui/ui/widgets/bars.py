"""The title bar above every screen, and the key bar below it."""

from textual.binding import Binding
from textual.content import Content
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from boggle_tui.session.history import History
from boggle_tui.text.translation import N_, _
from boggle_tui.ui.keys import HELP, QUIT, key_name, listed_bindings

_NOTICE_CHECK_SECONDS = 0.5
_NAME = Content.assemble(("BOGGLE", "bold $accent"), "  ")


class TitleBar(Widget):
    """Shows the screen's `title` on the left and its `sub_title` on the right.

    Given the history, it shows in their place why rounds can't be saved, whenever they can't. With
    `tells_of_damage`, it also shows the history's lesser notices in place of the `sub_title`.
    """

    notice = reactive("")

    def __init__(self, history: History | None = None, *, tells_of_damage: bool = False) -> None:
        super().__init__()
        self._history = history
        self._tells_of_damage = tells_of_damage

    def on_mount(self) -> None:
        for name in ("title", "sub_title"):
            self.watch(self.screen, name, self._repaint, init=False)
        self._check_history()
        self.set_interval(_NOTICE_CHECK_SECONDS, self._check_history)

    def render(self) -> Content:
        urgent = self.notice and self._history and self._history.cannot_save
        heading = "" if urgent else self.screen.title or ""
        left = Content(f"{heading}  ")
        right = Content.styled(self.screen.sub_title or "", "$quiet")
        if self.notice:
            right = Content.styled(self.notice, "bold $error")
        # The game's name gives way to long titles.
        if (named := _NAME + left).cell_length + right.cell_length <= self.size.width:
            left = named
        room = self.size.width - left.cell_length
        right = right.truncate(room, ellipsis=True) if room > 1 else Content()
        return left + " " * (room - right.cell_length) + right

    def _repaint(self) -> None:
        self.refresh()

    def _check_history(self) -> None:
        if history := self._history:
            self.notice = history.notice if history.cannot_save or self._tells_of_damage else ""


class KeyBar(Widget):
    """The screen's keys, on one line. Unlike the stock footer, it never loses Help off its end."""

    ALLOW_SELECT = False

    prompt = reactive("")
    """A question or an instruction, shown before the keys."""
    labels: reactive[dict[str, str]] = reactive(dict)
    """By action, translated labels that replace the bindings' own. An empty one hides its key."""
    time_is_up = reactive(False)
    """Whether keys are being dropped, because the time has just run out."""
    time_up_prompt = N_("Time's up! Press ↓ to go on.")

    def on_mount(self) -> None:
        self.auto_links = False
        self.screen.bindings_updated_signal.subscribe(self, lambda screen: self.refresh())

    def on_unmount(self) -> None:
        self.screen.bindings_updated_signal.unsubscribe(self)

    def render(self) -> Content:
        entries = self._entries()
        # Where they can't all show, Quit goes first, then the keys before Help.
        help = [entry for action, entry in entries.items() if action == HELP.action]
        others = [it for action, it in entries.items() if action not in (HELP.action, QUIT.action)]
        fewer = (others[:count] + help for count in reversed(range(len(others) + 1)))
        for shown in (list(entries.values()), *fewer):
            if (line := Content("  ").join(shown)).cell_length <= self.size.width:
                return line
        return Content()

    def _entries(self) -> dict[str, Content]:
        """The text of each key that the bar would show, by action, after any prompt."""
        prompt = _(self.time_up_prompt) if self.time_is_up else self.prompt
        entries = {"": Content.styled(prompt, "bold")} if prompt else {}
        for binding, enabled in listed_bindings(self.screen):
            label = self.labels.get(binding.action, _(binding.description))
            held_back = self.time_is_up and binding.action not in (HELP.action, QUIT.action)
            if label and enabled and not held_back:
                entries[binding.action] = key_label(binding, label)
        return entries


def key_label(binding: Binding, label: str) -> Content:
    """The binding's key and the label, as text that presses the key when it is clicked."""
    text = Content.assemble((key_name(binding), "bold $accent"), " ", label)
    pressed = binding.key.partition(",")[0]
    return text.stylize(Style.from_meta({"@click": f"app.simulate_key({pressed!r})"}))
