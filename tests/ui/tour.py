"""A visit to every screen in any language, and a check that nothing on a screen is cut off."""

from contextlib import AsyncExitStack

from textual.content import Content
from textual.widgets import OptionList, Static

from boggle_tui.engine import solve
from boggle_tui.language.catalogue import language
from boggle_tui.live.guest import Guest
from boggle_tui.play.match import Goal
from boggle_tui.session.request import DRILL, HUNT, Request
from boggle_tui.session.rooms import HostRoom
from boggle_tui.text.translation import show_in
from boggle_tui.ui.keys import QUIT
from boggle_tui.ui.screens.history.charts import Chart
from boggle_tui.ui.screens.history.round_list import RoundList
from boggle_tui.ui.screens.room.lobby import LobbyScreen
from boggle_tui.ui.widgets.bars import KeyBar
from boggle_tui.ui.widgets.page import Page
from boggle_tui.ui.widgets.word_panel import WordPanel
from tests.helpers import make_game
from tests.live.rooms import until
from tests.ui.driving import playing

FIND, FIND_ALL, TIME_UP = "find some words", "find every word", "let the time run out"

# The options of each launch, and then each stop's name and the keys that lead to it.
LAUNCHES = [
    (
        {"mode": "classic"},
        [
            ("opening", ""),
            ("typed too soon", "a"),
            ("friends", "2"),
            ("players form", "down down enter a enter"),
            ("other ways", "escape escape 3"),
            ("code form", "down down down enter x enter"),
            ("board form", "escape down enter a / b c enter"),
            ("letter prompt", "escape up up enter"),
            ("letter check", "x x x x x enter"),
            ("settings", "escape 5 down"),
            ("empty history", "escape 4"),
            ("new round", "escape enter"),
            ("playing", FIND),
            ("hint", "ctrl+t ctrl+t"),
            ("paused", "escape"),
            ("help", "f1"),
            ("results", "escape escape ctrl+d"),
            ("filter", "f"),
            ("palette", "escape ctrl+p"),
            ("share", "escape c c"),
        ],
    ),
    (
        {"request": Request.daily()},
        [
            ("daily", ""),
            ("daily round", "enter"),
            ("daily words", FIND),
            ("time up", TIME_UP),
            ("daily results", "down enter"),
            ("daily share", "c"),
            ("history", "escape escape 4"),
            ("collection", "w"),
            ("calendar", "escape d"),
            ("standing", "escape escape"),
        ],
    ),
    (
        {"mode": "rush", "rival_1": "casual", "rival_2": "keen", "goal": Goal(rounds=2)},
        [
            ("rivals", ""),
            ("rush", "enter"),
            ("rush words", FIND),
            ("reckoning", "ctrl+d"),
            ("everyone", "v"),
            ("match won", "y ctrl+d"),
        ],
    ),
    (
        {"request": HUNT},
        [("hunt", "enter"), ("hunting", FIND), ("cleared", FIND_ALL), ("hunted", "down enter")],
    ),
    ({"request": DRILL}, [("drill", ""), ("drilling", "enter"), ("drilled", "ctrl+d")]),
    (
        {"players": ("Red", "Blue"), "scoring": "friendly", "mode": "classic"},
        [
            ("two friends", ""),
            ("levels", "enter left"),
            ("ready", "enter"),
            ("a beginner", "enter"),
            ("a beginner's words", FIND),
            ("a beginner's results", "ctrl+d down enter ctrl+d"),
        ],
    ),
    (
        {"players": ("Red", "Blue"), "refereed": True, "board": "HAHI/VWOS/EESE/TIPW"},
        [
            ("a paper list", "h a s h enter"),
            ("corrections", "ctrl+e"),
            ("refereed", "escape ctrl+d ctrl+d"),
        ],
    ),
    ({"dice_set": "6x6"}, [("6x6", "tab"), ("6x6 round", "enter"), ("6x6 words", FIND)]),
    ({"resumes": True}, [("left off", "")]),
]


async def tour(code, size=(80, 24), **looks):
    """Yields each stop's name and the `Seat` at it. Dice and screens are in that language."""
    show_in("en" if language(code).is_english else code)
    for number, (options, stops) in enumerate(LAUNCHES):
        game = make_game(language=code, seed=number, **looks, **options)
        async with playing(game, size) as seat:
            for name, keys in stops:
                await _act(seat, keys)
                yield name, seat


