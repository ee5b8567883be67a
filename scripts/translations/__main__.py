"""Bring each messages.po up to date with the source's phrases, and compile it."""

from argparse import ArgumentParser
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from scripts.translations.compiling import (
    ROOT,
    compile_changed,
    is_translated,
    po_files,
    read_catalogue,
)
from scripts.translations.extraction import source_phrases

HEADER = "# boggle-tui's phrases. They are model-labelled, and unchecked by native speakers."


def new_catalogue(code: str) -> Catalog:
    """An empty catalogue that has the language's rule for plurals."""
    return Catalog(
        locale=code.replace("-", "_"),
        header_comment=HEADER,
        project="boggle-tui",
        version="",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--new", metavar="CODE", help="start a catalogue for this language")
    if code := parser.parse_args().new:
        write_catalogue(ROOT / "data" / code / "messages.po", new_catalogue(code))
    phrases = source_phrases()
    for path in po_files():
        catalogue = read_catalogue(path)
        catalogue.update(phrases, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(path, catalogue)
        missing = sum(not is_translated(message) for message in catalogue if message.id)
        print(f"{path.parent.name}: {missing} of {len(catalogue)} phrases to translate")
    compile_changed()


if __name__ == "__main__":
    main()
