"""Delivers keys, pastes and mouse events strictly one after another.

Textual forwards each key at once, and every widget works through a queue of its own. So in a
burst, as over a slow link, later keys overtake the bindings, messages and changes of screen that
earlier keys cause: words merge, or go to a screen that is about to be replaced.
"""

import asyncio
from collections import deque
from contextlib import suppress

from textual import events, on
from textual.dom import DOMNode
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
            if not self.accepts(event):
                return
            screen, target = self.screen, self._target_of(event)
            await super().on_event(event)
        await _wait_for_bubbling(target)
        # A screen that has just come to the top may have an answer or a route to act on.
        while self.screen is not screen:
            screen = self.screen
            await _wait_for_bubbling(self.focused or screen)

    def _target_of(self, event: UserInput) -> Widget:
        if isinstance(event, events.MouseEvent):
            return self.mouse_captured or self.widget_under(event) or self.screen
        # Textual drops the focus when a button is let go outside the window.
        return self.focused or self.screen.focus_next() or self.screen


async def _wait_for_bubbling(target: Widget) -> None:
    """Wait until a key sent to the widget has bubbled up, with any message that it led to."""
    nodes = target.ancestors_with_self
    # A binding runs only when its key has reached the app, and its action may post messages anew.
    for node in (*nodes, *nodes):
        await _wait_for_queue(node)


async def _wait_for_queue(node: DOMNode) -> None:
    """Wait until the node has handled the messages that it has now, or has been removed."""
    reached: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    if node.is_running and node.call_later(reached.set_result, None):
        removed = [node.task] if isinstance(node, Widget) else []
        await asyncio.wait([reached, *removed], return_when=asyncio.FIRST_COMPLETED)
