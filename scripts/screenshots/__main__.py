"""Make screenshots/ by playing the real program in a pseudo-terminal."""

import os
import time
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from boggle_tui.play.rivals import rival_words
from boggle_tui.session.choices import Choices
from boggle_tui.session.request import ORDINARY, Request
from boggle_tui.session.session import Session
from boggle_tui.session.settings import Settings
from boggle_tui.store.store import Store
from scripts.screenshots.render import render
from scripts.screenshots.room import game_night
from scripts.screenshots.show import show
from scripts.terminal import GAME, Terminal

FOLDER = Path(__file__).resolve().parents[2] / "screenshots"
SEED = 35
_FRAME_MILLISECONDS = 40
_FIRST_NOON = datetime(2026, 1, 1, 12)

Frame = tuple[Image.Image, int]
"""A picture, and the milliseconds for which it shows."""


def launch(home: str, *arguments: str, size: tuple[int, int] = (80, 24)) -> Terminal:
    """Start the game with those arguments and that data folder, and wait for its first screen."""
    terminal = Terminal([*GAME, *arguments], size, {"BOGGLE_TUI_HOME": home})
    terminal.wait_for("Help")
    return terminal


def after(terminal: Terminal, keys: str, quiet: float = 0.4) -> Image.Image:
    """Send the keys, and return a picture of the screen once it is still for `quiet` seconds."""
    terminal.send(keys)
    terminal.settle(quiet)
    terminal.emulate()
    return render(terminal.screen)


def good_words(home: str, size: str, count: int) -> list[str]:
    """Up to `count` everyday words of the seeded board, from the longest down."""
    session = Session(Settings(Choices(f"{size}x{size}"), seed=SEED), Store(Path(home)))
    familiar = session.deal(ORDINARY).round.answers.common & session.settings.vocabulary.everyday
    return sorted(familiar, key=lambda word: (-len(word), word))[::2][:count]


def shake_frames(terminal: Terminal) -> list[Frame]:
    """Start the shake, and return its frames, at most 25 for each second."""
    arrived: list[tuple[float, int]] = []

    def in_play() -> bool:
        arrived.append((time.monotonic(), len(terminal.output)))
        return b"Finish" in terminal.output[-50_000:]

    terminal.send("\r")
    terminal.wait_until(in_play)
    ends = {int(when * 1000) // _FRAME_MILLISECONDS: end for when, end in arrived}
    frames = []
    for tick, next_tick in pairwise(ends):
        # Each frame ends by sending the cursor home.
        terminal.emulate(max(terminal.output.rfind(b"\x1b[1;1H", 0, ends[tick]), 0))
        frames.append((render(terminal.screen), (next_tick - tick) * _FRAME_MILLISECONDS))
    return frames


def animation(home: str) -> None:
    """Make round.gif, which shows a round from the shake to the results."""
    with launch(home, f"--seed={SEED}") as terminal:
        frames = [(after(terminal, ""), 1200), *shake_frames(terminal), (after(terminal, ""), 700)]
        for word in good_words(home, "4", 4):
            frames += [(after(terminal, letter, 0.1), 200) for letter in word]
            frames.append((after(terminal, "\r", 0.1), 500))
        frames += [(after(terminal, keys), 250) for keys in "zz"]
        frames += [(after(terminal, keys), 1600) for keys in ("\r", "\x1b[C", "\x1b[B")]
    pictures, durations = zip(*frames, strict=True)
    # One palette for all, so that the file holds only what changes between frames.
    sample = Image.new("RGB", (pictures[0].width, pictures[0].height * 3))
    for place, picture in enumerate((pictures[0], pictures[-8], pictures[-1])):
        sample.paste(picture, (0, place * picture.height))
    palette = sample.quantize(255, Image.Quantize.MEDIANCUT)
    first, *rest = (one.quantize(palette=palette, dither=Image.Dither.NONE) for one in pictures)
    first.save(FOLDER / "round.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def stills(home: str) -> None:
    """Make results.png, play.png and reckoning.png."""
    with launch(home, f"--seed={SEED}", "--no-animation") as terminal:
        words = " ".join(good_words(home, "4", 12))
        save(after(terminal, f"\r{words} zebra nose zz\r\x1b[C\x1b[B"), "results")
    big = ("--size=5", "--mode=classic", "--rival=casual", "--rival=keen", "--no-animation")
    with launch(home, f"--seed={SEED}", *big, size=(120, 40)) as terminal:
        longest, *others = good_words(home, "5", 24)
        terminal.send(f"\r{' '.join(others)} ")
        terminal.wait_for("Keen: 6 words")
        save(after(terminal, longest), "play")
        save(after(terminal, "\rzz\r"), "reckoning")


def russian(home: str) -> None:
    """Make russian.png, which shows the results with Russian dice and screens."""
    session = Session(Settings(Choices(language="ru"), seed=SEED), Store(Path(home)))
    words = sorted(session.deal().round.answers.common & session.settings.vocabulary.everyday)
    options = (f"--seed={SEED}", "--lang=ru", "--screen-lang=ru", "--no-animation")
    with Terminal([*GAME, *options], (100, 30), {"BOGGLE_TUI_HOME": home}) as terminal:
        terminal.wait_for("Русский")
        save(after(terminal, f"\r{' '.join(words[::2])} яя\r", quiet=2), "russian")


def hunt(home: str) -> None:
    """Make hunt.png, with a quarter of the words left."""
    session = Session(Settings(Choices(mode="hunt"), seed=SEED), Store(Path(home)))
    words = sorted(session.deal().round.answers.common, key=lambda word: word[::-1])
    with launch(home, f"--seed={SEED}", "--mode=hunt", "--no-animation") as terminal:
        save(after(terminal, f"\r{' '.join(words[len(words) // 4 :])} ", quiet=2), "hunt")


def play_like_a_rival(store: Store, level: str, dice_set: str, when: datetime, rng: Random) -> None:
    """Add a classic round to the store, with the words that a rival of that level would find."""
    settings = Settings(Choices(dice_set, "classic"))
    session = Session(settings, store, calendar=lambda: when)
    # The board is shaken here, because a session with a seed would set no records.
    round = session.deal(Request(tray=settings.shake(rng)[-1].tray)).round
    cells = len(round.tray.faces)
    entries = rival_words(level, round.answers, settings.vocabulary, round.rules, cells, rng)
    session.start_turn(round).submit(word for word, _ in entries)
    session.end_turn(round)


def history(home: str) -> None:
    """Make history.png, from rounds with the words of rivals of rising strength."""
    rng, store = Random(SEED), Store(Path(home))
    levels = [level for level in ("novice", "casual", "keen") for _ in range(20)]
    for day, level in enumerate(levels):
        # The charts open on the size of the last round.
        dice_set = "5x5" if day % 4 == 1 else "4x4"
        play_like_a_rival(store, level, dice_set, _FIRST_NOON + timedelta(days=day), rng)
    store.close()
    with launch(home) as terminal:
        terminal.send("4")
        terminal.wait_for("Rating")
        save(after(terminal, ""), "history")


def night(home: str) -> None:
    """Make game-night.png."""
    save(game_night(home), "game-night")


def big_screen(home: str) -> None:
    """Make show.png and reveal.png."""
    moments, reveal = show(home)
    save(moments, "show")
    save(reveal, "reveal")


def save(picture: Image.Image, name: str) -> None:
    picture.save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    os.environ["LANGUAGE"] = "en"
    for make in (animation, stills, russian, hunt, history, night, big_screen):
        with TemporaryDirectory() as scratch:
            make(scratch)
