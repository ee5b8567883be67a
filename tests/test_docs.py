"""The manual says what the program does."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from boggle_tui.cli.main import COMMANDS

ROOT = Path(__file__).resolve().parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
SHOWN_COMMANDS = sorted(
    line
    for text in PAGES.values()
    for block in re.findall(r"```sh\n(.*?)```", text, re.DOTALL)
    for line in block.splitlines()
    # To run `join` would be to connect to the address of the example.
    if line.startswith(("boggle-tui", "echo", "printf")) and "boggle-tui join" not in line
)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("command", SHOWN_COMMANDS)
def test_every_command_shown_runs(command, tmp_path, monkeypatch):
    (tmp_path / "spelling.txt").write_text("planet\ngarden\n")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    script = command.replace("boggle-tui", f'"{sys.executable}" -m boggle_tui')
    done = subprocess.run(
        script, shell=True, cwd=tmp_path, input="", capture_output=True, text=True
    )
    if command.startswith("boggle-tui host"):
        assert "needs a full-screen terminal" in done.stderr
    else:
        assert done.returncode == 0, done.stderr
        assert done.stdout or (tmp_path / "week.html").exists()


def test_no_page_has_a_figure_left_to_fill_in():
    assert [path.name for path, text in PAGES.items() if re.search("@[A-Z]+@", text)] == []


def test_every_link_leads_to_a_file_and_the_readme_lists_every_page():
    for path, text in PAGES.items():
        for target in re.findall(r"\]\((?!http)([^)#]+)", text):
            assert (path.parent / target).exists(), f"{path.name} links to {target}"
    assert all(f"(docs/{path.name})" in PAGES[ROOT / "README.md"] for path in ROOT.glob("docs/*"))


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_every_option_is_in_the_manual(boggle, capsys, command):
    with pytest.raises(SystemExit):
        boggle(*command, "--help")
    manual = set(re.findall(r"--[a-z-]+", " ".join(PAGES.values())))
    assert set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) <= manual
