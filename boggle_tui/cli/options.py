"""What was given on the command line, as one typed value."""

import argparse
from dataclasses import dataclass, fields
from datetime import date


@dataclass(frozen=True, eq=False, repr=False)
class Options:
    """Every option of every command. One that was not given, or not offered, has its default."""

    # The board
    board: str | None = None
    code: list[str] | None = None
    day: date | None = None
    lang: str | None = None
    size: str | None = None
    older_dice: bool = False
    lone_q: bool = False
    dice: str | None = None
    words: str | None = None
    min_length: int | None = None
    deal: str | None = None
    seed: int | None = None

    # The round
    mode: str | None = None
    time: int | None = None
    rival: list[str] | None = None
    players: tuple[str, ...] = ()
    scoring: str | None = None
    beginner: list[str] | None = None
    expert: list[str] | None = None
    rounds: int | None = None
    to: int | None = None
    name: str | None = None
    share: bool = False

    # The display
    plain: bool = False
    screen_reader: bool = False
    text_dice: bool = False
    no_animation: bool = False
    theme: str | None = None
    screen_lang: str | None = None
    json: bool = False
    csv: bool = False

    # host and join
    watch: bool = False
    bind: str | None = None
    port: int | None = None
    public_url: str | None = None
    address: str = ""

    # solve and define
    operands: list[str] | None = None
    file: str | None = None
    boards: str | None = None
    common: bool = False

    # shake and sheet
    count: int | None = None
    spelling: str | None = None
    column: str | None = None
    bank: bool = False
    clues: bool = False
    lower_case: bool = False
    easy: bool = False
    title: str = ""

    # history
    by_player: bool = False

    # sheet and history
    output: str | None = None
    force: bool = False

    @classmethod
    def from_parsed(cls, parsed: argparse.Namespace) -> "Options":
        return cls(**{name: value for name, value in vars(parsed).items() if value is not None})

    def given(self) -> list[str]:
        """The names of the options that differ from their defaults."""
        return [field.name for field in fields(self) if getattr(self, field.name) != field.default]