async def room_tour(code, size=(80, 24), *, watch, **options):
    """Yields the stops of a game night of one round, as its host sees them."""
    show_in("en" if language(code).is_english else code)
    game = make_game(language=code, seed=1, name="Red", goal=Goal(rounds=1), **options)
    room = HostRoom(watch, bind="127.0.0.1", port=0)
    async with playing(game, size, room=room) as seat, AsyncExitStack() as stack:
        # An earlier tour has left its room to be carried on.
        await seat.app.navigator.room.session.answer_offer(carry_on=False)
        await seat.until(lambda: isinstance(seat.app.screen, LobbyScreen))
        host, guest = seat.app.navigator.room.session.host, Guest()
        await guest.join(host.address, "Blue")
        stack.push_async_callback(guest.close)
        await seat.until(lambda: "Blue" in seat.text)
        await seat.settle()
        yield "lobby", seat
        await seat.press("enter")
        await until(lambda: guest.phase == "playing")
        await seat.until(lambda: not isinstance(seat.app.screen, LobbyScreen))
        guest.turn.submit(sorted(host.room.round.answers.common)[:5])
        await until(lambda: len(guest.turn.view().found) == 5)
        await seat.settle()
        yield "room round", seat
        host.finish_round()
        await seat.until(lambda: seat.app.screen.query("ReviewPane, #winner"))
        await seat.settle()
        await seat.time_passes(5)
        yield "room ending", seat
        if seat.app.screen.query("#winner"):
            await seat.press("enter")
            await seat.until(lambda: seat.app.screen.query("ReviewPane"))
            await seat.time_passes(5)
            yield "room results", seat


async def _act(seat, keys):
    if keys == TIME_UP:
        await seat.time_passes(200)
    elif keys in (FIND, FIND_ALL):
        turn, common = seat.app.screen.turn, seat.game.session.settings.vocabulary.common
        words = sorted(
            solve(turn.tray, common, turn.rules.min_length), key=lambda it: (len(it), it)
        )
        await seat.paste(" ".join(words if keys == FIND_ALL else words[:6]) + " ")
        await seat.type("" if keys == FIND_ALL else f"{words[-1]} {words[0] * 4} ")
    else:
        for key in keys.split():
            await seat.press(key)
            # Enough for the next key to be taken after a turn has ended.
            seat.game.store.now.passes(0.5)
    await seat.time_passes(3)
    await seat.until(lambda: not _is_working(seat))
    await seat.settle()


def _is_working(seat):
    """Whether a worker has yet to change what the screen shows."""
    return any(
        it.node is seat.app.screen and it.group in ("standing", "default") and not it.is_finished
        for it in seat.app.workers
    )


def cut_off(seat, keys=3):
    """The texts that the screen should show whole and doesn't, its first few `keys` included."""
    screen, lines = seat.app.screen, seat.lines
    shown = [it for it in screen.query("*") if it.visible and it.region.area]
    texts = [(text, lines[0]) for text in (screen.title, screen.sub_title)]
    for widget in shown:
        area = widget.region
        rows = [line[area.x : area.right] for line in lines[area.y : area.bottom]]
        titles = (
            Content.from_markup(it or "").plain
            for it in (widget.border_title, widget.border_subtitle)
        )
        texts += [(text, "".join(rows)) for text in titles if not screen.has_class("-compact")]
        inside = widget.content_region
        rows = [line[inside.x : inside.right] for line in lines[inside.y : inside.bottom]]
        texts += [(text, "".join(rows)) for text in _contents(widget, keys)]
    return [
        text for text, seen in texts if "".join((text or "").split()) not in "".join(seen.split())
    ]


def _contents(widget, keys):
    if isinstance(widget, KeyBar):
        # The bar drops its last keys where they don't fit, and the help still has them.
        entries = [it.plain for action, it in widget._entries().items() if action != QUIT.action]
        return entries[:keys] + entries[-1:]
    if isinstance(widget, WordPanel):
        first_lines = [widget.chips[line[0]].text for line in widget.lines]
        return first_lines[widget.scroll_offset.y :][:1] or [widget._empty]
    if isinstance(widget, OptionList) and not isinstance(widget, RoundList):
        return [str(option.prompt) for option in widget.options[: widget.size.height]]
    if isinstance(widget, Static | Chart) and not isinstance(widget.parent, Page):
        return [str(widget.render())]
    return [widget._placeholder] if getattr(widget, "text", None) == "" else []
