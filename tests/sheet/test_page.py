import re

import pytest

from boggle_tui.boards.classroom import ClassBoard
from boggle_tui.engine import parse_board
from boggle_tui.language import catalogue
from boggle_tui.sheet.design import Design
from boggle_tui.sheet.page import render
from tests.sheet.printed import text_of

TRAY = parse_board("Qu I T/S # E/N O R")
SPELLING = frozenset({"quiter", "sit"})
BOARDS = [
    ClassBoard(TRAY, SPELLING | {"son"}, SPELLING),
    ClassBoard(TRAY, frozenset({"son"}), frozenset()),
    ClassBoard(TRAY, frozenset(), frozenset()),
]


def page(code, **options):
    written = {word: word for word in BOARDS[0].key}
    return render(BOARDS, Design(catalogue.language(code), 3, written, **options))


@pytest.mark.parametrize("code", ["en", "en-GB"])
def test_the_english_wording(code):
    html = page(code)
    assert f'<html lang="{code}">' in html
    assert "<title>Boggle: 3 boards with answers</title>" in html
    for sentence in (
        "Words need at least 3 letters. Qu counts as 2 letters. No word may use the crossed",
        "This board holds at least 3 words, including 2 from your spelling list. What can you",
        "This board holds at least 1 word. What can you find?",
        "This board holds no words from the list.",
        "Board 2 1 word, 1 point",
    ):
        assert sentence in text_of(html)


@pytest.mark.parametrize("code", ["fr", "es", "de", "it", "nl", "pt", "sv"])
@pytest.mark.parametrize("options", [{"bank": True}, {"clues": {}}])
def test_a_sheet_is_wholly_in_its_language(code, options):
    html = page(code, **options)
    assert f'<html lang="{code}">' in html
    shown = text_of(html) + re.search("<title>.*</title>", html)[0]
    assert not re.search(
        r"(?i)\b(words?|boards?|answers|the|play|find|counts?|example)\b|[{}|]", shown
    )


def test_each_spelling_word_has_a_picture_whose_line_spells_it():
    spelled = {}
    for picture, caption in re.findall("<figure>(.*?)<figcaption>(.*?)<", page("en")):
        letters = re.findall(r'<text x="(\d+)" y="(\d+)".*?>(.*?)<', picture)
        at = {f"{x},{y}": letter for x, y, letter in letters}
        line = re.search('points="(.*?)"', picture)[1].split()
        [start] = re.findall(r'first"><circle cx="(\d+)" cy="(\d+)"', picture)
        assert ",".join(start) == line[0]
        assert picture.count("<circle") == len(line)
        spelled[caption] = "".join(map(at.get, line))
    assert spelled == {"quiter": "QuITER", "sit": "SIT"}


def test_the_example_shows_the_path_of_a_word_that_is_no_spelling_word():
    picture, caption = re.search('"example">(.*?)<figcaption>(.*?)</fig', page("en")).groups()
    assert text_of(caption).endswith("It spells son, for 1 point.")
    assert re.search('points="(.*?)"', picture)[1] == "10,30 30,50 10,50"


@pytest.mark.parametrize("easy", [False, True])
def test_a_crowded_page_has_a_line_for_each_hidden_word_and_counts_them_all(easy):
    words = frozenset(["sit", "sin", "son", "set", "ten", "toe", "tie", "its", "ore", "roe", "nor"])
    words |= {"quit", "quite"}
    clues = dict.fromkeys(words, "a long clue " * 9)
    design = Design(catalogue.language("en"), 3, {}, "Week 4", easy=easy, clues=clues)
    tray = parse_board("Qu I T/S N E/N O R")
    html = render([ClassBoard(tray, words, words)], design)
    assert len(re.findall(r"<li><span>\d+<", html)) >= 13
    assert "at least 13 words, including 13 from" in text_of(html)
