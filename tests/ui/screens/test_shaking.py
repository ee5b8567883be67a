from itertools import groupby, pairwise

import pytest
from textual.geometry import Offset, Size

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.ui.screens.shaking import canvas
from boggle_tui.ui.screens.shaking.choreography import frames
from boggle_tui.ui.screens.shaking.screen import ShakeScreen
from boggle_tui.ui.screens.shaking.stage import StepCounter
from boggle_tui.ui.tray.painter import Picture, paint
from boggle_tui.ui.tray.palettes import FULL_COLOUR, Ink, Palette
from boggle_tui.ui.tray.sizes import LETTER_SIZES, TEXT_SIZES
from tests.helpers import make_game
from tests.ui.driving import playing


@pytest.fixture(scope="module")
def dance():
    steps = make_game(seed=1).session.shake()
    return steps, list(frames(steps, steps[0].tray))


def test_each_step_ends_on_the_shakers_own_tray(dance):
    steps, dance = dance
    for step, (_, shown) in zip(steps, groupby(dance, lambda it: it.number), strict=True):
        poses = sorted(list(shown)[-1].poses, key=lambda it: (round(it.row), round(it.column)))
        assert tuple(pose.face for pose in poses) == step.tray.faces


def test_it_starts_slowly_rattles_and_settles_in_two_to_three_seconds(dance):
    steps, dance = dance
    seconds = [sum(it.seconds for it in shown) for _, shown in groupby(dance, lambda it: it.number)]
    assert 2 < sum(seconds) < 3
    assert min(seconds[0], seconds[-1]) > 0.25 > 50 * seconds[250]
    first = [frame for frame in dance if frame.number == 1]
    way = [frame.poses[-2][1:3] for frame in first]
    assert len(set(way)) > 10
    assert way[-1] == pytest.approx(divmod(steps[0].moved[1], 4))
    assert len({frame.jolt for frame in dance}) > 6
    assert {frame.jolt for frame in (*first, *dance[-10:])} == {(0, 0)}


def test_no_frame_is_much_brighter_or_darker_than_the_last(dance):
    def bright_share(frame):
        lines = canvas.draw(frame, Size(48, 22), Offset(2, 1), LETTER_SIZES[1], Alphabet())
        pixels = b"".join(line.upper + line.lower for line in lines)
        return sum(map(pixels.count, (Ink.DIE, Ink.LIT, Ink.SHADOW))) / len(pixels)

    shares = list(map(bright_share, dance[1]))
    assert max(abs(after - before) for before, after in pairwise(shares)) < 0.08


@pytest.mark.parametrize("size", [TEXT_SIZES[0], TEXT_SIZES[6], LETTER_SIZES[1], LETTER_SIZES[7]])
def test_the_dice_come_to_rest_just_as_the_round_shows_them(dance, size):
    def looks(segments):
        for text, style, _ in segments:
            for char in text:
                halves = {" ": "gg", "▀": "pg", "▄": "gp", "█": "pp"}.get(char)
                colours = [style.color if half == "p" else style.bgcolor for half in halves or ""]
                yield [colour.name for colour in colours] or char

    steps, dance = dance
    lines = canvas.draw(
        dance[-1], Size(4 * size.columns, 4 * size.rows), Offset(), size, Alphabet()
    )
    tiles, palette = paint(Picture(steps[-1].tray), size, FULL_COLOUR), Palette(FULL_COLOUR.colours)
    for y, line in enumerate(lines):
        row, within = divmod(y, size.rows)
        still = [segment for tile in tiles[4 * row : 4 * row + 4] for segment in tile[within]]
        assert list(looks(canvas.segments(line, palette))) == list(looks(still))


async def test_every_step_is_painted_and_the_tray_keeps_its_place(monkeypatch):
    painted, render_lines = [], StepCounter.render_lines
    monkeypatch.setattr(
        StepCounter,
        "render_lines",
        lambda it, crop: painted.append(it.number) or render_lines(it, crop),
    )
    async with playing(make_game(seed=1), animate=True) as seat:
        place = seat.tray_view.region
        await seat.press("enter")
        assert seat.tray_view.region == place
        await seat.until(lambda: not isinstance(seat.app.screen, ShakeScreen))
        await seat.settle()
        steps = make_game(seed=1).deal().steps
        assert list(dict.fromkeys(painted)) == list(range(1, len(steps) + 1))
        assert seat.picture.tray == steps[-1].tray
        assert seat.tray_view.region == place


async def test_the_counter_counts_against_the_true_total_and_any_key_skips():
    seed = next(seed for seed in range(200) if len(make_game(seed=seed).session.shake()) > 500)
    steps = make_game(seed=seed).session.shake()
    async with playing(make_game(seed=seed, mode="classic"), animate=True) as seat:
        await seat.press("enter")
        assert f"/{len(steps)}" in seat.text
        await seat.time_passes(20)
        await seat.type("x")
        assert seat.picture.tray == steps[-1].tray
        assert seat.round.time_left == 180


async def test_a_burst_from_the_opening_screen_to_the_results_loses_nothing():
    words = sorted(make_game(seed=1).deal().round.answers.common)[:3]
    async with playing(make_game(seed=1), animate=True) as seat:
        await seat.type("\n " + "\n".join(words) + "\nzz\n")
        assert "Found (3)" in seat.text
        assert "Incorrect (0)" in seat.text
