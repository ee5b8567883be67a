"""Build the folders of data/ from their source packages. docs/languages.md has the recipe."""

import gc
from argparse import ArgumentParser
from pathlib import Path

from platformdirs import user_cache_path

from boggle_tui.language.catalogue import codes, language
from scripts.data.language_build.brazilian import build_brazilian
from scripts.data.language_build.english.british import build_british
from scripts.data.language_build.english.definitions import build_definitions
from scripts.data.language_build.english.words import build_words
from scripts.data.language_build.from_families import build_from_families
from scripts.data.language_build.packages import Packages

# The steps of each language that is not built from a reader's families.
STEPS = {
    "en": (build_words, build_definitions),
    "en-GB": (build_british,),
    "pt-BR": (build_brazilian,),
}
TIERS = ("common", "everyday", "unlisted", "adult")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", help=f"of {', '.join(codes())} (default: all)")
    parser.add_argument("--cache", type=Path, default=user_cache_path("boggle-tui-sources"))
    arguments = parser.parse_args()
    if unknown := set(arguments.codes).difference(codes()):
        parser.error(f"no language.tsv in data/ for {', '.join(sorted(unknown))}")
    # The collector would search millions of forms, again and again, for cycles that they lack.
    gc.disable()
    packages = Packages(arguments.cache.resolve())
    for code in arguments.codes or codes():
        for step in STEPS.get(code, (build_from_families,)):
            step(language(code), packages)
        counts = (f"{len(set(language(code).words(tier))):,} {tier}" for tier in TIERS)
        print(f"{code}: {', '.join(counts)}")


if __name__ == "__main__":
    main()
