"""Say whether each word counts, and what it means. The status is 1 if any word is refused."""

import argparse
import json
from collections.abc import Collection
from contextlib import closing
from typing import NamedTuple

from boggle_tui.cli.arguments import add_language
from boggle_tui.cli.options import Options
from boggle_tui.engine.spelling import composed
from boggle_tui.language.catalogue import language
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.model import Language, Sense
from boggle_tui.play.verdicts import tidy
from boggle_tui.play.vocabulary import Vocabulary
from boggle_tui.session.accepted_words import accepted_words
from boggle_tui.session.settings import vocabulary_for
from boggle_tui.store.store import Store
from boggle_tui.text.words import meanings

SOME_WORD_REFUSED = 1


class Lookup(NamedTuple):
    """What the game knows of one word. `--json` prints these fields."""

    word: str
    accepted: bool
    rare: bool
    senses: tuple[Sense, ...]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("operands", nargs="+", metavar="WORD", help="in any case")
    add_language(parser.add_argument)
    parser.add_argument("--json", action="store_true", help="a list, with an object for each word")


def run(options: Options) -> int:
    vocabulary = vocabulary_for(language(options.lang or ENGLISH.code), own_words=None)
    with closing(Store()) as store:
        own = accepted_words(store, vocabulary.language)
    lookups = [_lookup(asked, vocabulary, own) for asked in options.operands or ()]
    if options.json:
        print(json.dumps(list(map(_as_json, lookups))))
    else:
        for lookup in lookups:
            _print_lookup(lookup, own, vocabulary.language)
    return 0 if all(lookup.accepted for lookup in lookups) else SOME_WORD_REFUSED


def _lookup(asked: str, vocabulary: Vocabulary, own: Collection[str]) -> Lookup:
    language, typed = vocabulary.language, composed(asked.strip())
    word = tidy(typed, language.alphabet)
    common = word in vocabulary.common
    rare = not common and any(
        word in tier for tier in (own, vocabulary.listed, vocabulary.unlisted)
    )
    return Lookup(language.spelled(word, typed), common or rare, rare, language.define(word, typed))


def _as_json(lookup: Lookup) -> dict[str, object]:
    return {**lookup._asdict(), "senses": [sense._asdict() for sense in lookup.senses]}


def _print_lookup(lookup: Lookup, own: Collection[str], language: Language) -> None:
    why = "you accepted it" if lookup.word in own else "rare"
    standing = f"counts, as a bonus ({why})" if lookup.rare else "counts"
    print(f"{lookup.word}: {standing if lookup.accepted else 'not in the word list'}")
    for lemma, part, gloss in meanings(language.alphabet.fold(lookup.word), language, lookup.word):
        print(" ", *filter(None, [lemma and f"({lemma})", part, gloss]))
    if lookup.accepted and not any(sense.gloss for sense in lookup.senses):
        print("  no definition")
