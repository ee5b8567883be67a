"""Every front end runs on the one `Session`, so the same play gives the same history."""

import io
from contextlib import closing

import pytest

from boggle_tui.cli.commands.history.exports import exported
from boggle_tui.lines.plain import referee, word_game
from boggle_tui.lines.spoken.conversation import converse
from boggle_tui.play.match import Goal
from boggle_tui.store.store import Store
from tests.helpers import BOARD, make_game, start
from tests.ui.driving import playing

MATCH = {"players": ("Ann", "Bob"), "goal": Goal(rounds=2), "seed": 1}
SECOND_BOARD = str(make_game(seed=1).deal().round.tray)
FIRST, SECOND, THIRD = sorted(make_game(seed=1).deal().round.answers.common, key=len)[:3]
SCRIPT = [["shave tip xyz", "tip have"], [FIRST, f"{SECOND} {THIRD} tip"]]


def typed_lines(before_each_turn, between_rounds):
    rounds = ["".join(f"{before_each_turn}{words} zz\n" for words in lists) for lists in SCRIPT]
    return between_rounds.join(rounds)


async def on_the_full_screen(game, monkeypatch):
    async with playing(game) as seat:
        for lists in SCRIPT:
            for words in lists:
                await seat.type(f"\n{words} zz\n")
                await seat.time_passes(1)
            await seat.type("y")


async def plain(game, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed_lines("\n", "y\n")))
    word_game.play(game.session, share=False)


async def by_ear(game, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed_lines("\n", "y\n")))
    converse(game.session, share=False)


async def refereed_in_lines(game, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed_lines("", f"\n{SECOND_BOARD}\n")))
    referee.referee(game.session)


async def refereed_on_the_full_screen(game, monkeypatch):
    async with playing(game) as seat:
        await seat.type(typed_lines("", f"y{SECOND_BOARD}\n"))


async def test_one_script_gives_one_history_through_every_front_end(tmp_path, monkeypatch):
    async def history_after(front_end, *, refereed=False):
        monkeypatch.setenv("BOGGLE_TUI_HOME", str(tmp_path / front_end.__name__))
        game = make_game(BOARD, refereed=refereed, **MATCH)
        with closing(game.store):
            await front_end(game, monkeypatch)
        rounds = list(Store().finished_rounds())
        assert [round.origin for round in rounds] == ["table" if refereed else "chosen"] * 2
        return [(exported(round) | {"origin": ""}, round.match) for round in rounds]

    expected = await history_after(plain)
    (first, _), (second, match) = expected
    assert first["found"] == ["shave", "tip"]
    assert second["board"] == SECOND_BOARD
    assert match.totals == {"Ann": 2, "Bob": 1}
    assert await history_after(on_the_full_screen) == expected
    assert await history_after(by_ear) == expected
    assert await history_after(refereed_in_lines, refereed=True) == expected
    assert await history_after(refereed_on_the_full_screen, refereed=True) == expected


async def again_on_the_full_screen(game, monkeypatch):
    async with playing(game) as seat:
        await seat.type("\nzz\nyzz\n")


async def again_by_ear(game, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("zz\ny\nzz\n"))
    with closing(game.store):
        converse(game.session, share=False)


@pytest.mark.parametrize("play_again", [again_on_the_full_screen, again_by_ear])
async def test_a_resumed_round_passes_on_its_language_and_size(monkeypatch, play_again):
    left = make_game(language="fr", dice_set="5x5", words="rien tien")
    start(left, "rien")
    left.store.close()
    await play_again(make_game(resumes=True, words="rien tien"), monkeypatch)
    assert [summary.kind for summary in Store().summaries()] == [("5x5", "relaxed", "fr")] * 2
