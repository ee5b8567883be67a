"""Boards for a class, on paper or in a room: free of crude words, and with a teacher's own."""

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
from boggle_tui.play.vocabulary import Vocabulary

MOST_BOARDS = 200

_WORDS_A_BOARD = 3
_MOST_CANDIDATES = 30
# The tries at a better share of the words: first with the paths that were asked for, then with any.
_RETRIES = 4
_RETRIES_WITH_ANY_PATHS = 6
_MOST_DEALS = 20


class ClassBoard(NamedTuple):
    """A board for a class, with the words of its answer key."""

    tray: Tray
    key: frozenset[str]
    spelling: frozenset[str]
    """The spelling words that are on the tray. All of them are in the key."""


def left_out(words: Sequence[str], boards: Sequence[ClassBoard]) -> list[str]:
    """The spelling words that are on none of the boards."""
    planted = {word for board in boards for word in board.spelling}
    return [word for word in words if word not in planted]


class ClassDealer:
    """Deals boards that hold the `spelling` words, and no crude word if that can be avoided.

    An `easy` board counts only words that children know, and its spelling words never step across
    a corner unless they would not fit otherwise. Unless they are `own_dice`, the dice gain any
    letter from A to Z that a spelling word needs. Raises `InputError` if `easy` leaves no word.
    """

    def __init__(
        self,
        dice: Dice,
        vocabulary: Vocabulary,
        min_length: int,
        rng: Random,
        *,
        spelling: Sequence[str] = (),
        easy: bool = False,
        density: str = "any",
        own_dice: bool = False,
    ) -> None:
        self._dice = dice if own_dice else _with_letters_of(spelling, dice)
        self._counted = _childrens_words(vocabulary) if easy else vocabulary.common
        self._min_length = min_length
        self._rng = rng
        self._easy = easy
        self._density = density
        self._alphabet = vocabulary.language.alphabet
        # The shipped lists, even beside the teacher's own: these boards are for children.
        self._unlisted = Lexicon(vocabulary.language.words("unlisted"))
        self._adult = Lexicon(vocabulary.language.words("adult"))
        self.unfit = {word: reason for word in spelling if (reason := self._why_unfit(word))}
        """For each spelling word that no board can hold, the reason and what to do about it."""
        self.words = [word for word in spelling if word not in self.unfit]
        """The other spelling words."""
        # Long words are the hardest to fit, so they go first.
        self._longest_first = sorted(self.words, key=len, reverse=True)
        self._spelling = Lexicon(self.words)
        self._uses: Counter[str] = Counter()

    def count_as_used(self, words: Sequence[str]) -> None:
        """Have `next_board` go on as if earlier calls had used those words."""
        self._uses.update(words)

    def next_board(self, boards_left: int = MOST_BOARDS) -> ClassBoard:
        """One more board, with three or more of the words that earlier calls have used least.

        It takes more than three if that is its share of the unused words, given `boards_left`. A
        board that falls a little short of that share is dealt again, at last with any paths.
        """
        boards_left = max(boards_left, 1)
        waiting = {word for word in self.words if not self._uses[word]}

        def shortfall(board: ClassBoard) -> int:
            return ceil(len(waiting) / boards_left) - len(waiting & board.spelling)

        best = self._share_board(self._uses, boards_left, easy_paths=self._easy)
        retries = [self._easy] * _RETRIES + [False] * _RETRIES_WITH_ANY_PATHS
        while retries and 0 < shortfall(best) < _WORDS_A_BOARD:
            other = self._share_board(self._uses, boards_left, easy_paths=retries.pop(0))
            best = min(best, other, key=shortfall)
        self._uses.update(best.spelling)
        return best

    def deal(self, count: int | None) -> list[ClassBoard]:
        """`count` boards with the words spread evenly, or with no count as many as they need.

        That is 200 at most. Words that don't fit are left out without an error, and `left_out`
        finds them.
        """
        if count is None:
            return self._enough_boards()
        first = self._spread(count, easy_paths=self._easy)
        best = self._improved(first, _RETRIES, easy_paths=self._easy)
        if left_out(self.words, best):
            return self._improved(best, _RETRIES_WITH_ANY_PATHS, easy_paths=False)
        return best

    def _improved(
        self, best: list[ClassBoard], tries: int, *, easy_paths: bool
    ) -> list[ClassBoard]:
        """Of `best` and up to `tries` other spreads of the words, that with the least `_faults`."""
        for _ in range(tries):
            missing, unevenness = self._faults(best)
            # Another try wins a few words at most, and a long list makes each one slow.
            if missing > _MOST_CANDIDATES or not (missing or unevenness):
                return best
            best = min(best, self._spread(len(best), easy_paths=easy_paths), key=self._faults)
        return best

    def _enough_boards(self) -> list[ClassBoard]:
        """About the fewest boards that hold every word, with the words spread evenly."""
        boards = [self._board(self._longest_first, None, easy_paths=self._easy)]
        while (waiting := left_out(self._longest_first, boards)) and len(boards) < MOST_BOARDS:
            boards.append(self._board(waiting, None, easy_paths=self._easy))
        # Packed tight, the boards are uneven. Evening them out may take a few more.
        fewest, step = len(boards), ceil(len(boards) / 10)
        for attempt in range(_RETRIES):
            if not any(self._faults(boards)) or fewest == MOST_BOARDS:
                return boards
            extra = ceil(attempt / 2) * step
            count = min(fewest + extra, MOST_BOARDS)
            boards = min(boards, self._spread(count, easy_paths=self._easy), key=self._faults)
        return boards

    def _faults(self, boards: list[ClassBoard]) -> tuple[int, int]:
        """How many words are left out, and by how much more than one the boards' shares differ."""
        shares = [len(board.spelling) for board in boards]
        return len(left_out(self.words, boards)), max(max(shares) - min(shares) - 1, 0)

    def _spread(self, count: int, *, easy_paths: bool) -> list[ClassBoard]:
        """`count` boards, each with an even share of the words. Some words may be left out."""
        uses: Counter[str] = Counter()
        boards = []
        for boards_left in range(count, 0, -1):
            boards.append(self._share_board(uses, boards_left, easy_paths=easy_paths))
            uses.update(boards[-1].spelling)
        return boards

    def _share_board(self, uses: Counter[str], boards_left: int, *, easy_paths: bool) -> ClassBoard:
        """A board with its share of the least used words."""
        waiting = [word for word in self._longest_first if not uses[word]]
        share = max(ceil(len(waiting) / boards_left), _WORDS_A_BOARD)
        # Long, middling and short words together, so that no board gets only long ones.
        stride = max(ceil(len(waiting) / share), 1)
        mixed = waiting[::stride]
        queue = dict.fromkeys([*mixed, *sorted(self._longest_first, key=uses.__getitem__)])
        return self._board(list(queue), share, easy_paths=easy_paths)

    def _board(self, queue: list[str], most: int | None, *, easy_paths: bool) -> ClassBoard:
        """A board made to hold up to `most` words of `queue`, or with None as many as fit.

        Any other spelling word that it holds counts too. It is dealt up to 20 times to avoid
        offensive and adult words, and failing that is the deal with the fewest.
        """
        tried: list[tuple[tuple[int, int], ClassBoard]] = []
        for _ in range(_MOST_DEALS):
            tray = self._tray(queue[:_MOST_CANDIDATES], most, easy_paths=easy_paths)
            spelling = frozenset(solve(tray, self._spelling, self._min_length))
            counted = solve(tray, self._counted, self._min_length) - spelling
            adult = {word for word in counted if word in self._adult}
            key = spelling.union(it for it in counted - adult if it not in self._unlisted)
            adult |= along_rows_and_columns(tray, self._adult) - spelling
            faults = (len(along_rows_and_columns(tray, self._unlisted)), len(adult))
            if not any(faults):
                return ClassBoard(tray, key, spelling)
            tried.append((faults, ClassBoard(tray, key, spelling)))
        # A spelling word may hold an adult word inside it, and then no deal is free of it.
        return min(tried, key=lambda trial: trial[0])[1]

    def _tray(self, queue: list[str], most: int | None, *, easy_paths: bool) -> Tray:
        dice, counted, shortest, rng = self._dice, self._counted, self._min_length, self._rng
        if not queue:
            return deal(dice, counted, shortest, self._density, rng)[-1].tray
        return plant_well(
            queue, dice, counted, shortest, rng, most=most, density=self._density, easy=easy_paths
        ).tray

    def _why_unfit(self, word: str) -> str | None:
        if not is_word(word):
            return "a board holds only letters; write it without digits or signs"
        # Cutting a huge entry into faces would be slow, and it is too long in any case.
        cells = len(word) if len(word) > LONGEST_GUESS else cells_needed(word, self._dice)
        if word in self._unlisted:
            return "its letters spell a slur or an obscenity; set it some other way"
        if lacking := [label(letter, self._alphabet) for letter in _lacking(word, self._dice)]:
            return f"the dice lack {', '.join(lacking)}; give your own with --dice"
        if cells is None and "q" in word.replace("qu", ""):
            return "the dice have no Q without U; add --lone-q"
        if cells is None:
            return "the dice's faces don't add up to it; give your own with --dice"
        if cells > len(self._dice):
            return f"too long for {len(self._dice)} dice; use a larger tray"
        if len(word) < self._min_length:
            return f"under {self._min_length} letters; lower --min-length"
        return None


