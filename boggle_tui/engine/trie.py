"""A trie over a sorted word list, whose nodes open only when a search reaches them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from boggle_tui.engine.tray import BLANK

NO_FACE = 0
"""The code of a blank, or of a die in use. No node has a child there."""

AFTER_EVERY_LETTER = "\U0010ffff"

_DEEPEST = 12
_ANY_FACE = -1


class Node:
    """The words that begin with `prefix`, which are `start` to `end` in the sorted list."""

    __slots__ = ("catch", "children", "end", "next_faces", "prefix", "start")

    def __init__(self, prefix: str, start: int, end: int) -> None:
        self.prefix = prefix
        self.start = start
        self.end = end
        # What a path gains by coming here: a word, a tangle or nothing.
        self.catch: str | None = None
        # By the code of the next face. Empty until the node is opened.
        self.children: tuple[Node | None, ...] = ()
        # One bit for each code that may have a child.
        self.next_faces = 0


class Trie:
    """One step down is one die, so `qu` is a single step. Only the given faces have a code.

    The trie stops short at a *tangle*: a prefix so long or so repetitive that a tray might spell
    it in countless ways. The few words beyond are better traced one by one.
    """

    def __init__(self, words: list[str], faces: Iterable[str]) -> None:
        self._words = words
        self.codes = {face: code for code, face in enumerate(dict.fromkeys([BLANK, *faces]))}
        self.tangles: set[str] = set()
        self._faces_by_initial: dict[str, list[tuple[str, int]]] = {}
        for face, code in self.codes.items():
            if face != BLANK:
                self._faces_by_initial.setdefault(face[0], []).append((face, code))
        # Equal masks share one object, which keeps the search within the processor's cache.
        self._masks: dict[int, int] = {}
        self.top = self.open(Node("", 0, len(words)))

    def open(self, node: Node) -> tuple[Node | None, ...]:
        """Give the node its children, leaping by bisection from each next letter to the next."""
        words, prefix = self._words, node.prefix
        children: list[Node | None] = [None] * len(self.codes)
        next_faces = 0
        start = bisect_right(words, prefix, node.start, node.end)
        while start < node.end:
            letter = words[start][len(prefix)]
            end = bisect_left(words, prefix + letter + AFTER_EVERY_LETTER, start + 1, node.end)
            for face, code in self._faces_by_initial.get(letter, ()):
                if child := self._node(prefix + face, start, end):
                    children[code] = child
                    next_faces |= 1 << code
            start = end
        node.children = tuple(children)
        node.next_faces = self._masks.setdefault(next_faces, next_faces)
        return node.children

    def _node(self, prefix: str, start: int, end: int) -> Node | None:
        words = self._words
        if not (words[start].startswith(prefix) and words[end - 1].startswith(prefix)):
            start = bisect_left(words, prefix, start, end)
            end = bisect_left(words, prefix + AFTER_EVERY_LETTER, start, end)
            if start == end:
                return None
        node = Node(prefix, start, end)
        if words[start] == prefix:
            node.catch = prefix
        if words[end - 1] != prefix:
            if len(prefix) >= _DEEPEST or len(prefix) > 2 * len(set(prefix)):
                self.tangles.add(prefix)
                node.catch = prefix
            else:
                node.next_faces = _ANY_FACE
        return node
