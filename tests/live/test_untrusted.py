"""Whatever either side sends, the other refuses it or carries on."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.asyncio.server import serve

from boggle_tui.engine.errors import InputError
from boggle_tui.live.addresses import read_invitation
from boggle_tui.live.guest import Guest
from boggle_tui.live.protocol import Guess, RefusedError, from_guest, from_host
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.store.documents import from_document
from boggle_tui.store.rows import RoundRow
from tests.live.rooms import QUICK, enter, until

# With an alphabet of our own, Hypothesis need not first build its table of all Unicode.
TEXT = st.text('az09 {}[]":,\\/#.\x00\x1b\néß\u202e\U0001f3b2')
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
ODD = [None, True, -1, 0, 1, 7, 10**8, 10**400, 0.5, "", "a b", "\x1b[2J", "\ud800", "z" * 500]
ODD += ["Ann", "pear", "zzz", "found", "results", "lobby", "••1", [], {}, [""], ["zzz"], {"": 1}]


@given(TEXT | st.binary() | VALUES.map(json.dumps))
def test_noise_is_refused_by_both_parsers(text):
    for parse in (from_guest, from_host):
        with pytest.raises(RefusedError):
            parse(text)


@given(st.integers(-1, 10**9) | VALUES, TEXT | VALUES)
def test_a_guess_is_taken_exactly_when_its_fields_fit(number, word):
    guess = {"type": "guess", "round": 1, "number": number, "word": word}
    if type(number) is int and 0 <= number < 10**9 and isinstance(word, str):
        assert from_guest(json.dumps(guess)) == Guess(1, number, word)
    else:
        with pytest.raises(RefusedError):
            from_guest(json.dumps(guess))


@given(TEXT | st.text("h:/#[]@.1\x00é"))
def test_any_address_is_read_or_refused_in_one_line(text):
    with suppress(InputError):
        assert read_invitation(text).socket.startswith(("ws://", "wss://"))


@pytest.fixture
async def transcript(night):
    await night.open()
    ann, bob = await night.seated("Ann", wants="record"), await night.guest("Bob")
    await night.play(bob)
    await enter(bob, "pear nit lit sint")
    for number, word in enumerate(["pear", "nit", "xyz"], 1):
        await ann.guess(word, number)
        await ann.hear("verdict")
    await night.finish()
    await ann.hear("state", phase="results")
    # One of each kind, as the number of ticks varies.
    messages = map(json.loads, ann.heard)
    kinds = {(message["type"], message.get("phase", "")): message for message in messages}
    order = [("state", "playing"), ("verdict", ""), ("state", "results")]
    return [kinds[kind] for kind in order]


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list) and key != "folds":
            yield from slots(value[key])


def survives(messages):
    guest = Guest()
    with suppress(RefusedError):
        for message in messages:
            guest._take(from_host(json.dumps(message)))
            if guest.turn:
                guest.turn.submit(["a", "b", "c"])
    if guest.phase != "results":
        return False
    round, view = guest.results(), guest.turn.view()
    reckoning = Reckoning(round)
    shown = [guest.name, *guest.names, *view.found, *view.incorrect, *Review(round).missed]
    assert "".join([*shown, *round.names, *reckoning.match.totals]).isprintable()
    assert from_document(RoundRow.of(round).document, round.clock).players == round.players
    return True


async def test_a_host_that_changes_any_field_is_refused_or_gives_a_round_fit_to_store(transcript):
    rng, outcomes = Random(14), []
    places = [slot for message in transcript for slot in slots(message)]
    for _ in range(600):
        holder, key = rng.choice(places)
        original = holder[key]
        alike = [odd for odd in ODD if type(odd) is type(original)]
        holder[key] = rng.choice(rng.choice([alike or ODD, ODD]))
        outcomes.append(survives(transcript))
        holder[key] = original
    assert 50 < sum(outcomes) < 550


async def test_a_host_that_turns_to_nonsense_ends_the_room_in_our_own_words(transcript):
    async def mislead(connection):
        await connection.send(json.dumps(transcript[0]))
        await connection.send(json.dumps({"type": "roster", "names": ["\x1b]0;title\x07"]}))
        await connection.wait_closed()

    async with serve(mislead, "127.0.0.1", 0) as server:
        guest = Guest(limits=QUICK)
        await guest.join(f"127.0.0.1:{server.sockets[0].getsockname()[1]}#code", "Ann")
        await until(lambda: guest.ended)
    assert guest.ended == "a message could not be read"
    assert guest.names == ["Ann", "Bob"]


async def test_a_guest_follows_no_redirect(night):
    host = await night.open()

    def redirect(connection, request):
        response = connection.respond(302, "")
        response.headers["Location"] = night.invitation.socket
        return response

    async with serve(None, "127.0.0.1", 0, process_request=redirect) as server:
        address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}#{night.invitation.code}"
        with pytest.raises(InputError, match="not a boggle-tui room"):
            await night.guest("Ann", address)
    assert host.seats == {}


@pytest.mark.parametrize(
    "text",
    [
        '{"left":0,"counts":{}}',
        '{"type":["tick"],"left":0,"counts":{}}',
        '{"type":"tick","left":NaN,"counts":{}}',
        '{"type":"tick","left":1.0,"counts":{}}',
        '{"type":"tick","left":-1,"counts":{}}',
        '{"type":"tick","left":1000000000,"counts":{}}',
        '{"type":"tick","left":' + "9" * 5000 + ',"counts":{}}',
        '{"type":"tick","left":0,"counts":{"\\u001b":1}}',
        '{"type":"tick","left":0,"counts":{"\\ud800":1}}',
        '{"type":"\\ud800"}',
        '{"type":"roster","names":["' + "a" * 1001 + '"]}',
        '{"type":"roster","names":' + "[" * 100_000,
    ],
    ids=lambda text: text[:50],
)
def test_a_message_out_of_bounds_is_refused(text):
    with pytest.raises(RefusedError):
        from_host(text)


def test_fields_of_a_later_release_are_ignored():
    assert from_host('{"type":"roster","names":["Ann"],"teams":[-1]}').names == ["Ann"]
