"""The message by which a widget asks for a choice to be changed."""

from dataclasses import dataclass

from textual.message import Message


@dataclass
class Stepped(Message):
    """The player wants the named choice moved `by` places along its options."""

    name: str
    by: int
