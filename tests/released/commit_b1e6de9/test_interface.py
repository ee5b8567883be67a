"""The commands, flags, fields and names that commit b1e6de9 added to those of 9e89ec3."""

import json
from contextlib import suppress
from pathlib import Path

import pytest

from boggle_tui import engine

BOARD = "HAHI/VWOS/EESE/TIPW"
COMMANDS = "daily host join drill history sheet referee solve define shake letters"

LANGUAGE = ["--lang fr --lone-q"]
GAME = [*LANGUAGE, "--rival novice --rounds 2", "--players A,B --to 50", "--name Zoë"]
GAME += ["--screen-reader"]
LOOKS = ["--text-dice", "--no-animation", "--theme dark", "--theme light"]
FLAGS = {
    "": GAME,
    "daily": GAME,
    "drill": GAME,
    "letters": [*LANGUAGE, "--screen-reader"],
    "history": ["--screen-reader", "--lang fr", "--lang fr --json", "--lang fr --csv"],
    "solve": [f"{BOARD} --lang fr --lone-q"],
    "define": ["wolves qat", "wolves --json", "été --lang fr"],
    "shake": LANGUAGE,
    "sheet": [*LANGUAGE, "--with words.txt --bank", "--easy", "--title Friday"],
    "referee": [
        *LANGUAGE,
        *(f"--players A,B --board {BOARD}", "--rounds 2", "--to 50"),
        *("--words words.txt", "--min-length 4", "--plain", "--screen-reader"),
        " ".join(LOOKS),
    ],
}

HOST_FLAGS = [*LANGUAGE, *LOOKS, "--name Zoë", "--watch", "--port 0", f"--board {BOARD}"]
HOST_FLAGS += ["--public-url http://127.0.0.1/boggle/", "--size 5", "--older-dice", "--seed 1"]
HOST_FLAGS += ["--dice dice.txt", "--words words.txt", "--min-length 4", "--deal rich"]
HOST_FLAGS += ["--mode classic", "--time 60", "--rival novice,keen", "--rounds 2", "--to 50"]
# With no terminal, or no address, these stop once they have read their flags.
ROOM_FLAGS = {"host --bind 127.0.0.1": HOST_FLAGS, "join #": ["--name Zoë", *LOOKS]}


@pytest.fixture(autouse=True)
def _own_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("dice.txt").write_text("AEIOST RSTLNE\n" * 8)
    Path("words.txt").write_text("rest\nstone\nlate\n")


@pytest.mark.parametrize("command", FLAGS)
def test_every_command_takes_its_flags(boggle, command):
    outcomes = {flags: boggle(*command.split(), *flags.split()) for flags in FLAGS[command]}
    assert {flags: outcome.err for flags, outcome in outcomes.items() if outcome.status} == {}


@pytest.mark.parametrize("command", ROOM_FLAGS)
def test_the_commands_of_a_room_take_their_flags(boggle, command):
    stopped = boggle(*command.split())
    assert stopped.status == 2
    assert boggle(*command.split(), "--unknown").err != stopped.err
    for flags in ROOM_FLAGS[command]:
        assert boggle(*command.split(), *flags.split()) == stopped, flags


@pytest.mark.parametrize("command", ["", *COMMANDS.split()])
@pytest.mark.parametrize(
    ("flag", "start"), [("-h", "usage: "), ("--help", "usage: "), ("--version", "boggle-tui ")]
)
def test_every_command_has_help_and_a_version(boggle, capsys, command, flag, start):
    out = ""
    with suppress(SystemExit):
        out = boggle(*command.split(), flag).out
    assert (out or capsys.readouterr().out).startswith(start)


def test_solve_gives_a_words_spelling_where_the_dice_differ(boggle):
    assert "ete" in boggle("solve", "ETE/SAR", "--lang", "fr").out.splitlines()
    solved = json.loads(boggle("solve", "ETE/SAR", "--lang", "fr", "--json").out)
    words = {entry["word"]: entry for entry in solved["words"]}
    assert words["ete"]["spelling"] == "été"
    assert "spelling" not in words["art"]


def test_define_prints_json(boggle):
    status, out, _ = boggle("define", "Wolves", "wos", "xyzz", "--json")
    common, rare, refused = json.loads(out)
    assert status == 1
    assert common.items() >= {"word": "wolves", "accepted": True, "rare": False}.items()
    assert rare.items() >= {"word": "wos", "accepted": True, "rare": True}.items()
    assert refused.items() >= {"word": "xyzz", "accepted": False, "rare": False}.items()
    assert refused["senses"] == []
    sense = common["senses"][0]
    assert sense.items() >= {"lemma": "wolf", "part": "n."}.items()
    assert "dog" in sense["gloss"]


def test_the_calls_that_the_page_on_the_library_shows():
    tray = engine.parse_board("ABCD/EFGH/IJKL/MNOP", warn=None)
    words = engine.Lexicon(["fab", "knife", "babe", "mine"])
    assert engine.solve(tray, words) == {"fab", "knife"}
    assert engine.solve(tray, words, min_length=4) == {"knife"}
    assert engine.trace(tray, "knife") == (10, 13, 8, 5, 4)
    assert engine.trace(tray, "knife", through=0) is None
    assert engine.trace(tray, "mine") is None
    assert [engine.points("a" * length) for length in range(3, 10)] == [1, 1, 2, 3, 5, 11, 11]
    assert "wos" not in engine.load_words()
    assert "wos" in engine.load_words(rare=True)
    assert issubclass(engine.InputError, ValueError)
