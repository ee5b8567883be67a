"""The rows in an SQLite file's pages, read without SQLite, which stops at the first bad page.

Each leaf page is read by itself, so neither the schema nor the tree above it need be whole.
The layout is SQLite's published one: https://www.sqlite.org/fileformat2.html
"""

import struct
from collections.abc import Iterator
from contextlib import suppress

from boggle_tui.store.checks import require

RowValues = list[str | float | None]

_PAGE_SIZES = [2**power for power in range(9, 17)]
_USUAL_PAGE_SIZE = 4096
_TABLE_LEAF = b"\x0d"
_LEAF_HEADER = 8

# A record starts with a code for each value's type. Text has the odd codes from 13, blobs the even.
_CONSTANTS = {0: None, 8: 0, 9: 1}
_NUMBER_WIDTHS = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8, 7: 8}
_REAL = 7
_FIRST_STRING = 12


class Pages:
    """The bytes of an SQLite file, read page by page."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        stated = _number(data, 16, 2)
        # 65,536 doesn't fit in the header's two bytes, and is written as 1.
        stated = _PAGE_SIZES[-1] if stated == 1 else stated
        self._size = stated if stated in _PAGE_SIZES else _USUAL_PAGE_SIZE
        # Some builds of SQLite reserve the last bytes of each page, which then hold no data.
        usable = self._size - _number(data, 20, 1)
        self._usable = usable if stated in _PAGE_SIZES else self._size

    def records(self) -> Iterator[tuple[int, RowValues]]:
        """The row number and the values of every whole row, of whichever table."""
        free = self._free_pages()
        # The first page holds only the schema. The last may be cut short.
        numbers = range(2, len(self._data) // self._size + 2)
        pages = (self._page(number) for number in numbers if number not in free)
        for leaf in (page for page in pages if page.startswith(_TABLE_LEAF)):
            for cell in range(min(_number(leaf, 3, 2), self._size // 2)):
                with suppress(ValueError, IndexError):
                    yield self._cell(leaf, _number(leaf, _LEAF_HEADER + 2 * cell, 2))

    def _page(self, number: int) -> bytes:
        start = (number - 1) * self._size
        return self._data[start : start + self._usable]

    def _free_pages(self) -> set[int]:
        """The numbers of the unused pages, which may still hold deleted or rewritten rows."""
        free: set[int] = set()
        trunk = _number(self._data, 32, 4)
        while trunk and trunk not in free:
            page = self._page(trunk)
            count = min(_number(page, 4, 4), self._size // 4)
            free.update([trunk], (_number(page, 8 + 4 * at, 4) for at in range(count)))
            trunk = _number(page, 0, 4)
        return free

    def _cell(self, leaf: bytes, at: int) -> tuple[int, RowValues]:
        """The number and values of the row at that offset in the page. A damaged row raises."""
        length, at = _varint(leaf, at)
        row_number, at = _varint(leaf, at)
        require(length <= len(self._data))
        here = self._length_on_leaf(length)
        payload, following = bytearray(leaf[at : at + here]), _number(leaf, at + here, 4)
        while len(payload) < length:
            overflow = self._page(following)
            require(overflow[4:])
            payload += overflow[4:]
            following = _number(overflow, 0, 4)
        return row_number, _record(bytes(payload[:length]))

    def _length_on_leaf(self, length: int) -> int:
        """How many bytes of a row of that length lie on its leaf page, by SQLite's formula.

        The rest lies in a chain of overflow pages.
        """
        most, least = self._usable - 35, (self._usable - 12) * 32 // 255 - 23
        if length <= most:
            return length
        filling_the_chain = least + (length - least) % (self._usable - 4)
        return filling_the_chain if filling_the_chain <= most else least


def _record(payload: bytes) -> RowValues:
    header_end, at = _varint(payload, 0)
    values, start = [], header_end
    while at < header_end:
        code, at = _varint(payload, at)
        width = _width(code)
        require(start + width <= len(payload))
        values.append(_value(code, payload[start : start + width]))
        start += width
    require(start == len(payload))
    return values


def _width(code: int) -> int:
    """How many bytes a value with this type code takes."""
    return (code - _FIRST_STRING) // 2 if code >= _FIRST_STRING else _NUMBER_WIDTHS.get(code, 0)


def _value(code: int, content: bytes) -> str | float | None:
    if code >= _FIRST_STRING:
        return content.decode(errors="replace")
    if code == _REAL:
        return float(struct.unpack(">d", content)[0])
    return _CONSTANTS.get(code, int.from_bytes(content, "big", signed=True))


def _number(data: bytes, at: int, width: int) -> int:
    return int.from_bytes(data[at : at + width], "big")


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """The variable-length integer at `start`, and the offset after it. It reads 8 bytes at most."""
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return value, at + 1
    raise ValueError("too long for a number")
