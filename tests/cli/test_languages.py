"""`--lang`, `--lone-q` and version 2 codes, from the command line."""

import json
import re
from contextlib import closing
from datetime import date, timedelta

import pytest

from boggle_tui.boards.daily import daily_tray
from boggle_tui.language.catalogue import codes, language
from boggle_tui.play.codes import Code, decode, encode
from boggle_tui.play.modes import Rules
from boggle_tui.store.store import Store
from tests.helpers import BOARD

CLASSIC = Rules("classic", 180)


def history(boggle):
    return json.loads(boggle("history", "--json").out)


def codes_in(out):
    return re.findall(r"^(?:Code|Challenge): (.+)", out, re.MULTILINE)


@pytest.mark.parametrize("code", codes())
def test_each_language_deals_a_good_board_of_its_own_and_files_the_round(boggle, code):
    status, out, err = boggle("--lang", code.lower(), "--seed=1", "--rival=keen")
    (round,) = history(boggle)
    assert status == 0
    assert err == ""
    assert round["language"] == code
    assert len(round["missed"]) >= 20
    assert f",{code},False," in boggle("history", "--csv").out
    assert language(code).spelled(round["missed"][0]) in out


@pytest.mark.parametrize(
    ("code", "board", "typed", "found", "incorrect"),
    [
        ("fr", "ETE/XXX", "ete", "été", ""),
        ("fr", "ETE/XXX", "ÉTÉ", "été", ""),
        ("de", "HAEU/XRES", "häuser", "Häuser", ""),
        ("de", "SCH/XNO", "schön schon", "schon", "schoen"),
        ("es", "ANO/XXX", "año", "", "año"),
        ("sv", "BÄR/XXX", "bär bar", "bär", "bar"),
    ],
)
def test_letters_fold_by_the_language_and_results_are_spelled_properly(
    boggle, code, board, typed, found, incorrect
):
    out = boggle("--lang", code, "--board", board, typed=typed).out
    lists = re.search(r"correctly: \d\n\n(.*?)Words you.*?\n\n(.*?)Number", out, re.DOTALL)
    assert lists[1].strip() == found
    assert lists[2].strip() == incorrect


def test_solve_and_define_take_the_language(boggle, tmp_path):
    (ete,) = [
        it
        for it in json.loads(boggle("solve", "ETE/", "--lang=fr", "--json").out)["words"]
        if it["word"] == "ete"
    ]
    assert ete["spelling"] == "été"
    assert ete["rare"] is False
    assert "talk" not in (chat := boggle("define", "chat", "--lang=fr").out)
    assert "félin" in chat.lower() or "mammifère" in chat.lower()
    assert boggle("define", "casas", "--lang=es").out.startswith("casas: counts\n  (casa) ")
    assert boggle("define", "colour", "--lang=en-GB").out.startswith("colour: counts\n")
    (tmp_path / "words").write_text("año\nsol\n", "utf-8")
    assert boggle("solve", "ANO/SLX", "--lang=es", "--words", tmp_path / "words").out == ""


def test_german_nouns_of_an_own_list_are_not_names(boggle, tmp_path):
    (tmp_path / "de.dic").write_text("6\nHase/N\nNase/N\nsehen/X\nlesen/X\nnah/A\nals\n")
    assert boggle(
        "solve", "HASE/NXXX", "--lang=de", "--words", tmp_path / "de.dic"
    ).out.split() == ["hase", "nah", "nase"]


def test_a_lone_q_is_dealt_solved_stored_and_sent(boggle):
    assert "coq" not in boggle("solve", "COQ/XXX", "--lang=fr").out.split()
    assert "coq" in boggle("solve", "COQ/XXX", "--lang=fr", "--lone-q").out.split()
    boards = boggle("shake", "--lone-q", "--count=20", "--seed=1").out
    assert "Q" in boards
    assert "Qu" not in boards
    sent = boggle("--lang=fr", "--lone-q", "--board=CINQ/XXXX", "--share", typed="cinq").out
    assert "Challenger wins with 1 point" in boggle("--code", codes_in(sent)[1]).out


