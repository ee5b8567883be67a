"""Spanish: the dictionary of Santiago Bosio and others."""

from language_build.hunspell import Hunspell
from language_build.packages import Packages, common_licence
from language_build.source import Source

_DICTIONARY = ("dictionary-es", "4.0.0")
# The flags of -ción, -dura, -miento, -ble and the like.
_DERIVATIONS = "ABCFHJKLMOPQT"


def read(packages: Packages) -> Source:
    hunspell = _hunspell(packages)
    entries = [it for entry in hunspell.entries() for it in hunspell.with_prefixes(entry)]
    return Source(
        [family for entry in entries for family in hunspell.families(entry, _DERIVATIONS)],
        notices={
            "dictionary-es": packages.npm(*_DICTIONARY, "license"),
            "MPL-1.1": common_licence("MPL-1.1"),
        },
    )


def names(packages: Packages) -> set[str]:
    return _hunspell(packages).names()


def _hunspell(packages: Packages) -> Hunspell:
    return Hunspell(*(packages.npm(*_DICTIONARY, file) for file in ("index.aff", "index.dic")))
