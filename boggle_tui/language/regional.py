"""English as another country spells it: the same words, with some in other tiers."""

from functools import cached_property

from boggle_tui.language.english_wordbook import EnglishWordbook
from boggle_tui.language.files import list_text


class RegionalWordbook(EnglishWordbook):
    """The English words, with some moved into or out of a tier for a country.

    The files in the country's folder say which. A word that English lacks, or counts as offensive,
    is never added.
    """

    def __init__(self, code: str) -> None:
        self._code = code

    def words(self, tier: str) -> list[str]:
        if tier == "common":
            return self._exchanged(tier, self._demoted, self._promoted)
        if tier == "rare":
            return self._exchanged(tier, self._promoted, self._demoted)
        if tier in ("everyday", "children"):
            arriving = self._moving(f"to-{tier}.txt").intersection(self.words("common"))
            return self._exchanged(tier, self._demoted | arriving, arriving)
        return super().words(tier)

    def _exchanged(self, tier: str, leaving: set[str], arriving: set[str]) -> list[str]:
        """The English list named `tier`, less the `leaving` words and plus the `arriving` ones."""
        return [word for word in super().words(tier) if word not in leaving] + sorted(arriving)

    @cached_property
    def _promoted(self) -> set[str]:
        return self._moving("to-common.txt").intersection(super().words("rare"))

    @cached_property
    def _demoted(self) -> set[str]:
        return self._moving("to-rare.txt").intersection(super().words("common"))

    def _moving(self, name: str) -> set[str]:
        """The words in this list of the country's folder."""
        return set(list_text(f"{self._code}/{name}").split())
