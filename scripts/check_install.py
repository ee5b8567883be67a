"""Play an installed `boggle-tui` away from the checkout, through each part that needs a file."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from terminal import Terminal

# What to type, and what the screen says then.
ROUND = (
    ("", "Type a word"),
    ("shave wos xyz zz\r", "Champion"),
    ("\x1b[H", "razor"),
    ("?", "Keys"),
    ("\x1b", "Play again?"),
    ("\x1b", "Press Enter"),
    ("h", "Rounds (1)"),
)


def main(program: str) -> None:
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["BOGGLE_TUI_HOME"] = folder
        with Terminal([program, "--board=HAHI/VWOS/EESE/TIPW", "--rival=champion"]) as terminal:
            for keys, saying in ROUND:
                terminal.send(keys)
                terminal.wait_for(saying)
        for arguments in (["--size=5"], ["--size=6"], ["--older-dice"], ["sheet"]):
            subprocess.run([program, *arguments], input=b"zz", stdout=subprocess.PIPE, check=True)
    print("The installed program plays.")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
