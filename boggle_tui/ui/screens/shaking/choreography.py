"""The shaker's steps as an animation: slow swaps, a rattle, and the dice coming to rest."""

from collections.abc import Iterator, Sequence
from math import hypot, pi, sin
from random import Random
from typing import NamedTuple

from boggle_tui.engine import Step, Tray

# In seconds. The first and the last swaps are slow enough to follow.
_FIRST_SWAPS = (0.32, 0.2, 0.12, 0.06)
_RATTLE = 1.35
_LAST_SWAPS = (0.05, 0.09, 0.18)
_AT_REST = 0.1
_BETWEEN_FRAMES = 1 / 50
_BETWEEN_JOLTS = 0.05

_JOLTS = ((1, -0.5), (-1, 0.5), (0.5, 1), (-0.5, -1), (1, 0.5), (-1, -0.5))
_SWERVE = 0.45
_SHARE_WITH_FACES = 0.7


class Pose(NamedTuple):
    """Where one die is, in dice from the top left, and how far it has rolled onto its face."""

    face: str
    row: float
    column: float
    roll: float = 1.0
    leaving: str = ""
    """The face that is rolling out of sight."""
    lit: bool = False


class Frame(NamedTuple):
    """One picture of the shake, and how long it shows."""

    number: int
    """Which step it shows, from 1."""
    poses: list[Pose]
    """Later ones lie on top."""
    seconds: float
    jolt: tuple[float, float] = (0, 0)
    """How far the whole tray is thrown across and down, from -1 to 1."""


def frames(steps: Sequence[Step], resting: Tray) -> Iterator[Frame]:
    """The frames of the shake, at least one for each step, starting from the `resting` tray."""
    faces, columns = list(resting.faces), resting.columns
    still = [Pose("", *divmod(cell, columns)) for cell in range(len(faces))]
    slow = dict(enumerate(_FIRST_SWAPS, 1))
    slow.update(enumerate(_LAST_SWAPS, len(steps) - len(_LAST_SWAPS) + 1))
    rattling = max(len(steps) - len(slow), 1)
    shaken, jolt, throw = still, -1, (0.0, 0.0)
    for number, step in enumerate(steps, 1):
        before = faces.copy()
        for cell in step.moved:
            faces[cell] = step.tray.faces[cell]
        if number in slow:
            yield from _swap(number, _showing(still, faces), before, step.moved, slow[number])
        else:
            progress = (number - len(_FIRST_SWAPS)) / rattling
            last_jolt, jolt = jolt, int(progress * _RATTLE / _BETWEEN_JOLTS)
            if jolt != last_jolt:
                force = min(1, 2 * sin(pi * progress) + 0.3)
                shaken = _jostled(still, force, Random(jolt))
                across, down = _JOLTS[jolt % len(_JOLTS)]
                throw = (across * force, down * force)
            yield Frame(number, _showing(shaken, faces), _RATTLE / rattling, throw)
    yield Frame(len(steps), _showing(still, steps[-1].tray.faces), _AT_REST)


def frames_ending_blank(steps: Sequence[Step], resting: Tray) -> Iterator[Frame]:
    """The frames of the shake, in which each die turns blank well before it has its last face."""
    faces = list(steps[int(len(steps) * _SHARE_WITH_FACES)].tray.faces)
    hidden = list(steps[: int(len(steps) * _SHARE_WITH_FACES)])
    for step in steps[len(hidden) :]:
        for cell in step.moved:
            faces[cell] = ""
        hidden.append(step._replace(tray=Tray(tuple(faces), resting.columns)))
    return frames(hidden, resting)


def _showing(poses: list[Pose], faces: Sequence[str]) -> list[Pose]:
    """The poses, each with the face that `faces` has at its index."""
    return [Pose(face, *pose[1:]) for pose, face in zip(poses, faces, strict=True)]


def _jostled(still: list[Pose], force: float, rng: Random) -> list[Pose]:
    """The poses with each die a little out of its place, and some caught in mid-roll."""
    return [
        pose._replace(
            row=pose.row + rng.uniform(-0.1, 0.1) * force,
            column=pose.column + rng.uniform(-0.1, 0.1) * force,
            roll=rng.uniform(0.7, 0.9) if rng.random() < 0.35 * force else 1.0,
        )
        for pose in still
    ]


def _swap(
    number: int, landed: list[Pose], before: list[str], moved: tuple[int, int], seconds: float
) -> Iterator[Frame]:
    """The frames in which the two `moved` dice change places, over that many seconds.

    `landed` has the poses after the swap, and `before` has the faces before it.
    """
    others = [pose for cell, pose in enumerate(landed) if cell not in moved]
    count = max(round(seconds / _BETWEEN_FRAMES), 1)
    for frame in range(1, count + 1):
        flying = [
            _in_flight(landed[start], landed[end], before[start], frame / count)
            for start, end in (moved, moved[::-1])
        ]
        yield Frame(number, others + flying, seconds / count)


def _in_flight(start: Pose, end: Pose, leaving: str, time: float) -> Pose:
    """A die's pose at `time`, from 0 to 1, of a swap. It swerves, so that the two dice pass."""
    way = time * time * (3 - 2 * time)
    down, across = end.row - start.row, end.column - start.column
    swerve = _SWERVE * sin(pi * way) / hypot(down, across)
    row = start.row + down * way + across * swerve
    column = start.column + across * way - down * swerve
    return Pose(end.face, row, column, way, leaving, lit=True)
