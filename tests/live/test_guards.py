"""Each row of the table of guards in docs/game-night.md."""

import asyncio
import re
import socket
import time
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import CloseCode

from boggle_tui.live.limits import RateLimit
from boggle_tui.live.protocol import Guess, Refusal, encode
from tests.live.rooms import ANSWERS, dealt, enter, until


async def fetch(night, path):
    reader, writer = await asyncio.open_connection("127.0.0.1", night.port)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: here\r\n\r\n".encode())
    response = await reader.read()
    writer.close()
    return response.decode()


@pytest.mark.parametrize("code", ["", "wrong", "é\ud800"])
async def test_without_the_code_nothing_is_heard_even_with_a_token(night, code):
    host = await night.open()
    ann = await night.seated("Ann")
    stranger = await night.hello(code=code, token=ann.state["token"])
    assert await stranger.close_code() == Refusal.WRONG_CODE
    assert stranger.heard == []
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[2-9a-hjkmnp-z]{8}", host.address)
    assert re.fullmatch("[0-9a-f]{32}", ann.state["token"])


async def test_wrong_codes_slow_every_stranger_and_nobody_who_has_a_seat(night):
    host = await night.open(burst=1, wrong_codes_a_second=2)
    ann = await night.seated("Ann")
    start = time.monotonic()
    await (await night.hello(code="wrong")).close_code()
    newcomer = await night.hello("Bob")
    await night.seated(token=ann.state["token"])
    await newcomer.hear("state")
    assert time.monotonic() - start >= 0.49
    assert list(host.seats) == ["Ann", "Bob"]


async def test_a_browser_must_be_on_our_page_or_the_public_one(night):
    host = await night.open(public_url="https://Example.org:443/boggle")
    assert host.endpoint.reachable_by_others
    assert host.address.startswith("https://Example.org:443/boggle/#")
    for origin in (None, f"http://127.0.0.1:{night.port}", "https://example.org"):
        await night.wire(origin=origin)
    for origin in ("null", "http://127.0.0.1", "http://example.org", "https://example.org.test"):
        with pytest.raises(InvalidStatus, match="403"):
            await night.wire(origin=origin)


async def test_only_the_pages_own_files_are_served_under_a_strict_policy(night):
    host = await night.open()
    await night.guest("Zebedee")
    page = await fetch(night, "/?from=camera")
    assert "Content-Security-Policy: default-src 'self'" in page
    assert "Zebedee" not in page
    assert host.address[-8:] not in page
    for path in ("/../host.py", "/%2e%2e/host.py", "//etc/passwd", "/phrases/en.json", "/phrases"):
        assert (await fetch(night, path)).startswith("HTTP/1.1 404")


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("x" * 1025, CloseCode.MESSAGE_TOO_BIG),
        ("[" * 1000, Refusal.MALFORMED),
        (b"{}", Refusal.MALFORMED),
        ('{"type":"guess","round":1,"number":true,"word":"a"}', Refusal.MALFORMED),
        ('{"type":"hello","version":99}', Refusal.WRONG_VERSION),
    ],
    ids=["large", "deep", "binary", "mistyped", "later"],
)
async def test_a_bad_message_costs_only_its_sender(night, message, code):
    await night.open()
    ann = await night.guest("Ann")
    await night.play(ann)
    for sender in (await night.seated(), await night.wire()):
        await sender.connection.send(message)
        assert await sender.close_code() == code
    await enter(ann, "pear")


def test_a_rate_limit_is_a_burst_and_then_a_steady_rate():
    now = 0
    rate_limit, waits = RateLimit(5, 20, lambda: now), []
    for _ in range(22):
        waits.append(round(rate_limit.wait, 6))
        rate_limit.spend()
    assert waits == [0] * 20 + [0.2, 0.4]
    now = 0.61
    assert rate_limit.wait == 0


