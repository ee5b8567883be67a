"""Ukrainian: the dictionary of Andriy Rysin and others."""

from scripts.data.language_build.frequency import zipf_in
from scripts.data.language_build.hunspell import Hunspell
from scripts.data.language_build.libreoffice import LibreOfficeDictionary
from scripts.data.language_build.packages import Packages, common_licence
from scripts.data.language_build.source import Source

_DICTIONARY = LibreOfficeDictionary("hunspell-uk", "uk_UA")
# Unicode counts this apostrophe as a letter, so a word that has it is still one word.
_APOSTROPHE = "ʼ"


def read(packages: Packages) -> Source:
    hunspell, zipf = _hunspell(packages), zipf_in("uk")
    # An entry that ends in an apostrophe is a word cut short in speech, as праʼ is for правда.
    whole = (entry for entry in hunspell.entries() if not entry.word.endswith(_APOSTROPHE))
    return Source(
        [family for entry in whole for family in hunspell.families(entry)],
        notices={"hunspell-uk": _DICTIONARY.notice(packages), "MPL-1.1": common_licence("MPL-1.1")},
        zipf=lambda form: zipf(form.replace(_APOSTROPHE, "'")),
        lender="ru",
    )


def names(packages: Packages) -> set[str]:
    return _hunspell(packages).names()


def _hunspell(packages: Packages) -> Hunspell:
    return Hunspell(*(text.replace("'", _APOSTROPHE) for text in _DICTIONARY.texts(packages)))
