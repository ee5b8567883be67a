"""The Portuguese words that change tier or spelling in Brazil. Portuguese must be built first."""

import re

from boggle_tui.language.catalogue import language as shipped_language
from boggle_tui.language.model import Language
from scripts.data.language_build.corrections import WordCorrections
from scripts.data.language_build.frequency import wordfreq_notice, zipf_in
from scripts.data.language_build.packages import Packages
from scripts.data.language_build.tiers import EVERYDAY_FROM
from scripts.data.language_build.writing import DATA, write_list, write_text

# Portugal writes facto, génio and cómodo, where Brazil writes fato, gênio and cômodo.
_SILENT_CONSONANT = re.compile("(?<=[aeiouáéíóú])[cp](?=[tç])")
_OPEN_BEFORE_NASAL = re.compile("[éó](?=[mn][aeiou])")
_CLOSED = {"é": "ê", "ó": "ô"}


def build_brazilian(language: Language, packages: Packages) -> None:
    """Write the lists of words that are common, everyday, rare or known to children in Brazil."""
    folder, fold = DATA / language.code, language.alphabet.fold
    base = shipped_language(language.base_code)
    corrections = WordCorrections(folder / "corrections.tsv")
    named = corrections.words("common")
    kept = set(map(fold, corrections.words("keep")))
    spellings = {it: _respelled(it, base) for it in base.words("common") if it not in kept}

    def in_brazil(tier: str) -> set[str]:
        return {spelling for word in base.words(tier) if (spelling := spellings.get(word))}

    brazilian = {fold(word): word for word in [*sorted(in_brazil("common")), *sorted(named)]}
    european = {word for word, spelling in spellings.items() if spelling}
    european.update(map(fold, corrections.words("rare")))
    frequent = {word for word in named if zipf_in(base.code)(word) >= EVERYDAY_FROM}
    children = (folder / "children.txt").read_text("utf-8").split()
    write_list(folder / "to-common.txt", sorted(brazilian.values()))
    write_list(folder / "to-rare.txt", sorted(european - brazilian.keys()))
    write_list(folder / "to-everyday.txt", sorted(in_brazil("everyday") | frequent))
    write_list(folder / "to-children.txt", sorted(in_brazil("children").union(children)))
    write_text(folder / "LICENSE-wordfreq.txt", wordfreq_notice(packages))


def _respelled(word: str, base: Language) -> str | None:
    """Brazil's spelling of the word, if it differs and Portuguese lists it.

    Most of wordfreq's Portuguese is Brazilian, so a consonant goes only if the word is more
    frequent without it.
    """
    zipf, spelled = zipf_in(base.code), base.spelled(word)
    sounded = max(spelled, _SILENT_CONSONANT.sub("", spelled), key=zipf)
    closed = _OPEN_BEFORE_NASAL.sub(lambda match: _CLOSED[match[0]], sounded)
    played = base.alphabet.fold(closed)
    is_listed = closed != spelled and base.spelled(played, closed) == closed
    return closed if is_listed and base.base_forms(played) else None
