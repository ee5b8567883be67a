"""A word list, ready to be searched."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from boggle_tui.engine.errors import Warn
from boggle_tui.engine.placeholders import Expand, all_words
from boggle_tui.engine.reading.text import FilePath
from boggle_tui.engine.reading.word_file import read_words
from boggle_tui.engine.shipped import data_text
from boggle_tui.engine.spelling import WESTERN_CODE_PAGE, Alphabet
from boggle_tui.engine.trie import Trie

# A new trie also knows the faces of the last one, so that a run of trays soon needs no new trie.
# Each face widens every node, hence the limit.
_MOST_FACES_KEPT = 100


class Lexicon:
    """A set of lower-case words. It solves faster the more it is used, so keep it."""

    _expand: Expand | None = None

    def __init__(self, words: Iterable[str]) -> None:
        # Repeats stay: bisection doesn't mind them, and finding them costs more than a solve.
        self._words = sorted(words)
        self._count: int | None = None
        self._trie = Trie(self._words, (), 0)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        at = bisect_left(self._words, word)
        return self._words[at : at + 1] == [word]

    def __iter__(self) -> Iterator[str]:
        """The words in sorted order, each once."""
        return (word for word, _ in groupby(self._words))

    def __len__(self) -> int:
        if self._count is None:
            self._count = sum(1 for _ in self)
        return self._count

    def trie_for(self, faces: Sequence[str], min_length: int) -> Trie:
        """A trie of the words of `min_length` letters or more, for a tray with these faces.

        The last trie is used again if it knows the faces and has the same `min_length`. Otherwise a
        new one is made, and kept for the next call.
        """
        trie = self._trie
        if trie.min_length != min_length or not trie.codes.keys() >= set(faces):
            kept = trie.codes if len(trie.codes) <= _MOST_FACES_KEPT else {}
            trie = self._trie = Trie(self._words, [*kept, *faces], min_length, self._expand)
        return trie


class LazyLexicon(Lexicon):
    """A lexicon whose words are made only when a search reaches their first letters.

    `expand("")` gives its first words and placeholders, as `placeholders` describes. `has` tells
    whether it holds a word. Iterating over it makes every word, which is slow.
    """

    def __init__(self, expand: Expand, has: Callable[[str], bool]) -> None:
        super().__init__(expand(""))
        self._expand = expand
        self._has = has

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._has(word)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(set(all_words(self._words, self._expand))))


def load_words(
    path: FilePath | None = None,
    *,
    rare: bool = False,
    keep: str = "",
    warn: Warn | None = None,
    code_page: str = WESTERN_CODE_PAGE,
) -> Lexicon:
    """The words of a file, or else the shipped common English words, plus the rare ones if `rare`.

    A file's words lose their accents, except on the letters in `keep`. `warn` hears of lines that
    were skipped. A file that is not Unicode is read in `code_page`. Raises `InputError` if the file
    can't be read or has no usable word.
    """
    if path is not None:
        alphabet = Alphabet(code_page=code_page).with_faces(keep)
        return Lexicon(read_words(path, alphabet, warn=warn))
    words = data_text("words.txt").split()
    if rare:
        words += data_text("en/rare.txt").split()
    return Lexicon(words)
