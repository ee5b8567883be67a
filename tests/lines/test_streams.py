import errno
import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

from boggle_tui.lines import streams


def test_pipes_are_utf8_whatever_the_locale(tmp_path):
    (tmp_path / "words").write_text("año\n", "utf-8")
    command = [sys.executable, "-m", "boggle_tui", "--board=AÑ/OX", f"--words={tmp_path}/words"]
    elsewhere = os.environ | {"PYTHONIOENCODING": "cp1251"}
    typed = "año zz".encode()
    done = subprocess.run(command, input=typed, capture_output=True, env=elsewhere, check=True)
    assert "correctly: 1\n\naño\n" in done.stdout.decode().replace("\r", "")


@pytest.mark.parametrize(
    ("platform", "error", "gone"),
    [
        ("linux", BrokenPipeError(), True),
        ("linux", OSError(errno.EIO, ""), True),
        ("linux", OSError(errno.EINVAL, ""), False),
        ("win32", OSError(errno.EINVAL, ""), True),
        ("win32", OSError(errno.EINVAL, "", "a?file"), False),
        ("win32", OSError(errno.ENOSPC, ""), False),
    ],
)
def test_which_errors_mean_that_the_reader_has_gone(capsys, monkeypatch, platform, error, gone):
    monkeypatch.setattr(streams, "sys", Mock(platform=platform, stdout=sys.stdout))
    assert streams.reader_has_gone(error) is gone


@pytest.mark.parametrize("allowed", [1, 0])
def test_a_windows_console_gets_escapes_only_once_it_has_agreed(monkeypatch, allowed):
    ctypes = Mock(c_ulong=lambda: Mock(value=3))
    ctypes.windll.kernel32.SetConsoleMode.return_value = allowed
    monkeypatch.setenv("TERM", "")
    for name, stand_in in (("sys", Mock(platform="win32")), ("ctypes", ctypes), ("msvcrt", Mock())):
        monkeypatch.setattr(streams, name, stand_in, raising=False)
    assert streams.moves_cursor(Mock()) is bool(allowed)
    assert ctypes.windll.kernel32.SetConsoleMode.call_args.args[1] == 3 | 4
