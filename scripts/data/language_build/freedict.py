"""Definitions in a headword's own language, from the FreeDict dictionaries made from Wiktionary.

Such a dictionary translates a language, and prints under each translation the sense that it is for:

    bank /baŋk/ <n>
    1. Damm
    anlagd vall
    2. Bank 2.
    inrättning som ägnar sig åt att låna in och låna ut pengar
     3.
    bankkontor
"""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from scripts.data.language_build.packages import Packages

# The packages of other versions are not made from Wiktionary, and are under the GPL.
_VERSION = "2022.12.07-2"
_BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_HEADING = re.compile(r"(\w+)( /.*/)?( <(?!pn)[^>]*>)?")
_FURTHER_SENSE = re.compile(r" \d+\.")
# Left-over markup, sense numbers, a label such as "(sport)", and an Italian word class.
_LEAD = re.compile(
    r"^(?:.*\}\}|\d+[a-z]?\.(?!\d)|\d(?:[-+,] ?\d)+ |\([^()]*\)|[\s,:;]"
    r"|(?:sostantivo|aggettivo|avverbio|verbo)\b)+"
)


def freedict_senses(packages: Packages, language: str, targets: Sequence[str]) -> dict[str, str]:
    """Each headword's senses, with ` | ` between them, as `Source.senses` has them.

    They are merged from the dictionaries from `language` into each of `targets`, all given as codes
    of three letters. The sense that most of them translate comes first, as it is likely the usual
    one. Names and phrases are left out.
    """
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for target in targets:
        entries = _entries(packages, f"{language}-{target}")
        # A dictionary has one vote for a sense, however many of its entries repeat it.
        for word, sense in dict.fromkeys(pair for it in entries for pair in entry_senses(it)):
            votes[word][sense] += 1
    return {
        word: " | ".join(sense for sense, _ in senses.most_common())
        for word, senses in votes.items()
    }


def freedict_notice(packages: Packages, language: str, targets: Sequence[str]) -> str:
    """What each of those dictionaries says of its makers, and then the text of their licence."""
    pairs = [f"{language}-{target}" for target in targets]
    credits = (next(_entries(packages, pair, "00databaseinfo")) for pair in pairs)
    terms = packages.debian(f"dict-freedict-{pairs[0]}", _VERSION, "usr/share/doc/*/copyright")
    (licence,) = (it for it in terms.split("\n\n") if it.startswith("License: CC-BY-SA-3.0"))
    return "".join(it.partition("The Project:")[0] for it in credits) + licence.rstrip() + "\n"


def entry_senses(entry: str) -> list[tuple[str, str]]:
    """The headword of a dictionary's entry, paired with each of its senses."""
    heading, *lines = entry.splitlines()
    match = _HEADING.fullmatch(heading)
    senses = (_LEAD.sub("", line).rstrip(" ;") for line in _sense_lines(lines))
    return [(match[1], it) for it in senses if it and it != match[1]] if match else []


def _sense_lines(lines: list[str]) -> Iterator[str]:
    """The lines that give a sense: those after a translation, or after a further sense's number.

    They end at a line that may be either the next translation or a sense with a number of its own.
    """
    translations, is_sense_due = 0, False
    for line in lines:
        if _FURTHER_SENSE.fullmatch(line):
            is_sense_due = True
        elif not is_sense_due:
            translations, is_sense_due = translations + 1, True
        elif lines[0].startswith("1. ") and line.startswith(f"{translations + 1}. "):
            return
        else:
            is_sense_due = False
            yield line


def _entries(packages: Packages, pair: str, key: str = "") -> Iterator[str]:
    """The text of each entry whose key starts with `key`, in a dictionary such as `swe-deu`."""
    folder = packages.debian_folder(f"dict-freedict-{pair}", _VERSION) / "usr/share/dictd"
    content = gzip.decompress((folder / f"freedict-{pair}.dict.dz").read_bytes())
    rows = (folder / f"freedict-{pair}.index").read_text("utf-8").splitlines()
    places = (row.split("\t")[1:] for row in rows if row.startswith(key))
    for start, length in sorted((_number(start), _number(length)) for start, length in places):
        yield content[start : start + length].decode("utf-8")


def _number(digits: str) -> int:
    """The number that a dictd index writes in base 64."""
    return sum(_BASE_64.index(digit) * 64**place for place, digit in enumerate(reversed(digits)))
