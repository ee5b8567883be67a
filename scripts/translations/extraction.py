"""Find the phrases in the program's source."""

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir

from scripts.translations.compiling import ROOT

_READERS = [("**.py", "python"), ("**.js", "javascript")]


def source_phrases() -> Catalog:
    """Every phrase of the screens, the sheets and the page, with the files that use it."""
    phrases = Catalog(project="boggle-tui", fuzzy=False)
    found = extract_from_dir(
        ROOT / "boggle_tui", _READERS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _line, phrase, comments, context in found:
        phrases.add(phrase, None, [(file, 0)], auto_comments=comments, context=context)
    return phrases
