"""What `solve` does to each board: the word list that applies, and the result as JSON."""

import json
from functools import lru_cache
from itertools import chain

from boggle_tui.cli.options import Options
from boggle_tui.engine import Lexicon, Tray, points, solve
from boggle_tui.engine.dice import read_dice
from boggle_tui.engine.scoring import score
from boggle_tui.engine.tracing.pathfinder import Pathfinder
from boggle_tui.engine.tray import with_lone_q
from boggle_tui.language.catalogue import language
from boggle_tui.language.english import ENGLISH
from boggle_tui.lines.streams import warn
from boggle_tui.play.vocabulary import read_own_words

_SHORTEST_WORD = 3
_SPELLINGS_KEPT = 16
# A larger tray comes near so many words that it is quicker to unpack them all.
_MOST_DICE_SOLVED_LAZILY = 100


class BoardSolver:
    """Solves boards with the language, word list and shortest word that the options ask for."""

    def __init__(self, options: Options) -> None:
        chosen = language(options.lang or ENGLISH.code)
        self.alphabet = chosen.alphabet
        """The language's own alphabet, in which boards are read and printed."""
        dice = [] if options.dice is None else read_dice(options.dice, chosen.alphabet, warn)
        self.language = chosen.with_faces(chain(*dice))
        self.lone_q = options.lone_q
        self._words_path = options.words
        self._min_length = options.min_length or _SHORTEST_WORD
        self._has_rare = options.words is None and not options.common
        self._is_one_board = options.boards is None
        self._warned: set[str] = set()
        self._words_for = lru_cache(_SPELLINGS_KEPT)(self._read_words)
        self._common_for = lru_cache(_SPELLINGS_KEPT)(self._read_common)

    def as_played(self, tray: Tray) -> Tray:
        """The tray with Q in place of Qu if `--lone-q` was given, and otherwise as it is."""
        return tray._replace(faces=with_lone_q(tray.faces)) if self.lone_q else tray

    def spelled(self, word: str) -> str:
        return self.language.spelled(word) if self._words_path is None else word

    def lexicon(self, faces: tuple[str, ...] = ()) -> Lexicon:
        """The word list to solve a tray with these faces by. It is read when first needed.

        The faces decide which accents are kept: in English, `año` is `ano` unless a face is Ñ.
        """
        lazy = self._is_one_board and len(faces) <= _MOST_DICE_SOLVED_LAZILY
        return self._words_for(self._own_letters(faces), lazy)

    def solve(self, tray: Tray) -> set[str]:
        return solve(tray, self.lexicon(tray.faces), self._min_length)

    def rare_among(self, tray: Tray, words: set[str]) -> set[str]:
        """Those of the words, found on that tray, that are not common ones.

        The set is empty with `--words` or `--common`.
        """
        if not self._has_rare:
            return set()
        return words - self._common_for(self._own_letters(tray.faces))

    def as_json(self, tray: Tray, words: set[str]) -> str:
        rare, pathfinder = self.rare_among(tray, words), Pathfinder(tray)
        spellings = {word: self.spelled(word) for word in sorted(words)}
        entries = [
            {
                "word": word,
                "points": points(word),
                "rare": word in rare,
                "path": [divmod(cell, tray.columns) for cell in pathfinder.find(word) or ()],
                **({} if spelling == word else {"spelling": spelling}),
            }
            for word, spelling in spellings.items()
        ]
        totals = {"count": len(words), "score": score(words)}
        return json.dumps({"board": tray.grid_in(self.alphabet), **totals, "words": entries})

    def _own_letters(self, faces: tuple[str, ...]) -> str:
        """The letters on these faces that the language would respell, such as Ñ in English.

        They are sorted and joined, and "" means that there are none.
        """
        letters, fold = "".join(faces), self.language.alphabet.fold
        if letters.isascii():
            return ""
        return "".join(sorted(it for it in set(letters) if fold(it) != it))

    def _read_common(self, letters: str) -> set[str]:
        return set(self.language.with_faces(letters).words("common"))

    def _read_words(self, letters: str, lazy: bool) -> Lexicon:
        language = self.language.with_faces(letters)
        if self._words_path is not None:
            return read_own_words(self._words_path, language, self._warn_once)
        return language.listed(lazy=lazy) if self._has_rare else Lexicon(language.words("common"))

    def _warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            warn(message)
