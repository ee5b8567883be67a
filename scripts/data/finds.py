"""List the words that turn up most often on a language's boards, or a random sample of finds."""

from argparse import ArgumentParser
from collections import Counter
from itertools import accumulate
from random import Random

from boggle_tui.engine import Lexicon, Tray, solve
from boggle_tui.language.catalogue import codes, language
from boggle_tui.language.model import Language


def random_trays(its: Language, dice_set: str, count: int, seed: int) -> list[Tray]:
    """Boards of the language's set of dice, such as `4x4`, just as they fall."""
    rng, dice = Random(seed), its.dice(dice_set)
    rolls = (tuple(map(rng.choice, rng.sample(dice, len(dice)))) for _ in range(count))
    return [Tray(roll, int(dice_set[0])) for roll in rolls]


def count_finds(its: Language, tier: str, boards: int, seed: int) -> Counter[str]:
    """On how many of that many random 4x4 boards each word of the tier lies."""
    words, trays = Lexicon(its.words(tier)), random_trays(its, "4x4", boards, seed)
    return Counter(word for tray in trays for word in sorted(solve(tray, words)))


def is_defined(word: str, its: Language) -> bool:
    return any(sense.gloss for sense in its.define(word))


def defined_share(finds: Counter[str], its: Language) -> float:
    """The share of the finds that have a definition."""
    return sum(count for word, count in finds.items() if is_defined(word, its)) / finds.total()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("code", choices=codes())
    parser.add_argument("--tier", default="common", choices=("common", "rare"))
    parser.add_argument("--boards", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=1000, help="how many words to list")
    parser.add_argument("--sample", action="store_true", help="draw finds at random")
    parser.add_argument("--undefined", action="store_true", help="only words with no definition")
    parser.add_argument("--senses", action="store_true", help="show each word's first sense")
    options = parser.parse_args()
    its = language(options.code)
    finds = count_finds(its, options.tier, options.boards, options.seed)
    words = [word for word, _ in finds.most_common()]
    if options.sample:
        weights = list(accumulate(finds[word] for word in words))
        words = Random(options.seed).choices(words, cum_weights=weights, k=options.count)
    listed = [word for word in words if not (options.undefined and is_defined(word, its))]
    listed = listed[: options.count]
    for word in listed:
        senses = its.define(word)[:1] if options.senses else ()
        print(its.spelled(word), *(f"{sense.lemma}: {sense.gloss}" for sense in senses), sep="\t")
    share = sum(finds[word] for word in set(listed)) / finds.total()
    print(f"# These are {share:.0%} of finds. {defined_share(finds, its):.0%} of all are defined.")


if __name__ == "__main__":
    main()
