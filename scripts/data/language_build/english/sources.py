"""The packages that English is built from, and our own lists that correct them."""

from boggle_tui.engine.shipped import data_text
from boggle_tui.language.english_wordbook import TIER_FILES
from boggle_tui.language.files import list_text

SCOWL = ("scowl", "2020.12.07-2")
WORDNET = ("wordnet-base", "1:3.0-37")


def tier_words(tier: str) -> set[str]:
    """The words that are now in the file of an English list, such as `common` or `rare`."""
    return set(list_text(TIER_FILES[tier]).split())


def read_table(name: str) -> list[list[str]]:
    """The rows of a .tsv file in data/en/, without its comments."""
    lines = data_text(f"en/{name}").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
