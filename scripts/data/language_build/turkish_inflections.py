"""The everyday inflections of a Turkish headword, which the dictionary has only here and there."""

import re
from collections.abc import Iterator
from itertools import product

from scripts.data.language_build.turkish_endings import VOICED, VOWELS, Headword

_HIGH_VOWEL_AFTER = dict(zip("aıeiouöü", "ııiiuuüü", strict=True))
_VOICELESS = "çfhkpsşt"
# The capitals are those of turkish_endings.py.
_CASES = ("", "YI", "YA", "DA", "DAn", "NIn", "YlA")
_OWNERS = ("", "Jm", "Jn", "JmIz", "JnIz", "lAr", "lArIm")
_CASES_AFTER_THIRD_PERSON = ("", "nI", "nA", "ndA", "ndAn", "nIn", "ylA")
_PERSONS = ("", "YIm", "sIn", "YIz", "sInIz", "lAr")
_SHORT_PERSONS = ("", "m", "n", "k", "nIz", "lAr")


def _joined(*choices: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map("".join, product(*choices)))


_OF_AN_ADJECTIVE = (*_PERSONS, *_CASES, "SI", "DIr", "YDI", "YmIş", "YsA", "Yken")
_OF_A_NOUN = (
    *_OF_AN_ADJECTIVE,
    *_joined(_OWNERS, _CASES),
    *_joined(("SI", "lArI"), _CASES_AFTER_THIRD_PERSON),
)
_OF_A_VERB = (
    *_joined(("", "mA"), ("DI", "sA"), _SHORT_PERSONS),
    *_joined(("", "mA"), ("mIş", "mAlI"), _PERSONS),
    *_joined(("", "mA"), ("", "sIn", "YIn", "YAlIm", "YAyIm", "YAn", "YIp", "YArAk", "YIncA")),
    *_joined(("", "mA"), ("YAcAk", "YAcAğIm", "YAcAksIn", "YAcAğIz", "mAk")),
    *_joined(("mIyor",), _PERSONS),
    *("mAz", "mAm", "mAyIz", "mAzsIn", "mAyA", "mAyI", "mAsI", "mAdAn", "sAnA"),
)


class Inflector:
    """Puts endings on a headword, by the rules of sound harmony."""

    def __init__(self, headword: Headword) -> None:
        self._is_verb, self._attributes = headword.is_verb, headword.attributes
        self._stem = headword.word[:-3] if headword.is_verb else headword.word
        self._is_short = len(re.findall(f"[{VOWELS}âîû]", self._stem)) == 1

    def forms(self) -> set[str]:
        """The usual forms of a verb, noun or adjective. Any other word has none."""
        if self._is_verb:
            return set(self._conjugated())
        is_letter_or_note = len(self._stem) < 3 and self._stem[-1] in VOWELS
        if is_letter_or_note or re.search("P:(?!Noun|Adj)|Compound|Plural|Ext", self._attributes):
            return set()
        endings = _OF_AN_ADJECTIVE if "P:Adj" in self._attributes else _OF_A_NOUN
        return set(map(self._with, endings))

    def _conjugated(self) -> Iterator[str]:
        yield from map(self._with, _OF_A_VERB)
        takes_a = "Aorist_A" in self._attributes or (
            self._is_short and "Aorist_I" not in self._attributes
        )
        aorist = self._with("Er" if takes_a else "Jr")
        if self._stem[-1] in VOWELS:
            present = self._stem[:-1] + _sounded("Iyor", self._stem[:-1])
        else:
            present = self._with("Iyor")
        for tense, ending in product((aorist, present), (*_PERSONS, "DI", "DIm", "sA", "ken")):
            yield tense + _sounded(ending, tense)

    def _with(self, ending: str) -> str:
        stem = self._stem
        # Saat takes the endings of a word with front vowels.
        is_front = "InverseHarmony" in self._attributes
        sounded = _sounded(
            ending, stem.translate(str.maketrans("aâouû", "eeöüü")) if is_front else stem
        )
        if stem in ("de", "ye") and sounded.startswith("y"):
            return f"{stem[0]}i{sounded}"
        meets_vowel = re.match(f"[{VOWELS}]", sounded)
        return (self._stem_before_a_vowel() if meets_vowel else stem) + sounded

    def _stem_before_a_vowel(self) -> str:
        start, last, attributes = self._stem[:-1], self._stem[-1], self._attributes
        if "LastVowelDrop" in attributes and not self._is_verb:
            start = start[:-1]
        voices_by_rule = not (self._is_short or self._is_verb or "NoVoicing" in attributes)
        if self._stem.endswith("nk") and "NoVoicing" not in attributes:
            last = "g"
        elif voices_by_rule or re.search(r"\bVoicing", attributes):
            last = VOICED.get(last, last)[0]
        return start + last * (2 if "Doubling" in attributes else 1)


def _sounded(ending: str, stem: str) -> str:
    """The ending as it is spelled after this stem: `lArDA` is `lerde` after `ev`."""
    word = stem.translate(str.maketrans("âîû", "aiu"))
    for letter in ending:
        word += _letter_after(word, letter) if letter.isupper() else letter
    return word[len(stem) :]


def _letter_after(word: str, capital: str) -> str:
    after_vowel = word[-1] in VOWELS
    if capital == "D":
        return "t" if word[-1] in _VOICELESS else "d"
    if capital in "YSN":
        return capital.lower() if after_vowel else ""
    if capital in "JE" and after_vowel:
        return ""
    high = _HIGH_VOWEL_AFTER[next((it for it in reversed(word) if it in VOWELS), "e")]
    if capital in "IJ":
        return high
    return "a" if high in "ıu" else "e"
