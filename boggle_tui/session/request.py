"""What a front end asks the session to deal."""

from datetime import date
from typing import NamedTuple

from boggle_tui.engine import Tray
from boggle_tui.play.codes import Code
from boggle_tui.play.modes import Rules, standard_rules
from boggle_tui.play.round import Origin, Round
from boggle_tui.play.vocabulary import Answers


class Request(NamedTuple):
    """What a round is to be. Whatever it leaves open comes from the settings."""

    origin: Origin = "shaken"
    tray: Tray | None = None
    rules: Rules | None = None
    day: date | None = None
    challenge: tuple[str, ...] | None = None
    answers: Answers | None = None
    language: str | None = None
    sender: str = ""
    mode: str | None = None

    @classmethod
    def daily(cls, day: date | None = None) -> "Request":
        """A request for that day's board, or else for the board of the day on which it is dealt."""
        return cls("daily", rules=standard_rules("classic", 16), day=day)

    @classmethod
    def chosen(cls, tray: Tray) -> "Request":
        """A request for a board that the player gave."""
        return cls("chosen", tray)

    @classmethod
    def of_code(cls, code: Code, language: str = "en") -> "Request":
        """A request for the round in a code. `language` is used if the code names none."""
        named = code.language or language
        return cls(
            "code", code.tray, code.rules, code.day, code.words, language=named, sender=code.sender
        )

    @classmethod
    def replay(cls, round: Round) -> "Request":
        """A request to play that round's board again, by the same rules."""
        return cls(
            "replay",
            round.tray,
            round.rules,
            round.day,
            answers=round.answers,
            language=round.language.code,
        )

    def daily_of(self, today: date) -> date | None:
        """The day whose board is asked for, or None if this is no request for a daily."""
        return (self.day or today) if self.origin == "daily" else None

    @property
    def from_a_code(self) -> bool:
        return self.origin == "code"

    @property
    def follow_up(self) -> "Request":
        """What playing again after this asks for: another drill or hunt, or an ordinary round."""
        return self if self in (DRILL, HUNT) else ORDINARY


ORDINARY = Request()
DRILL = Request("drill")
HUNT = Request(mode="hunt")
