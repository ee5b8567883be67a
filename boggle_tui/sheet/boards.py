"""The boards of a classroom sheet, with a teacher's spelling words spread over them."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from boggle_tui.boards.deal import deal
from boggle_tui.boards.planting import cells_needed, plant_well
from boggle_tui.engine import InputError, Lexicon, Tray, solve
from boggle_tui.engine.dice import Dice
from boggle_tui.engine.spelling import is_word
from boggle_tui.engine.tray import label
from boggle_tui.play.modes import LONGEST_GUESS
from boggle_tui.session.settings import Settings

MOST_BOARDS = 200

_WORDS_A_BOARD = 3
_CANDIDATES = 30
_TIGHT_PACKINGS = 6
_MOST_DEALS = 20


class SheetBoard(NamedTuple):
    """One board of a sheet, with the words of its answer key."""

    tray: Tray
    key: frozenset[str]
    spelling: frozenset[str]
    """The spelling words that are on the tray. All of them are in the key."""


def left_out(words: Sequence[str], boards: Sequence[SheetBoard]) -> list[str]:
    """The spelling words that are on none of the boards."""
    planted = {word for board in boards for word in board.spelling}
    return [word for word in words if word not in planted]


class SheetDealer:
    """Deals a sheet's boards, with the spelling words on them and no coarse word if it can."""

    def __init__(self, settings: Settings, spelling: Sequence[str], *, easy: bool) -> None:
        self._dice = (
            settings.dice if settings.own_dice else _with_letters_of(spelling, settings.dice)
        )
        self._counted = _everyday(settings) if easy else settings.vocabulary.common
        self._min_length = settings.rules.min_length
        self._density = settings.choices.density
        self._rng = Random(settings.seed)
        # The shipped list, even beside the teacher's own: this paper is for children.
        self._unlisted = Lexicon(settings.language.words("unlisted"))
        self._adult = Lexicon(settings.language.words("adult"))

    def why_unfit(self, word: str) -> str | None:
        """Why no board can hold the word and what to do about it, or None if one can."""
        if not is_word(word):
            return "a board holds only letters; write it without other signs"
        cells = len(word) if len(word) > LONGEST_GUESS else cells_needed(word, self._dice)
        if word in self._unlisted:
            return "slurs and obscenities are never printed; set it some other way"
        if lacking := _lacking(word, self._dice):
            return f"the dice lack {', '.join(map(label, lacking))}; give your own with --dice"
        if cells is None and "q" in word.replace("qu", ""):
            return "the dice have no Q without U; add --lone-q"
        if cells is None:
            return "the dice's faces don't add up to it; give your own with --dice"
        if cells > len(self._dice):
            return f"too long for {len(self._dice)} dice; use a larger tray"
        if len(word) < self._min_length:
            return f"under {self._min_length} letters; lower --min-length"
        return None

    def deal(self, count: int | None, words: Sequence[str]) -> list[SheetBoard]:
        """`count` boards with the words spread over them, or with no count as many as they need.

        That is 200 at most. Words that don't fit are left out without an error, and `left_out`
        finds them.
        """
        # Long words are the hardest to fit, so they go first.
        words = sorted(words, key=len, reverse=True)
        if count is None:
            return self._enough_boards(words)
        best = self._spread(count, words, tight=False)
        for _ in range(_TIGHT_PACKINGS):
            # Another try wins a few words at most, and a long list makes each one slow.
            if not 0 < len(left_out(words, best)) <= _CANDIDATES:
                return best
            packed = self._spread(count, words, tight=True)
            best = min(best, packed, key=lambda boards: len(left_out(words, boards)))
        return best

    def _enough_boards(self, words: list[str]) -> list[SheetBoard]:
        boards = [self._board(words, words, None)]
        while (waiting := left_out(words, boards)) and len(boards) < MOST_BOARDS:
            boards.append(self._board(waiting, words, None))
        if len(boards) == 1 or len(words) > _CANDIDATES:
            return boards
        # Packed tight, the last board may be left with one word.
        even = self._spread(len(boards), words, tight=False)
        return boards if left_out(words, even) else even

    def _spread(self, count: int, words: list[str], *, tight: bool) -> list[SheetBoard]:
        """`count` boards, each with an even share of the words or, if `tight`, all that fit.

        A board's share is at least three words, so words may repeat. Some may be left out.
        """
        boards: list[SheetBoard] = []
        uses: Counter[str] = Counter()
        for boards_left in range(count, 0, -1):
            waiting = [word for word in words if not uses[word]]
            if tight and waiting:
                boards.append(self._board(waiting, words, None))
            else:
                share = max(ceil(len(waiting) / boards_left), _WORDS_A_BOARD)
                least_used = sorted(words, key=uses.__getitem__)
                queue = waiting if len(waiting) >= share else least_used
                boards.append(self._board(queue, words, share))
            uses.update(boards[-1].spelling)
        return boards

    def _board(self, queue: list[str], words: list[str], most: int | None) -> SheetBoard:
        """A board made to hold up to `most` words of `queue`, or with None as many as fit.

        Any of `words` that it holds counts as one of its spelling words. It is dealt up to 20 times
        to avoid offensive and adult words, and failing that is the deal with the fewest.
        """
        tried: list[tuple[tuple[int, int], SheetBoard]] = []
        spelling_list = Lexicon(words)
        for _ in range(_MOST_DEALS):
            tray = self._tray(queue[:_CANDIDATES], most)
            spelling = frozenset(solve(tray, spelling_list, self._min_length))
            counted = solve(tray, self._counted, self._min_length) - spelling
            adult = {word for word in counted if word in self._adult}
            key = spelling.union(it for it in counted - adult if it not in self._unlisted)
            adult |= _along_rows_and_columns(tray, self._adult) - spelling
            faults = (len(_along_rows_and_columns(tray, self._unlisted)), len(adult))
            if not any(faults):
                return SheetBoard(tray, key, spelling)
            tried.append((faults, SheetBoard(tray, key, spelling)))
        # A spelling word may hold an adult word inside it, and then no deal is free of it.
        return min(tried, key=lambda trial: trial[0])[1]

    def _tray(self, queue: list[str], most: int | None) -> Tray:
        dice, counted, shortest, rng = self._dice, self._counted, self._min_length, self._rng
        if queue:
            return plant_well(
                queue, dice, counted, shortest, rng, most=most, density=self._density
            ).tray
        return deal(dice, counted, shortest, self._density, rng)[-1].tray


