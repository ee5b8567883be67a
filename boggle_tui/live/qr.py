"""A room's address as a QR code."""

import segno

_QUIET_ZONE = 4


def qr_rows(url: str) -> list[list[bool]]:
    """The URL's QR code as rows of modules, with its quiet zone. True is dark.

    It is 37 a side for up to 53 characters, and 41 up to 78. Draw it dark on light whatever the
    theme, as some readers refuse a negative.
    """
    code = segno.make_qr(url, error="L")
    return [list(map(bool, row)) for row in code.matrix_iter(border=_QUIET_ZONE)]
