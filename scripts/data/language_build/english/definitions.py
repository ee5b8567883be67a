"""Build the English definitions from Debian's wordnet-base package and data/en/glosses.tsv.

boggle_tui/language/glossary.py describes the format, and reads it.
"""

import lzma
from string import ascii_lowercase

from boggle_tui.language.glossary import DEFINITIONS_FILE
from boggle_tui.language.model import Language
from scripts.data.language_build.english import inflections, wordnet
from scripts.data.language_build.english.british import british_common
from scripts.data.language_build.english.derivations import derivations
from scripts.data.language_build.english.inflections import BaseForm
from scripts.data.language_build.english.sources import WORDNET, read_table, tier_words
from scripts.data.language_build.english.spellings import american_spellings
from scripts.data.language_build.english.wordnet import Exceptions, RankedGloss
from scripts.data.language_build.packages import Packages
from scripts.data.language_build.writing import DATA, write_text

GlossesByLemma = dict[str, dict[str, RankedGloss]]

# Too short to play, but their forms are not. Most other two-letter entries are abbreviations.
SHORT_LEMMAS = {"ad", "ax", "be", "do", "ex", "go", "id", "ma", "ox", "pa", "up"}
# WordNet counts uses by lemma. One form gets about this share of them.
SHARE_OF_USES = {"n.": 0.3, "v.": 0.15, "adj.": 0.05, "adv.": 0.05}


def apply_own_glosses(meanings: GlossesByLemma) -> None:
    """Change `meanings` by glosses.tsv, so that each gloss of ours leads its word's senses.

    A gloss of `-` deletes that part of speech from the word.
    """
    for lemma, part, gloss in reversed(read_table("glosses.tsv")):
        parts = meanings.setdefault(lemma, {})
        if gloss == "-":
            del parts[part]
        else:
            most_uses = max((meaning.uses for meaning in parts.values()), default=0)
            parts[part] = RankedGloss(gloss, most_uses + 1)


def in_british_spelling(meanings: GlossesByLemma, american: dict[str, str]) -> GlossesByLemma:
    """For each British spelling, the meanings of its American one.

    A British spelling that has a gloss in glosses.tsv is left out, and so keeps it.
    """
    glossed = {lemma for lemma, _, _ in read_table("glosses.tsv")}
    return {
        british: meanings[word]
        for british, word in american.items()
        if word in meanings and british not in glossed
    }


def senses(word: str, meanings: GlossesByLemma, bases: list[BaseForm]) -> list[str]:
    """The word's senses, the most used first, each as `part|gloss` or `part|=lemma`.

    The second kind points to one of `bases`. A doubtful base counts only if there is no other
    sense.
    """
    uses = {f"{part}|{own.gloss}": own.uses for part, own in meanings.get(word, {}).items()}
    sure = [base for base in bases if not base.doubtful]
    counted = sure if sure or uses else bases
    for lemma, part, _ in counted:
        uses[f"{part}|={lemma}"] = meanings[lemma][part].uses * SHARE_OF_USES[part]
    return sorted(uses, key=lambda sense: -uses[sense])


def entries_of(
    words: set[str], common: set[str], meanings: GlossesByLemma, exceptions: Exceptions
) -> dict[str, list[str]]:
    """The senses of each word that has any, its own or a base form's."""
    bases = inflections.bases(meanings, exceptions, common, words)
    return {
        word: found
        for word in sorted(words | SHORT_LEMMAS)
        if (found := senses(word, meanings, bases.get(word, [])))
    }


def entries_with_derived(
    words: set[str], common: set[str], meanings: GlossesByLemma, exceptions: Exceptions
) -> dict[str, list[str]]:
    """The senses of each word, with glosses made by rule for words such as `adeptly`.

    Such a word has its own gloss and then its root's.
    """
    undefined = common - entries_of(words, common, meanings, exceptions).keys()
    derived = derivations(meanings, undefined)
    glossed = {word: {made.part: RankedGloss(made.gloss, 0)} for word, made in derived.items()}
    entries = entries_of(words, common, meanings | glossed, exceptions)
    for word, made in derived.items():
        entries[word].append(f"{made.root_part}|={made.root}")
    return entries


def xz_stream(entries: dict[str, list[str]], initial: str) -> bytes:
    """The compressed lines of the entries that start with this letter."""
    lines = ["\t".join([word, *found]) for word, found in entries.items() if word[0] == initial]
    # Every line has a newline on both sides, so that a search can anchor on it.
    return lzma.compress("\n".join(["", *lines, ""]).encode(), preset=6)


def build_definitions(english: Language, packages: Packages) -> None:
    """Write the definitions of the words now in the English lists, and WordNet's notice."""
    folder = packages.debian_folder(*WORDNET) / "usr/share/wordnet"
    common = tier_words("common") | british_common(packages)
    words = common | tier_words("rare")
    meanings = wordnet.meanings(folder, words | SHORT_LEMMAS, tier_words("unlisted"))
    apply_own_glosses(meanings)
    meanings |= in_british_spelling(meanings, american_spellings(packages))
    entries = entries_with_derived(words, common, meanings, wordnet.exceptions(folder))
    packed = b"".join(xz_stream(entries, initial) for initial in ascii_lowercase)
    (DATA / DEFINITIONS_FILE).write_bytes(packed)
    write_text(DATA / english.code / "LICENSE-wordnet.txt", wordnet.notice(folder))
    for name in ("common", "rare"):
        tier = tier_words(name)
        defined = len(tier & entries.keys())
        print(f"{name}: {defined:,} of {len(tier):,} defined ({defined / len(tier):.1%})")
