"""Codes of version 2, which hold a language, a sender's name or the day of a daily board."""

import json

import pytest

DAILY_CODE = "24DZZ-SMSMB-441MB-37EK4-JBJD3-18M4K-JD5Y8-2"
DAILY_CHALLENGE = "24DZZ-SMSMB-441MB-37EK4-JBJD3-18M4K-JD214-3Z143-JZS72-V"

SENT = {
    "language": (
        "--board ETES/SARI/LONU/MEDT --lang fr",
        "arête été",
        "25HZZ-04400-34K4J-J0H8B-EDMC4-3KTR1-X",
        "25HZZ-04400-34K4J-J0H8B-EDMC4-3K20H-4K4Z4-K4ZEH-2B",
    ),
    "language with a region": (
        "--board HAHI/VWOS/EESE/TIPW --lang en-GB",
        "shave",
        "24DXX-261ZZ-04400-37078-NPEJ4-4J4K8-FP8NH-9",
        "24DXX-261ZZ-04400-37078-NPEJ4-4J4K8-FP1J7-0N4ZY-7XD",
    ),
    "lone Q": (
        "--board COQS/INTE/ARLU/MEDE --lang fr --lone-q",
        "coq",
        "25HZZ-04400-32EGJ-8DK40-HBMC4-349SF-V",
        "25HZZ-04400-32EGJ-8DK40-HBMC4-3412E-GZEY4-S",
    ),
    "name": (
        "--board HAHI/VWOS/EESE/TIPW --mode classic --name Zoë",
        "have shave",
        "1441M-B3707-8NPEJ-44J4K-8FPD8-VE",
        "24DZX-T5EXV-EZ044-1MB37-078NP-EJ44J-4K8FP-270N4-ZJ70N-4Z8D1-9",
    ),
    "name and language": (
        "--board AÑOS/NISE/XAER/TULO --lang es --name Íñigo --mode rush",
        "año",
        "24JZZ-0442Y-130XH-FEJD8-J4Q04-HKMBE-APMP",
        "24JZX-XCXHF-86EZ0-442Y1-30XHF-EJD8J-4Q04H-KMBE1-0XHFE-ZQF5F",
    ),
    "day": ("daily --date 2026-02-10", "bed beds", DAILY_CODE, DAILY_CHALLENGE),
}
BOARD_AND_RULES = ("board", "language", "mode", "seconds", "min_length", "total")


@pytest.mark.parametrize(("options", "typed", "code", "challenge"), SENT.values(), ids=SENT)
def test_codes_are_written_and_read(boggle, options, typed, code, challenge):
    out = boggle(*options.split(), "--share", typed=typed).out
    assert f"Code: {code}\nChallenge: {challenge}\n" in out
    boggle("--code", code, typed="xyz")
    boggle("--code", challenge, typed="xyz")
    sent, from_code, from_challenge = json.loads(boggle("history", "--json").out)
    for field in BOARD_AND_RULES:
        assert from_code[field] == sent[field], field
        assert from_challenge[field] == sent[field], field
    _, challenger = from_challenge["players"]
    assert challenger["found"] == sent["found"]


@pytest.mark.parametrize(("sent", "name"), [("name", "Zoë"), ("name and language", "Íñigo")])
def test_a_challenge_names_its_sender(boggle, sent, name):
    *_, challenge = SENT[sent]
    assert f"\n{name} wins" in boggle("--code", challenge).out


@pytest.mark.parametrize("code", [DAILY_CODE, DAILY_CHALLENGE])
def test_a_code_with_a_day_is_the_try_at_that_daily(boggle, code):
    out = boggle("--code", code, "--share", typed="bed").out
    assert f"Code: {DAILY_CODE}\n" in out
    (played,) = json.loads(boggle("history", "--json").out)
    assert played["origin"] == "daily"
