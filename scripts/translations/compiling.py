"""Compile each messages.po to the file that the game reads. It needs only Babel."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).resolve().parents[2]


def po_files() -> list[Path]:
    return sorted(ROOT.glob("data/*/messages.po"))


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compile_changed() -> None:
    """Write messages.mo beside each messages.po, unless it is there and is the newer one."""
    for source in po_files():
        target = source.with_suffix(".mo")
        if not target.exists() or target.stat().st_mtime <= source.stat().st_mtime:
            with target.open("wb") as file:
                write_mo(file, read_catalogue(source))
