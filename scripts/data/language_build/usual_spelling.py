"""Which of the spellings that fold together a player most likely means."""

from scripts.data.language_build.frequency import Zipf
from scripts.data.language_build.source import Family, all_forms

# How much rarer than a form the rest of its family may be, and still vouch for it.
_ZIPF_GAP = 1.2
# A form's standing in one family, from the weakest.
_IN_RARE_FAMILY, _NOUN, _UNINFLECTED, _VOUCHED_FOR = range(4)


def spelling_ranks(
    families: list[Family], common: set[str], zipf: Zipf, preferred: set[str]
) -> dict[str, tuple[bool, float, tuple[int, float], bool]]:
    """A sort key for each common form: the higher, the likelier that it is the spelling meant.

    wordfreq ignores case, so the rest of a family has to tell Haus from haus.
    """
    forms = all_forms(families)
    in_use = [family for family in families if not common.isdisjoint(family.forms)]
    in_both_cases = {it for it in all_forms(in_use) if it.lower() in forms and it.title() in forms}
    standing: dict[str, tuple[int, float]] = {}
    for family in in_use:
        surely_its_own = max(map(zipf, family.forms - in_both_cases), default=0)
        for form in family.forms & common:
            here = (_standing(family, zipf(form) - surely_its_own), zipf(family.lemma))
            standing[form] = max(standing.get(form, here), here)
    return {it: (it in preferred, zipf(it), standing[it], it.islower()) for it in common}


def _standing(family: Family, gap: float) -> int:
    """How strongly a family vouches for one of its forms, from 0 to 3, which is the strongest.

    `gap` is how much more frequent the form is than the rest of the family, in Zipf points.
    """
    if gap <= _ZIPF_GAP:
        return _VOUCHED_FOR
    if family.lemma.istitle():
        return _NOUN
    return _UNINFLECTED if len(family.forms) == 1 else _IN_RARE_FAMILY
