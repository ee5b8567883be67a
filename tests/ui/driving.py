"""Drive the app through Textual's pilot, and read what its screen says."""

import asyncio
from contextlib import asynccontextmanager, closing, nullcontext
from unittest.mock import patch

from textual import events
from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet

from boggle_tui.ui.app import BoggleApp
from boggle_tui.ui.tray.view import TrayView

# A message takes a few turns of the event loop to get from one queue to the next.
QUIET_TURNS = 6
NAMED_KEYS = {" ": "space", "\n": "enter", "?": "question_mark"}


class Seat:
    def __init__(self, pilot, game):
        self.game = game
        self.pilot = pilot
        self.app = pilot.app

    def render(self):
        """The screen's strips. A tray places its dice only when it is rendered."""
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.render()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def round(self):
        return self.app.screen.turn._round

    @property
    def tray_view(self):
        view = self.app.screen.query_one(TrayView)
        if view.size != view.room:
            self.render()
        return view

    @property
    def picture(self):
        return self.tray_view.shown

    def text_of(self, selector):
        """What a widget shows inside its border."""
        area = self.app.screen.query_one(selector).content_region
        return "\n".join(line[area.x : area.right] for line in self.lines[area.y : area.bottom])

    async def type(self, text):
        """In one burst, as over a slow link."""
        await self.send(*(events.Key(NAMED_KEYS.get(char, char), char) for char in text))

    async def press(self, *keys):
        await self.send(*(events.Key(key, key if len(key) == 1 else None) for key in keys))

    async def paste(self, text):
        await self.send(events.Paste(text))

    async def send(self, *messages):
        for message in messages:
            self.app.post_message(message)
        await self.settle()

    async def settle(self):
        """Wait until every input is handled, every queue is empty and the screen is laid out."""
        quiet = 0
        while quiet < QUIET_TURNS and self.app.return_code is None:
            await asyncio.sleep(0)
            quiet = 0 if self.busy else quiet + 1
            if not quiet:
                await asyncio.sleep(0.001)

    @property
    def busy(self):
        app, screen = self.app, self.app.screen
        if app.has_input or app.changing_screen.locked() or app.message_queue_size:
            return True
        nodes = screen.walk_children(with_self=True)
        return any(node.message_queue_size or node._layout_required for node in nodes)

    async def until(self, condition):
        async def poll():
            # A condition that reads the screen renders it, so a long wait asks less often.
            pause = 0.005
            while not condition():
                await asyncio.sleep(pause)
                pause = min(2 * pause, 0.04)

        await asyncio.wait_for(poll(), 30)

    async def time_passes(self, seconds):
        self.game.store.now.passes(seconds)
        for screen in self.app.screen_stack:
            getattr(screen, "tick", screen.refresh)()
        self.app._update_key_bars()
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.size == (width, height))
        await self.settle()

    def middle_of(self, place):
        """Of the die at that place of the tray as it is shown."""
        view, size = self.tray_view, self.tray_view.die_size
        row, column = divmod(place, view.shown.tray.columns)
        x, y = (
            column * size.columns + size.left + size.width // 2,
            row * size.rows + (size.top + size.height // 2) // 2,
        )
        return view.region.offset + view.origin + (x, y)

    def mouse(self, kind, spot):
        return kind(None, *spot, 0, 0, 1, False, False, False, *spot)

    async def drag(self, *places, let_go=True):
        first, *rest = spots = list(map(self.middle_of, places))
        moves = [self.mouse(events.MouseMove, spot) for spot in rest]
        ending = [self.mouse(events.MouseUp, spots[-1])] * let_go
        await self.send(self.mouse(events.MouseDown, first), *moves, *ending)

    async def click_dice(self, *places):
        for place in places:
            await self.drag(place)

    async def click_on(self, text):
        row = next(row for row, line in enumerate(self.lines) if text in line)
        await self.click((self.lines[row].index(text), row))

    async def click(self, spot):
        self.render()
        await self.send(self.mouse(events.MouseDown, spot), self.mouse(events.MouseUp, spot))


_parse_rules = Stylesheet._parse_rules
_parsed_rules = {}


def _parse_rules_once(stylesheet, *source, **options):
    """Textual's parse of some CSS, shared by all the apps that have the same theme."""
    key = source, tuple(options.items()), frozenset(stylesheet._variables.items())
    if key not in _parsed_rules:
        _parsed_rules[key] = _parse_rules(stylesheet, *source, **options)
    return _parsed_rules[key]


def _skip_frame(compositor, *how, **options):
    compositor._dirty_regions.clear()


@asynccontextmanager
async def playing(game, size=(80, 24), *, animate=False, paint=False, **options):
    """A `Seat` at the running app.

    With `paint` or `animate` it renders every frame, and otherwise only those that a test reads.
    """
    with (
        closing(game.store),
        patch.object(Stylesheet, "_parse_rules", _parse_rules_once),
        nullcontext()
        if paint or animate
        else patch.object(Compositor, "render_update", _skip_frame),
    ):
        async with BoggleApp(game.session, animate=animate, **options).run_test(size=size) as pilot:
            seat = Seat(pilot, game)
            await seat.settle()
            yield seat
