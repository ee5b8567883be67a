"""Build data/definitions.xz from Debian's wordnet-base package and data/glosses.tsv.

Run build_words.py first. boggle_tui/language/glossary.py describes the format, and reads it.
"""

import lzma
from string import ascii_lowercase

import inflections
import wordnet
from derivations import derivations
from inflections import Base
from sources import DATA, WORDNET, read_table, read_words, require, unlisted_words
from wordnet import Meaning

Meanings = dict[str, dict[str, Meaning]]

# Too short to play, but their forms are not. Most other two-letter entries are abbreviations.
SHORT_LEMMAS = {"ad", "ax", "be", "do", "ex", "go", "id", "ma", "ox", "pa", "up"}
# WordNet counts uses by lemma. One form gets about this share of them.
SHARE_OF_USES = {"n.": 0.3, "v.": 0.15, "adj.": 0.05, "adv.": 0.05}


def apply_own_glosses(meanings: Meanings) -> None:
    """Each gloss of ours leads its word's senses, so the rows are taken last to first."""
    for lemma, part, gloss in reversed(read_table("glosses.tsv")):
        parts = meanings.setdefault(lemma, {})
        if gloss == "-":
            del parts[part]
        else:
            most_uses = max((meaning.uses for meaning in parts.values()), default=0)
            parts[part] = Meaning(gloss, most_uses + 1)


def senses(word: str, meanings: Meanings, bases: list[Base]) -> list[str]:
    """The word's senses as the file spells them, the most used first."""
    uses = {f"{part}|{own.gloss}": own.uses for part, own in meanings.get(word, {}).items()}
    sure = [base for base in bases if not base.doubtful]
    for lemma, part, _ in sure if sure or uses else bases:
        uses[f"{part}|={lemma}"] = meanings[lemma][part].uses * SHARE_OF_USES[part]
    return sorted(uses, key=lambda sense: -uses[sense])


def entries_of(words: set[str], common: set[str], meanings: Meanings) -> dict[str, list[str]]:
    bases = inflections.bases(meanings, common, words)
    return {
        word: found
        for word in sorted(words | SHORT_LEMMAS)
        if (found := senses(word, meanings, bases.get(word, [])))
    }


def entries_with_derived(
    words: set[str], common: set[str], meanings: Meanings
) -> dict[str, list[str]]:
    """A derived word has its own gloss, and then its root's, which says what that means."""
    derived = derivations(meanings, common - entries_of(words, common, meanings).keys())
    glossed = {word: {made.part: Meaning(made.gloss, 0)} for word, made in derived.items()}
    entries = entries_of(words, common, meanings | glossed)
    for word, made in derived.items():
        entries[word].append(f"{made.root_part}|={made.root}")
    return entries


def stream(entries: dict[str, list[str]], initial: str) -> bytes:
    lines = ["\t".join([word, *found]) for word, found in entries.items() if word[0] == initial]
    # Every line has a newline on both sides, so that a search can anchor on it.
    return lzma.compress("\n".join(["", *lines, ""]).encode(), preset=6)


def main() -> None:
    require(WORDNET, "wordnet-base")
    common = read_words("words.txt")
    words = common | read_words("words-rare.txt")
    meanings = wordnet.meanings(words | SHORT_LEMMAS, unlisted_words())
    apply_own_glosses(meanings)
    entries = entries_with_derived(words, common, meanings)
    packed = b"".join(stream(entries, initial) for initial in ascii_lowercase)
    (DATA / "definitions.xz").write_bytes(packed)
    (DATA / "LICENSE-wordnet.txt").write_text(wordnet.notice(), encoding="utf-8")
    for name, tier in (("common", common), ("rare", words - common)):
        defined = len(tier & entries.keys())
        print(f"{name}: {defined:,} of {len(tier):,} defined ({defined / len(tier):.1%})")


if __name__ == "__main__":
    main()
