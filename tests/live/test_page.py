"""The page, in real Chromium against a real host."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
import pytest_asyncio

from boggle_tui.engine import Tray, parse_board
from boggle_tui.language.catalogue import language
from boggle_tui.live.addresses import read_invitation
from boggle_tui.live.host import Host
from boggle_tui.play.match import Goal
from boggle_tui.play.review import by_points
from boggle_tui.play.vocabulary import Answers
from boggle_tui.text.translation import Translator
from tests.live.browsing import (
    DESKTOP,
    LANDSCAPE,
    MONITOR,
    PHONE,
    UPRIGHT,
    centres,
    devtools,
    die_width,
    give_name,
    join,
    launch,
    lit,
    out_of_view,
    record_sockets,
    resize,
    set_visual_viewport,
    swipe,
    swipe_beside_a_thumb,
    wake,
)
from tests.live.rooms import Night, dealt, enter, until

playwright = pytest.importorskip("playwright.async_api", reason="needs Playwright")
expect = playwright.expect
# One browser serves them all, and so does one event loop.
pytestmark = pytest.mark.asyncio(loop_scope="module")

PEAR, PLATE = [0, 1, 5, 2], [0, 4, 5, 6, 1]
# The page's waits between attempts, in milliseconds, which the tests skip.
RETRY, SLOW_RETRY = 700, 2800
SIX_BY_SIX = parse_board("/".join(["ABCDEF"] * 6))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with playwright.async_playwright() as driver:
        yield await launch(driver)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def page(browser):
    """One phone for every test, with a clock that they can turn.

    A new tab costs more than most tests do, and each room has a port and a code of its own.
    """
    page = await (await browser.new_context(**PHONE)).new_page()
    await page.clock.install(time="2001-01-01")
    return page


@asynccontextmanager
async def room(page, **options):
    """An open room. Any script error, policy violation or outside request fails the test."""
    faults = []
    watchers = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda line: "Security" in line.text and faults.append(line.text),
        "request": lambda request: "//127.0.0.1:" in request.url or faults.append(request.url),
    }
    page.set_default_timeout(10_000)
    for event, watcher in watchers.items():
        page.on(event, watcher)
    try:
        async with Night() as night:
            await night.open(tick=0.1, **options)
            yield night
    finally:
        for event, watcher in watchers.items():
            page.remove_listener(event, watcher)
    assert faults == []


async def start(night, page, *guests, **options):
    await night.play(*guests, **options)
    await expect(page.locator("#word")).to_be_enabled()
    await expect(page.locator("#tray")).to_be_visible()


async def test_a_phone_plays_a_match_by_touch(page):
    async with room(page, goal=Goal(rounds=2)) as night:
        bob = await night.guest("<img src=x>&amp;")
        await join(page, night.host.address, "Ann")
        await expect(page.locator("#names li")).to_have_text([bob.name, "Ann"])
        await expect(page.locator("#coming")).to_have_text("Round 1/2")
        await start(night, page, bob)
        await expect(page.locator("#clock")).to_have_text("3:00")

        await swipe(page, [0, 4, 8, 4, 5, 6, 1])
        await expect(page.locator("#verdict")).to_have_text("✓ plate+2")
        for point in await centres(page, [*PEAR, PEAR[-1]]):
            await page.touchscreen.tap(**point)
        await expect(page.locator("#score")).to_have_text("3")
        await swipe(page, [0, 5, 10, 15])
        await expect(page.locator("#verdict")).to_have_text("✗ pansnot in the word list")
        await enter(bob, "pear")
        await expect(page.locator("#counts")).to_have_text(f"Others' words:{bob.name}1")

        await night.finish()
        await expect(page.locator("#headline")).to_have_text("You win the round!")
        await expect(page.locator("#leader")).to_have_text("Round 1/2")
        tabs = ["Standings", "2Found", "1Incorrect", "6Missed"]
        await expect(page.locator("#tabs button")).to_have_text(tabs)
        assert await page.locator("img").count() == 0
        await page.tap("#tabs >> text=Found")
        await expect(page.locator(".chip.shared")).to_have_text("pear0")
        await page.tap(".chip.unique")
        assert await lit(page) == PLATE
        await expect(page.locator("#meaning .sense").first).to_contain_text("n.")
        night.host.dispute("pans")
        await expect(page.locator("#own-place")).to_contain_text("Round score: 3")

        await start(night, page, bob)
        await expect(page.locator("#score")).to_have_text("0")
        await enter(bob, "strain tin")
        await night.finish()
        await expect(page.locator("#headline")).to_have_text(f"★ {bob.name} wins the match ★")
        night.host.remove(bob.name)
        await expect(page.locator("#ruling")).to_contain_text("scored again")
        await night.host.close()
        await expect(page.locator("#notice")).to_contain_text("The host closed the room.")
        await expect(page.locator("#panel .seat")).to_be_hidden()
        await page.tap("#rejoin")
        await expect(page.locator("#code")).to_be_visible()
        await expect(page.locator("#code")).to_have_value("")


async def test_a_reload_a_dropped_link_and_a_second_tab_keep_every_word(page):
    async with room(page) as night:
        relay = await night.relay()
        await join(page, relay.address, "Ann")
        await start(night, page)
        await swipe(page, PEAR)
        await expect(page.locator("#score")).to_have_text("1")
        relay.cut()
        await expect(page.locator("#notice")).to_contain_text("Reconnecting")
        await swipe(page, PLATE)
        await expect(page.locator(".unjudged")).to_have_text("plate…")
        relay.mend()
        await page.reload()
        await expect(page.locator("#found li")).to_have_text(["plate2", "pear1"])
        await expect(page.locator("#clock")).to_have_text("3:00")

        second = await page.context.new_page()
        await second.goto(relay.address)
        await expect(second.locator("#score")).to_have_text("3")
        await expect(page.locator("#refusal")).to_contain_text("another window")
        assert night.host.seats == {"Ann": True}
        await second.close()


async def test_a_silent_link_is_replaced_and_a_lost_host_leaves_the_own_words(page):
    async with room(page) as night:
        relay = await night.relay()
        await join(page, relay.address, "Ann")
        await start(night, page)
        relay.silence_the_host()
        await swipe(page, PEAR)
        await page.clock.fast_forward(4000)
        await page.clock.fast_forward(RETRY)
        await expect(page.locator("#score")).to_have_text("1")
        relay.cut()
        await expect(page.locator("#notice")).to_contain_text("Reconnecting")
        await swipe(page, PLATE)
        await page.clock.fast_forward(31_000)
        await expect(page.locator("#headline")).to_have_text("Your words")
        await expect(page.locator("#panel li")).to_have_text(["pear1"])
        tabs = ["1Found", "0Incorrect", "1Not judged"]
        await expect(page.locator("#tabs button")).to_have_text(tabs)
        await page.tap("#tabs >> text=Not judged")
        await expect(page.locator("#panel li")).to_have_text(["plate"])


async def test_a_removed_browser_stays_out_after_a_reload_and_with_the_code_typed(page):
    async def is_out():
        await expect(page.get_by_text("The host removed you")).to_be_visible()
        await expect(page.locator("#join")).to_be_hidden()
        assert night.host.seats == {}

    async with room(page) as night:
        await join(page, night.host.address, "Ann")
        await start(night, page)
        night.host.remove("Ann")
        await is_out()
        await page.reload()
        await is_out()
        await page.goto(night.host.address.partition("#")[0])
        await page.fill("#code", night.invitation.code)
        await give_name(page, "Other")
        await is_out()


async def test_a_tie_at_a_goal_of_points_announces_a_tie_break(page):
    async with room(page, goal=Goal(points=1)) as night:
        bob = await night.guest("Bob")
        await join(page, night.host.address, "Pia")
        await start(night, page, bob)
        await swipe(page, PEAR)
        await expect(page.locator("#score")).to_have_text("1")
        await enter(bob, "tin")
        await night.finish()
        await expect(page.locator("#leader")).to_contain_text("a tie-break round follows")


async def test_the_end_of_a_match_gives_the_place_and_score_of_the_match(page):
    async with room(page, goal=Goal(rounds=2)) as night:
        bob, cy = await night.guest("Bob"), await night.guest("Cy")
        await join(page, night.host.address, "Pia")
        await start(night, page, bob)
        await swipe(page, PLATE)
        await expect(page.locator("#score")).to_have_text("2")
        await enter(bob, "strain tin pear")
        await night.finish()
        await expect(page.locator("#own-place")).to_have_text("Your place: 2 of 3 · Round score: 2")
        await expect(page.locator("#leader")).to_have_text("Round 1/2")
        await cy.close()
        await until(lambda: not night.host.seats["Cy"])
        await start(night, page, bob)
        await night.finish()
        await expect(page.locator("#headline")).to_have_text("★ Bob wins the match ★")
        await expect(page.locator("#own-place")).to_have_text("Your place: 2 of 3 · Match total: 2")
        await expect(page.locator("#leader")).to_be_empty()


async def test_three_players_running_totals_are_in_view_on_a_phone(page):
    async with room(page) as night:
        bob, cy = await night.guest("Bob"), await night.guest("Cy")
        await join(page, night.host.address, "Pia")
        for _ in range(2):
            await start(night, page, bob, cy)
            await enter(bob, "strain tin pear")
            await enter(cy, "plate sing")
            await night.finish(bob, cy)
            await expect(page.locator("#tabs")).to_be_visible()
        await expect(page.locator(".total")).to_have_text(["Total 10", "Total 6", "Total 0"])
        await expect(page.locator(".total").last).to_be_in_viewport(ratio=1)


async def test_a_meaning_does_not_repeat_its_word(page, monkeypatch):
    senses = [["strain", "", ""], ["strain", "v.", ""], ["stray", "", ""]]
    meaning = {"type": "meaning", "word": "strain", "senses": senses}
    monkeypatch.setattr("boggle_tui.live.views.meaning", lambda *_: meaning)
    async with room(page) as night:
        await join(page, night.host.address, "Pia")
        await start(night, page)
        await night.finish()
        await expect(page.locator("#meaning h3")).to_have_text("strain")
        await expect(page.locator("#meaning .sense")).to_have_text(["A form of stray"])
        await expect(page.locator("#meaning .no-sense")).to_have_text("No definition")


async def test_a_phone_reads_its_own_language_and_its_refusal_too(browser):
    german = {**PHONE, "locale": "de-AT"}
    async with (
        await browser.new_page(**german) as page,
        room(page, language=language("fr")) as night,
    ):
        night.host.locked = True
        await page.goto(night.host.address)
        await give_name(page, "Ann")
        locked = Translator("de").gettext("The room is locked.")
        await expect(page.locator("#refusal")).to_have_text(locked)
        assert locked != "The room is locked."
        assert await page.get_attribute("html", "lang") == "de"


@pytest.mark.parametrize(
    ("faces", "typed", "shown"),
    [("diş/ışk/aet", "DİŞ", "DİŞ"), ("dış/işk/aet", "DIŞ", "DIŞ"), ("еж#/кот/май", "ЁЖ", "ЕЖ")],
)
async def test_other_alphabets_are_typed_traced_and_put_in_capitals(page, faces, typed, shown):
    tray = Tray(tuple(faces.replace("/", "")), 3)
    own, cells = language("en").with_faces(tray.faces), list(range(len(shown)))
    async with room(page) as night:
        await join(page, night.host.address, "Ann")
        await start(night, page, round=dealt(tray=tray, answers=Answers(frozenset()), language=own))
        assert "".join(await page.locator(".die").all_inner_texts()).startswith(shown)
        await page.fill("#word", typed)
        assert await lit(page) == cells
        await page.tap("#clear")
        for cell in cells:
            await page.locator(".die").nth(cell).tap()
        await expect(page.locator("#verdict b")).to_have_text(shown)


async def test_the_results_say_how_many_found_each_of_a_teachers_words(page):
    async with room(page) as night:
        await join(page, night.host.address, "Ann")
        bob = await night.guest("Bob")
        lesson = {"pear": "Pear", "tin": "tin"}
        await start(night, page, bob, round=replace(dealt(), lesson_words=lesson))
        await enter(bob, "pear")
        await night.finish()
        await expect(page.locator("#panel .chip")).to_have_text(["Pear× 1", "tin× 0"])


async def test_a_desktop_plays_by_keyboard_alone_in_the_rooms_language(browser):
    spanish, tray = language("es"), parse_board("NIQu/ÑOE/ASL")
    async with await browser.new_page(**DESKTOP) as page, room(page, language=spanish) as night:
        await page.goto(night.host.address.replace("#", "#x"))
        await page.get_by_label("Tu nombre").fill("Ana")
        await page.keyboard.press("Enter")
        await expect(page.locator("#refusal")).to_contain_text("no es el código")
        await page.fill("#code", night.invitation.code.upper())
        await page.keyboard.press("Enter")
        await expect(page.locator("#welcome")).to_contain_text("Ana")
        answers = Answers(frozenset(["niño", "que"]))
        await start(night, page, round=dealt(tray=tray, answers=answers, language=spanish))

        await page.keyboard.type("NÍÑO")
        assert await lit(page) == [0, 1, 3, 4]
        await page.keyboard.type(" q")
        assert await lit(page) == [2]
        await expect(page.locator("#found")).to_have_text("niño1")
        for key in ("Escape", "Shift+Tab", "ArrowRight", "ArrowRight"):
            await page.keyboard.press(key)
        await expect(page.get_by_role("button", name="Qu, fila 1, columna 3")).to_be_focused()
        for key in ("Enter", "ArrowDown", "Space", "Enter"):
            await page.keyboard.press(key)
        await expect(page.locator("#word-count")).to_have_text("2")
        assert await page.get_attribute("html", "lang") == "es"


async def test_a_verdict_shows_though_the_next_word_is_already_being_typed(page):
    async with room(page) as night:
        await join(page, night.host.address, "Ann")
        await start(night, page)
        await page.focus("#word")
        await page.evaluate(
            "for (const text of ['pans ', 'pe']) document.execCommand('insertText', false, text)"
        )
        await expect(page.locator("#verdict")).to_have_text("✗ pansnot in the word list")
        assert await lit(page) == [0, 1]


async def test_the_largest_dice_set_fits_each_screen(page):
    async with room(page) as night:
        await join(page, night.host.address, "W" * 20)
        await start(night, page, round=dealt(tray=SIX_BY_SIX))
        for size in (MONITOR, LANDSCAPE, UPRIGHT):
            await resize(page, size)
            assert await out_of_view(page, ".die, #word, #send, #clock") == [], size
            assert await die_width(page) >= 40, size
        await night.finish()
        await expect(page.locator("#tabs")).to_be_visible()
        for size in (MONITOR, LANDSCAPE, UPRIGHT):
            await resize(page, size)
            assert await out_of_view(page, "#tray, #tabs button, #panel, #headline") == [], size
            assert (await page.locator("#panel").bounding_box())["height"] >= 150, size


async def test_a_keyboard_that_covers_the_page_leaves_the_round_in_view(page):
    essentials = ".die, #clock, #score, #verdict, #word, #send"
    async with room(page) as night:
        await page.goto(night.host.address)
        await page.wait_for_selector("#name")
        await set_visual_viewport(page, height=330, offsetTop=310)
        assert await out_of_view(page, "#name, #submit") == []
        await give_name(page, "Ann")
        await page.wait_for_selector("#lobby")
        await start(night, page, round=dealt(tray=SIX_BY_SIX))
        assert await out_of_view(page, essentials) == []
        assert await die_width(page) >= 32
        await swipe(page, [0, 1, 2])
        await expect(page.locator("#verdict")).to_have_text("✗ abcnot in the word list")

        await set_visual_viewport(page, height=360, offsetTop=0)
        await resize(page, LANDSCAPE)
        await set_visual_viewport(page, height=150, offsetTop=210)
        assert await out_of_view(page, essentials) == []
        await set_visual_viewport(page, height=640, offsetTop=0)
        await resize(page, UPRIGHT)

        unpinched = await page.locator("#tray").bounding_box()
        await set_visual_viewport(page, height=320, offsetTop=100, scale=2)
        assert await page.locator("#tray").bounding_box() == unpinched


async def test_a_socket_that_is_still_connecting_is_closed_only_once_it_opens(page):
    async with room(page) as night:
        relay = await night.relay()
        await page.goto(relay.address)
        await page.wait_for_selector("#name")
        await record_sockets(page)
        # The relay holds back what is sent, so the handshake can't finish.
        released, pump = asyncio.Event(), relay.pump

        async def held_pump(reader, writer):
            await released.wait()
            await pump(reader, writer)

        relay.pump = held_pump
        await give_name(page, "Ann")
        await page.clock.fast_forward(10_001)
        assert await page.evaluate("closedWhile") == []
        released.set()
        await page.clock.fast_forward(RETRY)
        await expect(page.locator("#lobby")).to_be_visible()
        assert await page.evaluate("closedWhile") == [await page.evaluate("WebSocket.OPEN")]
        assert night.host.seats == {"Ann": True}


async def test_a_page_that_loads_without_its_socket_says_what_to_try(page):
    async def socket_fails(attempt):
        await page.wait_for_function(
            "n => sockets[n]?.readyState === WebSocket.CLOSED", arg=attempt
        )

    async with room(page) as night:
        await page.goto(night.host.address)
        await page.wait_for_selector("#name")
        await record_sockets(page)
        await page.evaluate("socketPath = 'nowhere'")
        await give_name(page, "Ann")
        await expect(page.locator("#connecting")).to_be_visible()
        for attempt in (0, 1):
            await socket_fails(attempt)
            await page.clock.fast_forward(RETRY)
        await expect(page.locator("#notice")).to_contain_text("iCloud Private Relay")
        assert await out_of_view(page, "#notice") == []

        await socket_fails(2)
        await page.clock.fast_forward(31_000)
        await socket_fails(3)
        await expect(page.locator("#notice")).to_contain_text("The page loads")
        await page.evaluate("socketPath = ''")
        await page.clock.fast_forward(SLOW_RETRY)
        await expect(page.locator("#lobby")).to_be_visible()
        await expect(page.locator("#notice")).to_be_hidden()


async def test_no_socket_is_tried_until_the_host_answers_a_request(page):
    async with room(page) as night:
        relay = await night.relay()
        await join(page, relay.address, "Ann")
        await record_sockets(page)
        relay.cut()
        await expect(page.locator("#notice")).to_have_text("Connecting…")
        await page.clock.fast_forward(31_000)
        await expect(page.locator("#notice")).to_contain_text("The host can't be reached.")
        assert await page.evaluate("sockets.length") == 0
        relay.mend()
        await page.clock.fast_forward(SLOW_RETRY)
        await expect(page.locator("#notice")).to_be_hidden()
        assert await page.evaluate("sockets.length") == 1


async def test_a_phone_that_wakes_reconnects_without_waiting_for_a_timer(page):
    async with room(page) as night:
        relay = await night.relay()
        await join(page, relay.address, "Ann")
        await record_sockets(page)
        await wake(page)
        assert await page.text_content("#notice") == "", "a working socket is left alone"

        relay.silence_the_host()
        await night.play()
        # As in sleep, the date moves on and no timer fires.
        await page.evaluate(
            """() => {
                for (let timer = setTimeout(() => {}), n = 0; n < 99; n++) clearTimeout(timer - n);
                window.setTimeout = () => -1;
                const now = Date.now;
                Date.now = () => now() + 60_000;
            }"""
        )
        await wake(page)
        await expect(page.locator("#tray")).to_be_visible()
        assert await page.evaluate("sockets.length") == 1
        assert night.host.seats == {"Ann": True}


async def test_the_screen_is_kept_on_for_as_long_as_there_is_a_seat(page):
    async with room(page) as night:
        await page.goto(night.host.address)
        await page.evaluate(
            """() => {
                window.calls = [];
                navigator.wakeLock.request = async (kind) => {
                    calls.push(kind);
                    if (calls.length === 1) throw new Error("The battery is low");
                    return { release: () => calls.push("release") };
                };
            }"""
        )
        await give_name(page, "Ann")
        await page.wait_for_selector("#lobby")
        await start(night, page)
        assert await page.evaluate("calls") == ["screen"]
        await wake(page)
        night.host.remove("Ann")
        await page.wait_for_selector("#removed")
        await wake(page)
        assert await page.evaluate("calls") == ["screen", "screen", "release"]
        await expect(page.locator("#notice")).to_be_hidden()


async def test_a_browser_without_newer_features_plays_with_numbered_steps(page):
    source = "delete Array.prototype.at; delete Navigator.prototype.wakeLock"
    older = devtools(page, "Page.addScriptToEvaluateOnNewDocument", source=source)
    async with room(page) as night, older:
        await join(page, night.host.address, "Ann")
        assert await page.evaluate("'at' in []") is False
        await start(night, page)
        await swipe(page, PEAR)
        await expect(page.locator("#score")).to_have_text("1")
        await page.fill("#word", "pl")
        # An older browser drops the whole rule for a slash and an alternative text.
        step = "die => getComputedStyle(die, '::after').content"
        assert await page.eval_on_selector(".die.last", step) == '"2"'
        assert await page.locator("input:not([autocorrect=off])").count() == 0


@pytest.mark.parametrize(
    ("command", "parameters"),
    [
        (
            "Page.addScriptToEvaluateOnNewDocument",
            {"source": "delete Element.prototype.replaceChildren"},
        ),
        ("Emulation.setScriptExecutionDisabled", {"value": True}),
    ],
    ids=["too old", "no JavaScript"],
)
async def test_a_browser_that_cannot_play_is_told_so_in_the_rooms_language(
    page, command, parameters
):
    async with room(page, language=language("sv")) as night, devtools(page, command, **parameters):
        await page.goto(night.host.address)
        assert (await page.inner_text("body")).startswith("Den här webbläsaren är för gammal")


@pytest.mark.parametrize("name", ["tray.js", "phrases.json"])
async def test_a_page_that_loses_a_file_asks_for_a_reload(page, name):
    async with room(page) as night:
        await page.route(f"**/{name}", lambda route: route.abort(), times=1)
        await page.goto(night.host.address)
        sentence = "The page didn't load fully. Reload it."
        await expect(page.locator("body")).to_have_text(sentence, use_inner_text=True)


async def test_a_name_is_asked_for_again_changed_and_given_up_over_a_slow_link(page):
    async with room(page) as night:
        relay, _ = await night.relay(), await night.guest("Ann")
        await page.goto(relay.address.partition("#")[0])
        relay.lag = 0.1
        await page.fill("#code", relay.address)
        await page.fill("#name", "ann")
        await page.evaluate("for (const _ of [1, 2]) document.forms.join.requestSubmit()")
        await expect(page.locator("#connecting")).to_be_visible()
        await expect(page.locator("#refusal")).to_contain_text("That name is taken")
        await give_name(page, "Big shit")
        await expect(page.locator("#refusal")).to_contain_text("can't be shown")
        await give_name(page, "👩\u200d💻 Mia")
        await expect(page.locator("#lobby")).to_be_visible()
        assert list(night.host.seats) == ["Ann", "👩\u200d💻 Mia"]

        night.host.remove("👩\u200d💻 Mia")
        await expect(page.locator("#retry")).to_be_visible()
        night.host.undo_removal()
        await page.tap("#retry")
        await expect(page.locator("#lobby")).to_be_visible()
        night.host.set_choices({"language": "fr"})
        await page.tap("text=Quitter")
        await until(lambda: list(night.host.seats) == ["Ann"])


async def test_every_way_of_making_a_word_shows_it_and_its_verdict(page):
    async with room(page) as night:
        relay, verdict = await night.relay(), page.locator("#verdict")
        await join(page, relay.address, "Ann")
        await start(night, page, round=dealt(tray=parse_board("PERS/LATG/SINE/TER#")))
        relay.lag = 0.04
        await page.keyboard.type("pear gret s")
        await expect(verdict).to_contain_text("✗ gret")
        await expect(page.locator("#found li")).to_contain_text(["✗ gret", "pear1"])
        await expect(page.locator("#left")).to_have_text("Left, by length 3:1 4:4 5:1 6:1")
        await page.keyboard.press("Escape")

        for point in await centres(page, [0, 4, 5, 15]):
            await page.touchscreen.tap(**point)
        await expect(verdict).to_have_text("PLA")
        await page.keyboard.press("Backspace")
        await expect(verdict).to_have_text("PL")
        await swipe(page, [6, 9, 10])
        await expect(verdict).to_have_text("✓ tin+1")
        await swipe_beside_a_thumb(page, {"x": 3, "y": 620}, PLATE)
        await expect(verdict).to_have_text("✓ plate+2")
        await swipe_beside_a_thumb(page, *await centres(page, [8]), [4, 5, 6, 1])
        await expect(verdict).to_have_text("✓ late+1")
        await page.locator(".die").nth(3).focus()
        await page.keyboard.press("ArrowRight")
        await expect(page.locator(".die").nth(3)).to_be_focused()


async def test_a_phone_is_paused_finishes_and_follows_a_ruling_in_place(page):
    async with room(page) as night:
        bob = await night.guest("Bob")
        await join(page, night.host.address, "Ann")
        await start(night, page, bob)
        await enter(bob, "plate")
        await swipe(page, PLATE)
        night.host.set_paused(True)
        await expect(page.locator("#verdict")).to_contain_text("paused")
        await expect(page.locator("#word")).to_be_disabled()
        night.host.set_paused(False)
        await page.tap("#finish")
        await until(lambda: [one.name for one in night.host.standings() if one.done] == ["Ann"])
        bob.set_done(True)
        await until(lambda: night.host.phase == "grace")
        await night.reach("results", 1)

        await page.tap("#tabs >> text=Found")
        await page.tap(".chip.shared")
        await expect(page.locator("#meaning")).to_contain_text("Also found by Bob")
        night.host.remove("Bob")
        await expect(page.locator("#meaning")).not_to_contain_text("Bob")
        await expect(page.locator(".chosen")).to_have_text("plate2")
        night.host.dispute("plate")
        await expect(page.locator("#ruling")).to_have_text("The host struck out “plate”.")
        await expect(page.locator("#meaning")).to_contain_text("struck by the referee")


async def test_words_made_without_a_link_are_listed_as_too_late(page):
    async with room(page, goal=Goal(rounds=2)) as night:
        relay, bob = await night.relay(), await night.guest("Bob")
        await join(page, relay.address, "Ann")
        await start(night, page)
        night.time += 170
        await expect(page.locator("#clock")).to_have_text("0:10")
        relay.cut()
        await expect(page.locator("#notice")).to_have_text("Reconnecting… Your words are kept.")
        best = min(dealt().answers.common, key=by_points)
        await page.fill("#word", best)
        await page.keyboard.press("Enter")
        await page.clock.fast_forward(11_000)
        await expect(page.locator("#word")).to_be_disabled()
        await expect(page.locator("#notice")).to_have_text("Reconnecting…")
        await expect(page.locator("#verdict")).to_have_text("")
        await night.finish()
        relay.mend()
        await wake(page)
        await expect(page.locator("#late")).to_have_text(f"Too late to count: {best}")
        await expect(page.locator("#meaning h3")).not_to_have_text(best)
        await page.tap("#tabs >> text=Incorrect")
        await expect(page.locator("#panel li")).to_have_text([f"{best}too late"])

        relay.cut()
        await expect(page.locator("#notice")).to_contain_text("Connecting")
        await page.tap("#tabs >> text=Missed")
        await page.tap("#panel li:last-child button")
        await expect(page.locator("#meaning")).to_contain_text("not connected")
        await night.play(bob)
        await enter(bob, "tin")
        await night.finish()
        relay.mend()
        await wake(page)
        await expect(page.locator("#standing h2")).to_contain_text("Bob wins the match")
        await expect(page.locator("#standing .points")).to_have_text(["1", "0"])


async def test_nothing_of_one_room_is_carried_into_the_next_on_its_port(page):
    async with room(page) as night:
        await join(page, night.host.address, "Ann")
        await start(night, page)
        await night.host.break_off()
        night.host = Host(
            language("en"), bind="127.0.0.1", port=night.port, limits=night.limits, now=night.now
        )
        await night.host.start()
        night.push_async_callback(night.host.close)
        await expect(page.locator("#refusal")).to_contain_text("opened a new room")
        await page.fill("#code", f"#{read_invitation(night.host.address).code}")
        await give_name(page, "Ann")
        await expect(page.locator("#lobby")).to_be_visible()
        await start(night, page, round=dealt(tray=parse_board("AB/CD")))
        await expect(page.locator(".die")).to_have_text(list("ABCD"))


async def test_a_beginner_chooses_the_level_and_is_shown_their_own_words_first(page):
    async with room(page) as night:
        night.host.set_choices({"language": "en", "scoring": "friendly"})
        bob = await night.guest("Bob")
        await join(page, night.host.address, "Mia")
        await expect(page.locator("#rule")).to_contain_text("double for a Beginner")
        await page.tap(".levels button")
        await expect(page.locator(".levels [aria-pressed=true] b")).to_have_text("Beginner")
        await start(night, page, bob)
        await swipe(page, PEAR)
        await expect(page.locator("#score")).to_have_text("2")
        await enter(bob, "pear strain")
        await night.finish(bob)

        await expect(page.locator("#headline")).to_have_text("Well done, Mia!")
        await expect(page.locator("#praise")).to_have_text("Your longest word was PEAR!")
        await expect(page.locator("#panel .chip")).to_have_text(["pear2"])
        await page.tap("#tabs button >> text=Next time")
        await expect(page.locator("#panel .chip")).to_have_count(6)
        await page.tap("text=Show all")
        await expect(page.locator("#panel .chip")).to_have_count(7)


async def test_a_team_shares_its_words_and_is_not_ranked(page):
    async with room(page) as night:
        night.host.set_choices({"language": "en", "scoring": "together", "clock": "off"})
        bob = await night.guest("<b>Bob")
        await join(page, night.host.address, "Ann")
        await start(night, page, bob)
        await enter(bob, "plate")
        await expect(page.locator("#found li")).to_have_text(["plate<b>Bob"])
        await expect(page.locator(".die").last).to_have_class("die spent")
        await expect(page.locator("#counts")).to_have_text("Fair1 more for Good")
        await expect(page.locator("#clock")).to_be_hidden()
        await expect(page.locator("#time-bar")).to_be_hidden()
        await swipe(page, PLATE)
        await expect(page.locator("#verdict.quiet")).to_have_text("plateFound by <b>Bob")
        await expect(page.locator("#found li")).to_have_text(["plate<b>Bob"])
        await night.finish(bob)
        await expect(page.locator("#headline")).to_have_text("Together: Fair")
        await expect(page.locator("#panel .chip")).to_have_text(["plate<b>Bob"])
        await expect(page.locator("#tabs")).not_to_contain_text("Standings")


async def test_a_phone_that_was_handed_start_starts_a_round_and_waits_for_its_reveal(page):
    async with room(page) as night:
        host = night.host
        host.on_start = lambda: host.start_round(dealt(), reveal=20)
        await join(page, host.address, "Ann")
        await expect(page.locator("#start")).to_be_hidden()
        host.hand_start("Ann")
        await page.tap("#start")
        await night.reach("countdown", 0)
        await night.reach("playing", night.limits.countdown)
        await page.fill("#word", "plate")
        host.finish_round()
        await until(lambda: host.standings()[0].points == 2)
        await night.reach("results", 1)
        await expect(page.locator("#reveal")).to_be_visible()
        await expect(page.locator("#headline")).to_have_text("")

        host.end_reveal()
        await expect(page.locator("#headline")).to_have_text("You win the round!")
        assert await out_of_view(page, "#next, #praise, #tabs") == []
        await page.tap("#next")
        await night.reach("countdown", 0)


async def test_a_tie_break_is_named_in_play_and_in_its_results(page):
    async with room(page, goal=Goal(rounds=1)) as night:
        bob = await night.guest("Bob")
        await join(page, night.host.address, "Ann")
        await start(night, page, bob)
        await night.finish(bob)
        await expect(page.locator("#headline")).to_have_text("A draw: Bob, Ann")
        await expect(page.locator("#leader")).to_contain_text("a tie-break round follows")
        await start(night, page, bob)
        await expect(page.locator("#counts li").first).to_have_text("Tie-break")
        await enter(bob, "tin")
        await night.finish(bob)
        await expect(page.locator("#leader")).to_have_text("Tie-break")


async def test_a_team_is_told_what_the_red_numbers_are_and_that_it_found_every_word(page):
    async with room(page) as night:
        night.host.set_choices({"language": "en", "scoring": "together", "clock": "off"})
        bob, round = await night.guest("Bob"), dealt()
        *most, last = sorted(round.answers.common)
        await join(page, night.host.address, "Ann")
        await start(night, page, bob, round=round)
        night.host.room.reveal_seconds = 20
        await expect(page.locator("#legend")).to_be_hidden()
        await enter(bob, " ".join(most))
        await expect(page.locator("#legend")).to_be_visible()
        await enter(bob, last)
        await expect(page.locator("#verdict")).to_have_text("You found every common word!")
        await night.reach("results", 1)
        await expect(page.locator("#reveal")).to_contain_text("You found every common word! Look")


async def test_a_beginner_is_told_of_a_tie_break_their_total_and_the_next_rule(page):
    async with room(page, goal=Goal(rounds=1)) as night:
        night.host.set_choices({"language": "en", "scoring": "friendly"})
        bob, cy = await night.guest("Bob"), await night.guest("Cy")
        await join(page, night.host.address, "Mia")
        night.host.hand_start("Mia")
        await page.tap(".levels button")
        await expect(page.locator(".levels [aria-pressed=true] b")).to_have_text("Beginner")
        await start(night, page, bob, cy)
        await swipe(page, PEAR)
        await expect(page.locator("#score")).to_have_text("2")
        await enter(bob, "strain")
        await enter(cy, "strain")
        await night.finish(bob, cy)
        await expect(page.locator("#leader")).to_contain_text("a tie-break round follows")
        await expect(page.locator("#next")).to_have_text("Start the next round")

        await start(night, page, bob, cy)
        await enter(bob, "tin")
        await night.finish(bob, cy)
        await expect(page.locator("#own-place")).to_contain_text("Words found: 0 · Round score: 0")
        await expect(page.locator("#own-place")).to_contain_text("Match total: 2")
        await expect(page.locator("#next")).to_have_text("Start a new match")
        await expect(page.locator("#panel")).to_contain_text("double for a Beginner")

        night.host.set_choices({"language": "en", "scoring": "together"})
        await expect(page.locator("#next-rule")).to_contain_text("Next round: Everybody works")
        await expect(page.locator("#panel")).not_to_contain_text("double for a Beginner")
        assert await out_of_view(page, "#next, #next-rule, #tabs") == []


async def test_a_russian_lobby_with_a_long_name_and_levels_fits_a_small_phone(page):
    async with room(page, goal=Goal(rounds=2)) as night:
        night.host.set_choices({"language": "ru", "scoring": "friendly"})
        for name in ("Dad", "Mum", "Jürgen"):
            await night.guest(name)
        await resize(page, UPRIGHT)
        await join(page, night.host.address, "Бабушка Люда")
        await expect(page.locator("#names li")).to_have_count(4)
        assert await out_of_view(page, "#welcome, #lobby-actions button") == []
