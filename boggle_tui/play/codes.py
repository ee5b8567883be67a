"""Board and challenge codes. docs/formats.md gives the format, which released codes rely on."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from enum import Enum, auto
from functools import reduce
from itertools import takewhile
from string import ascii_lowercase
from typing import NamedTuple

from boggle_tui.engine import Tray
from boggle_tui.engine.spelling import is_word
from boggle_tui.engine.tray import BLANK, MOST_DICE
from boggle_tui.language.catalogue import codes
from boggle_tui.play.modes import LONGEST_GUESS, MODES, MOST_SECONDS, Rules
from boggle_tui.play.players import tidy_name
from boggle_tui.play.round import Round

_NEWEST_VERSION = 2
_ENGLISH = "en"
# Crockford's base 32, which leaves out the letters that pass for digits.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LABEL = re.compile(r"(?:code|challenge)?:|--code\s", re.IGNORECASE)
_GROUP = 5

# A prime just under 32**4 catches every wrong digit and every swap of two digits.
_CHECK_PRIME = 1_048_573
_CHECK_DIGITS = 4

_LETTERS = ascii_lowercase + BLANK
_QU, _SPELLED_FACE, _CODE_POINT, _END = 27, 28, 29, 31
_MORE = 16

LONGEST_CODE = 200_000
"""The most letters and digits that a code may have."""


class CodeFault(Enum):
    """Why a code can't be read."""

    TOO_LONG = auto()
    BAD_CHARACTER = auto()
    BAD_CHECKSUM = auto()
    NEWER_VERSION = auto()
    UNKNOWN_LANGUAGE = auto()
    NO_BOARD = auto()
    TOO_MANY_DICE = auto()


class CodeError(Exception):
    """A board code can't be read, for the reason in `fault`.

    `detail` is the character, version or language concerned, or "" if there is none.
    """

    def __init__(self, fault: CodeFault, detail: str = "") -> None:
        super().__init__(fault, detail)
        self.fault = fault
        self.detail = detail


class Code(NamedTuple):
    """What a board code or a challenge code holds."""

    tray: Tray
    rules: Rules
    words: tuple[str, ...] | None = None
    """The sender's words, in a challenge."""
    language: str | None = None
    """The code of the language. Version 1 names none."""
    sender: str = ""
    day: date | None = None
    """The day whose daily board it is, if any."""


def encode(code: Code) -> str:
    """The code as text to send, in groups of five letters and digits with hyphens between.

    An English code with no sender and no day is written in version 1, which any release can play.
    """
    tray, rules = code.tray, code.rules
    header = [tray.rows, tray.columns, MODES[rules.mode].number, rules.seconds or 0]
    digits = [1]
    if code.language not in (None, _ENGLISH) or code.sender or code.day:
        day = code.day.toordinal() if code.day else 0
        digits = [
            2,
            *_text((code.language or _ENGLISH).lower()),
            *_text(code.sender),
            *_number(day),
        ]
    for number in (*header, rules.min_length):
        digits += _number(number)
    for face in tray.faces:
        digits += _face(face)
    if code.words is not None:
        digits += _number(len(code.words))
        for word in sorted(code.words):
            digits += _text(word)
    written = "".join(_DIGITS[digit] for digit in digits + _checksum(digits))
    return "-".join(written[at : at + _GROUP] for at in range(0, len(written), _GROUP))


def decode(text: str) -> Code:
    """The code in typed or pasted text. Raises `CodeError` if there is no sound one."""
    # Of a pasted message, the longest part between labels is the code.
    parts = ("".join(filter(str.isalnum, part)) for part in _LABEL.split(text))
    written = max(parts, key=len).upper().translate(_LOOKALIKES)
    if len(written) > LONGEST_CODE:
        raise CodeError(CodeFault.TOO_LONG)
    for char in written:
        if char not in _DIGITS:
            raise CodeError(CodeFault.BAD_CHARACTER, char)
    digits = [_DIGITS.index(char) for char in written]
    body, check = digits[:-_CHECK_DIGITS], digits[-_CHECK_DIGITS:]
    if not any(body) or _checksum(body) != check:
        raise CodeError(CodeFault.BAD_CHECKSUM)
    if not 1 <= body[0] <= _NEWEST_VERSION:
        raise CodeError(CodeFault.NEWER_VERSION, str(body[0]))
    try:
        return (_read_code if body[0] == 1 else _read_version_2)(iter(body[1:]))
    except (StopIteration, LookupError, ValueError, OverflowError):
        raise CodeError(CodeFault.NO_BOARD) from None


