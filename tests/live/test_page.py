"""The page, in real Chromium against a real host."""

import json
import re
from contextlib import asynccontextmanager
from importlib.resources import files

import pytest
import pytest_asyncio

from boggle_tui.engine import parse_board
from boggle_tui.language.catalogue import codes, language
from boggle_tui.play.match import Goal
from boggle_tui.play.verdicts import Verdict
from boggle_tui.play.vocabulary import Answers
from boggle_tui.ui.tray.palettes import FULL_COLOUR, Ink
from tests.live.browsing import DESKTOP, LANDSCAPE, PHONE, centres, join, launch, lit, swipe
from tests.live.rooms import Night, dealt, enter, until

playwright = pytest.importorskip("playwright.async_api", reason="needs Playwright")
expect = playwright.expect
# One browser serves them all, and so does one event loop.
pytestmark = pytest.mark.asyncio(loop_scope="module")

PAGE = files("boggle_tui.live") / "page"
PEAR, PLATE = [0, 1, 5, 2], [0, 4, 5, 6, 1]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with playwright.async_playwright() as driver:
        yield await launch(driver)


@asynccontextmanager
async def room(browser, device=PHONE, **options):
    faults = []
    async with Night() as night, await browser.new_context(**device) as context:
        await night.open(tick=0.1, **options)
        context.set_default_timeout(10_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Security" in line.text and faults.append(line.text))
        context.on("request", lambda ask: "//127.0.0.1:" in ask.url or faults.append(ask.url))
        yield night, await context.new_page()
    assert faults == []


async def start(night, page, *guests, **options):
    await night.play(*guests, **options)
    await expect(page.locator("#word")).to_be_enabled()
    await expect(page.locator("#tray")).to_be_visible()


async def test_a_phone_plays_a_match_by_touch(browser):
    async with room(browser, goal=Goal(rounds=2)) as (night, page):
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
        tabs = ["2Standings", "2Found", "1Incorrect", "6Missed"]
        await expect(page.locator("#tabs button")).to_have_text(tabs)
        assert await page.locator("img").count() == 0
        await page.tap("#tabs >> text=Found")
        await expect(page.locator(".chip.shared")).to_have_text("pear0")
        await page.tap(".chip.unique")
        assert await lit(page) == PLATE
        await expect(page.locator("#meaning .sense").first).to_contain_text("n.")
        night.host.dispute("pans")
        await expect(page.locator("#own-place")).to_contain_text("Score: 3")

        await start(night, page, bob)
        await expect(page.locator("#score")).to_have_text("0")
        await enter(bob, "strain tin")
        await night.finish()
        await expect(page.locator("#headline")).to_have_text(f"★ {bob.name} wins the match ★")
        await night.host.close()
        await expect(page.locator("#notice")).to_have_text("The host closed the room.")


async def test_a_reload_a_dropped_link_and_a_second_tab_keep_every_word(browser):
    async with room(browser) as (night, page):
        relay = await night.relay()
        await page.clock.set_fixed_time("2001-01-01")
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


async def test_a_silent_link_is_replaced_and_a_lost_host_leaves_the_own_words(browser):
    async with room(browser) as (night, page):
        relay = await night.relay()
        await page.clock.install()
        await join(page, relay.address, "Ann")
        await start(night, page)
        relay.silence_the_host()
        await swipe(page, PEAR)
        await page.clock.fast_forward(4000)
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


async def test_a_removed_browser_stays_out_after_a_reload_and_with_the_code_typed(browser):
    async def is_out():
        await expect(page.get_by_text("The host removed you")).to_be_visible()
        await expect(page.locator("#join")).to_be_hidden()
        assert night.host.seats == {}

    async with room(browser) as (night, page):
        await join(page, night.host.address, "Ann")
        await start(night, page)
        night.host.remove("Ann")
        await is_out()
        await page.reload()
        await is_out()
        await page.goto(night.host.address.partition("#")[0])
        await page.fill("#code", night.invitation.code)
        await page.fill("#name", "Other")
        await page.keyboard.press("Enter")
        await is_out()


@pytest.mark.parametrize("goal", [Goal(rounds=1), Goal(points=1)])
async def test_a_tie_at_the_goal_announces_a_tie_break(browser, goal):
    async with room(browser, goal=goal) as (night, page):
        bob = await night.guest("Bob")
        await join(page, night.host.address, "Pia")
        await start(night, page, bob)
        await swipe(page, PEAR)
        await expect(page.locator("#score")).to_have_text("1")
        await enter(bob, "tin")
        await night.finish()
        await expect(page.locator("#leader")).to_contain_text("a tie-break round follows")


async def test_the_end_of_a_match_gives_the_place_and_score_of_the_match(browser):
    async with room(browser, goal=Goal(rounds=2)) as (night, page):
        bob, cy = await night.guest("Bob"), await night.guest("Cy")
        await join(page, night.host.address, "Pia")
        await start(night, page, bob)
        await swipe(page, PLATE)
        await expect(page.locator("#score")).to_have_text("2")
        await enter(bob, "strain tin pear")
        await night.finish()
        await expect(page.locator("#own-place")).to_have_text("Your place: 2 of 3 · Score: 2")
        await expect(page.locator("#leader")).to_have_text("Round 1/2")
        await cy.close()
        await until(lambda: "Cy" not in night.host.seats)
        await start(night, page, bob)
        await night.finish()
        await expect(page.locator("#headline")).to_have_text("★ Bob wins the match ★")
        await expect(page.locator("#own-place")).to_have_text("Your place: 2 of 3 · Score: 2")
        await expect(page.locator("#leader")).to_be_empty()


async def test_three_players_running_totals_are_in_view_on_a_phone(browser):
    async with room(browser) as (night, page):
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


async def test_a_meaning_does_not_repeat_its_word(browser, monkeypatch):
    senses = [["strain", "", ""], ["strain", "v.", ""], ["stray", "", ""]]
    meaning = {"type": "meaning", "word": "strain", "senses": senses}
    monkeypatch.setattr("boggle_tui.live.views.meaning", lambda room, word: meaning)
    async with room(browser) as (night, page):
        await join(page, night.host.address, "Pia")
        await start(night, page)
        await night.finish()
        await expect(page.locator("#meaning h3")).to_have_text("strain")
        await expect(page.locator("#meaning .sense")).to_have_text(["v.", "stray"])


async def test_a_desktop_plays_by_keyboard_alone_in_the_rooms_language(browser):
    spanish, tray = language("es"), parse_board("NIQu/ÑOE/ASL")
    async with room(browser, DESKTOP, language=spanish) as (night, page):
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


async def test_the_largest_dice_set_fits_each_screen(browser):
    async def misfits(selector):
        return await page.eval_on_selector_all(
            selector,
            """all => all.map(one => one.getBoundingClientRect()).filter(box => box.left < 0
                || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
                || box.width < 40 || box.height < 24)""",
        )

    async with room(browser, {**PHONE, "reduced_motion": "reduce"}) as (night, page):
        await join(page, night.host.address, "W" * 20)
        await start(night, page, round=dealt(tray=parse_board("/".join(["ABCDEF"] * 6))))
        for selector in (".die, #word, #send, #clock", "#tray, #tabs button, #panel, #headline"):
            for device in (PHONE, LANDSCAPE, DESKTOP):
                await page.set_viewport_size(device["viewport"])
                assert await misfits(selector) == [], device
            night.host.finish_round()
            await night.reach("results", 1)
            await expect(page.locator("#tabs")).to_be_visible()


async def test_every_language_has_every_phrase_with_the_same_blanks():
    def blanks(code):
        phrases = json.loads((PAGE / "phrases" / f"{code[:2]}.json").read_bytes())
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in phrases.items()}

    assert {verdict.value for verdict in Verdict} <= blanks("en").keys()
    assert [code for code in codes() if blanks(code) != blanks("en")] == []


async def test_the_dice_have_the_terminals_colours():
    style = (PAGE / "page.css").read_text("utf-8")
    for ink in (Ink.TRAY, Ink.DIE, Ink.LIT, Ink.LAST, Ink.FOUND, Ink.SHADOW, Ink.LETTER, Ink.BADGE):
        assert f"--{ink.name.lower()}: {FULL_COLOUR.colours[ink]};" in style
