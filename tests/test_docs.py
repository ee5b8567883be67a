"""The manual says what the program does."""

import re
import shlex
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


def run_pipeline(boggle, command):
    """The outcome of a shell line of `echo`, `printf` and `boggle-tui`, run in this process."""
    text = ""
    for stage in command.split(" | "):
        program, *arguments = shlex.split(stage, comments=True)
        if program == "boggle-tui":
            outcome = boggle(*arguments, typed=text)
            text = outcome.out
        else:
            (written,) = arguments
            text = {"echo": written + "\n", "printf": written.replace("\\n", "\n")}[program]
    return outcome


@pytest.mark.parametrize("command", SHOWN_COMMANDS)
def test_every_command_shown_runs(boggle, command, tmp_path, monkeypatch):
    (tmp_path / "spelling.txt").write_text("planet\ngarden\n")
    (tmp_path / "vocabulary.csv").write_text("English,Deutsch\nhorse,Pferd\nriver,Fluss\n")
    monkeypatch.chdir(tmp_path)
    status, out, err = run_pipeline(boggle, command)
    if command.startswith("boggle-tui host"):
        assert "needs a full-screen terminal" in err
    else:
        assert status == 0, err
        assert out or (tmp_path / command.partition(" -o ")[2].split()[0]).exists()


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


@pytest.mark.parametrize("command", COMMANDS)
def test_the_table_of_options_names_each_command_that_offers_one(boggle, capsys, command):
    with pytest.raises(SystemExit):
        boggle(command, "--help")
    offered = set(re.findall(r"^  (--[a-z-]+)", capsys.readouterr().out, re.MULTILINE))
    table = (
        PAGES[ROOT / "docs" / "command-line.md"].partition("| Also for |")[2].partition("\n\n")[0]
    )
    rows = [
        (re.findall(r"`(--[a-z-]+)", row)[0], row.split("|")[-2]) for row in table.split("\n")[2:]
    ]
    listed = {option for option, commands in rows if command in commands.split()}
    assert listed == offered.intersection(option for option, _ in rows)
