"""Dutch: OpenTaal's dictionary and the rest of its word list, with FreeDict's definitions."""

import re
from collections.abc import Iterator
from itertools import filterfalse

from boggle_tui.language.files import settings
from scripts.data.language_build.freedict import freedict_notice, freedict_senses
from scripts.data.language_build.glosses import hidden_headwords
from scripts.data.language_build.hunspell import Hunspell, HunspellEntry
from scripts.data.language_build.packages import Packages
from scripts.data.language_build.source import Family, Source, all_forms, lone

_DICTIONARY = ("hunspell-nl", "2:2.20.19-2")
_WORD_LIST = ("wdutch", "1:2.20.19-2")
_FREEDICT = ("nld", ("spa", "rus", "swe", "por", "pol", "fin"))
_LONGEST_ABBREVIATION = 4
_LISTED_ENDINGS = ("e", "en", "s", "n", "je", "jes", "tje", "tjes")
_VERB_ENDINGS = ("", "t", "te", "ten", "de", "den")
# What stands in place of a sense: an editor's note, sense numbers, or a bare subject.
_NO_SENSE = re.compile(
    r"vertalingen|na te kijken|niet gesorteerd|^(en )?[\d ,.-]+( en \d)?$|^en \d|^\d\.?\d? \D"
    r"|^(anatomie|attributief|biologie|muziek|scheepvaart|sport|telwoord|wiskunde)\b(:|$)"
)
# The Latin name that opens the sense of an animal or a plant.
_LATIN_NAME = re.compile(r"^[A-Z][a-z]+(?: [a-z]+){0,2}, (?=een )")


def read(packages: Packages) -> Source:
    hunspell = _hunspell(packages)
    entries = hunspell.entries()
    short = (entry for entry in entries if len(entry.word) <= _LONGEST_ABBREVIATION)
    abbreviations = {entry.word for entry in short if hunspell.has(entry, "KEEPCASE")}
    infinitives = {entry.word for entry in entries if "Vi" in entry.flags}
    families = [
        family._replace(lemma=_lemma(entry, infinitives))
        for entry in entries
        if not (entry.word in abbreviations and hunspell.has(entry, "KEEPCASE"))
        for family in hunspell.families(entry)
    ]
    listed = packages.debian(*_WORD_LIST, "usr/share/dict/dutch").splitlines()
    rest = {word for word in listed if word.islower()} - all_forms(families) - abbreviations
    families += _grouped(rest)
    families += _verbs(infinitives, all_forms(families))
    given = freedict_senses(packages, *_FREEDICT).items()
    senses = {word: kept for word, text in given if (kept := _true_senses(text))}
    return Source(
        families + hidden_headwords([*senses, *settings("nl/glosses.tsv")], families),
        notices={
            "opentaal": packages.debian(*_DICTIONARY, "usr/share/doc/*/copyright"),
            "freedict": freedict_notice(packages, *_FREEDICT),
        },
        senses=senses,
    )


def names(packages: Packages) -> set[str]:
    return _hunspell(packages).names()


def _true_senses(senses: str) -> str:
    kept = filterfalse(_NO_SENSE.search, senses.split(" | "))
    return " | ".join(_LATIN_NAME.sub("", sense) for sense in kept)


def _verbs(infinitives: set[str], forms: set[str]) -> Iterator[Family]:
    """A family of each verb's regular forms, as the dictionary enters many of them alone."""
    for verb in sorted(infinitives):
        stems = (it for it in _stems(verb) if {it, it.removesuffix("t") + "t"} <= forms)
        if stem := next(stems, None):
            yield Family(verb, frozenset({verb, *(stem + it for it in _VERB_ENDINGS)} & forms))


def _stems(infinitive: str) -> list[str]:
    """What a verb's stem may be, the likeliest first: ren for rennen, and leef or lef for leven."""
    base = re.sub("v$", "f", re.sub("z$", "s", infinitive.removesuffix("en")))
    long = re.sub(r"(?<![aeiou])([aeou])(?=[^aeiouwx]$)", r"\1\1", base)
    return [re.sub(r"([^aeiou])\1$", r"\1", long), base]


def _lemma(entry: HunspellEntry, infinitives: set[str]) -> str:
    """The headword of an entry: the infinitive for a verb's stem (lopen for loop), or its word."""
    if "V3" not in entry.flags:
        return entry.word
    voiced = re.sub("f$", "v", re.sub("s$", "z", entry.word))
    stems = [re.sub(r"([aeou])\1(?=[^aeiou]$)", r"\1", stem) for stem in (entry.word, voiced)]
    doubled = [entry.word + entry.word[-1]] if re.search(r"(?<![aeiou])[aeiou].$", voiced) else []
    guesses = (f"{stem}en" for stem in doubled + stems)
    return next((guess for guess in guesses if guess in infinitives), entry.word)


def _grouped(words: set[str]) -> list[Family]:
    """The words grouped into families: each word with those that only add an ending to it."""
    families, left = [], set(words)
    for word in sorted(words):
        if word in left:
            forms = left.intersection(word + ending for ending in _LISTED_ENDINGS)
            families.append(Family(word, frozenset({word, *forms})) if forms else lone(word))
            left -= forms
    return families


def _hunspell(packages: Packages) -> Hunspell:
    files = (f"usr/share/hunspell/nl.{kind}" for kind in ("aff", "dic"))
    return Hunspell(*(packages.debian(*_DICTIONARY, file).replace("ĳ", "ij") for file in files))
