"""Where the word data comes from and goes to, for the two scripts that build it."""

import codecs
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "data"
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
WORDNET = Path("/usr/share/wordnet")


def require(folder: Path, package: str) -> None:
    if not folder.is_dir():
        raise SystemExit(f"{folder} is missing: install Debian's {package} package")


def read_words(name: str) -> set[str]:
    return set((DATA / name).read_text(encoding="utf-8").split())


def read_table(name: str) -> list[list[str]]:
    """The rows of one of our own .tsv files, without its comments."""
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def read_rot13(name: str) -> set[str]:
    return {codecs.decode(word, "rot13") for word in read_words(name)}


def unlisted_words() -> set[str]:
    return read_rot13("unlisted.rot13.txt")


def adult_words() -> set[str]:
    return read_rot13("adult.rot13.txt")
