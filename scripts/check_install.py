"""Check that an installed `boggle-tui` finds its files, by playing it away from the checkout."""

import os
import re
import subprocess
import sys
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection
from tempfile import TemporaryDirectory

from scripts.terminal import Terminal

HOME_KEY, ESCAPE = "\x1b[H", "\x1b"
# What to type, and what the screen says then.
ROUND = (
    ("", "Type a word"),
    ("shave wos xyz zz\r", "Champion"),
    (HOME_KEY, "razor"),
    ("?", "Keys"),
    (ESCAPE, "Play again?"),
    (ESCAPE, "Press Enter"),
    ("4", "Rounds (1)"),
)
# The arguments of commands that print lines, each of which needs other files.
IN_LINES = (
    "--size=5",
    "--size=6",
    "--older-dice",
    "sheet",
    "daily --lang=sv",
    "sheet --lang=de",
    "sheet --easy --lang=pt-BR",
    "define --lang=fr chat",
)


def fetch_the_page(program: str) -> None:
    """Host a room on loopback, and exit with an error unless it serves its web page."""
    with Terminal([program, "host", "--bind=127.0.0.1", "--port=0", "--lang=fr"]) as terminal:
        terminal.wait_for("Players")
        terminal.settle()
        (port,) = re.findall(r"http://127\.0\.0\.1:(\d+)/", terminal.text)
        for path in ("/", "/phrases.json"):
            with closing(HTTPConnection("127.0.0.1", int(port), timeout=10)) as connection:
                connection.request("GET", path)
                if connection.getresponse().status != HTTPStatus.OK:
                    sys.exit(f"The room doesn't serve {path}.")


def main(program: str) -> None:
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(BOGGLE_TUI_HOME=folder, LANGUAGE="en")
        with Terminal([program, "--board=HAHI/VWOS/EESE/TIPW", "--rival=champion"]) as terminal:
            for keys, saying in ROUND:
                terminal.send(keys)
                terminal.wait_for(saying)
        for arguments in IN_LINES:
            command = [program, *arguments.split()]
            subprocess.run(command, input=b"zz", stdout=subprocess.PIPE, check=True)
        with Terminal([program, "--lang=ru", "--screen-lang=ru"]) as terminal:
            terminal.wait_for("Настройки")
        fetch_the_page(program)
    print("The installed program plays.")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
