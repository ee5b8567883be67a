"""Delivers keys, pastes and mouse events strictly one after another.

Textual forwards each key at once, and every widget works through a queue of its own. So in a
burst, as over a slow link, later keys overtake the bindings, messages and changes of screen that
earlier keys cause: words merge, or go to a screen that is about to be replaced.
"""

import asyncio
from collections import deque
from contextlib import suppress

from textual import events, on
from textual.errors import NoWidget
from textual.widget import Widget

from boggle_tui.ui.terminal.app import TerminalApp

UserInput = events.InputEvent | events.Paste


class OrderedInputApp(TerminalApp):
    """An app that delivers each input only when all that the last one caused has been handled.

    With that, screens and widgets can use Textual's own handlers, bindings and messages.
    """

    def __init__(self) -> None:
        super().__init__()
        self.changing_screen = asyncio.Lock()
        """Hold it to replace the screen, so that no input goes to one that is half mounted."""
        self._inputs: deque[UserInput] = deque()
        self._input_arrived = asyncio.Event()

    @property
    def has_input(self) -> bool:
        """Whether any input has arrived and is not yet fully handled."""
        return self._input_arrived.is_set()

    @property
    def is_settled(self) -> bool:
        # An input that is still being handled may open a dialog.
        return not self.has_input and super().is_settled

    def accepts(self, event: UserInput) -> bool:
        """Whether to deliver this input. Override it to drop some."""
        return True

    def deliver_next(self, event: UserInput) -> None:
        """Deliver an input of our own making, ahead of any that are waiting."""
        self._inputs.appendleft(event)
        self._input_arrived.set()

    def widget_under(self, event: events.MouseEvent) -> Widget | None:
        with suppress(NoWidget):
            return self.get_widget_at(event.x, event.y)[0]
        return None

    @on(events.Mount)
    def _start_delivering(self) -> None:
        self.run_worker(self._deliver_inputs())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, UserInput) and not event.is_forwarded:
            self._inputs.append(event)
            self._input_arrived.set()
        # A blur takes the focus from the entry, and a screen that opens during one never gets it.
        elif not isinstance(event, events.AppBlur):
            await super().on_event(event)

    async def _deliver_inputs(self) -> None:
        while await self._input_arrived.wait():
            while self._inputs:
                await self._deliver(self._inputs.popleft())
            self._input_arrived.clear()

    async def _deliver(self, event: UserInput) -> None:
        async with self.changing_screen:
            if self.exiting or not self.accepts(event):
                return
            target = self._target_of(event)
            await super().on_event(event)
        while self._is_busy_with(target):
            # Sleep through a change of screen, which can be slow, and otherwise just give way.
            async with self.changing_screen:
                pass
            await asyncio.sleep(0)

    def _target_of(self, event: UserInput) -> Widget:
        if isinstance(event, events.MouseEvent):
            return self.mouse_captured or self.widget_under(event) or self.screen
        # Textual drops the focus when a button is let go outside the window.
        return self.focused or self.screen.focus_next() or self.screen

    def _is_busy_with(self, target: Widget) -> bool:
        """Whether a message may still be bubbling up from the target, or from the present focus."""
        # The input may have brought another screen to the top, which has messages of its own.
        sources = {target, self.focused or self.screen}
        nodes = (node for source in sources for node in source.ancestors_with_self)
        waiting = any(node.message_queue_size and node.is_attached for node in nodes)
        return waiting or self.changing_screen.locked()
