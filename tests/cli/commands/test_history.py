import codecs
import csv
import io
import json
import re

import pytest

from boggle_tui.store import reader
from boggle_tui.store.database import FILE_NAME
from tests.helpers import BOARD, make_game, play, some_words
from tests.store.histories import edit, fill, holding, run_sql, zeroed


def test_an_empty_history(boggle):
    assert boggle("history").out == "No rounds yet.\n"
    assert json.loads(boggle("history", "--json").out) == []


def test_json_lists_rounds_with_their_words(boggle):
    boggle("--board", BOARD, "--rival=champion", "--mode=rush", "--seed=1", typed="shave xyz")
    (round,) = json.loads(boggle("history", "--json").out)
    assert round["board"] == BOARD
    assert round["mode"] == "rush"
    assert round["score"] == 2
    assert round["found"] == ["shave"]
    assert round["incorrect"] == ["xyz"]
    assert round["outcome"] == "lost"
    assert round["winners"] == ["Champion"]


def test_no_cell_of_the_csv_is_a_formula(boggle):
    typed = '\n=cmd|x a;=1 "q" zz\n\n'
    boggle("--board", BOARD, "--players", "@a,+b", typed=typed)
    out = boggle("history", "--csv").out
    (row,) = csv.DictReader(io.StringIO(out))
    assert row["incorrect"] == "'=cmd|x a;'=1 \"q\""
    assert row["winners"] == "'@a +b"


def test_a_mark_book_has_a_row_for_each_player(boggle, tmp_path):
    boggle("--board", BOARD, "--players", "Zoë,Bob", typed="\nhave shave zzz zz\n\nhave zz\n")
    out = boggle("history", "--csv", "--by-player").out
    rows = csv.DictReader(io.StringIO(out))
    assert [[row[it] for it in ("name", "points", "found", "incorrect")] for row in rows] == [
        ["Zoë", "2", "have shave", "zzz"],
        ["Bob", "0", "have", ""],
    ]
    boggle("history", "--csv", "--by-player", "-o", tmp_path / "marks.csv")
    assert (tmp_path / "marks.csv").read_text("utf-8") == "\ufeff" + out
    assert "add --csv" in boggle("history", "--by-player").err


@pytest.mark.parametrize(
    ("names", "prefix"),
    [("007,1-2,TRUE,May 2,=A1,$5", "'"), ("Ann 2,Ben10,May,Trueman", "")],
)
def test_names_stay_text_in_a_mark_book(boggle, names, prefix):
    boggle("--board", BOARD, "--players", names, typed="\nhave zz\n" * 6)
    rows = csv.DictReader(io.StringIO(boggle("history", "--csv", "--by-player").out))
    assert [row["name"] for row in rows] == [prefix + name for name in names.split(",")]


def test_the_text_has_the_rounds_the_trend_and_the_records(boggle):
    round = play(make_game(rival_1="champion"), some_words(1))
    out = boggle("history").out
    assert str(round.tray) in out
    assert "Share of points, oldest first:" in out
    assert "won 0, drew 0, lost 1" in out
    assert "4x4 relaxed, 1 round\n" in out
    assert f"Best score: {round.player.score}, on 2027-03-10" in out


def test_the_text_has_the_rating_the_collection_and_the_last_findings(boggle):
    play(make_game(BOARD, mode="classic"), "shave weep pie wos")
    out = boggle("history").out
    assert re.search(r" 4/\d+ \+1 +4% ", out)
    assert "Rating: below Novice\n" in out
    assert "Collection: 4 words;" in out
    assert "Last round: Missed 3 endings on your words: SHAVES, WEEPS, PIES" in out


def test_a_long_finding_names_a_handful_of_its_words(boggle):
    play(make_game("PERS/LATG/SINE/TERS"), "pea lap pal")
    line = r"^Last round: Missed \d+ words containing ING: ([A-Z]+, ){4}[A-Z]+ and \d+ more$"
    assert re.search(line, boggle("history").out, re.MULTILINE)


def test_lang_keeps_the_rounds_of_one_language_in_every_form(boggle):
    german = "HAUS/TEIN/RENE/LAND"
    play(make_game(BOARD), "shave")
    play(make_game(german, language="de"), "haus")
    for form in ([], ["--json"], ["--csv"]):
        outs = [boggle("history", *form, *lang).out for lang in ([], ["--lang=de"], ["--lang=en"])]
        assert [BOARD in out for out in outs] == [True, False, True]
        assert [german in out for out in outs] == [True, True, False]
    assert boggle("history", "--lang=de").out.count("Collection:") == 1
    assert boggle("history", "--lang=sv").out == "No rounds in Svenska yet.\n"
    assert json.loads(boggle("history", "--lang=sv", "--json").out) == []


def test_a_history_that_cannot_be_read_is_an_error_and_not_an_empty_list(boggle, home):
    home.write_text("")
    status, out, err = boggle("history", "--json")
    assert status == 2
    assert out == ""
    assert "can't read the history" in err


