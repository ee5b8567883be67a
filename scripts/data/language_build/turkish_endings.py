"""Which Turkish headwords a form can be made from, by a loose grammar of the endings.

It is loose because it only sorts forms that a dictionary vouches for. It makes none.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

VOWELS, _BACK_VOWELS = "aeıioöuü", "aıou"
VOICED = {"p": "b", "ç": "c", "t": "d", "k": "ğg", "g": "ğ"}
_LONGER_STEMS = {"o": "on", "bu": "bun", "şu": "şun", "su": "suy"}
_WITHOUT_CIRCUMFLEX = str.maketrans("âîû", "aiu")
# As in grammars, a capital stands for the letters that sound harmony chooses from. Y, S and N are
# there only after a vowel, and J and E (for I and A) only after a consonant.
_CAPITALS = {
    "A": "[ae]",
    "I": "[ıiuü]",
    "D": "[dt]",
    "C": "[cç]",
    "K": "[kğ]",
    **{it: f"(?:(?<=[{VOWELS}]){it.lower()}|(?<![{VOWELS}]))" for it in "YSN"},
    "J": f"(?:(?<![{VOWELS}])[ıiuü]|(?<=[{VOWELS}]))",
    "E": f"(?:(?<![{VOWELS}])[ae]|(?<=[{VOWELS}]))",
}
_PERSON = "(YIm|sIn|YIz|sInIz|lAr)?"
_SHORT_PERSON = "(m|n|k|nIz|lAr)?"
_COPULA = f"((Y(DI|sA)){{1,2}}{_SHORT_PERSON}|Yken|(YmIş)?{_PERSON}(DIr(lAr)?|CAsInA)?)"
_CASE = "(lAr)?((J[mn](Iz)?)?(YI|YA|DAn?|NIn|YlA|CA)?|SI(n(I|A|dAn?|In|cA)|ylA)?)"
_DECLINED = f"(lIK?|sIz(lIK)?|CI(K|lIK)?|JncI|sAl)?{_CASE}(kin?{_CASE})?{_COPULA}"
_VOICE = "(Jl|Jn|Jş|DIr|(?<=[aeıiuür])t|Ir){0,3}(Y(Abil|Iver|Adur|Agel|Akal))?"
_TENSE = (
    f"(DI|sA){_SHORT_PERSON}{_COPULA}|(Jyor|Jr|Er|YA|mAlI|mAktA)(lAr)?{_COPULA}"
    f"|(mAK?|YIş|YAn|DIK|YAcAK|mIş|YIcI|YAsI|Er|Jr){_DECLINED}"
    "|YAlIm|YIn(Iz)?|sIn(lAr)?|sAn(A|IzA)|YIp|YArAk|YIncA(yA)?|YAlI|mAksIzIn|"
)
_NEGATIVE = f"(YA)?m(Iyor(lAr)?{_COPULA}|A(z{_DECLINED}|m|yIz|(yAbil)?({_TENSE})))"
_CONJUGATED = f"{_VOICE}({_TENSE}|{_NEGATIVE})"


class Headword(NamedTuple):
    """A dictionary's word, with the attributes that Zemberek gives it, such as `Doubling`."""

    word: str
    is_verb: bool
    attributes: str


class Stems:
    """The stems that endings are added to, with the headwords of each."""

    def __init__(self, headwords: list[Headword]) -> None:
        # With each headword goes a pattern for what must follow that stem of it.
        self._headwords: dict[str, list[tuple[Headword, str]]] = defaultdict(list)
        for headword in headwords:
            for stem, following in _stems(headword):
                self._headwords[stem].append((headword, following))

    def readings(self, form: str) -> Iterator[tuple[Headword, int]]:
        """Each headword that the form can be made from, with its stem's length, longest first."""
        plain = form.translate(_WITHOUT_CIRCUMFLEX)
        for cut in range(len(plain), 0, -1):
            for headword, following in self._headwords.get(plain[:cut], ()):
                after_vowel = plain[cut - 1] in VOWELS
                if _is_ending(plain[cut:], following, after_vowel, headword.is_verb):
                    yield headword, cut


def _stems(headword: Headword) -> Iterator[tuple[str, str]]:
    """Each shape that the headword takes before an ending, and a pattern for how that starts."""
    stem = headword.word.translate(_WITHOUT_CIRCUMFLEX)
    stem = stem[:-3] if headword.is_verb else stem
    vowels = [letter for letter in stem if letter in VOWELS] or ["e"]
    is_back = vowels[-1] in _BACK_VOWELS and "InverseHarmony" not in headword.attributes
    vowel = "[aıu]" if is_back else "[eiü]"
    harmonious = f"[^{VOWELS}]*({vowel}|$)|y?ken|ki"
    if stem in _LONGER_STEMS:
        yield _LONGER_STEMS[stem], harmonious
    if "P:Ques" in headword.attributes:
        yield stem, "s.n|y[dm]|y.[mz]|d.r"
    if not _takes_endings(headword):
        return
    yield stem, harmonious
    if headword.is_verb and stem[-1] in VOWELS:
        # Anla makes anlıyor, and ye makes yiyecek.
        yield stem[:-1], "[ıiuü]yor" if len(stem) > 2 else "iyor"
        if stem in ("de", "ye"):
            yield f"{stem[0]}i", "y"
    elif stem[-1] not in VOWELS:
        if "LastVowelDrop" in headword.attributes:
            stem = stem[:-2] + stem[-1]
            yield stem, f"[{VOWELS}]"
        may_voice = len(vowels) > 1 and not headword.is_verb and "NoVoi" not in headword.attributes
        is_voiced = may_voice or stem.endswith("nk") or re.search(r"\bVoicing", headword.attributes)
        for last in VOICED.get(stem[-1], stem[-1]) if is_voiced else stem[-1]:
            yield stem[:-1] + last * (1 + ("Doubling" in headword.attributes)), vowel


def _takes_endings(headword: Headword) -> bool:
    """False for a particle, a cry or a letter's name, which would claim other words' forms."""
    word = headword.word
    is_tiny = len(word) < 3 and word[-1] in VOWELS and word not in ("su", "ne")
    return not (is_tiny or re.search("P:(Interj|Conj|Dup)", headword.attributes))


@cache
def _is_ending(ending: str, following: str, after_vowel: bool, is_verb: bool) -> bool:
    grammar = _compiled(_CONJUGATED if is_verb else _DECLINED)
    last_letter = "a" if after_vowel else "b"
    return bool(re.match(following, ending) and grammar.fullmatch(last_letter + ending))


@cache
def _compiled(grammar: str) -> re.Pattern[str]:
    """A pattern for a stem's last letter and then an ending of this grammar."""
    return re.compile(f".(?:{grammar.translate(str.maketrans(_CAPITALS))})")
