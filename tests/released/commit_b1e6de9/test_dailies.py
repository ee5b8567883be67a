"""Players on other releases have these daily boards.

Each line of dailies-2027.txt has a language, a month, and the digest of that month's boards.
"""

from calendar import monthrange
from hashlib import sha256
from itertools import islice
from pathlib import Path

import pytest


def digest(boards):
    return sha256(" ".join(boards).encode()).hexdigest()[:16]


@pytest.mark.parametrize("language", ["en", "en-GB", "fr", "es", "de", "it", "nl", "pt", "sv"])
def test_a_year_of_daily_boards(boggle, language):
    lines = Path(__file__).with_name("dailies-2027.txt").read_text("utf-8").splitlines()
    out = boggle("shake", "--lang", language, "--date", "2027-01-01", "--count", 365).out
    boards = iter(out.split())
    dealt = [
        f"{language} {month} {digest(islice(boards, monthrange(2027, month)[1]))}"
        for month in range(1, 13)
    ]
    assert dealt == [line for line in lines if line.startswith(f"{language} ")]