@pytest.mark.parametrize("form", ["--json", "--csv"])
def test_an_export_that_leaves_a_round_out_prints_the_rest_and_fails(boggle, home, form):
    fill(3)
    edit(home, "document", 2, mode="Relaxed")
    status, out, err = boggle("history", form)
    assert status == 2
    assert out.count(BOARD) == 2
    assert err.count("\n") == 1
    assert "Left out 1 damaged round of the history. Mend or delete number 2 in" in err
    run_sql(home, "DELETE FROM rounds WHERE number = 2")
    run_sql(home, "DELETE FROM summaries WHERE number = 2")
    mended = boggle("history", form)
    assert mended.status == 0
    assert mended.out == out
    assert mended.err == ""


def test_an_export_that_meets_a_damaged_file_fails_until_that_is_moved_away(boggle, home):
    fill(3)
    whole = boggle("history", "--json")
    (home / FILE_NAME).write_bytes(zeroed((home / FILE_NAME).read_bytes(), 0))
    status, out, err = boggle("history", "--json")
    assert status == 2
    assert out == whole.out
    assert err.count("\n") == 1
    assert "Saved 3 rounds from a damaged history" in err
    (original,) = home.glob("*.damaged-*")
    status, out, err = boggle("history", "--json")
    assert status == 2
    assert out == whole.out
    assert f"move {original} out of that folder" in err
    assert boggle("history", "--csv").status == 2
    assert boggle("history").status == 0
    original.rename(home.parent / original.name)
    assert boggle("history", "--json") == whole


@pytest.mark.parametrize(
    "data",
    [b"not a database" * 100, bytes(8192), b"S", b"SQLite format 3\0"],
    # pytest puts a test's name in an environment variable, whose length Windows limits.
    ids=["text", "zeros", "one byte", "a header alone"],
)
def test_an_export_prints_nothing_when_nothing_could_be_saved(boggle, home, data):
    home.mkdir()
    (home / FILE_NAME).write_bytes(data)
    for _ in range(2):
        status, out, _ = boggle("history", "--json")
        assert status == 2
        assert out == ""
    assert [original.read_bytes() for original in home.glob("*.damaged-*")] == [data]


def test_an_export_streams_and_holds_no_lock_while_it_prints(boggle, home, monkeypatch):
    class Pipe(io.StringIO):
        def write(self, text):
            with holding(home, "EXCLUSIVE"):
                pass
            edit(home, "document", 3, origin="drill")
            return super().write(text)

    fill(3)
    monkeypatch.setattr(reader, "_ROUNDS_AT_ONCE", 1)
    monkeypatch.setattr("sys.stdout", pipe := Pipe())
    assert boggle("history", "--json").status == 0
    assert [round["origin"] for round in json.loads(pipe.getvalue())][1:] == ["shaken", "drill"]


def test_a_csv_file_has_the_mark_that_excel_needs_and_standard_output_has_none(boggle, tmp_path):
    boggle("--board=NIÑO/XXXX", "--lang=es", typed="niño")
    printed, file = boggle("history", "--csv").out, tmp_path / "history.csv"
    assert printed.startswith("started,")
    assert "NIÑO" in printed
    assert boggle("history", "--csv", "-o", "-").out == printed
    assert boggle("history", "--csv", "-o", file).status == 0
    assert file.read_bytes().startswith(codecs.BOM_UTF8)
    assert file.read_text("utf-8-sig") == printed
    boggle("history", "--csv", "-o", file, "--force", "--lang=fr")
    assert "NIÑO" not in file.read_text("utf-8-sig")


def test_a_csv_file_replaces_no_other_unasked(boggle, tmp_path):
    (file := tmp_path / "history.csv").write_text("last week")
    status, _, err = boggle("history", "--csv", "-o", file)
    assert status == 2
    assert "--force" in err
    assert file.read_text() == "last week"


def test_part_of_a_history_does_not_replace_a_whole_copy(boggle, home, tmp_path):
    fill(3)
    boggle("history", "--csv", "-o", file := tmp_path / "history.csv")
    edit(home, "document", 2, mode="Relaxed")
    status, _, err = boggle("history", "--csv", "-o", file, "--force")
    assert status == 2
    assert "was not written" in err
    assert file.read_text("utf-8-sig").count(BOARD) == 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-o a.csv", "add --csv"),
        ("--json -o a.csv", "add --csv"),
        ("--csv -o a.XLSX", "would not open"),
        ("--csv -o .", "such as history.csv"),
        ("--csv -o absent/a.csv", "can't write"),
    ],
)
def test_a_bad_output_file_is_refused_with_its_cause(boggle, tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    status, _, err = boggle("history", *options.split())
    assert status == 2
    assert cause in err
    assert list(tmp_path.glob("a.*")) == []


def test_a_past_daily_is_listed_and_exported_with_its_own_date(boggle):
    boggle("daily", "--date=2026-01-02", typed="zz\n")
    boggle("daily", typed="zz\n")
    boggle(typed="zz\n")
    _headings, past, todays, *_rest = boggle("history").out.splitlines()
    assert past.endswith(" daily 2026-01-02")
    assert todays.endswith(" daily")
    rounds = json.loads(boggle("history", "--json").out)
    assert [it["daily"] for it in rounds] == ["2026-01-02", rounds[1]["started"][:10], None]
    rows = csv.DictReader(io.StringIO(boggle("history", "--csv").out))
    assert [it["daily"] for it in rows] == [it["daily"] or "" for it in rounds]
