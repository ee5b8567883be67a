"""Read WordNet, keeping for each word and part of speech one sense fit to show a player."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sources import WORDNET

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


class Meaning(NamedTuple):
    gloss: str
    uses: float


class Synset(NamedTuple):
    words: tuple[str, ...]
    gloss: str
    technical: bool
    fit_to_show: bool


def notice() -> str:
    """Princeton's licence, from the numbered lines that head each data file."""
    lines = (WORDNET / "data.adv").read_text(encoding="utf-8").splitlines()
    return "".join(f"{line.strip().partition(' ')[2]}\n" for line in lines if line[0] == " ")


def records(name: str) -> Iterator[str]:
    lines = (WORDNET / name).read_text(encoding="utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))


def shorten(entry: str) -> str:
    """The opening of a gloss, without its examples and, if it is long, without its asides."""
    text = re.split(r'[;:,]? *(?:e\.g\.,? )?"', entry)[0].replace("`", "'")
    text = opening(re.sub(r"\([^()]*;[^()]*\)", "", text).split(";"))
    if len(text) > GLOSS_LENGTH:
        text = re.sub(r" ?\([^()]*\)", "", text)
    text = re.sub(r"\([^()]*$", "", text)
    text = re.sub("^(informal|slang|informal or slang) terms? for ", "(informal) ", text)
    text = " ".join(text.split()).replace("( ", "(").strip(" ,:-")
    return text if len(text) <= GLOSS_LENGTH else without_aside(text)


def opening(clauses: list[str]) -> str:
    """A very short first clause is often a mere label ("used of men"), so it keeps the next."""
    two = ";".join(clauses[:2]).strip("; ")
    return two if len(clauses[0]) < LABEL_LENGTH and len(two) <= GLOSS_LENGTH else clauses[0]


def without_aside(text: str) -> str:
    heads = (text[: aside.start()] for aside in ASIDE.finditer(text))
    return next(filter(stands_alone, heads), text)


def stands_alone(head: str) -> bool:
    """After an adjective, "usually" is no aside: "with slender usually hairless tails"."""
    last_word = head.rpartition(" ")[2]
    unfinished = UNFINISHED.search(head) or last_word in adjectives() or "-" in last_word
    return len(head) >= SHORTEST_HEAD and not unfinished


@cache
def adjectives() -> frozenset[str]:
    return frozenset(record.partition(" ")[0] for record in records("index.adj"))


def read_synset(record: str, unlisted: set[str]) -> Synset:
    head, _, entry = record.partition(" | ")
    fields = head.split()
    words = tuple(word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2])
    gloss, definition = shorten(entry), entry.partition('"')[0].lower()
    unfit = (
        not 0 < len(gloss) <= LONGEST_GLOSS
        or "..." in gloss
        or OFFENSIVE_TAG.search(head)
        or OFFENSIVE_GLOSS.search(definition)
        or (unlisted.intersection(words) and COARSE_SUBJECT.search(definition))
        or unlisted.intersection(re.findall("[a-z]+", gloss.lower()))
    )
    return Synset(words, gloss, " ;c " in head or gloss.startswith("("), not unfit)


def sense_uses() -> Counter[tuple[str, str, int]]:
    """How often each numbered sense of a word occurs in WordNet's tagged texts."""
    uses: Counter[tuple[str, str, int]] = Counter()
    for key, number, count in map(str.split, records("cntlist.rev")):
        lemma, _, kind = key.partition("%")
        uses[lemma, PART_OF_SENSE_KEY[kind[0]], int(number)] += int(count)
    return uses


def likeliest_first(lemma: str, senses: list[tuple[int, Synset]]) -> list[tuple[int, Synset]]:
    """WordNet ranks the senses that its tagged texts use, and leaves the rest in no order.

    Of those, a plain sense goes before a technical one, then one that is named after this word.
    """
    used = [(uses, sense) for uses, sense in senses if uses]
    unused = [sense for uses, sense in senses if not uses]
    unused.sort(key=lambda sense: (sense.technical, sense.words[0] != lemma))
    return used + [(0, sense) for sense in unused]


def fit_senses(unlisted: set[str]) -> dict[str, list[tuple[str, Meaning]]]:
    """Each lemma's senses with their parts of speech, the likeliest first."""
    uses = sense_uses()
    found: dict[str, list[tuple[str, Meaning]]] = defaultdict(list)
    for part, name in PARTS.items():
        synsets = {record[:8]: read_synset(record, unlisted) for record in records(f"data.{name}")}
        for lemma, _, count, *fields in map(str.split, records(f"index.{name}")):
            senses = [
                (uses[lemma, part, number], synsets[offset])
                for number, offset in enumerate(fields[-int(count) :], 1)
            ]
            # Names, acronyms and chemical symbols have capitals in their synsets: WHO, Ate, He.
            found[lemma] += [
                (part, Meaning(sense.gloss, its_uses))
                for its_uses, sense in likeliest_first(lemma, senses)
                if sense.fit_to_show and lemma in sense.words
            ]
    return found


def one_for_each_part(senses: list[tuple[str, Meaning]]) -> dict[str, Meaning]:
    """The first gloss of each part of speech, with the uses of all that part's senses."""
    preferred = [(part, sense) for part, sense in senses if not LAST_RESORT.search(sense.gloss)]
    chosen: dict[str, Meaning] = {}
    for part, sense in preferred or senses:
        first = chosen.get(part, Meaning(sense.gloss, 0))
        chosen[part] = Meaning(first.gloss, first.uses + sense.uses)
    return chosen


def meanings(lemmas: set[str], unlisted: set[str]) -> dict[str, dict[str, Meaning]]:
    senses = fit_senses(unlisted)
    return {lemma: one_for_each_part(senses[lemma]) for lemma in sorted(lemmas) if senses[lemma]}


def exceptions(part: str) -> dict[str, list[str]]:
    """The forms that no suffix rule gives, each with its lemmas."""
    found: dict[str, list[str]] = defaultdict(list)
    for form, *lemmas in map(str.split, records(f"{PARTS[part]}.exc")):
        found[form] += lemmas
    return dict(found)
