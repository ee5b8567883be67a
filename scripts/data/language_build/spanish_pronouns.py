"""Spanish verbs with pronouns attached, such as secarlo, which the source lists unevenly."""

import re
from collections.abc import Iterator
from itertools import product

from scripts.data.language_build.frequency import Zipf
from scripts.data.language_build.source import Family

_OBJECTS = ("lo", "la", "los", "las")
_PERSONS = ("me", "te", "se", "nos", "os")
_PRONOUNS = (*_OBJECTS, *_PERSONS, "le", "les")
_PAIRS = tuple(product(_PERSONS, _OBJECTS))
_IRREGULAR_COMMANDS = {
    "dar": ("da", "dé", "den"),
    "decir": ("di", "diga", "digan"),
    "hacer": ("haz", "haga", "hagan"),
    "poner": ("pon", "ponga", "pongan"),
    "tener": ("ten", "tenga", "tengan"),
}
# The Zipf frequencies from which a verb's infinitive, and then its commands, take any pronoun.
_KNOWN_FROM, _FAMILIAR_FROM = 2, 3
_SYLLABLE_VOWELS = re.compile("[íú]|[iuü]?[aeoáéó][iu]?|[iuü]?[iu]")
_ADD_ACCENT = str.maketrans("aeiou", "áéíóú")


def is_verb(family: Family) -> bool:
    return family.lemma in _IRREGULAR_COMMANDS or bool(_gerunds(family))


def forms_with_pronouns(verb: Family, zipf: Zipf) -> set[str]:
    """The verb's forms with one or two pronouns attached.

    The rarer the verb or the construction, the more it matters that a form has been seen in use.
    """
    commands = list(_commands(verb))
    hosts = (verb.lemma, *_gerunds(verb), *commands)
    endings = (*((pronoun,) for pronoun in _PRONOUNS), *_PAIRS)
    forms = set(filter(zipf, (attached(host, *ending) for host, ending in product(hosts, endings))))
    if zipf(verb.lemma) >= _KNOWN_FROM:
        forms.update(attached(verb.lemma, pronoun) for pronoun in _PRONOUNS)
    if zipf(verb.lemma) >= _FAMILIAR_FROM:
        singular = (command for command in commands if command + "n" in commands)
        forms.update(attached(*pair) for pair in product(singular, _OBJECTS))
    return forms


def attached(host: str, *pronouns: str) -> str:
    """An infinitive, gerund or command with the pronouns attached, and the accent that it needs."""
    # Dé has its accent only to tell it from de.
    host = "de" if host == "dé" else host
    syllables = list(_SYLLABLE_VOWELS.finditer(host))
    syllables_after = 0 if host.endswith("r") or len(syllables) == 1 else 1
    if re.search("[áéíóú]", host) or syllables_after + len(pronouns) < 2:
        return host + "".join(pronouns)
    stressed = syllables[-1 - syllables_after]
    strong = re.search("[aeo]", stressed[0])
    at = stressed.start() + strong.start() if strong else stressed.end() - 1
    return host[:at] + host[at].translate(_ADD_ACCENT) + host[at + 1 :] + "".join(pronouns)


def _gerunds(family: Family) -> list[str]:
    if not family.lemma.endswith(("ar", "er", "ir", "ír")):
        return []
    # The length tells mandando from mando.
    longer = (form for form in family.forms if len(form) > len(family.lemma))
    return [form for form in longer if form.endswith(("ando", "iendo", "yendo"))]


def _commands(verb: Family) -> Iterator[str]:
    """The commands to tú, usted and ustedes, which are spelled as forms of the present."""
    if verb.lemma in _IRREGULAR_COMMANDS:
        yield from _IRREGULAR_COMMANDS[verb.lemma]
        return
    for form in verb.forms:
        # Other tenses add -is with no change of accent: secaba, secabais.
        if form.endswith(("a", "e")) and form + "n" in verb.forms and form + "is" not in verb.forms:
            yield from (form, form + "n")
