"""The catalogues are whole, and each translation can stand in for its English."""

import ast
import re
from functools import cache

import pytest

from boggle_tui.language.catalogue import codes, language
from boggle_tui.lines.spoken.request_names import english_name, own_names
from boggle_tui.text.answers import yes_or_no
from boggle_tui.text.formatting import words_text
from boggle_tui.text.names import player_name
from boggle_tui.text.translation import Translator, _, show_in
from scripts.translations.compiling import ROOT, is_translated, read_catalogue
from scripts.translations.extraction import source_phrases

TRANSLATED = [code for code in codes() if not language(code).is_english]
source = cache(source_phrases)
every_language = pytest.mark.parametrize("code", TRANSLATED)


@cache
def messages(code):
    return [it for it in read_catalogue(ROOT / "data" / code / "messages.po") if it.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def marks(text):
    """The blanks and the HTML tags."""
    return set(re.findall(r"\{[^}]*\}?|\}|</?\w+>", text))


def test_every_marked_phrase_is_extracted():
    """Babel passes over one that stands within another call of `_`."""
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "boggle_tui").rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    places = {"_": 0, "N_": 0, "gettext": 0, "ngettext": 0, "pgettext": 1}
    names = ((call, ast.unparse(call.func).rpartition(".")[2]) for call in calls)
    marked = [call.args[places[name]] for call, name in names if name in places]
    literals = {node.value for node in marked if isinstance(node, ast.Constant)}
    assert len(literals) > 500
    assert literals <= {forms(it.id)[0] for it in source()}


@every_language
def test_no_phrase_is_missing_or_left_over(code):
    done = {(it.context, *forms(it.id)) for it in messages(code) if is_translated(it)}
    assert done == {(it.context, *forms(it.id)) for it in source() if it.id}


@every_language
def test_a_translation_has_the_blanks_of_its_english(code):
    def differs(message):
        wanted, translations = marks(forms(message.id)[-1]), forms(message.string)
        # The form for one may say "a word" in place of the count.
        spare = {"{count}"} if message.pluralizable else set()
        is_alike = all(marks(it) | spare == wanted | spare for it in translations)
        return not (is_alike and marks(translations[-1]) == wanted)

    assert [it.id for it in messages(code) if differs(it)] == []


@pytest.mark.parametrize("code", ["ru", "uk"])
def test_the_form_for_one_keeps_its_count_where_it_serves_21_too(code):
    plurals = [it for it in messages(code) if it.pluralizable and "{count}" in it.id[1]]
    assert [it.id for it in plurals if "{count}" not in it.string[0]] == []


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["0 words", "1 word", "2 words", "5 words", "21 words", "1,200 words"]),
        ("fr", ["0 mot", "1 mot", "2 mots", "5 mots", "21 mots", "1\xa0200 mots"]),
        ("de", ["0 Wörter", "1 Wort", "2 Wörter", "5 Wörter", "21 Wörter", "1.200 Wörter"]),
        ("ru", ["0 слов", "1 слово", "2 слова", "5 слов", "21 слово", "1\xa0200 слов"]),
        ("pl", ["0 słów", "1 słowo", "2 słowa", "5 słów", "21 słów", "1\xa0200 słów"]),
    ],
)
def test_plurals_and_thousands_follow_the_language(code, expected):
    show_in(code)
    assert [words_text(count) for count in (0, 1, 2, 5, 21, 1200)] == expected


def test_a_translator_keeps_its_language_whatever_the_screens_are_in():
    show_in("de")
    assert Translator("fr").ngettext("{count} word", "{count} words", 2) == "2 mots"


def test_what_fills_a_blank_stays_text():
    assert _("{name}'s turn", name="{name} {0} %s") == "{name} {0} %s's turn"


@every_language
def test_y_and_n_answer_in_every_language(code):
    show_in(code)
    answers = [yes_or_no(typed) for typed in ("y", "YES", "n", "no", "maybe", "")]
    assert answers == [True, True, False, False, None, None]


@pytest.mark.parametrize(
    ("code", "yeses", "noes"),
    [
        ("de", "j Ja", "n nein"),
        ("fr", "o oui", "n non"),
        ("es", "s sí si", "n no"),
        ("pt", "s sim", "não nao"),
        ("pl", "t tak", "nie"),
        ("ru", "д Да", "н нет"),
        ("uk", "т так", "н ні"),
        ("tr", "e evet", "h hayır HAYIR"),
        ("ro", "d da", "nu"),
    ],
)
def test_a_language_has_its_own_yes_and_no(code, yeses, noes):
    show_in(code)
    assert {yes_or_no(typed) for typed in yeses.split()} == {True}
    assert {yes_or_no(typed) for typed in noes.split()} == {False}


@every_language
def test_a_request_answers_to_its_own_name_and_to_its_english_one(code):
    names = [name for name in own_names() if name != "help"]
    show_in(code)
    assert [english_name(own_names()[name]) for name in names] == names
    assert [english_name(name) for name in names] == names
    assert all(name.isalpha() for name in own_names().values())


@every_language
def test_a_phrase_names_requests_as_they_are_called_in_its_language(code):
    show_in(code)
    own = own_names()

    def named(text):
        return set(re.findall(r"(?<![\w}])\?(\w+)", text))

    def lacks_a_request(message):
        wanted = {own[name] for name in named(forms(message.id)[-1]) if name in own}
        return not wanted <= named(forms(message.string)[-1])

    assert [it.id for it in messages(code) if lacks_a_request(it)] == []


def test_only_the_names_that_the_game_gave_are_translated():
    show_in("de")
    keen = player_name("Keen")
    assert keen != "Keen"
    assert player_name("Keen 2") == f"{keen} 2"
    assert [player_name(name) for name in ("Red", "Red 2", "Keen Fox")] == [
        "Red",
        "Red 2",
        "Keen Fox",
    ]
