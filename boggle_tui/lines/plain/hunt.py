"""What the line-by-line game prints about a hunt."""

from boggle_tui.engine import Tray
from boggle_tui.lines.dialogue import board_text
from boggle_tui.play.hunt import HuntView
from boggle_tui.session.turn import Turn, TurnView
from boggle_tui.text.hunts import left_text


def hunt_lines(turn: Turn, before: TurnView | None = None) -> list[str]:
    """The lines to print about a hunt: the dice if they changed, and the count of words left.

    Changes are those since the view `before`, or with None since the start. The list is empty if
    nothing has changed, or if the turn is no hunt.
    """
    tray, view = turn.tray, turn.view()
    hunt, earlier = view.hunt, before and before.hunt
    if hunt is None or hunt == earlier:
        return []
    shown = (earlier.spent, earlier.starts) if earlier else ((), ())
    if (hunt.spent, hunt.starts) == shown:
        return [left_text(view.left_by_length)]
    faces = tuple(_marked_face(face, cell, hunt) for cell, face in enumerate(tray.faces))
    heading = "Dice still in use" + (", and the words that start on each:" if hunt.starts else ":")
    dice = board_text(Tray(faces, tray.columns), turn.language.alphabet)
    return [heading, dice, left_text(view.left_by_length)]


def _marked_face(face: str, cell: int, hunt: HuntView) -> str:
    """A dot for a spent die. Otherwise the face, with any count of the words that start on it."""
    if cell in hunt.spent:
        return "."
    return f"{face}{hunt.starts[cell]}" if hunt.starts and hunt.starts[cell] else face
