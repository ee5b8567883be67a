"""What a sheet says, in its language. docs/classroom.md describes the wording files."""

from boggle_tui.language import catalogue
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.files import is_shipped, settings
from boggle_tui.language.model import Language

WORDING_FILE = "sheet.tsv"


class Wording:
    """Its phrases are HTML. English stands in for any that the language lacks."""

    def __init__(self, language: Language) -> None:
        name = f"{language.code}/{WORDING_FILE}"
        own = settings(name) if is_shipped(name) else {}
        self._phrases = settings(WORDING_FILE) | own
        self.code = language.code if own or language.is_english else ENGLISH.code
        self.articles = own.get("articles", "").split()
        # Dice that bring letters of their own, such as Ä, would make the rule untrue.
        usual_letters = language.alphabet == catalogue.language(language.code).alphabet
        self.alphabet_rule = own.get("rule-alphabet", "") if usual_letters else ""

    def say(self, name: str, n: int = 0, **parts: str) -> str:
        """Where the phrase has a singular and a plural, `n` chooses. The parts must be HTML."""
        forms = self._phrases[name].split("|")
        form = forms[0] if str(n) in self._phrases["singular"].split() else forms[-1]
        return form.format(n=f"{n:,}".replace(",", self._phrases["thousands"]), **parts)

    def alphabetical(self, word: str) -> list[int]:
        """A sort key. Letters that the language lacks come last."""
        order = self._phrases["order"]
        return [order.index(it) if it in order else len(order) + ord(it) for it in word]
