"""How often a word is used, on the Zipf scale: 3 is once in a million words, 4 ten times that."""

from collections.abc import Callable
from functools import cache
from math import log10

from wordfreq import get_frequency_dict

from scripts.data.language_build.packages import Packages

Zipf = Callable[[str], float]


@cache
def zipf_in(code: str) -> Zipf:
    """A function that gives a word's Zipf frequency in this language, or 0 if it is unknown."""
    zipfs = {word: round(log10(share) + 9, 2) for word, share in get_frequency_dict(code).items()}
    return lambda word: zipfs.get(word.casefold(), 0.0)


def wordfreq_notice(packages: Packages) -> str:
    """The text of wordfreq's licence, with the credits that its sources ask for."""
    about = packages.pypi("wordfreq", "3.1.1", "METADATA")
    return about[about.index("## License") :]
