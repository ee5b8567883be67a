"""Read WordNet, keeping for each word and part of speech one sense fit to show a player."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PARTS = {"n.": "noun", "v.": "verb", "adj.": "adj", "adv.": "adv"}
PART_OF_SENSE_KEY = {"1": "n.", "2": "v.", "3": "adj.", "4": "adv.", "5": "adj."}
LABEL_LENGTH, SHORTEST_HEAD, GLOSS_LENGTH, LONGEST_GLOSS = 22, 30, 70, 140

# Pointers to the usage tags disparagement, ethnic slur and obscenity.
OFFENSIVE_TAG = re.compile(";u (06717170|06718862|07124340) ")
OFFENSIVE_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting|contemptuous)"
    r" (terms?|names?|words?|slang|reference)\b|\((\w+ )?(offensive|derogatory|pejorative|slur)"
    r"|used (disparagingly|pejoratively|derogatorily)|term of (abuse|disparagement|contempt)"
    r"|considered offensive|subnormal intelligence|terms? for an? (\w+ )?wom[ae]n|^street names?"
)
# A sense is coarse too when it has an unlisted synonym and is about one of these.
COARSE_SUBJECT = re.compile(r"sex|genital|penis|semen|feces|excre|urin|anus|breast|wom[ae]n|sit on")
# Shown only for a word that means nothing else: a larch is first a tree, not its wood.
LAST_RESORT = re.compile(
    r"\bsexual|homosexual|masturbat|prostitut|promiscu|\bpenis|retardation|effeminate|marijuana"
    r"|^(the )?([\w-]+ ){0,4}(wood|flesh|fur) of (an?|any|various|the) "
)

# An aside can go without harm. Any other cut may leave half a thought, so none is made.
ASIDE = re.compile(r",? (especially|usually|typically|often|sometimes|such as|e\.g\.|as in) |: ")
UNFINISHED = re.compile(
    r"\b(an?|the|and|or|of|to|in|on|for|by|from|with|as|at|is|are|be|that|which|who|but|not|so"
    r"|its|their|any|some|more|most|very|such|than|between|into|one|has|have|having|used|made"
    r"|\w+ly|\w{2,}ed|\w{3,}ing|similar|native|capable|characteristic|order|due|able)$"
)


Exceptions = dict[str, dict[str, list[str]]]
"""By part of speech, the forms that no suffix rule gives, each with its lemmas."""


class RankedGloss(NamedTuple):
    """A definition, with how often its sense is used in WordNet's tagged texts."""

    gloss: str
    uses: float


class Synset(NamedTuple):
    """One WordNet sense: the words that share it, and its short gloss."""

    words: tuple[str, ...]
    gloss: str
    technical: bool
    fit_to_show: bool


def notice(folder: Path) -> str:
    """The text of Princeton's licence, from the head of a data file in WordNet's folder."""
    lines = (folder / "data.adv").read_text(encoding="utf-8").splitlines()
    return "".join(f"{line.strip().partition(' ')[2]}\n" for line in lines if line[0] == " ")


def records(path: Path) -> Iterator[str]:
    """The lines of a WordNet file, without the licence at its head."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))


def shorten(entry: str, adjectives: set[str]) -> str:
    """The opening of a gloss, without its examples and, if it is long, without its asides."""
    text = re.split(r'[;:,]? *(?:e\.g\.,? )?"', entry)[0].replace("`", "'")
    text = opening(re.sub(r"\([^()]*;[^()]*\)", "", text).split(";"))
    if len(text) > GLOSS_LENGTH:
        text = re.sub(r" ?\([^()]*\)", "", text)
    text = re.sub(r"\([^()]*$", "", text)
    text = re.sub("^(informal|slang|informal or slang) terms? for ", "(informal) ", text)
    text = " ".join(text.split()).replace("( ", "(").strip(" ,:-")
    return text if len(text) <= GLOSS_LENGTH else without_aside(text, adjectives)


def opening(clauses: list[str]) -> str:
    """A gloss's first clause, with the second too if the first is a mere label ("used of men").

    The second is added only if the two together are short enough for a gloss.
    """
    two = ";".join(clauses[:2]).strip("; ")
    return two if len(clauses[0]) < LABEL_LENGTH and len(two) <= GLOSS_LENGTH else clauses[0]


def without_aside(text: str, adjectives: set[str]) -> str:
    """The text cut before its first aside, such as "especially ...", that can go without harm.

    If there is no such aside, the text is returned whole.
    """
    heads = (text[: aside.start()] for aside in ASIDE.finditer(text))
    return next((head for head in heads if stands_alone(head, adjectives)), text)


def stands_alone(head: str, adjectives: set[str]) -> bool:
    """Whether the start of a gloss is long enough, and reads as whole without the rest.

    It doesn't if it ends in an adjective: "with slender" goes on "usually hairless tails".
    """
    last_word = head.rpartition(" ")[2]
    unfinished = UNFINISHED.search(head) or last_word in adjectives or "-" in last_word
    return len(head) >= SHORTEST_HEAD and not unfinished


def read_synset(record: str, unlisted: set[str], adjectives: set[str]) -> Synset:
    """The sense on one line of a data file. It is unfit to show if offensive or too long.

    `unlisted` has the offensive words. `adjectives` helps to find where a gloss can be cut.
    """
    head, _, entry = record.partition(" | ")
    fields = head.split()
    # The fourth field counts the words, in hex. A number follows each, and some end in "(a)".
    count = int(fields[3], 16)
    words = tuple(word.partition("(")[0] for word in fields[4::2][:count])
    gloss, definition = shorten(entry, adjectives), entry.partition('"')[0].lower()
    unfit = (
        not 0 < len(gloss) <= LONGEST_GLOSS
        or "..." in gloss
        or OFFENSIVE_TAG.search(head)
        or OFFENSIVE_GLOSS.search(definition)
        or (unlisted.intersection(words) and COARSE_SUBJECT.search(definition))
        or unlisted.intersection(re.findall("[a-z]+", gloss.lower()))
    )
    # A ;c pointer names the subject that a sense belongs to.
    technical = " ;c " in head or gloss.startswith("(")
    return Synset(words, gloss, technical, fit_to_show=not unfit)


def sense_uses(folder: Path) -> Counter[tuple[str, str, int]]:
    """How often each numbered sense of a word occurs in WordNet's tagged texts."""
    uses: Counter[tuple[str, str, int]] = Counter()
    for key, number, count in map(str.split, records(folder / "cntlist.rev")):
        lemma, _, kind = key.partition("%")
        uses[lemma, PART_OF_SENSE_KEY[kind[0]], int(number)] += int(count)
    return uses