def _checksum(digits: Iterable[int]) -> list[int]:
    check = reduce(lambda total, digit: (total * 32 + digit) % _CHECK_PRIME, digits, 0)
    return [check >> 5 * place & 31 for place in reversed(range(_CHECK_DIGITS))]


def _number(number: int) -> list[int]:
    rest, low = divmod(number, _MORE)
    return [_MORE + low, *_number(rest)] if rest else [low]


def _letter(letter: str) -> list[int]:
    return [_LETTERS.index(letter)] if letter in _LETTERS else [_CODE_POINT, *_number(ord(letter))]


def _text(text: str) -> list[int]:
    return [*(digit for letter in text for digit in _letter(letter)), _END]


def _face(face: str) -> list[int]:
    if face == "qu":
        return [_QU]
    return _letter(face) if len(face) == 1 else [_SPELLED_FACE, *_text(face)]


def _read_version_2(digits: Iterator[int]) -> Code:
    written, sender, day = _read_text(digits), _read_text(digits), _read_number(digits)
    code = _read_code(digits)
    language = next((known for known in codes() if known.lower() == written), None)
    if language is None:
        raise CodeError(CodeFault.UNKNOWN_LANGUAGE, written[:8])
    return code._replace(
        language=language, sender=tidy_name(sender), day=date.fromordinal(day) if day else None
    )


def _read_code(digits: Iterator[int]) -> Code:
    rows, columns, mode, seconds, min_length = [_read_number(digits) for _ in range(5)]
    if rows * columns > MOST_DICE:
        raise CodeError(CodeFault.TOO_MANY_DICE)
    faces = tuple([_read_face(digits) for _ in range(rows * columns)])
    mode_names = {known.number: name for name, known in MODES.items()}
    rules = Rules(mode_names[mode], seconds or None, min_length)
    sound_faces = faces and all(face == BLANK or _is_face(face) for face in faces)
    sound_clock = MODES[rules.mode].timed == (seconds > 0) and seconds <= MOST_SECONDS
    if not (sound_faces and sound_clock and 0 < min_length <= LONGEST_GUESS):
        raise ValueError
    return Code(Tray(faces, columns), rules, _read_challenge(list(digits)))


def _is_face(face: str) -> bool:
    return is_word(face) and face == face.lower() and len(face) <= 4


def _read_challenge(rest: list[int]) -> tuple[str, ...] | None:
    if not rest:
        return None
    digits = iter(rest)
    count = _read_number(digits)
    if count > len(rest):
        raise ValueError
    return tuple([_read_text(digits) for _ in range(count)])


def _read_number(digits: Iterator[int], room: int = 6) -> int:
    more, low = divmod(next(digits), _MORE)
    if not room:
        raise ValueError
    return low + (_MORE * _read_number(digits, room - 1) if more else 0)


def _read_letter(digit: int, digits: Iterator[int]) -> str:
    return chr(_read_number(digits)) if digit == _CODE_POINT else _LETTERS[digit]


def _read_text(digits: Iterator[int]) -> str:
    letters = takewhile(lambda digit: digit != _END, digits)
    return "".join([_read_letter(digit, digits) for digit in letters])


def _read_face(digits: Iterator[int]) -> str:
    digit = next(digits)
    if digit == _QU:
        return "qu"
    return _read_text(digits) if digit == _SPELLED_FACE else _read_letter(digit, digits)


def code_for(round: Round) -> Code:
    """The `Code` for the round's board, rules, language and any daily date, with nobody's words."""
    return Code(round.tray, round.rules, language=round.language.code, day=round.day)
