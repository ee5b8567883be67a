"""Waiting until what was drawn has been written, and until the terminal shows it."""

import asyncio

from textual.widget import Widget

from boggle_tui.ui.terminal.app import TerminalApp

_POLL_SECONDS = 0.005


async def until_painted(widget: Widget) -> None:
    """Wait until every change so far to the widget and its screen has been written."""
    done = asyncio.Event()
    widget.call_after_refresh(done.set)
    await done.wait()


async def until_shown(app: TerminalApp) -> None:
    """Wait until the terminal displays the screen as it is now, however slow the link."""
    # Textual holds back every paint of the launch until the app starts on its queue.
    launched = asyncio.Event()
    app.call_later(launched.set)
    await launched.wait()
    await until_painted(app.screen)
    written = app.output.ask_for_receipt()
    while not app.output.has_shown(written):
        await asyncio.sleep(_POLL_SECONDS)
