"""Spelling with the mouse, by dragging or by clicking, mixed freely with typing."""

from boggle_tui.engine import Tray
from boggle_tui.engine.tracing.paths import trace_promptly, trace_typed
from boggle_tui.engine.tray import BLANK, Path

# Faces that no die has and no key types. A die that is given one can be traced in only one place.
_FROM_HERE, _TO_HERE = "\x01", "\x02"


class Pointer:
    """Keeps track of the dice that the mouse has chosen for the word being made.

    The word's text is not enough, as several paths may spell it.
    """

    def __init__(self, tray: Tray) -> None:
        self._tray = tray
        self._chosen: Path = ()
        self.held = False
        """Whether the button is down."""
        self._dragged = False
        self._pressed_the_last = False

    @property
    def text(self) -> str:
        """What the chosen dice spell."""
        return self._spelled(self._chosen)

    def path(self, text: str) -> Path:
        """The dice to light for the text: those chosen by mouse, then a path for the typed rest.

        Chosen dice that no longer spell the start of the text are forgotten.
        """
        while not text.startswith(self.text):
            self._chosen = self._chosen[:-1]
        tray, rest = self._beyond_the_chosen(text)
        return self._chosen[:-1] + trace_typed(tray, rest)

    def press(self, cell: int, text: str) -> None:
        """Update the chosen dice for a press on that cell. `text` is the word so far.

        A die that can come next is added. A die that is already in the word becomes its last. Any
        other die starts a new word.
        """
        lit = self.path(text)
        is_all_lit = len(self._spelled(lit)) >= len(text)
        self.held, self._dragged = True, False
        self._pressed_the_last = is_all_lit and lit[-1:] == (cell,)
        if cell in self._chosen or self._pressed_the_last:
            self._chosen = lit[: lit.index(cell) + 1]
        elif longer := is_all_lit and self._leading_to(cell, self._spelled(lit)):
            self._chosen = longer
        elif cell in lit:
            self._chosen = lit[: lit.index(cell) + 1]
        else:
            self._chosen = () if self._tray.faces[cell] == BLANK else (cell,)

    def drag_over(self, cell: int) -> bool:
        """Update the word for a drag over that cell, and return whether the word changed.

        An unused neighbour of the last die is added. Going back to the die before takes the last
        one off.
        """
        chosen = self._chosen
        is_free = cell not in chosen and self._tray.faces[cell] != BLANK
        if len(chosen) > 1 and cell == chosen[-2]:
            self._chosen = chosen[:-1]
        elif chosen and is_free and cell in self._tray.neighbours[chosen[-1]]:
            self._chosen = (*chosen, cell)
        else:
            return False
        self._dragged = True
        return True

    def release(self) -> bool:
        """Let go of the button, and return whether that finishes the word.

        The end of a drag does, and so does a click on the word's last die.
        """
        finished = self.held and (self._dragged or self._pressed_the_last)
        self.held = False
        return finished

    def _leading_to(self, cell: int, text: str) -> Path:
        """A path that spells the text and then takes that cell, or () if there is none."""
        if self._tray.faces[cell] == BLANK:
            return ()
        tray, rest = self._beyond_the_chosen(text, {cell: _TO_HERE})
        path = trace_promptly(tray, rest + _TO_HERE)
        return self._chosen[:-1] + path if path else ()

    def _beyond_the_chosen(
        self, text: str, faces: dict[int, str] | None = None
    ) -> tuple[Tray, str]:
        """A masked tray and a text, to trace the rest of the word from the last chosen die.

        That die gets a unique face, which replaces the chosen letters in the text, and the other
        chosen dice become blanks. `faces` gives further cells new faces.
        """
        masks = dict.fromkeys(self._chosen, BLANK) | dict.fromkeys(self._chosen[-1:], _FROM_HERE)
        masks.update(faces or {})
        masked = tuple(masks.get(cell, face) for cell, face in enumerate(self._tray.faces))
        rest = _FROM_HERE + text[len(self.text) :] if self._chosen else text
        return self._tray._replace(faces=masked), rest

    def _spelled(self, path: Path) -> str:
        return "".join(self._tray.faces[cell] for cell in path)
