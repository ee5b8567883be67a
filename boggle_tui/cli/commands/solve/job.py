"""What `solve` does to each board: the word list that applies, and the result as JSON."""

import json
from functools import cached_property, lru_cache
from itertools import chain

from boggle_tui.cli.terminal import warn
from boggle_tui.engine import Lexicon, Tray, load_dice, points, solve
from boggle_tui.engine.reading.word_file import read_words
from boggle_tui.engine.scoring import score
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tracing.pathfinder import Pathfinder
from boggle_tui.language.english import ENGLISH

_SPELLINGS_KEPT = 16


class Job:
    def __init__(
        self, words_path: str | None, dice_path: str | None, min_length: int, *, common_only: bool
    ) -> None:
        dice = [] if dice_path is None else load_dice(dice_path, warn=warn)
        self._language = ENGLISH.with_faces(chain(*dice))
        self._words_path = words_path
        self._min_length = min_length
        self._has_rare = words_path is None and not common_only
        self._warned: set[str] = set()
        self._load = lru_cache(_SPELLINGS_KEPT)(self._read)

    def lexicon(self, faces: tuple[str, ...] = ()) -> Lexicon:
        """The list as these faces spell it: `año` is `ano` unless they or the dice have an Ñ."""
        alphabet, letters = self._language.alphabet, "".join(faces)
        if self._words_path is not None and not letters.isascii():
            alphabet = alphabet.with_faces(one for one in set(letters) if alphabet.fold(one) != one)
        return self._load(alphabet)

    def solve(self, tray: Tray) -> set[str]:
        return solve(tray, self.lexicon(tray.faces), self._min_length)

    def rare_among(self, words: set[str]) -> set[str]:
        return {word for word in words if word not in self._common} if self._has_rare else set()

    def as_json(self, tray: Tray, words: set[str]) -> str:
        rare, pathfinder = self.rare_among(words), Pathfinder(tray)
        entries = [
            {
                "word": word,
                "points": points(word),
                "rare": word in rare,
                "path": [divmod(cell, tray.columns) for cell in pathfinder.find(word) or ()],
            }
            for word in sorted(words)
        ]
        totals = {"count": len(words), "score": score(words)}
        return json.dumps({"board": tray.grid, **totals, "words": entries})

    @cached_property
    def _common(self) -> Lexicon:
        return Lexicon(self._language.words("common"))

    def _read(self, alphabet: Alphabet) -> Lexicon:
        if self._words_path is not None:
            return Lexicon(read_words(self._words_path, alphabet, warn=self._warn_once))
        tiers = ["common", "rare"] if self._has_rare else ["common"]
        return Lexicon(chain(*map(self._language.words, tiers)))

    def _warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            warn(message)
