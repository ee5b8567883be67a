"""Players on other releases have these daily boards.

Each line of dailies-2027.txt has a language, a month, and the digest of that month's boards.
"""

from calendar import monthrange
from hashlib import sha256
from pathlib import Path

import pytest

from tests.released.year import WHOLE_YEAR

# The month that a run checks in each language, unless it checks them all.
USUAL_MONTHS = {
    "en": 1,
    "en-GB": 2,
    "fr": 4,
    "es": 5,
    "de": 6,
    "it": 8,
    "nl": 9,
    "pt": 11,
    "sv": 12,
}


def digest(boards):
    return sha256(" ".join(boards).encode()).hexdigest()[:16]


@pytest.mark.parametrize("language", USUAL_MONTHS)
def test_a_year_of_daily_boards(boggle, language):
    lines = Path(__file__).with_name("dailies-2027.txt").read_text("utf-8").splitlines()
    pinned = [line for line in lines if line.startswith(f"{language} ")]
    assert len(pinned) == 12
    for month in range(1, 13) if WHOLE_YEAR else [USUAL_MONTHS[language]]:
        days = "--date", f"2027-{month:02}-01", "--count", monthrange(2027, month)[1]
        boards = boggle("shake", "--lang", language, *days).out.split()
        assert f"{language} {month} {digest(boards)}" == pinned[month - 1]
