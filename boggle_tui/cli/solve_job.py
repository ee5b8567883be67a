"""What `solve` does to each board: the word list that applies, and the result as JSON."""

from functools import cached_property, lru_cache

from boggle_tui.cli.terminal import warn
from boggle_tui.engine import Lexicon, Tray, load_dice, load_words, points, solve
from boggle_tui.engine.pathfinder import Pathfinder
from boggle_tui.engine.scoring import score
from boggle_tui.engine.spelling import fold, special_letters

_SPELLINGS_KEPT = 16


class Job:
    def __init__(
        self, words_path: str | None, dice_path: str | None, min_length: int, *, common_only: bool
    ) -> None:
        dice = [] if dice_path is None else load_dice(dice_path, warn=warn)
        self._dice_letters = special_letters(face for die in dice for face in die)
        self._words_path = words_path
        self._min_length = min_length
        self._has_rare = words_path is None and not common_only
        self._warned: set[str] = set()
        self._load = lru_cache(_SPELLINGS_KEPT)(self._read)

    def lexicon(self, faces: tuple[str, ...] = ()) -> Lexicon:
        """The list as these faces spell it: `año` is `ano` unless they or the dice have an Ñ."""
        letters = self._dice_letters + "".join(faces)
        if self._words_path is None or letters.isascii():
            return self._load("")
        return self._load(special_letters(char for char in set(letters) if fold(char) != char))

    def solve(self, tray: Tray) -> set[str]:
        return solve(tray, self.lexicon(tray.faces), self._min_length)

    def rare_among(self, words: set[str]) -> set[str]:
        return {word for word in words if word not in self._common} if self._has_rare else set()

    def as_json(self, tray: Tray, words: set[str]) -> str:
        import json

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
        return load_words()

    def _read(self, keep: str) -> Lexicon:
        return load_words(self._words_path, rare=self._has_rare, keep=keep, warn=self._warn_once)

    def _warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            warn(message)
