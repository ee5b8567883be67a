"""A language's corrections.tsv: an action, a tab and words, on each line that is no comment."""

import codecs
import re
from collections.abc import Callable
from fnmatch import translate
from pathlib import Path

from boggle_tui.engine.spelling import Alphabet
from scripts.data.language_build.source import Family

_ACTIONS = ("family", "detach", "common", "rare", "drop", "spell", "keep")
_ACTIONS_IN_ROT13 = ("unlist", "adult")


class WordCorrections:
    """The rows of a language's corrections.tsv, by their action."""

    def __init__(self, path: Path) -> None:
        self._rows: dict[str, list[str]] = {name: [] for name in _ACTIONS + _ACTIONS_IN_ROT13}
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
            action, _, text = line.partition("\t")
            if action in self._rows:
                is_rot13 = action in _ACTIONS_IN_ROT13
                self._rows[action].append(codecs.decode(text, "rot13") if is_rot13 else text)
            elif line.strip() and not line.startswith("#"):
                actions = ", ".join(self._rows)
                raise SystemExit(f"{path}, line {number}: start with one of {actions} and a tab")

    def words(self, action: str) -> set[str]:
        """All the words on the rows that have this action."""
        return {word for row in self._rows[action] for word in row.split()}

    def families(self) -> list[Family]:
        """The families that the `family` rows add.

        A row's `perla,-e,+s` is a headword and its forms: - replaces the last letter, and + adds
        letters.
        """
        written = (text.split(",") for row in self._rows["family"] for text in row.split())
        return [
            Family(lemma, frozenset({lemma, *(_form(lemma, form) for form in forms)}))
            for lemma, *forms in written
        ]


def with_families(words: set[str], families: list[Family]) -> set[str]:
    """The families' forms that are among `words`, and all the forms of each headword that is."""
    named = _named(words, families)
    found: set[str] = set()
    for family in families:
        if family.lemma.lower() in named:
            found |= family.forms
        else:
            found.update(form for form in family.forms if form.lower() in named)
    return found


def adult_forms(
    words: set[str], families: list[Family], zipf: Callable[[str], float], alphabet: Alphabet
) -> set[str]:
    """The forms to keep from children: those among `words`, and the other forms of their families.

    One of those other forms is left out if its most frequent headword is not among `words`.
    """
    named = _named(words, families)
    candidates = with_families(named, families)
    played = set(map(alphabet.fold, candidates))
    # For each played form: the frequency of its most frequent headword, and whether that is named.
    likeliest: dict[str, tuple[float, bool]] = {}
    # One call folds millions of forms far sooner than a call for each.
    folded = alphabet.fold("\n".join(" ".join(family.forms) for family in families))
    for family, forms in zip(families, folded.split("\n"), strict=False):
        headword = (zipf(family.lemma), family.lemma.lower() in named)
        for form in played.intersection(forms.split()):
            likeliest[form] = max(likeliest.get(form, headword), headword)
    adult = {form for form, (_, is_named) in likeliest.items() if is_named}
    return {form for form in candidates if form.lower() in named or alphabet.fold(form) in adult}


def _named(words: set[str], families: list[Family]) -> set[str]:
    """The words in lower case. One with a * for any letters gives the headwords that it fits."""
    named = {word.lower() for word in words if "*" not in word}
    if patterns := [translate(word) for word in words if "*" in word]:
        fits = re.compile("|".join(patterns)).match
        named.update(filter(fits, (family.lemma.lower() for family in families)))
    return named


def _form(lemma: str, written: str) -> str:
    """The form that `-e`, `+s` or a whole word stands for in this headword's family."""
    if written.startswith("-"):
        return lemma[:-1] + written[1:]
    return lemma + written[1:] if written.startswith("+") else written
