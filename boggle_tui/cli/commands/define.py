"""Say whether each word counts, and what it means. The status is 1 if any word is refused."""

import argparse
import json
from collections.abc import Collection
from contextlib import closing
from typing import NamedTuple

from boggle_tui.cli.arguments import add_language
from boggle_tui.engine.spelling import composed
from boggle_tui.language.catalogue import language
from boggle_tui.language.model import Language, Sense
from boggle_tui.play.verdicts import tidy
from boggle_tui.play.vocabulary import Vocabulary
from boggle_tui.play.word_facts import meanings
from boggle_tui.session.rulings import accepted_words
from boggle_tui.store.store import Store

SOME_WORD_REFUSED = 1


class Entry(NamedTuple):
    word: str
    accepted: bool
    rare: bool
    senses: tuple[Sense, ...]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("asked", nargs="+", metavar="WORD", help="in any case")
    add_language(parser.add_argument)
    parser.add_argument("--json", action="store_true", help="a list, with an object for each word")


def run(args: argparse.Namespace) -> int:
    vocabulary = Vocabulary(language=language(args.lang or "en"))
    with closing(Store()) as store:
        own = accepted_words(store, vocabulary.language)
    entries = [_entry(asked, vocabulary, own) for asked in args.asked]
    if args.json:
        print(json.dumps(list(map(_as_json, entries))))
    else:
        for entry in entries:
            _print_entry(entry, own, vocabulary.language)
    return 0 if all(entry.accepted for entry in entries) else SOME_WORD_REFUSED


def _entry(asked: str, vocabulary: Vocabulary, own: Collection[str]) -> Entry:
    language, typed = vocabulary.language, composed(asked.strip())
    word = tidy(typed, language.alphabet)
    common = word in vocabulary.common
    rare = not common and any(word in tier for tier in (own, vocabulary.rare, vocabulary.unlisted))
    return Entry(language.spelled(word, typed), common or rare, rare, language.define(word, typed))


def _as_json(entry: Entry) -> dict[str, object]:
    return {**entry._asdict(), "senses": [sense._asdict() for sense in entry.senses]}


def _print_entry(entry: Entry, own: Collection[str], language: Language) -> None:
    why = "you accepted it" if entry.word in own else "rare"
    standing = f"counts, as a bonus ({why})" if entry.rare else "counts"
    print(f"{entry.word}: {standing if entry.accepted else 'not in the word list'}")
    for lemma, part, gloss in meanings(language.alphabet.fold(entry.word), language, entry.word):
        print(" ", *filter(None, [lemma and f"({lemma})", part, gloss]))
