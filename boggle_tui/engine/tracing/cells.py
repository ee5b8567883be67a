"""Sets of cells as integers, one bit a cell, so that one operation covers the whole tray."""

from collections.abc import Iterable, Iterator, Sequence

from boggle_tui.engine.tray import BLANK, Tray

EVERY_CELL = -1


def each_cell(cells: int) -> Iterator[int]:
    """The index of each cell in a bit set, in reading order."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


class CellMap:
    """A tray as bit sets of cells: those that show each face, and those that touch others."""

    def __init__(self, tray: Tray) -> None:
        self.tray = tray
        self.showing: dict[str, int] = {}
        for cell, face in enumerate(tray.faces):
            if face != BLANK:
                self.showing[face] = self.showing.get(face, 0) | 1 << cell
        self.face_lengths = sorted({len(face) for face in self.showing})
        self.whole = (1 << len(tray.faces)) - 1
        left_edge = sum(1 << cell for cell in range(0, len(tray.faces), tray.columns))
        self._off_left_edge = self.whole ^ left_edge

    def around(self, cells: int) -> int:
        """The cells that touch any of `cells`. Bits beyond the tray's last cell mean nothing."""
        beside = (cells << 1 & self._off_left_edge) | (cells & self._off_left_edge) >> 1
        row = cells | beside
        return beside | row << self.tray.columns | row >> self.tray.columns

    def reachable(self, cells: int, within: int) -> int:
        """`cells`, and every cell that a path from them can reach without leaving `within`."""
        while (wider := cells | self.around(cells) & within) != cells:
            cells = wider
        return cells


def longest_path_bound(neighbours: Sequence[Iterable[int]], entries: int, region: int) -> int:
    """An upper bound on the number of cells in a path within `region` from one of `entries`.

    Both are bit sets of cells. A path never returns through a cell that cuts the region in two, so
    of the pockets that such cells close off it can visit only one chain. They are found as in
    Tarjan's algorithm.
    """
    unseen, entrances = set(each_cell(region)), set(each_cell(entries))
    depths: dict[int, int] = {}

    def explore(cell: int, depth: int) -> tuple[int, int, int]:
        """Visit depth first from `cell`, and return three numbers about what lies below it.

        They are the least depth that it links back to, the size of the pocket that holds `cell`,
        and the most cells in a chain of pockets beyond that one.
        """
        unseen.remove(cell)
        depths[cell] = depth
        link = 0 if cell in entrances else depth
        pocket, chain = 1, 0
        for near in neighbours[cell]:
            if near in unseen:
                near_link, near_pocket, near_chain = explore(near, depth + 1)
                if near_link >= depth:
                    chain = max(chain, near_pocket + near_chain)
                else:
                    link, chain = min(link, near_link), max(chain, near_chain)
                    pocket += near_pocket
            elif depths.get(near, link) < link:
                link = depths[near]
        return link, pocket, chain

    longest = 0
    for entrance in entrances:
        if entrance in unseen:
            _, pocket, chain = explore(entrance, 1)
            longest = max(longest, pocket + chain)
    return longest
