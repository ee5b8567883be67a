"""The languages that ship: English, and each folder of data/ that has a language.tsv."""

import os
from functools import cache

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.shipped import data_file
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.files import is_shipped, settings
from boggle_tui.language.folder import folder_wordbook
from boggle_tui.language.model import Language
from boggle_tui.language.regional import RegionalWordbook

DICE_SETS = ("4x4", "5x5", "6x6")


@cache
def codes() -> tuple[str, ...]:
    """English first, then the others by the place that each asks for."""
    folders = [name for name in os.listdir(data_file("")) if is_shipped(f"{name}/language.tsv")]
    return (ENGLISH.code, *sorted(folders, key=lambda code: (int(_about(code)["place"]), code)))


@cache
def language(code: str) -> Language:
    """Its lists are read only when they are asked for."""
    if code == ENGLISH.code:
        return ENGLISH
    if code not in codes():
        raise InputError(f"there is no language {code!r}: choose from {', '.join(codes())}")
    about = _about(code)
    if code.startswith(f"{ENGLISH.code}-"):
        return ENGLISH._replace(code=code, name=about["name"], wordbook=RegionalWordbook(code))
    stand_ins = tuple((pair[0], pair[2:]) for pair in about.get("stand-ins", "").split())
    alphabet = Alphabet(stand_ins=stand_ins).with_faces(about.get("letters", ""))
    return Language(
        code=code,
        name=about["name"],
        alphabet=alphabet,
        dice_files={name: f"{code}/dice-{name}.txt" for name in DICE_SETS},
        wordbook=folder_wordbook(code, alphabet),
        capitals_mark_names=about.get("capitals") != "nouns",
    )


def _about(code: str) -> dict[str, str]:
    return settings(f"{code}/language.tsv")