def _everyday(settings: Settings) -> Lexicon:
    """The easiest common words of the settings' word list. Raises `InputError` if it has none."""
    vocabulary = settings.vocabulary
    words = [word for word in vocabulary.everyday if word in vocabulary.common]
    if not words:
        raise InputError(
            f"--easy leaves nothing of --words: "
            f"none is an everyday word in {settings.language.name}"
        )
    return Lexicon(words)


def _with_letters_of(words: Sequence[str], dice: Dice) -> Dice:
    """The dice, with a face added to the last for each letter A to Z that only the words have."""
    # Shipped dice do without a language's rarest letters, but on paper kiwi can be Spanish.
    extra = [letter for letter in _lacking("".join(words), dice) if letter in ascii_lowercase]
    return [*dice[:-1], (*dice[-1], *extra)]


def _lacking(letters: str, dice: Dice) -> list[str]:
    """Those of the letters that no die has."""
    return sorted(set(letters).difference(*(face for die in dice for face in die)))


def _along_rows_and_columns(tray: Tray, words: Lexicon) -> set[str]:
    """Those of the words, of three letters or more, that read straight across or down the tray."""
    lines = ["".join(line).lower() for line in (*tray.grid, *zip(*tray.grid, strict=True))]
    return {word for word in solve(tray, words, 3) if any(word in line for line in lines)}
