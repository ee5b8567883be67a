"""What teachers call the columns of a vocabulary table, in the languages that ship."""

import re

from boggle_tui.engine.spelling import A_TO_Z

# Names are compared in lower case and without accents.
_WORDS = (
    r"(head)?words?|terms?|lemma|spellings?|vocab\w*|vokabeln?|(lern)?wort(er)?|begriff|mots?"
    r"|termes?|palabras?|termin[oe]|parol[ae]|palavras?|woord(en)?|ord|glos(a|or)|slow(o|a|ko|ka)"
    r"|слов[оа]|kelime(ler)?|sozcuk|cuvant|cuvinte"
)
_MEANINGS = (
    r"transla\w+|defini\w+|meanings?|clues?|hints?|synonyms?|back|answer|ubersetzung|bedeutung"
    r"|tradu[cz]\w+|signifi\w+|sens|vertaling|betekenis|oversattning|betydelse|tlumaczenie"
    r"|znaczenie|перевод|переклад|значен\w+|ceviri|anlami?"
)
_LANGUAGES = (
    r"(engl|[ai]ngl|angiel|engel|ingiliz|fran[cz]?|franzos|francu|sp[ae]+n|spagn|espag?n|hiszpan"
    r"|ispanyol|ital[iy][ae]+n|wlo|portug[uiha]?|neerland|niederland|nederland|holl?and|oland"
    r"|swed|schwed|sued|sved|sven|pol|pol[no]n?|russ?|rosyj|ukrain|turk|rom[ae]n|alm[ae]n|niemiec)"
    r"(i?sc?h|ai?s|es[ea]?|eza|i?sk[ai]?|ki|s|ol[oa]?|i?an|[cç][ea])"
    r"|french|german[ao]?|deutsch|allemand|alema[no]|tedesco|duits|tyska|dutch|sueco|ruso|russ[eo]"
    r"|ital(ian[oa]?|ien)|romana|latin|latein|\w+(ский|цкий|ська|цька)"
    r"|en|de|fr|es|it|pt|nl|sv|pl|ru|uk|tr|ro"
)
_LABELS = (
    r"id|n[or]|number|count|rank|freq\w*|tags?|pos|part|type|clas+e?|[ck]ategor\w+|topic|them[ae]"
    r"|tema|level|week|unit|lesson|deck|name|pupil|student"
)
_GRAMMAR = r"arti[ck]\w+|lidwoord|gender|genus|genre|genero?|plur\w+|mehrzahl|meervoud"
_OTHERS = r"front|question|notes?|examples?|sentences?|beispiel\w*|exempl[eou]|ejemplo|esempio"


def names_words(name: str) -> bool:
    """Whether a column's name, such as `Word` or `Palabra_ES`, says that it holds the words."""
    return _has(_WORDS, name)


def names_meanings(name: str) -> bool:
    """Whether a column's name, such as `Definition` or `Deutsch`, suits a column of clues."""
    return _has(f"{_MEANINGS}|{_LANGUAGES}", name)


def names_labels(name: str) -> bool:
    """Whether a column's name, such as `Topic` or `Pupil`, says that it only sorts the words."""
    return _has(_LABELS, name)


def names_grammar(name: str) -> bool:
    """Whether a column's name, such as `Artikel` or `Plural`, says that it holds grammar."""
    return _has(_GRAMMAR, name)


def is_column_name(name: str) -> bool:
    """Whether the text is one of the usual names of a column."""
    names = f"{_WORDS}|{_MEANINGS}|{_LANGUAGES}|{_LABELS}|{_GRAMMAR}|{_OTHERS}"
    return name == "#" or _has(names, name)


def plain_name(name: str) -> str:
    """The name as names are compared: in lower case, without accents or outer spaces."""
    return A_TO_Z.fold(name).strip()


def _has(pattern: str, name: str) -> bool:
    """Whether the name is short, and its first or last word matches the pattern."""
    words = re.findall(r"[^\W\d_]+", plain_name(name))
    # Two letters are a name only by themselves: `de` is German, and `de hond` is a dog.
    ends = [word for word in words[:1] + words[-1:] if len(word) > 2 or len(words) == 1]
    return len(words) <= 3 and any(re.fullmatch(pattern, word) for word in ends)
