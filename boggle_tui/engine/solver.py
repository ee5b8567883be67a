"""The recursive search for every word on a tray."""

from collections.abc import Iterable, Sequence

from boggle_tui.engine.lexicon import Lexicon
from boggle_tui.engine.tracing.pathfinder import Pathfinder
from boggle_tui.engine.tray import Tray
from boggle_tui.engine.trie import NO_FACE, Node, Trie


def solve(tray: Tray, lexicon: Lexicon, min_length: int = 3) -> set[str]:
    """Every word of the lexicon, of `min_length` letters or more, that the tray spells.

    A word follows a path of touching dice, with no die used twice. Raises `UndecidedError`, a kind
    of `InputError`, if the tray is too repetitive to tell whether it holds some word.
    """
    trie = lexicon.trie_for(tray.faces, min_length)
    found = _search(tray, trie)
    if tangles := trie.tangles.keys() & found:
        beyond = [word for tangle in tangles for word in trie.words_beyond(tangle)]
        found -= tangles
        found.update(Pathfinder(tray).traceable(word for word in beyond if len(word) >= min_length))
    return found


def _search(tray: Tray, trie: Trie) -> set[str]:
    """The trie's words that the tray spells, mixed with any of `trie.tangles` that it spells.

    A tangle is a long or repetitive prefix at which the trie stops. It need not be a word, and the
    words that go on from it are not searched for.
    """
    neighbours = tray.neighbours
    # A die that the path has used shows NO_FACE meanwhile, so it needs no test of its own.
    showing = [trie.codes[face] for face in tray.faces]
    faces_around = _faces_around(showing, neighbours)
    found: set[str] = set()

    def extend(children: Sequence[Node | None], cells: Iterable[int]) -> None:
        """Try each of `cells` as the path's next die. `children` are those of the path's prefix."""
        for cell in cells:
            node = children[showing[cell]]
            if node is not None:
                if node.word_here is not None:
                    found.add(node.word_here)
                # Going on is futile unless a face that may come next touches this die.
                if node.ahead & faces_around[cell]:
                    face, showing[cell] = showing[cell], NO_FACE
                    extend(node.children or trie.open(node), neighbours[cell])
                    showing[cell] = face

    extend(trie.top, range(len(showing)))
    return found


def _faces_around(codes: Sequence[int], neighbours: Iterable[Iterable[int]]) -> list[int]:
    """For each cell, a mask with one bit for each face that touches it."""
    bits = [1 << code for code in codes]
    masks = []
    for cells in neighbours:
        mask = 0
        for cell in cells:
            mask |= bits[cell]
        masks.append(mask)
    return masks
