"""What a sheet says, in its language. docs/classroom.md describes the wording files."""

from boggle_tui.language import catalogue
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.files import settings
from boggle_tui.language.model import Language

WORDING_FILE = "sheet.tsv"


class Wording:
    """The phrases of a sheet in one language, as HTML. English fills in any that are missing."""

    def __init__(self, language: Language) -> None:
        path = language.find_file(WORDING_FILE)
        own = settings(path) if path else {}
        self._phrases = settings(f"{ENGLISH.code}/{WORDING_FILE}") | own
        self.code = language.code if own else ENGLISH.code
        self.articles = own.get("articles", "").split()
        # Dice that bring letters of their own, such as Ä, would make the rule untrue.
        usual_letters = language.alphabet == catalogue.language(language.code).alphabet
        self.alphabet_rule = own.get("rule-alphabet", "") if usual_letters else ""

    def say(self, name: str, n: int = 0, **parts: str) -> str:
        """The named phrase, singular or plural by `n`, with `n` and the HTML `parts` filled in."""
        forms = self._phrases[name].split("|")
        form = forms[0] if str(n) in self._phrases["singular"].split() else forms[-1]
        return form.format(n=f"{n:,}".replace(",", self._phrases["thousands"]), **parts)

    def alphabetical(self, word: str) -> list[int]:
        """A key that sorts words by the language's alphabet, with foreign letters last."""
        order = self._phrases["order"]
        return [order.index(it) if it in order else len(order) + ord(it) for it in word]
