"""Boards made to hold given words, for the drill and the classroom sheet."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeVar

from boggle_tui.boards.deal import words_off
from boggle_tui.boards.paths import effort, share_a_side
from boggle_tui.engine import Lexicon, Step, Tray, shake, solve
from boggle_tui.engine.dice import Dice, at_rest
from boggle_tui.engine.tray import BLANK, Path

# Bounds on the search. Wider ones take longer and seldom fit another word.
_LAYOUTS_COMPARED = 4
_PATHS_KEPT = 16
_SPELLINGS_KEPT = 8
_REPLANTINGS = 8
_ROLLS_PER_PLANTING = 12

_Item = TypeVar("_Item")
_Faces = tuple[str, ...]
_FrozenDice = tuple[_Faces, ...]


class Planting(NamedTuple):
    """A tray, and those of the wanted words that were planted on it."""

    tray: Tray
    planted: tuple[str, ...]


class _Layout(NamedTuple):
    """A tray part filled: the face in each cell that a planted word uses."""

    faces: dict[int, str]
    planted: tuple[str, ...]


class _PartPath(NamedTuple):
    """A path for the first faces of a word."""

    cost: float
    cells: Path
    shown: _Faces
    """Every face on the tray once this path is laid."""


def plant_well(
    words: Sequence[str],
    dice: Dice,
    common: Lexicon,
    min_length: int,
    rng: Random,
    *,
    most: int | None = None,
    density: str = "any",
    easy: bool = False,
) -> Planting:
    """A board made to hold as many of the words as fit, up to `most`, and those that it holds.

    Earlier words are laid first. The other dice are rolled until the count of `common` words suits
    the density, or else the best try is taken. The real dice can show the board, unless it holds a
    word that they can't spell even alone. With `easy`, words take paths that are easy to follow, so
    fewer fit.
    """
    distances: dict[Planting, int] = {}
    for _ in range(_REPLANTINGS):
        layout = _best_layout(words, _frozen(dice), rng, most, easy)
        for _ in range(_ROLLS_PER_PLANTING):
            planting = _roll_the_rest(layout, dice, rng)
            count = len(solve(planting.tray, common, min_length))
            distance = words_off(count, density, planting.tray.columns)
            if distance == 0:
                return planting
            distances[planting] = distance
    return min(distances, key=lambda planting: (-len(planting.planted), distances[planting]))


def dice_can_spell(word: str, dice: Dice) -> bool:
    """Whether some roll shows the word. COFFEE fails where only one die has an F."""
    frozen = _frozen(dice)
    return any(_faces_without_a_die(spelling, frozen) == 0 for spelling in _spellings(word, frozen))


def cells_needed(word: str, dice: Dice) -> int | None:
    """The fewest cells that the word takes, or None if the dice's faces don't add up to it."""
    return min(map(len, _spellings(word, _frozen(dice))), default=None)


def shake_onto(tray: Tray, dice: Dice, rng: Random) -> list[Step]:
    """The steps of a shake of the dice that ends on the given tray, for its animation."""
    # A shake away from the tray, played backwards, is a real shake that ends on it.
    assigned, _ = _assign_dice(tray.faces, dice, rng)
    away = list(shake(list(map(_turned_to, tray.faces, assigned)), rng))
    before_each = [tray, *(step.tray for step in away[:-1])]
    return [Step(before, step.moved) for before, step in zip(before_each, away, strict=True)][::-1]


def _best_layout(
    words: Sequence[str], dice: _FrozenDice, rng: Random, most: int | None, easy: bool
) -> _Layout:
    """Of a few tries at laying the words on an empty tray, the one that fits the most."""
    words = list(dict.fromkeys(words))
    layouts = []
    for _ in range(_LAYOUTS_COMPARED):
        layouts.append(_lay_words(words, dice, rng, most, easy))
        if list(layouts[-1].planted) == words[:most]:
            return layouts[-1]
    return min(layouts, key=lambda it: (-len(it.planted), [words.index(w) for w in it.planted]))


def _lay_words(
    words: list[str], dice: _FrozenDice, rng: Random, most: int | None, easy: bool
) -> _Layout:
    """One try at laying the words in order on an empty tray, passing over any with no room."""
    faces: dict[int, str] = {}
    planted: list[str] = []
    for word in words:
        wants_more = most is None or len(planted) < most
        if wants_more and (placed := _place_word(word, faces, dice, rng, easy)):
            faces.update(placed)
            planted.append(word)
    return _Layout(faces, tuple(planted))


def _place_word(
    word: str, faces: dict[int, str], dice: _FrozenDice, rng: Random, easy: bool
) -> dict[int, str]:
    """The face for each cell of a path for the word, or {} if no room for it was found.

    `faces` are those already laid, by cell. The path may share them, and they are not changed.
    """
    spellings = [it for it in _spellings(word, dice) if len(it) <= len(dice)]
    fewest = min((_faces_without_a_die(spelling, dice) for spelling in spellings), default=0)
    # A word may add only as many faces without a die as it would need on an empty tray.
    allowed = _faces_without_a_die(tuple(faces.values()), dice) + fewest
    for spelling in spellings:
        if path := _find_path(spelling, faces, dice, allowed, rng, easy):
            return dict(zip(path, spelling, strict=True))
    # A word that fills most of the tray may have no easy path.
    return _place_word(word, faces, dice, rng, easy=False) if easy and not faces else {}


def _find_path(
    spelling: _Faces,
    faces: dict[int, str],
    dice: _FrozenDice,
    allowed: int,
    rng: Random,
    easy: bool,
) -> Path:
    """A path for the spelling that takes few empty cells, or () if no room for it was found.

    `faces` are those already laid. At most `allowed` faces may end up without a die of their own.
    An `easy` path never steps across a corner, and mostly runs rightwards and downwards.
    """
    neighbours, columns = at_rest(dice).neighbours, at_rest(dice).columns
    if easy:
        neighbours = tuple(
            tuple(near for near in touching if share_a_side(cell, near, columns))
            for cell, touching in enumerate(neighbours)
        )
    # A word that needs most of the room has to keep to the edges, or it walls itself in.
    tightness = (len(spelling) / max(len(dice) - len(faces), len(spelling))) ** 2

    def cost_of_taking(cell: int, path: Path) -> float:
        exits = sum(near not in faces and near not in path for near in neighbours[cell])
        # Without more chance, an easy word would lie along the same row in every deal.
        return 1 + 0.03 * exits * tightness + (0.4 if easy else 0.03) * rng.random()

    def rank(part: _PartPath) -> tuple[float, Path]:
        return part.cost + (effort(part.cells, columns) if easy else 0), part.cells

    # A beam search: after each face, only the cheapest paths go on.
    beam = [_PartPath(0.0, (), tuple(faces.values()))]
    for face in spelling:
        longer = []
        for cost, path, shown in beam:
            has_a_die = _faces_without_a_die((*shown, face), dice) <= allowed
            for cell in neighbours[path[-1]] if path else range(len(dice)):
                if cell not in path and faces.get(cell) == face:
                    longer.append(_PartPath(cost, (*path, cell), shown))
                elif cell not in path and cell not in faces and has_a_die:
                    taking = cost_of_taking(cell, path)
                    longer.append(_PartPath(cost + taking, (*path, cell), (*shown, face)))
        beam = sorted(longer, key=rank)[:_PATHS_KEPT]
    return beam[0].cells if beam else ()


def _roll_the_rest(layout: _Layout, dice: Dice, rng: Random) -> Planting:
    """The layout with its empty cells filled by rolling the dice that its words don't use."""
    _, spare = _assign_dice(list(layout.faces.values()), dice, rng)
    rolled = (die[int(rng.random() * len(die))] for die in _shuffled(spare, rng))
    faces = tuple(layout.faces.get(cell) or next(rolled) for cell in range(len(dice)))
    return Planting(Tray(faces, at_rest(dice).columns), layout.planted)


