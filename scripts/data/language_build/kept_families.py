"""Families that take a minute to make, kept in the cache so that a correction is soon built."""

from collections.abc import Callable, Iterable
from inspect import getfile
from pathlib import Path
from zlib import crc32

from scripts.data.language_build.packages import Packages
from scripts.data.language_build.source import Family


def kept_families(
    packages: Packages, make: Callable[[], Iterable[Family]], *helpers: type
) -> list[Family]:
    """The families that `make` gives, made again only if its module or a helper's has changed."""
    files = [Path(getfile(make)), *(Path(getfile(helper)) for helper in helpers)]
    name = f"families-{files[0].stem}-{crc32(b''.join(map(Path.read_bytes, files))):x}.txt"
    text = packages.kept(name, lambda: "\n".join(map(_line, make())))
    return [
        Family(lemma, frozenset(forms), float(common_from), by_frequency == "True")
        for lemma, common_from, by_frequency, *forms in map(str.split, text.splitlines())
    ]


def _line(family: Family) -> str:
    return f"{family.lemma} {family.common_from} {family.by_frequency} {' '.join(family.forms)}"
