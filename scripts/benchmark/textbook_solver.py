"""The solver that the benchmark measures against, as a textbook would write it.

It reads the list, builds a dict-of-dicts trie, and searches with a visited set and neighbours
computed once. It shares no code with boggle_tui. Boards come on standard input, one a line, with
rows split by `/` and Q or Qu for the Qu die:

    python scripts/benchmark/textbook_solver.py WORD_FILE... < boards.txt
"""

import sys
from functools import cache
from typing import Any

Trie = dict[str, Any]

WORD = "$"
POINTS = {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}


def build_trie(paths: list[str]) -> Trie:
    root: Trie = {}
    for path in paths:
        with open(path, encoding="utf-8") as file:
            words = file.read().lower().split()
        for word in words:
            if len(word) >= 3:
                node = root
                for letter in word:
                    node = node.setdefault(letter, {})
                node[WORD] = word
    return root


@cache
def neighbours_of(rows: int, columns: int) -> list[list[int]]:
    return [
        [
            (row + down) * columns + column + right
            for down in (-1, 0, 1)
            for right in (-1, 0, 1)
            if (down or right) and 0 <= row + down < rows and 0 <= column + right < columns
        ]
        for row in range(rows)
        for column in range(columns)
    ]


def solve(board: str, trie: Trie) -> set[str]:
    rows = board.lower().replace("qu", "q").split("/")
    letters = "".join(rows)
    neighbours = neighbours_of(len(rows), len(rows[0]))
    found: set[str] = set()
    visited: set[int] = set()

    def search(cell: int, parent: Trie) -> None:
        letter = letters[cell]
        node = parent.get(letter)
        if node is not None and letter == "q":
            node = node.get("u")
        if node is None:
            return
        if WORD in node:
            found.add(node[WORD])
        visited.add(cell)
        for near in neighbours[cell]:
            if near not in visited:
                search(near, node)
        visited.remove(cell)

    for cell in range(len(letters)):
        search(cell, trie)
    return found


def main() -> None:
    trie = build_trie(sys.argv[1:])
    for board in map(str.strip, sys.stdin):
        words = solve(board, trie)
        print(board, len(words), sum(POINTS.get(len(word), 11) for word in words), sep="\t")


if __name__ == "__main__":
    main()