@lru_cache(maxsize=1024)
def _spellings(word: str, dice: _FrozenDice) -> list[_Faces]:
    """Up to eight best ways to cut a word into the dice's faces, or [] if there is no way.

    THE is T-H-E, Th-E or T-He on the 6x6 dice. Ways that leave the fewest faces without a die come
    first, and then the shortest.
    """
    carried = sorted({face for die in dice for face in die} - {BLANK})
    from_here: dict[int, list[_Faces]] = {len(word): [()]}
    for at in reversed(range(len(word))):
        starts = [face for face in carried if word.startswith(face, at)]
        ways = [(face, *rest) for face in starts for rest in from_here[at + len(face)]]
        if len(ways) > 1:
            ways.sort(key=lambda way: (_faces_without_a_die(way, dice), len(way)))
        from_here[at] = ways[:_SPELLINGS_KEPT]
    return from_here[0] if word else []


def _faces_without_a_die(faces: _Faces, dice: _FrozenDice) -> int:
    """How many of the faces can't be shown, at best, when each die shows only one of them."""
    return _count_unmatched(tuple(sorted(faces)), dice)


@lru_cache(maxsize=4096)
def _count_unmatched(faces: _Faces, dice: _FrozenDice) -> int:
    return len(faces) - len(_match(faces, dice))


def _match(faces: Sequence[str], dice: Dice) -> dict[int, int]:
    """A largest matching of dice to faces (Kuhn's algorithm), as each die's index to its face's."""
    carriers = {face: [n for n, die in enumerate(dice) if face in die] for face in faces}
    shows: dict[int, int] = {}

    def find_die(face: int, asked: set[int]) -> bool:
        for die in carriers[faces[face]]:
            if die not in asked:
                asked.add(die)
                if die not in shows or find_die(shows[die], asked):
                    shows[die] = face
                    return True
        return False

    for face in range(len(faces)):
        find_die(face, set())
    return shows


def _assign_dice(faces: Sequence[str], dice: Dice, rng: Random) -> tuple[Dice, Dice]:
    """A die for each face, one that carries it where possible, and the dice left over."""
    dice = _shuffled(dice, rng)
    shows = _match(faces, dice)
    under = {face: dice[die] for die, face in shows.items()}
    spare = [die for number, die in enumerate(dice) if number not in shows]
    return [under.get(face) or spare.pop() for face in range(len(faces))], spare


def _turned_to(face: str, die: Sequence[str]) -> _Faces:
    """The die's faces with that one first. If the die lacks it, it replaces the first face."""
    at = die.index(face) if face in die else 0
    return (face, *die[:at], *die[at + 1 :])


def _shuffled(items: Sequence[_Item], rng: Random) -> list[_Item]:
    # Only random() is promised to give the same numbers on every Python.
    return sorted(items, key=lambda _: rng.random())


def _frozen(dice: Dice) -> _FrozenDice:
    return tuple(map(tuple, dice))
