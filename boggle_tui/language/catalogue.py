"""The languages that ship: each folder of data/ that has a manifest, language.tsv."""

import os
from collections.abc import Callable
from functools import cache

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.shipped import data_file
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.engine.tray import Tray
from boggle_tui.language.english_wordbook import EnglishWordbook
from boggle_tui.language.files import is_shipped, settings
from boggle_tui.language.folder import folder_wordbook
from boggle_tui.language.model import Language, Wordbook
from boggle_tui.language.regional import RegionalWordbook

_DICE_ROW = "dice "
_SIDES = (4, 5, 6)
# By the manifest's `word book`. Each is made from the language's code and alphabet.
_WORDBOOKS: dict[str, Callable[[str, Alphabet], Wordbook]] = {
    "families": folder_wordbook,
    "english": lambda code, alphabet: EnglishWordbook(),
    "regional": lambda code, alphabet: RegionalWordbook(code, _base_wordbook(code), alphabet),
}


@cache
def codes() -> tuple[str, ...]:
    """The codes of the shipped languages, in the order in which menus list them."""
    return tuple(sorted(_folders(), key=lambda code: (int(_manifest(code)["place"]), code)))


@cache
def language(code: str) -> Language:
    """The shipped language with this code. Raises `InputError` if there is none.

    Only its manifest is read now. Its word lists are read when they are first needed.
    """
    if code not in _folders():
        raise InputError(f"there is no language {code!r}: choose from {', '.join(codes())}")
    manifest = _manifest(code)
    alphabet = _alphabet(manifest)
    dice_rows = (row for row in manifest if row.startswith(_DICE_ROW))
    return Language(
        code=code,
        name=manifest["name"],
        base_code=manifest.get("base", code),
        alphabet=alphabet,
        dice_files={row.removeprefix(_DICE_ROW): manifest[row] for row in dice_rows},
        wordbook=_WORDBOOKS[manifest.get("word book", "families")](code, alphabet),
        hunt_counts={side**2: _counts(manifest[f"hunt {side}x{side}"]) for side in _SIDES},
        capitals_mark_names=manifest.get("capitals") != "nouns",
        has_accents=manifest.get("accents") != "none",
        articles=tuple(manifest.get("articles", "").split()),
        letter_order=manifest.get("order", ""),
    )


def written_board(tray: Tray, code: str) -> str:
    """The tray as text that `--board` and `solve` read back in the language with this code."""
    return tray.text_in(language(code).alphabet)


@cache
def _folders() -> frozenset[str]:
    names = os.listdir(data_file(""))
    return frozenset(name for name in names if is_shipped(f"{name}/language.tsv"))


def _manifest(code: str) -> dict[str, str]:
    """The rows of a language's manifest, with those of its base language where it has none."""
    own = settings(f"{code}/language.tsv")
    return _manifest(own["base"]) | own if "base" in own else own


def _base_wordbook(code: str) -> Wordbook:
    return language(_manifest(code)["base"]).wordbook


def _counts(row: str) -> range:
    """The numbers that a row such as `20 40` allows, both ends included."""
    fewest, most = map(int, row.split())
    return range(fewest, most + 1)


def _alphabet(manifest: dict[str, str]) -> Alphabet:
    def pairs(row: str) -> tuple[tuple[str, str], ...]:
        """The two sides of each pair in a row such as `ä=ae ö=oe`."""
        return tuple((pair[0], pair[2:]) for pair in manifest.get(row, "").split())

    return Alphabet(
        stand_ins=pairs("stand-ins"),
        vowels=manifest["vowels"],
        case_pairs=pairs("case pairs"),
        code_page=manifest["code page"],
    ).with_faces(manifest.get("letters", ""))
