"""The words that change tier in British English, from SCOWL's lists of each spelling."""

from boggle_tui.language.model import Language
from scripts.data.language_build.corrections import WordCorrections
from scripts.data.language_build.english.sources import SCOWL, tier_words
from scripts.data.language_build.english.spellings import (
    COMMON_LEVEL,
    EVERYDAY_LEVEL,
    RARE_LEVEL,
    american_spellings,
    scowl_words,
)
from scripts.data.language_build.packages import Packages
from scripts.data.language_build.writing import DATA, write_list, write_text

FOLDER = DATA / "en-GB"


def british_common(packages: Packages) -> set[str]:
    """The British words and spellings that are common in Britain.

    A spelling takes the tier of its American one, and so follows the English corrections. SCOWL's
    grade decides for a word that has no American spelling.
    """
    english = WordCorrections(DATA / "en" / "corrections.tsv")
    own = WordCorrections(FOLDER / "corrections.tsv")
    common, american = tier_words("common"), american_spellings(packages)
    graded = scowl_words(packages, ["british"], COMMON_LEVEL) - american.keys()
    respelled = {word for word in american if american[word] in common}
    demoted = english.words("rare") | own.words("rare") | tier_words("adult")
    chosen = ((graded | respelled) - demoted) | own.words("common")
    return chosen & (common | tier_words("rare"))


def build_british(language: Language, packages: Packages) -> None:
    """Write the lists of words that are common, everyday or rare in Britain, and SCOWL's notice."""
    british = british_common(packages)
    everyday = british & scowl_words(packages, ["british"], EVERYDAY_LEVEL)
    shared = scowl_words(packages, ["english"], COMMON_LEVEL)
    american = scowl_words(packages, ["american"], RARE_LEVEL) - shared
    demoted = american | WordCorrections(FOLDER / "corrections.tsv").words("rare")
    write_list(FOLDER / "to-common.txt", sorted(british))
    write_list(FOLDER / "to-everyday.txt", sorted(everyday))
    write_list(FOLDER / "to-rare.txt", sorted((demoted - british) & tier_words("common")))
    write_text(FOLDER / "LICENSE-scowl.txt", packages.debian(*SCOWL, "usr/share/doc/*/copyright"))