def likeliest_first(lemma: str, senses: list[tuple[int, Synset]]) -> list[tuple[int, Synset]]:
    """A lemma's senses, each with its count of uses, sorted so that the likeliest is first.

    WordNet ranks the senses that its tagged texts use. Of the rest, a plain sense goes before a
    technical one, and then one that is named after this word.
    """
    used = [(uses, sense) for uses, sense in senses if uses]
    unused = [sense for uses, sense in senses if not uses]
    unused.sort(key=lambda sense: (sense.technical, sense.words[0] != lemma))
    return used + [(0, sense) for sense in unused]


def fit_senses(folder: Path, unlisted: set[str]) -> dict[str, list[tuple[str, RankedGloss]]]:
    """Each lemma's senses that are fit to show, with their parts of speech, the likeliest first.

    `folder` holds WordNet's files, and `unlisted` has the offensive words.
    """
    uses = sense_uses(folder)
    adjectives = {record.partition(" ")[0] for record in records(folder / "index.adj")}
    found: dict[str, list[tuple[str, RankedGloss]]] = defaultdict(list)
    for part, name in PARTS.items():
        synsets = {
            record[:8]: read_synset(record, unlisted, adjectives)
            for record in records(folder / f"data.{name}")
        }
        for lemma, _, count, *fields in map(str.split, records(folder / f"index.{name}")):
            senses = [
                (uses[lemma, part, number], synsets[offset])
                for number, offset in enumerate(fields[-int(count) :], 1)
            ]
            # Names, acronyms and chemical symbols have capitals in their synsets: WHO, Ate, He.
            found[lemma] += [
                (part, RankedGloss(sense.gloss, its_uses))
                for its_uses, sense in likeliest_first(lemma, senses)
                if sense.fit_to_show and lemma in sense.words
            ]
    return found


def one_for_each_part(senses: list[tuple[str, RankedGloss]]) -> dict[str, RankedGloss]:
    """The first gloss of each part of speech, with the uses of all that part's senses.

    Senses about sex or drugs, or an animal's flesh or a tree's wood, count only if there is no
    other.
    """
    preferred = [(part, sense) for part, sense in senses if not LAST_RESORT.search(sense.gloss)]
    chosen: dict[str, RankedGloss] = {}
    for part, sense in preferred or senses:
        first = chosen.get(part, RankedGloss(sense.gloss, 0))
        chosen[part] = RankedGloss(first.gloss, first.uses + sense.uses)
    return chosen


def meanings(
    folder: Path, lemmas: set[str], unlisted: set[str]
) -> dict[str, dict[str, RankedGloss]]:
    """For each of the lemmas that WordNet has, one gloss for each of its parts of speech.

    `unlisted` has the offensive words. A lemma with no sense that is fit to show is left out.
    """
    senses = fit_senses(folder, unlisted)
    return {lemma: one_for_each_part(senses[lemma]) for lemma in sorted(lemmas) if senses[lemma]}


def exceptions(folder: Path) -> Exceptions:
    found: Exceptions = {part: {} for part in PARTS}
    for part, name in PARTS.items():
        for form, *lemmas in map(str.split, records(folder / f"{name}.exc")):
            found[part].setdefault(form, []).extend(lemmas)
    return found
