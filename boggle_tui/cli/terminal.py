"""The standard streams, as every command uses them."""

import os
import sys
from typing import TextIO

from boggle_tui.engine.errors import printable


def warn(message: str) -> None:
    print(f"boggle-tui: {printable(message)}", file=sys.stderr)


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def moves_cursor(stream: TextIO | None) -> bool:
    return is_terminal(stream) and os.environ.get("TERM") not in ("dumb", "unknown")
