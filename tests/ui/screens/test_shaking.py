import asyncio

from boggle_tui.ui.screens.shaking.screen import ShakeScreen
from boggle_tui.ui.tray.view import TrayView
from tests.helpers import make_game
from tests.ui.driving import playing


async def test_every_step_is_painted_in_place_with_its_two_dice(monkeypatch):
    painted, places = [], set()
    render_lines = TrayView.render_lines

    def spy(view, crop):
        places.add((view.region, view.die_size))
        if isinstance(view.screen, ShakeScreen):
            painted.append((view.picture.tray, view.picture.lit))
        return render_lines(view, crop)

    monkeypatch.setattr(ShakeScreen, "SECONDS", 0)
    async with playing(make_game(seed=1), animate=True) as seat:
        monkeypatch.setattr(TrayView, "render_lines", spy)
        await seat.press("enter")
        while isinstance(seat.app.screen, ShakeScreen):
            await asyncio.sleep(0.01)
        await seat.settle()
        steps = make_game(seed=1).deal().steps
        assert list(dict.fromkeys(painted)) == list(dict.fromkeys(steps))
        assert seat.picture.tray == steps[-1].tray
    assert len({region for region, _ in places}) == 1


async def test_the_bar_counts_against_the_true_total_and_any_key_skips():
    seed = next(seed for seed in range(200) if len(make_game(seed=seed).dealer.shake()) > 500)
    steps = make_game(seed=seed).dealer.shake()
    async with playing(make_game(seed=seed, mode="classic"), animate=True) as seat:
        await seat.press("enter")
        assert f"/{len(steps)}" in seat.text
        await seat.time_passes(20)
        await seat.type("x")
        assert (seat.picture.tray, seat.round.time_left) == (steps[-1].tray, 180)


async def test_a_burst_from_the_opening_screen_to_the_results_loses_nothing():
    words = sorted(make_game(seed=1).deal().round.answers.common)[:3]
    async with playing(make_game(seed=1), animate=True) as seat:
        await seat.type("\n " + "\n".join(words) + "\nzz\n")
        assert "Found (3)" in seat.text
        assert "Incorrect (0)" in seat.text
