"""Dice whose faces follow the letters of a language's short common words."""

import re
from collections import Counter
from collections.abc import Iterable

from boggle_tui.engine.spelling import Alphabet

_FACES = 6
_LONGEST_COUNTED = 7
_LEAST_SHARE = 0.001


def derive_dice(common: Iterable[str], count: int, alphabet: Alphabet) -> list[str]:
    """`count` dice, each as six capitals, whose faces follow the letters of the short words.

    Some dice are all vowels, which keeps a tray from having too few of them or too many.
    """
    short = " ".join(word for word in common if len(word) <= _LONGEST_COUNTED)
    # A Q die brings its own U.
    shares = _faces_per_letter(Counter(re.sub("(?<=q)u| ", "", short)), count * _FACES)
    faces = [letter for letter, share in shares.most_common() for _ in range(share)]
    vowels = [face for face in faces if face in alphabet.vowels]
    consonants = [face for face in faces if face not in alphabet.vowels]
    on_vowel_dice = len(vowels) // _FACES * _FACES
    vowel_dice = _dealt_onto_dice(vowels[:on_vowel_dice])
    other_dice = _dealt_onto_dice(sorted(consonants + vowels[on_vowel_dice:]))
    return list(map(alphabet.upper, vowel_dice + other_dice))


def _faces_per_letter(letters: Counter[str], faces: int) -> Counter[str]:
    """How many of the faces each letter gets: one each, and the rest by the Sainte-Laguë method.

    A letter that is hardly used gets none.
    """
    least = _LEAST_SHARE * letters.total()
    shares = Counter(letter for letter in sorted(letters) if letters[letter] >= least)
    while shares.total() < faces:
        shares[max(shares, key=lambda letter: letters[letter] / (2 * shares[letter] + 1))] += 1
    return shares


def _dealt_onto_dice(faces: list[str]) -> list[str]:
    """Dice of six faces, dealt in turn so that each letter is spread over many dice."""
    count = len(faces) // _FACES
    return ["".join(sorted(faces[die::count])) for die in range(count)]
