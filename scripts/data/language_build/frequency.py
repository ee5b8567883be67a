"""How often a word is used, on the Zipf scale: 3 is once in a million words, 4 ten times that."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import log10

from wordfreq import get_frequency_dict

from boggle_tui.engine.spelling import Alphabet
from scripts.data.language_build.packages import Packages

Zipf = Callable[[str], float]


@cache
def zipf_in(code: str) -> Zipf:
    """A function that gives a word's Zipf frequency in this language, or 0 if it is unknown."""
    zipfs = {word: _zipf(share) for word, share in get_frequency_dict(code).items()}
    return lambda word: zipfs.get(word.casefold(), 0.0)


def zipf_less_slips(code: str, slip_rate: float) -> Zipf:
    """A function that gives a word's Zipf frequency, not counting slips for accented words.

    A slip is a word typed without its accents, which may then look like another. `slip_rate` is
    how often that happens, for each time that the word is typed properly.
    """
    shares, unaccented = get_frequency_dict(code), Alphabet().fold
    slips: defaultdict[str, float] = defaultdict(float)
    for word, plain in zip(shares, unaccented("\n".join(shares)).split("\n"), strict=True):
        if plain != word:
            slips[plain] += shares[word] * slip_rate
    own = ((word, share - slips.get(word, 0)) for word, share in shares.items())
    zipfs = {word: _zipf(share) for word, share in own if share > 0}
    return lambda word: zipfs.get(word, 0.0)


def _zipf(share: float) -> float:
    return round(log10(share) + 9, 2)


def wordfreq_notice(packages: Packages) -> str:
    """The text of wordfreq's licence, with the credits that its sources ask for."""
    about = packages.pypi("wordfreq", "3.1.1", "METADATA")
    return about[about.index("## License") :]
