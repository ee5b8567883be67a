import json
import subprocess
import sys

import pytest

from boggle_tui import __version__
from boggle_tui.cli.main import COMMANDS, main


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--words", "no such file"], "no such file"),
        (["letters", "--dice", "."], "directory"),
        (["--words", "\x1b[2J[/]"], "\\x1b[2J[/]"),
        (["--board", "ABC/DE"], "row"),
        (["--board", ""], "board"),
        (["--seed", "x"], "--seed"),
        (["--min-length", "0"], "--min-length"),
        (["--size", "7"], "--size"),
        (["--size", "5", "--older-dice"], "4x4"),
        (["--mode", "relaxed", "--time", "9"], "relaxed"),
        (["--rival", "god"], "champion"),
        (["--rival", "keen,keen", "--rival", "keen,keen"], "three"),
        (["--players", "A"], "two to six"),
        (["--players", "A,a"], "same name"),
        (["--code", "14400-3JK2V"], "mistyped"),
        (["daily", "--date", "2999-01-01"], "not out yet"),
        (["shake", "--date", "2025-02-30"], "not a date"),
        (["shake", "--date", "20250101"], "YYYY-MM-DD"),
        (["shake", "--date", "9999-12-31", "--count", "2"], "calendar"),
        (["history", "--json", "--csv"], "--csv"),
        (["--nonsense"], "--nonsense"),
        (["nonsense"], "solve"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(boggle, arguments, cause):
    status, out, err = boggle(*arguments)
    assert status == 2
    assert out == ""
    assert err.count("\n") == 1
    assert cause in err


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_every_command_has_help_and_a_version(boggle, capsys, command):
    for flag, expected in (("--help", "usage: boggle-tui"), ("--version", __version__)):
        with pytest.raises(SystemExit, match="0"):
            boggle(*command, flag)
        assert expected in capsys.readouterr().out


def test_shake_repeats_by_seed_and_feeds_solve(boggle, tmp_path):
    boards = boggle("shake", "--count=3", "--size=6", "--seed=2").out
    assert boards == boggle("shake", "--count=3", "--size=6", "--seed=2").out
    (tmp_path / "boards").write_text(boards)
    solved = boggle("solve", "--boards", tmp_path / "boards").out
    assert [line.split("\t")[0] for line in solved.splitlines()] == boards.splitlines()
    assert len(set(boards.splitlines())) == 3


def test_a_closed_pipe_ends_it_quietly():
    command = [sys.executable, "-m", "boggle_tui", "shake", "--count", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() == 0


def test_closed_streams_are_no_error(boggle, monkeypatch):
    with monkeypatch.context() as closed:
        for stream in ("stdin", "stdout", "stderr"):
            closed.setattr(sys, stream, None)
        assert main([]) == 0
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            stream.close()
    assert len(json.loads(boggle("history", "--json").out)) == 1


def test_dice_and_words_of_different_alphabets_name_the_missing_option(boggle, tmp_path):
    (tmp_path / "dice").write_text("абвгде\n" * 4, "utf-8")
    (tmp_path / "words").write_text("где\nбег\n", "utf-8")
    assert "--words" in boggle("shake", "--dice", tmp_path / "dice").err
    assert "--dice" in boggle("shake", "--words", tmp_path / "words").err
    assert boggle("shake", "--words", tmp_path / "words", "--dice", tmp_path / "dice").err == ""


@pytest.mark.parametrize(
    ("command", "idle"),
    [
        ("daily", "--size=5 --older-dice --lone-q --min-length=4 --deal=rich --mode=rush --time=9"),
        ("history", "--plain"),
        ("letters", "--min-length=4 --deal=rich"),
    ],
)
def test_a_help_leaves_out_the_options_that_do_nothing_but_they_are_accepted(
    boggle, capsys, command, idle
):
    with pytest.raises(SystemExit):
        boggle(command, "--help")
    listed = capsys.readouterr().out
    assert "--lang" in listed
    assert [flag for flag in idle.split() if flag.partition("=")[0] in listed] == []
    assert boggle(command, *idle.split()).status == 0


@pytest.mark.parametrize("command", [[], ["host"], ["join", "127.0.0.1:1/#abcd2345"]])
def test_a_name_that_is_too_long_is_refused_and_not_cut(boggle, command):
    result = boggle(*command, "--name", "x" * 21)
    assert result.status == 2
    assert "20 characters at most" in result.err
