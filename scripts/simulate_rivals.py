"""Play every rival on dealt boards, and print the tables in docs/rivals.md."""

import argparse
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from boggle_tui.boards.deal import deal
from boggle_tui.engine.scoring import score
from boggle_tui.play.modes import standard_rules
from boggle_tui.play.players import Skill
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.rivals import LEVELS, rival_words
from boggle_tui.play.vocabulary import Answers, Vocabulary
from boggle_tui.session.choices import Choices
from boggle_tui.session.session import Session
from boggle_tui.session.settings import Settings
from boggle_tui.store.store import Store
from boggle_tui.text.formatting import counted

GAMES = {"4x4": ("classic", "rush"), "5x5": ("classic",), "6x6": ("classic",)}
# Rivals who stand in for a family: each level, with the skill that friendly scoring is told.
FAMILY: dict[str, Skill] = {"novice": "beginner", "casual": "regular", "keen": "expert"}
# A win counts as this many shares, which divide evenly among up to four who draw.
_SHARES = 12


def deal_boards(dice_set: str, count: int, vocabulary: Vocabulary, rng: Random) -> list[Answers]:
    """The answers of `count` boards, dealt from that set of dice as the game deals them."""
    dice = vocabulary.language.dice(dice_set)
    shortest = standard_rules("classic", len(dice)).min_length
    trays = (deal(dice, vocabulary.common, shortest, "any", rng)[-1].tray for _ in range(count))
    return [vocabulary.answers(tray, shortest) for tray in trays]


def summarise(
    level: str, mode: str, cells: int, boards: list[Answers], vocabulary: Vocabulary, rng: Random
) -> str:
    """A cell of the table: the rival's mean share of the common points, and its mean words."""
    rules = standard_rules(mode, cells)
    shares, counts = [], []
    for answers in boards:
        words = dict(rival_words(level, answers, vocabulary, rules, cells, rng))
        shares.append(score(answers.common.intersection(words)) / score(answers.common))
        counts.append(len(words))
    return f"{mean(shares):.0%} ({counted(round(mean(counts)), 'word')})"


def friendly_wins(dice_set: str, rounds: int, seed: int) -> list[str]:
    """For each rival of `FAMILY`, its share of the wins under friendly scoring. A draw is split."""
    choices = Choices(dice_set, "classic", scoring="friendly").with_rivals(list(FAMILY))
    wins: Counter[str] = Counter()
    with TemporaryDirectory() as home, closing(Store(Path(home))) as store:
        session = Session(Settings(choices, seed=seed, skills=FAMILY), store)
        for _ in range(rounds):
            winners = Reckoning(session.deal().round).winners
            wins.update({winner.level: _SHARES // len(winners) for winner in winners})
    return [f"{wins[level] / _SHARES / rounds:.0%}" for level in FAMILY]


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=500, help="boards of each size")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.boards < 1:
        parser.error("--boards must be at least 1")
    vocabulary, rng = Vocabulary(), Random(args.seed)
    print_row("Game", *map(str.title, LEVELS))
    print("|---" * (len(LEVELS) + 1) + "|")
    for dice_set, modes in GAMES.items():
        boards = deal_boards(dice_set, args.boards, vocabulary, rng)
        cells = len(vocabulary.language.dice(dice_set))
        for mode in modes:
            results = (summarise(level, mode, cells, boards, vocabulary, rng) for level in LEVELS)
            print_row(f"{dice_set} {mode}", *results)
    print()
    print_row("Rounds won", *(f"{it.title()} as {skill.title()}" for it, skill in FAMILY.items()))
    print("|---" * (len(FAMILY) + 1) + "|")
    for dice_set in ("4x4", "5x5"):
        print_row(dice_set, *friendly_wins(dice_set, args.boards, args.seed))


if __name__ == "__main__":
    main()
