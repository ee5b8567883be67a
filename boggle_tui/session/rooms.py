"""The two ways into a live room, as a front end is asked for them."""

from typing import NamedTuple


class Lesson(NamedTuple):
    """What a teacher asks of the boards of a room or a sheet."""

    easy: bool
    """Whether only the words that children know are common."""
    words: dict[str, str]
    """The words to hide in the boards, as they are played, each with the way it was written."""


class HostRoom(NamedTuple):
    """A request to open a room. With `watch`, the host does not play."""

    watch: bool = False
    bind: str | None = None
    port: int | None = None
    public_url: str | None = None
    lesson: Lesson | None = None
    notes: tuple[str, ...] = ()
    """What was said of the lesson's file as it was read. The full screen hides standard error."""


class JoinRoom(NamedTuple):
    """A request to take a seat in the room at that address."""

    address: str