def along_rows_and_columns(tray: Tray, words: Lexicon) -> set[str]:
    """Those of the words, of three letters or more, that lie along a row or column, either way."""
    rows = tray.in_rows(list(tray.faces))
    columns = zip(*rows, strict=True)
    lines = ["".join(faces[::way]) for faces in (*rows, *columns) for way in (1, -1)]
    return {word for word in solve(tray, words, 3) if any(word in line for line in lines)}


def _childrens_words(vocabulary: Vocabulary) -> Lexicon:
    """The vocabulary's common words that children know. Raises `InputError` if it has none."""
    language = vocabulary.language
    words = [word for word in language.words("children") if word in vocabulary.common]
    if not words:
        raise InputError(f"--easy leaves no word: none is a children's word in {language.name}")
    return Lexicon(words)


def _with_letters_of(words: Sequence[str], dice: Dice) -> Dice:
    """The dice, with a face added to the last for each letter A to Z that only the words have."""
    # Shipped dice do without a language's rarest letters, but in class kiwi can be Spanish.
    has_latin = any(face in ascii_lowercase for die in dice for face in die)
    lacking = _lacking("".join(words), dice) if has_latin else []
    return [*dice[:-1], (*dice[-1], *(letter for letter in lacking if letter in ascii_lowercase))]


def _lacking(letters: str, dice: Dice) -> list[str]:
    """Those of the letters that no die has."""
    return sorted(set(letters).difference(*(face for die in dice for face in die)))
