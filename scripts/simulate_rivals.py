"""Play every rival on dealt boards, and print the table in docs/rivals.md."""

import argparse
from random import Random
from statistics import mean

from boggle_tui.boards.deal import deal
from boggle_tui.engine.scoring import score
from boggle_tui.play.modes import standard_rules
from boggle_tui.play.rivals import LEVELS, rival_words
from boggle_tui.play.vocabulary import Answers, Vocabulary
from boggle_tui.text.formatting import counted

GAMES = {"4x4": ("classic", "rush"), "5x5": ("classic",), "6x6": ("classic",)}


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


if __name__ == "__main__":
    main()
