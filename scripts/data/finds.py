"""List the words that turn up most often on a language's boards, or a random sample of finds."""

from argparse import ArgumentParser
from collections import Counter
from random import Random

from boggle_tui.engine import Lexicon, Tray, solve
from boggle_tui.language import catalogue
from boggle_tui.language.model import Language
from boggle_tui.text.words import is_defined


def random_trays(language: Language, dice_set: str, count: int, seed: int) -> list[Tray]:
    """Boards of the language's set of dice, such as `4x4`, just as they fall."""
    rng, dice = Random(seed), language.dice(dice_set)
    rolls = (tuple(map(rng.choice, rng.sample(dice, len(dice)))) for _ in range(count))
    side = int(dice_set[0])
    return [Tray(roll, side) for roll in rolls]


def count_finds(language: Language, tier: str, boards: int, seed: int) -> Counter[str]:
    """On how many of that many random 4x4 boards each word of the tier lies."""
    words, trays = Lexicon(language.words(tier)), random_trays(language, "4x4", boards, seed)
    return Counter(word for tray in trays for word in sorted(solve(tray, words)))


def defined_share(finds: Counter[str], language: Language) -> float:
    """The share of the finds that have a definition."""
    return sum(count for word, count in finds.items() if is_defined(word, language)) / finds.total()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("code", choices=catalogue.codes())
    parser.add_argument("--tier", default="common", choices=("common", "rare"))
    parser.add_argument("--boards", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=1000, help="how many words to list")
    parser.add_argument("--sample", action="store_true", help="draw finds at random")
    parser.add_argument("--undefined", action="store_true", help="only words with no definition")
    parser.add_argument("--senses", action="store_true", help="show each word's first sense")
    options = parser.parse_args()
    language = catalogue.language(options.code)
    finds = count_finds(language, options.tier, options.boards, options.seed)
    words = [word for word, _ in finds.most_common()]
    if options.sample:
        weights = [finds[word] for word in words]
        words = Random(options.seed).choices(words, weights, k=options.count)
    if options.undefined:
        words = [word for word in words if not is_defined(word, language)]
    listed = words[: options.count]
    for word in listed:
        senses = language.define(word)[:1] if options.senses else ()
        glosses = (f"{sense.lemma}: {sense.gloss}" for sense in senses)
        print(language.spelled(word), *glosses, sep="\t")
    share = sum(finds[word] for word in set(listed)) / finds.total()
    defined = defined_share(finds, language)
    print(f"# These are {share:.0%} of finds. {defined:.0%} of all are defined.")


if __name__ == "__main__":
    main()
