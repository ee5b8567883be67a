"""From the key records of a Windows console to the bytes that a terminal would have sent."""

import codecs
from collections.abc import Iterable
from typing import NamedTuple

_ALT_KEY = 0x12


class KeyRecord(NamedTuple):
    """One press or release of a key, as the console reports it."""

    character: str
    """One unit of UTF-16, or NUL from a key that types nothing, such as Shift or a dead key."""
    pressed: bool = True
    virtual_key: int = 0
    repeats: int = 1


class KeyRecordDecoder:
    def __init__(self) -> None:
        self._utf16 = codecs.getincrementaldecoder("utf-16-le")("ignore")

    def decode(self, records: Iterable[KeyRecord]) -> bytes:
        """What the records type, as UTF-8. Half a surrogate pair waits for the next call."""
        units = "".join(
            record.character * max(record.repeats, 1)
            for record in records
            # A code typed on the number pad arrives as Alt is let go.
            if record.character != "\0" and (record.pressed or record.virtual_key == _ALT_KEY)
        )
        return self._utf16.decode(units.encode("utf-16-le", "surrogatepass")).encode()
