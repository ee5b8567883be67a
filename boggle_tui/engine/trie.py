"""A trie over a sorted word list, whose nodes open only when a search reaches them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator

from boggle_tui.engine.placeholders import AFTER_EVERY_LETTER, Expand, all_words, expanded, narrowed
from boggle_tui.engine.tray import BLANK

NO_FACE = 0
"""The code of a blank, or of a die in use. No node has a child there."""

_DEEPEST = 12
# A mask with every bit set, for a node whose next faces are not known until it is opened.
_ANY_FACE = -1


class Node:
    """One prefix in the trie: `depth` letters that begin the sorted `words[start:end]`."""

    __slots__ = ("ahead", "children", "depth", "end", "start", "word_here", "words")

    def __init__(
        self, words: list[str], start: int, end: int, depth: int, word_here: str | None, ahead: int
    ) -> None:
        self.words = words
        self.start = start
        self.end = end
        self.depth = depth
        # What a path gains by coming here: a word, a tangle or nothing.
        self.word_here = word_here
        # One bit for each face that may come next.
        self.ahead = ahead
        # By the code of the next face. Empty until the node is opened.
        self.children: tuple[Node | None, ...] = ()


class Trie:
    """A prefix tree of the words, in which one step down is one die, so `qu` is a single step.

    The trie stops short at a *tangle*: a prefix so long or so repetitive that a tray might spell it
    in countless ways. The few words beyond are better traced one by one.

    With `expand`, the words may include placeholders, and each is expanded when it is reached.
    """

    def __init__(
        self, words: list[str], faces: Iterable[str], min_length: int, expand: Expand | None = None
    ) -> None:
        self._expand = expand
        self.min_length = min_length
        self.codes = {face: code for code, face in enumerate(dict.fromkeys([BLANK, *faces]))}
        """A small number for each face, which is its index among a node's children."""
        self.tangles: dict[str, list[str]] = {}
        """Each tangle, with the words and placeholders that start with it."""
        self._faces_by_initial: dict[str, list[tuple[str, int]]] = {}
        self._mask_by_initial: dict[str, int] = {}
        for face, code in self.codes.items():
            if face != BLANK:
                self._faces_by_initial.setdefault(face[0], []).append((face, code))
                self._mask_by_initial[face[0]] = self._mask_by_initial.get(face[0], 0) | 1 << code
        # Equal masks share one object, which keeps the search within the processor's cache.
        self._masks: dict[int, int] = {}
        root = Node(words, bisect_right(words, ""), len(words), 0, None, _ANY_FACE)
        self.top = self.open(root)
        """The children of the empty prefix, at which a search starts."""

    def words_beyond(self, tangle: str) -> Iterator[str]:
        """The words that start with a tangle."""
        return all_words(self.tangles[tangle], self._expand)

    def open(self, node: Node) -> tuple[Node | None, ...]:
        """Work out a node's children, store them on it, and return them, indexed by face code."""
        words, start, depth = node.words, node.start, node.depth
        children: list[Node | None] = [None] * len(self.codes)
        ahead = 0
        # Each pass takes the words from `start` to `end`, which share their next letter.
        while start < node.end:
            prefix = words[start][: depth + 1]
            letter, end = prefix[depth], node.end
            if words[end - 1][depth] != letter:
                end = bisect_left(words, prefix + AFTER_EVERY_LETTER, start + 1, end - 1)
            for face, code in self._faces_by_initial.get(letter, ()):
                if face == letter:
                    children[code] = self._node(prefix, words, start, end)
                elif beyond := narrowed(words[start:end], prefix, face[1:], self._expand):
                    children[code] = self._node(prefix + face[1:], beyond, 0, len(beyond))
                ahead |= 1 << code
            start = end
        node.children = tuple(children)
        node.ahead = self._masks.setdefault(ahead, ahead)
        return node.children

    def _node(self, prefix: str, words: list[str], start: int, end: int) -> Node | None:
        """The node for the prefix that begins `words[start:end]`, or None if no word has it.

        A prefix that is a tangle is added to `tangles`.
        """
        if self._expand:
            words = expanded(words[start:end], prefix, self._expand)
            start, end = 0, len(words)
            if not words:
                return None
        depth = len(prefix)
        word = words[start] if words[start] == prefix else None
        word_here = word if depth >= self.min_length else None
        last = words[end - 1]
        if last == word:
            return Node(words, end, end, depth, word_here, 0)
        is_repetitive = depth > 2 * len(set(prefix))
        if depth >= _DEEPEST or is_repetitive:
            self.tangles[prefix] = words[start:end]
            return Node(words, end, end, depth, prefix, 0)
        while words[start] == word:
            start += 1
        # Most prefixes go on in only one way, and knowing it spares opening most of them.
        has_one_way_on = words[start][depth] == last[depth]
        ahead = self._mask_by_initial.get(last[depth], 0) if has_one_way_on else _ANY_FACE
        return Node(words, start, end, depth, word_here, ahead)
