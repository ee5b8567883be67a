"""Find one word's path, even on a tray that spells the word's beginning in countless ways.

Nearly every word yields at once to a plain search in reading order. Where that takes too many
steps, a careful one takes over, which looks ahead before each step and remembers dead ends.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial, reduce
from operator import or_

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.tracing.cells import EVERY_CELL, CellMap, each_cell, longest_path_bound
from boggle_tui.engine.tray import Path, Tray

# A search's limit counts the steps that it takes back.
_PLAIN_STEPS = 1000
_STEPS_ADDED_PER_ATTEMPT = 100
_MOST_ATTEMPTS = 30
# Pockets are found by a recursion as deep as the region is large.
_LARGEST_REGION_EXPLORED = 300

Moves = Callable[[int, int, int], Iterator[int]]
"""From the letters spelled so far, the cells in reach and the free cells: the cells to try."""


class UndecidedError(InputError):
    """The search gave up on a word. A long path among look-alike dice is NP-hard to find."""

    def __init__(self, word: str) -> None:
        super().__init__(f"the board is too repetitive to tell whether it holds {word[:100]!r}")


class Pathfinder:
    """Finds the paths of words on one tray."""

    def __init__(self, tray: Tray) -> None:
        self.layout = CellMap(tray)

    def find(
        self, word: str, through: int | None = None, attempts: int = _MOST_ATTEMPTS
    ) -> Path | None:
        """The cells that spell the word, or None if no path does.

        With `through`, the path must use that cell. Raises `UndecidedError` if a quick search and
        then `attempts` slower ones all give up.
        """
        if through is not None and not 0 <= through < len(self.layout.tray.faces):
            return None
        forward = _WordSearch(self.layout, word, through)
        path = forward.plainly()
        if path is not None:
            return path or None
        # A bad early step can cost any amount of time, so start afresh often, from either end.
        backward = _WordSearch(self._mirror, word[::-1], through)
        for attempt in range(attempts):
            search, direction = (backward, -1) if attempt % 2 else (forward, 1)
            path = search.carefully(attempt)
            if path is not None:
                return path[::direction] or None
        raise UndecidedError(word)

    def traceable(self, words: Iterable[str]) -> Iterator[str]:
        """The words that have a path on the tray, in sorted order.

        Raises `UndecidedError` if the search gives up on one of them.
        """
        # Sorted, a word with no path comes just before the longer words that it rules out.
        untraceable: str | None = None
        for word in sorted(words):
            if untraceable is None or not self._goes_on_from(untraceable, word):
                if self.find(word):
                    yield word
                else:
                    untraceable = word

    def _goes_on_from(self, start: str, word: str) -> bool:
        """Whether any path of `word` would have to begin with a path of `start`."""
        # `q` has no path where `qu` has one.
        joint = word[len(start) - 1 : len(start) + 1]
        return word.startswith(start) and joint not in self.layout.showing

    @cached_property
    def _mirror(self) -> CellMap:
        """The tray with each face reversed (`qu` is `uq`), for tracing a word from its end."""
        tray = self.layout.tray
        return CellMap(Tray(tuple(face[::-1] for face in tray.faces), tray.columns))


def viable_cells(
    layout: CellMap, word: str, step: Callable[[int], int], free: int = EVERY_CELL
) -> list[int]:
    """For each place in the word, the cells from which the rest could be spelled if dice repeated.

    Each is a bit set. `step` gives the cells that may come just before a set of cells. Only `free`
    cells are used.
    """
    viable = [0] * len(word)
    leads_to = {len(word): EVERY_CELL}
    for at in reversed(range(len(word))):
        for length in layout.face_lengths:
            if cells := layout.showing.get(word[at : at + length]):
                viable[at] |= cells & free & leads_to.get(at + length, 0)
        leads_to[at] = step(viable[at])
    return viable


class _WordSearch:
    """The search for one word's path. It returns () if there is none, and None if it gives up."""

    def __init__(self, layout: CellMap, word: str, through: int | None) -> None:
        self._layout = layout
        self._word = word
        # As a bit set, so `self._through & free` says that the path has yet to use that cell.
        self._through = 0 if through is None else 1 << through
        self._dead_ends: set[tuple[int, int, int, int]] = set()

    def plainly(self) -> Path | None:
        """The word's first path in reading order, () if it has none, or None if the search gave up.

        It gives up once it has taken back 1,000 steps.
        """
        viable = viable_cells(self._layout, self._word, self._layout.around)
        via_required = self._viable_through(self._word, viable) if self._through else viable

        def moves(spelled: int, in_reach: int, free: int) -> Iterator[int]:
            usable = via_required if self._through & free else viable
            return each_cell(usable[spelled] & in_reach)

        return self._search(moves, _PLAIN_STEPS) if self._word else ()

    def carefully(self, attempt: int) -> Path | None:
        """A path found by looking ahead, () if the word has none, or None if the search gave up.

        A higher `attempt` may take more steps before it gives up, and tries cells in another order.
        """
        steps_left = _STEPS_ADDED_PER_ATTEMPT * (attempt + 1)
        return self._search(partial(self._careful_moves, attempt), steps_left)

    def _search(self, moves: Moves, steps_left: int) -> Path | None:
        """The word's path, () if it has none, or None once `steps_left` steps were taken back.

        It goes depth first, trying the cells that `moves` offers. It keeps a stack of its own, as a
        word may have more letters than Python allows nested calls.
        """
        layout, faces = self._layout, self._layout.tray.faces
        path: list[int] = []
        spelled, free = 0, layout.whole
        untried = [moves(spelled, free, free)]
        while steps_left:
            cell = next(untried[-1], None)
            if cell is not None:
                path.append(cell)
                spelled, free = spelled + len(faces[cell]), free ^ 1 << cell
                if spelled == len(self._word):
                    return tuple(path)
                untried.append(moves(spelled, layout.around(1 << cell) & free, free))
            elif path:
                untried.pop()
                cell = path.pop()
                spelled, free = spelled - len(faces[cell]), free | 1 << cell
                steps_left -= 1
            else:
                return ()
        return None

    def _careful_moves(self, attempt: int, spelled: int, in_reach: int, free: int) -> Iterator[int]:
        """The next cells worth trying, the best first, after `spelled` letters of the word.

        `in_reach` and `free` are bit sets, and `attempt` varies the order of equal cells. Once all
        have been yielded, the position is remembered as a dead end, and yields none again.
        """
        layout, rest = self._layout, self._word[spelled:]
        viable = viable_cells(layout, rest, layout.around, free)
        usable = self._viable_through(rest, viable) if self._through & free else viable
        options = usable[0] & in_reach
        region = layout.reachable(options, reduce(or_, viable))
        position = (spelled, options, region, self._through & free)

        def ways_on(cell: int) -> tuple[int, int]:
            # Warnsdorff's rule: the cell with the fewest ways on goes first, or it is stranded.
            return (layout.around(1 << cell) & region).bit_count(), hash((attempt, cell))

        if position not in self._dead_ends and self._has_room(rest, options, region):
            yield from sorted(each_cell(options), key=ways_on)
        self._dead_ends.add(position)

    def _has_room(self, rest: str, options: int, region: int) -> bool:
        """Whether the region has the letters, and may have a path long enough, for `rest`.

        `region` is a bit set of cells, and the path must start at one of `options`.
        """
        layout = self._layout
        supply: Counter[str] = Counter()
        for face, cells in layout.showing.items():
            for letter in face:
                supply[letter] += (cells & region).bit_count()
        if not Counter(rest) <= supply:
            return False
        if region.bit_count() > _LARGEST_REGION_EXPLORED:
            return True
        longest_face = max(len(face) for face, cells in layout.showing.items() if cells & region)
        return longest_path_bound(self._links, options, region) * longest_face >= len(rest)

    @cached_property
    def _links(self) -> list[list[int]]:
        """For each cell, the neighbours whose faces come next to its own somewhere in the word."""
        faces, word = self._layout.tray.faces, self._word
        return [
            [near for near in cells if face + faces[near] in word or faces[near] + face in word]
            for face, cells in zip(faces, self._layout.tray.neighbours, strict=True)
        ]

    def _viable_through(self, word: str, viable: list[int]) -> list[int]:
        """For each place in the word, the viable cells that can lead on to the required cell.

        The required cell is the one that the path must use. `viable` comes from `viable_cells`.
        """
        layout = self._layout
        via_required = [cells & self._through for cells in viable]
        for at in reversed(range(len(word))):
            for length in layout.face_lengths:
                if at + length < len(word):
                    cells = layout.showing.get(word[at : at + length], 0) & viable[at]
                    via_required[at] |= cells & layout.around(via_required[at + length])
        return via_required