def test_a_challenge_carries_its_language_and_its_senders_name(boggle):
    sent = boggle(
        "--lang=es", "--board=AÑOS/XXXX", "--name", "Red \x1b[2J", "--share", typed="años"
    ).out
    board_code, challenge = codes_in(sent)
    assert board_code[0] == "2"
    assert decode(board_code).sender == ""
    _, out, err = boggle("--code", challenge, "--lang=fr")
    assert "Red [2J: 1 point\n\naños" in out
    assert "--lang is ignored" in err


def test_a_code_that_needs_none_of_it_stays_version_1(boggle):
    assert [code[0] for code in codes_in(boggle("--board", BOARD, "--share").out)] == ["1", "1"]


@pytest.mark.parametrize("named", [True, False], ids=["version 2", "version 1"])
def test_a_challenge_on_the_daily_board_is_the_try_at_it(boggle, named):
    today = date.today()
    code = encode(Code(daily_tray(today), CLASSIC, ("xyz",), day=today if named else None))
    assert "Streak: 1 day" in boggle("--code", code).out
    assert "not the first try" in boggle("daily").out
    assert [round["origin"] for round in history(boggle)] == ["daily", "replay"]
    assert [round["ranked"] for round in history(boggle)] == [True, False]


def test_a_code_can_neither_spoil_tomorrow_nor_pass_another_board_off_as_the_daily(boggle):
    today, tomorrow = date.today(), date.today() + timedelta(days=1)
    status, _, err = boggle("--code", encode(Code(daily_tray(tomorrow), CLASSIC, day=tomorrow)))
    assert status == 2
    assert str(tomorrow) in err
    boggle("--code", encode(Code(daily_tray(tomorrow), CLASSIC, day=today)))
    assert [round["origin"] for round in history(boggle)] == ["code"]


def test_each_language_has_its_own_daily_try_streak_records_and_drill(boggle):
    board = boggle("shake", "--lang=fr", "--date", date.today()).out.strip()
    word = boggle("solve", board, "--lang=fr", "--common").out.split()[0]
    boggle("daily", "--lang=fr", "--screen-reader", typed=f"{word}\n?quit\n")
    assert "Your words so far" not in (english := boggle("daily").out)
    assert "not the first try" not in english
    assert "Your words so far" in (french := boggle("daily", "--lang=fr").out)
    assert re.search(r"daily \S+ · Français\n.*Streak: 1 day", french, re.DOTALL)
    assert history(boggle)[0]["board"] == board
    assert "4x4 classic Français, 1 round" in boggle("history").out
    assert "no missed words to drill" in boggle("drill", "--lang=sv").out
    boggle("drill", "--lang=fr")
    assert set(history(boggle)[-1]["planted"]) & set(history(boggle)[0]["missed"])


@pytest.mark.parametrize("arguments", [["--lang=xx"], ["--lang=fr", "--older-dice"]])
def test_a_bad_language_gets_one_line(boggle, arguments):
    status, _, err = boggle(*arguments)
    assert status == 2
    assert err.count("\n") == 1


@pytest.mark.parametrize("typed", ["élève", "élevé"])
def test_of_two_words_that_fold_together_the_one_typed_is_meant(boggle, typed):
    assert boggle("define", "--lang=fr", typed).out.startswith(f"{typed}: counts")
    heard = boggle("--lang=fr", "--screen-reader", "--board=ELE/XEV", typed=f"{typed}\n").out
    assert f"\n{typed}: 2 points" in heard
    with closing(Store()) as store:
        assert [round.spelled("eleve") for round in store.finished_rounds()] == [typed]


@pytest.mark.parametrize(("code", "word"), [("it", "però"), ("pt", "avó")])
def test_a_word_is_no_form_of_one_that_only_folds_like_it(boggle, monkeypatch, code, word):
    # Where there are glosses, they tell the two words apart, and both are shown.
    monkeypatch.setattr(language(code).wordbook, "_glosses", {})
    assert boggle("define", f"--lang={code}", word).out == f"{word}: counts\n  no definition\n"