async def test_guesses_past_the_burst_wait_their_turn_and_hold_up_nobody_else(night):
    host = await night.open(guesses_a_second=2, burst=3)
    ann, eager = await night.guest("Ann"), await night.guest("Eager")
    await night.play(ann, eager)
    eager.turn.submit(["pear", "peal", "late", "rate"])
    await enter(ann, "tin")
    await until(lambda: len(eager.replies) >= 3)
    assert host.standings()[0].words == 3
    await until(lambda: len(eager.replies) == 4)


async def test_a_flood_of_pings_is_cut_off(night):
    host = await night.open(tick=1)
    wire = await night.seated()
    wire.connection.transport.write((b"\x89\xfd" + bytes(129)) * 3000)
    await until(lambda: host.seats == {"Wire": False})


async def test_only_so_many_wrong_words_are_kept_and_right_ones_still_count(night):
    host = await night.open(wrong_words=2)
    ann = await night.guest("Ann")
    await night.play(ann)
    await enter(ann, "xxx yyy zzz xxx pear")
    await night.finish()
    assert list(host.results().me.guesses) == ["xxx", "yyy", "pear"]


async def test_a_connection_that_says_no_hello_is_closed(night):
    await night.open(hello=0.2)
    reader, writer = await asyncio.open_connection("127.0.0.1", night.port)
    mute = await night.wire()
    assert await mute.close_code() == CloseCode.NORMAL_CLOSURE
    assert mute.heard == []
    assert await asyncio.wait_for(reader.read(), 5) == b""
    writer.close()


async def test_idle_connections_make_way_for_a_newcomer(night):
    host = await night.open(waiting=2)
    await night.guest("Ann")
    idle = [await night.wire() for _ in range(2)]
    await night.guest("Bob")
    assert await idle[0].close_code() == CloseCode.ABNORMAL_CLOSURE
    assert host.seats == {"Ann": True, "Bob": True}


async def test_compression_is_declined(night):
    await night.open()
    connection = (await night.wire(compression="deflate")).connection
    assert "Sec-WebSocket-Extensions" not in connection.response.headers


async def test_a_guest_that_stops_reading_is_dropped_and_keeps_its_seat(night):
    host = await night.open(received_in_a_tick=10**9, queued=1000)
    ann, stalled = await night.guest("Ann"), await night.seated("Stalled")
    await night.play(ann)
    stalled.connection.transport.pause_reading()
    # So that the system's own buffers fill soon.
    for link in host._publisher.connections.by_seat.values():
        link.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    # The host may drop it before all are sent.
    with suppress(ConnectionClosed):
        for number in range(1, 300):
            # Each comes back twice, at four bytes to a letter.
            await stalled.connection.send(encode(Guess(1, number, "\U0001f3b2" * 100)))
    await until(lambda: host.seats == {"Ann": True, "Stalled": False})
    await enter(ann, "pear")


async def test_names_are_printable_short_and_unique(night):
    host = await night.open()
    for name in ("Ann", " ann ", "You", "", "\x1b[2J\u202e\ud800", "W" * 99, "W" * 20):
        await night.seated(name)
    assert list(host.seats) == [
        *("Ann", "ann 2", "You 2", "Guest", "[2J", "W" * 20, "W" * 18 + " 2")
    ]


async def test_no_answer_leaves_before_the_results_and_no_tray_in_the_countdown(night):
    host = await night.open()
    wire = await night.seated(wants="record")
    host.start_round(dealt())
    await wire.guess("tin", 1)
    assert (await wire.hear("verdict"))["entry"]["verdict"] == "too late"
    assert "faces" not in "".join(wire.heard)
    await night.reach("playing", 3)
    await night.reach("grace", 180)
    await wire.say(type="define", word="plate")
    assert (await wire.hear("meaning"))["senses"] == []
    heard = "".join(wire.heard)
    assert {word for word in ANSWERS.common if f'"{word}"' in heard} == {"tin", "plate"}
    await night.reach("results", 1)
    await wire.say(type="define", word="plate")
    assert (await wire.hear("meaning"))["senses"][0][0] == "plate"
