"""Scripts read plain games, so each prints exactly what it printed at commit b1e6de9."""

from pathlib import Path

import pytest

from boggle_tui.engine import Lexicon
from boggle_tui.session.choices import Choices
from boggle_tui.session.settings import Settings

BOARD = "HAHI/VWOS/EESE/TIPW"

# The options, and what is typed. What was printed is in plain/, under the same name.
GAMES = {
    "alone": ("--seed 1", "tea xyz a zz\ny\nrest zz\nn\n"),
    "verdicts": (f"--board {BOARD} --seed 1", "Shave, wos shave ha hwes xyz hat wowo\nzz\n"),
    "rivals": (f"--board {BOARD} --seed 2 --rival keen,keen --rival novice", "shave tips zz\n"),
    "match-of-rounds": (
        f"--board {BOARD} --seed 3 --players Ann,Bob --rounds 2",
        "\nshave hose zz\n\nshave sweep zz\ny\n\nxyz zz\n\nzz\nn\n",
    ),
    "match-to-points": (f"--board {BOARD} --seed 4 --rival casual --to 3", "shaves zz\nn\n"),
    "referee": (
        f"referee --board {BOARD} --players Red,Blue --rounds 2",
        "shave hose zz\nshave hwes zz\nhwes hose\n\nQITE/ABLS/NORD/EMUP\nquite zz\nnorm zz\n\n",
    ),
    "share": (f"--board {BOARD} --seed 5 --share --name Zoë", "shave wos zz\n"),
    "french": ("--board ETES/SARI/LONU/MEDT --seed 6 --lang fr --share", "arête ete xyz zz\n"),
    "letters": (f"letters --board {BOARD} --seed 7", "see seeee zz\n"),
}

# The words of these boards that were since corrected from common to rare, or the other way. They
# are put back for the comparison, so that nothing else may differ.
SINCE_CORRECTED = {
    "en": {"lam", "mewl", "squab", "squabs"},
    "fr": {"anis", "donut", "mels", "morse", "nem", "trie"},
}


@pytest.mark.parametrize("name", GAMES)
def test_a_plain_game_prints_the_same(boggle, name, monkeypatch):
    for code, corrected in SINCE_CORRECTED.items():
        vocabulary = Settings(Choices(language=code)).vocabulary
        monkeypatch.setattr(vocabulary, "common", Lexicon(corrected ^ set(vocabulary.common)))
    options, typed = GAMES[name]
    status, out, err = boggle(*options.split(), "--plain", typed=typed)
    assert out == (Path(__file__).parent / "plain" / f"{name}.txt").read_text("utf-8")
    assert err == ""
    assert status == 0
