"""Dice whose faces follow the letters of a language's short common words."""

import re
from collections import Counter
from collections.abc import Iterable

_FACES = 6
_LONGEST_COUNTED = 7
_LEAST_SHARE = 0.001
_VOWELS = "aeiouåäö"


def derive_dice(common: Iterable[str], count: int) -> list[str]:
    """Dice that are all vowels keep a tray from having too few of them, or too many."""
    short = " ".join(word for word in common if len(word) <= _LONGEST_COUNTED)
    # A Q die brings its own U.
    shares = _shared_out(Counter(re.sub("(?<=q)u| ", "", short)), count * _FACES)
    faces = [letter for letter, share in shares.most_common() for _ in range(share)]
    vowels = [face for face in faces if face in _VOWELS]
    consonants = [face for face in faces if face not in _VOWELS]
    vowel_dice = len(vowels) // _FACES
    spare = vowels[vowel_dice * _FACES :]
    dice = _dealt(vowels[: vowel_dice * _FACES]) + _dealt(sorted(consonants + spare))
    return [die.upper() for die in dice]


def _shared_out(letters: Counter[str], faces: int) -> Counter[str]:
    """One face for each letter in real use, and the rest by the Sainte-Laguë method."""
    least = _LEAST_SHARE * letters.total()
    shares = Counter(letter for letter in sorted(letters) if letters[letter] >= least)
    while shares.total() < faces:
        shares[max(shares, key=lambda letter: letters[letter] / (2 * shares[letter] + 1))] += 1
    return shares


def _dealt(faces: list[str]) -> list[str]:
    """In turn, which spreads each letter over as many dice as it can be."""
    count = len(faces) // _FACES
    return ["".join(sorted(faces[die::count])) for die in range(count)]
