"""One value for all that a language brings to the game."""

import codecs
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from boggle_tui.engine.dice import Dice, load_dice
from boggle_tui.engine.shipped import data_file, data_text
from boggle_tui.engine.spelling import Alphabet


class Sense(NamedTuple):
    lemma: str
    part: str
    gloss: str


class Language(NamedTuple):
    code: str
    alphabet: Alphabet
    dice_files: Mapping[str, str]
    """In data/, by the name of the set."""
    tier_files: Mapping[str, str]
    """In data/: the common, rare, unlisted, everyday and adult words."""
    with_endings: Callable[[str], frozenset[str]]
    """The longer forms of a stem. They needn't all be words."""
    define: Callable[[str], tuple[Sense, ...]]

    def with_faces(self, faces: Iterable[str]) -> "Language":
        """The language as it is played on dice that may carry letters of their own."""
        return self._replace(alphabet=self.alphabet.with_faces(faces))

    def dice(self, dice_set: str) -> Dice:
        return _shipped_dice(self.dice_files[dice_set])

    def words(self, tier: str) -> list[str]:
        text = data_text(self.tier_files[tier])
        return (
            codecs.decode(text, "rot13") if ".rot13." in self.tier_files[tier] else text
        ).split()


@cache
def _shipped_dice(name: str) -> Dice:
    return load_dice(data_file(name))
