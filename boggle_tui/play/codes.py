"""Board and challenge codes. docs/formats.md gives the format, which released codes rely on."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from enum import Enum, auto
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

# One digit stands for each of these, and those above them for the special cases.
_LETTERS = ascii_lowercase + BLANK
_QU, _SPELLED_FACE, _CODE_POINT, _END = 27, 28, 29, 31
# A number is written in base 16, lowest digit first. Each digit but its last has this added.
_MORE = 16
_MOST_NUMBER_DIGITS = 6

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
    tray, rules, language = code.tray, code.rules, code.language or _ENGLISH
    if language == _ENGLISH and not code.sender and not code.day:
        digits = [1]
    else:
        day = code.day.toordinal() if code.day else 0
        digits = [2, *_text(language.lower()), *_text(code.sender), *_number(day)]
    mode = MODES[rules.mode].number
    for number in (tray.rows, tray.columns, mode, rules.seconds or 0, rules.min_length):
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
    version, rest = body[0], iter(body[1:])
    if not 1 <= version <= _NEWEST_VERSION:
        raise CodeError(CodeFault.NEWER_VERSION, str(version))
    # The readers raise StopIteration if the digits run out. They build lists for that reason, as
    # a generator would turn it into a RuntimeError.
    try:
        return _read_version_1(rest) if version == 1 else _read_version_2(rest)
    except (StopIteration, LookupError, ValueError, OverflowError):
        raise CodeError(CodeFault.NO_BOARD) from None


def _checksum(digits: Iterable[int]) -> list[int]:
    """The digits as one number modulo a prime, in four more digits of base 32."""
    check = 0
    for digit in digits:
        check = (check * 32 + digit) % _CHECK_PRIME
    return [check // 32**place % 32 for place in reversed(range(_CHECK_DIGITS))]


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
    code = _read_version_1(digits)
    language = next((known for known in codes() if known.lower() == written), None)
    if language is None:
        raise CodeError(CodeFault.UNKNOWN_LANGUAGE, written[:8])
    return code._replace(
        language=language, sender=tidy_name(sender), day=date.fromordinal(day) if day else None
    )


def _read_version_1(digits: Iterator[int]) -> Code:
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
    """The sender's words in the digits after the board, or None if no digits follow it."""
    if not rest:
        return None
    digits = iter(rest)
    count = _read_number(digits)
    if count > len(rest):
        raise ValueError
    return tuple([_read_text(digits) for _ in range(count)])


def _read_number(digits: Iterator[int]) -> int:
    number, weight = 0, 1
    for _ in range(_MOST_NUMBER_DIGITS):
        more, low = divmod(next(digits), _MORE)
        number += low * weight
        if not more:
            return number
        weight *= _MORE
    raise ValueError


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
