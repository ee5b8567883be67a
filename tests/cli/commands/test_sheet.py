import codecs
import errno
import io
import os
import re
import shutil
from html import unescape

import pytest

from boggle_tui.cli import destination
from boggle_tui.cli.main import main
from boggle_tui.engine import Lexicon, solve, trace
from boggle_tui.engine.shipped import data_text
from boggle_tui.language import catalogue
from boggle_tui.language.english import ENGLISH
from tests.engine.reading import FAULTS
from tests.helpers import shipped
from tests.sheet.printed import banks, keys, starred_in, text_of, trays

VOCABULARY = shipped()
ADULT = codecs.decode(data_text("en/adult.rot13.txt"), "rot13").split()
SHORT_ADULT = codecs.decode("frk", "rot13")
SPELLING = ["because", "friend", "people", "coffee", "rabbit", "bubble", "queen", "zorbly"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "class").mkdir()
    monkeypatch.chdir(tmp_path / "class")
    return tmp_path / "class"


@pytest.fixture
def sheet(capsys):
    def run(options="", status=0):
        assert main(["sheet", "--seed", "1", *options.split()]) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def week(folder):
    (folder / "week.html").write_text("last week")
    return folder / "week.html"


def write(name, lines):
    with open(name, "w", encoding="utf-8") as file:
        file.write("\n".join(lines))


@pytest.mark.parametrize(("size", "shortest"), [(4, 3), (5, 4), (6, 4)])
def test_the_boards_come_first_and_then_their_common_words(sheet, size, shortest):
    html = sheet(f"--count 3 --size {size}").out
    puzzles, answers = html.split('<section class="keys">')
    assert trays(puzzles) == trays(answers)
    assert len(set(trays(puzzles))) == puzzles.count(f"<b>{shortest} letters</b>") == 3
    for tray, words, starred in keys(html):
        assert tray.columns == size
        assert words == solve(tray, VOCABULARY.common, shortest)
        assert not starred


def test_one_board_by_default_in_a_file_that_needs_no_other(sheet, folder):
    assert "week.html" in sheet("-o week.html").err
    html = (folder / "week.html").read_text(encoding="ascii")
    assert html == sheet().out == sheet("-o -").out != sheet("--seed 2").out
    assert len(list(keys(html))) == 1
    assert not re.search(r"src=|href=|url\(|@import|<script", html)


@pytest.mark.parametrize("count", ["", "--count 4", "--count 7"])
def test_every_spelling_word_is_planted_and_every_board_has_some(sheet, count):
    write("spelling.txt", SPELLING)
    html, errors = sheet(f"--with spelling.txt {count}")
    assert errors == f"Planted 8 words: {', '.join(SPELLING)}\n"
    assert starred_in(html) == set(SPELLING)
    for tray, words, starred in keys(html):
        assert starred == {word for word in SPELLING if trace(tray, word)} != set()
        assert words == starred | solve(tray, VOCABULARY.common)


@pytest.mark.parametrize(
    ("word", "remedy"),
    [
        ("iraq", "--lone-q"),
        ("r2d2", "only letters"),
        ("a" * 500, "too long"),
        ("кот", "--dice"),
        ("who're", "its letters spell"),
        ("is", "--min-length"),
        ("ab" * 9, "larger tray"),
    ],
)
def test_a_word_that_cannot_fit_is_named_with_a_remedy(sheet, word, remedy):
    write("spelling.txt", ["cat", word])
    html, errors = sheet("--with spelling.txt")
    assert re.fullmatch(
        rf"boggle-tui: not planted: {word} \(.*{remedy}.*\)", errors.splitlines()[0]
    )
    assert [starred for _, _, starred in keys(html)] == [{"cat"}]


def test_a_numbered_list_keeps_its_capitalised_words(sheet):
    write("spelling.txt", ["Week 3 spellings", "1. friend", "2. Monday", "3. café"])
    html, errors = sheet("--with spelling.txt")
    assert starred_in(html) == {"friend", "Monday", "café"}
    assert errors.splitlines() == [
        "boggle-tui: spelling.txt: read 'Week 3 spellings' as a heading",
        "Planted 3 words: friend, Monday, café",
    ]


@pytest.mark.parametrize(
    ("name", "planted"),
    [
        ("hash-header.csv", "friend because little"),
        ("spelling-slashes.txt", "cat cats goat goats dog dogs hen"),
    ],
)
def test_spelling_lists_that_are_easy_to_misread(sheet, name, planted):
    shutil.copy(FAULTS / name, name)
    html = sheet(f"--with {name}").out
    assert starred_in(html) == set(planted.split())


def test_exactly_the_words_that_found_no_room_are_named(sheet):
    write("spelling.txt", SPELLING)
    html, errors = sheet("--with spelling.txt --count 1")
    [(_, _, starred)] = keys(html)
    [named] = re.findall(r"not planted: (.*) \(no room on 1 board; raise --count", errors)
    assert sorted([*named.split(", "), *starred]) == sorted(SPELLING)


def test_an_unlisted_word_is_not_printed_even_from_the_teachers_files(sheet):
    word = next(word for word in VOCABULARY.unlisted if len(word) == 4 and "q" not in word)
    write("spelling.txt", [word, word + "o"])
    html, errors = sheet("--with spelling.txt --words spelling.txt")
    assert [words for _, words, _ in keys(html)] == [{word + "o"}]
    assert f"not planted: {word} (" in errors


def test_another_alphabet_survives_as_plain_ascii(sheet):
    write("dice.txt", ["КККККК", "ОООООО", "ТТТТТТ", "АААААА"])
    write("words.txt", ["кот", "ток", "кит"])
    html = sheet("--dice dice.txt --words words.txt").out
    assert html.isascii()
    assert [words for _, words, _ in keys(html)] == [{"кот", "ток"}]


def test_markup_in_a_spelling_file_does_not_reach_the_page(sheet):
    write("spelling.txt", ["cat", "<script>alert(1)</script>"])
    assert "<script" not in sheet("--with spelling.txt").out


def test_a_file_is_replaced_only_by_force(sheet, week):
    assert "--force" in sheet("-o week.html", status=2).err
    assert week.read_text() == "last week"
    week.chmod(0o640)
    mode = week.stat().st_mode
    sheet("-o week.html --force")
    assert week.read_text().startswith("<!DOCTYPE html>")
    assert week.stat().st_mode == mode
    assert os.listdir() == ["week.html"]


@pytest.mark.parametrize(("answer", "status"), [("y\n", 0), ("n\n", 2), ("\n", 2), ("", 2)])
def test_a_terminal_is_asked(sheet, week, monkeypatch, answer, status):
    monkeypatch.setattr(destination, "is_terminal", lambda stream: True)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert "Replace week.html?" in sheet("-o week.html", status).err
    assert (week.read_text() == "last week") == (status == 2)


def test_html_is_not_poured_onto_a_terminal(sheet, monkeypatch):
    monkeypatch.setattr("boggle_tui.cli.commands.sheet.is_terminal", lambda stream: True)
    html, errors = sheet(status=2)
    assert html == ""
    assert "-o week.html" in errors


@pytest.mark.parametrize("name", ["week.html", "new.html"])
def test_a_full_disk_loses_nothing_and_leaves_nothing(sheet, week, monkeypatch, name):
    def fill_up(path, text):
        write(path, [text[:100]])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(destination, "_send", fill_up)
    assert f"can't write {name}: No space" in sheet(f"-o {name} --force", status=2).err
    assert week.read_text() == "last week"
    assert os.listdir() == ["week.html"]


@pytest.mark.parametrize(
    "options", ["--count 0", "--with absent.txt", "--with empty.txt", "-o .", "-o absent/a.html"]
)
def test_bad_input_is_one_line(sheet, options):
    write("empty.txt", [])
    html, errors = sheet(options, status=2)
    assert html == ""
    assert len(errors.splitlines()) == 1


def test_the_key_shows_the_teachers_own_spelling(sheet):
    write("spelling.txt", ["árbol", "papa", "papá"])
    [(_, words, starred)] = keys(sheet("--with spelling.txt").out)
    assert starred == {"árbol", "papa/papá"}
    assert "arbol" not in words


def test_the_key_keeps_the_accents_of_a_word_list(sheet):
    write("dice.txt", [letter * 6 for letter in "CAFE"])
    write("words.txt", ["CAFÉ", "FACE"])
    [(_, words, _)] = keys(sheet("--dice dice.txt --words words.txt").out)
    assert words == {"café", "face"}


def test_no_sheet_without_a_usable_spelling_word(sheet):
    write("spelling.txt", ["r2d2", "ox"])
    errors = sheet("--with spelling.txt -o week.html", status=2).err
    assert re.search(r"no usable spelling word; r2d2 \(.*\); ox \(", errors)
    assert os.listdir() == ["spelling.txt"]


@pytest.mark.parametrize("name", ["week.pdf", "week.PDF", "week.docx"])
def test_html_is_not_written_under_another_formats_name(sheet, name):
    assert "Save as PDF" in sheet(f"-o {name} --force", status=2).err
    assert os.listdir() == []


def test_the_adult_list_is_tidy_and_holds_only_listed_words():
    lines = data_text("en/adult.rot13.txt").splitlines()
    assert lines == sorted(set(lines))
    assert all(word in VOCABULARY.listed for word in ADULT)


def test_a_board_with_an_adult_word_is_dealt_again_so_that_its_key_is_whole(sheet):
    for tray, words, _ in keys(sheet("--count 25 --size 5").out):
        assert words == solve(tray, VOCABULARY.common, 4)
        assert words.isdisjoint(ADULT)


def test_an_adult_word_that_no_deal_avoids_is_left_out_of_the_key(sheet):
    write("spelling.txt", [SHORT_ADULT + "tant"])
    [(tray, words, starred)] = keys(sheet("--with spelling.txt").out)
    assert starred == {SHORT_ADULT + "tant"}
    assert words == solve(tray, VOCABULARY.common) - set(ADULT)


def test_a_teacher_may_set_an_adult_word(sheet):
    write("spelling.txt", [SHORT_ADULT])
    [(_, _, starred)] = keys(sheet("--with spelling.txt").out)
    assert starred == {SHORT_ADULT}


@pytest.mark.parametrize(
    ("options", "word"),
    [("--lang fr --lone-q", "coq"), ("--lang es", "kiwi"), ("--lang de", "Quelle")],
)
def test_a_word_with_a_rare_letter_is_planted(sheet, options, word):
    write("spelling.txt", [word])
    html, errors = sheet(f"--with spelling.txt {options}")
    assert starred_in(html) == {word}
    assert errors == f"Planted 1 word: {word}\n"


def test_a_letter_that_the_teachers_dice_lack_is_named(sheet):
    write("dice.txt", [letter * 6 for letter in "ANOS"])
    write("spelling.txt", ["año", "son", "kano"])
    errors = sheet("--lang es --dice dice.txt --with spelling.txt").err
    assert "año (the dice lack Ñ;" in errors
    assert "kano (the dice lack K;" in errors


def test_only_a_planted_word_is_said_to_lose_a_letter(sheet):
    write("spelling.txt", ["año", "ñu", "café"])
    html, errors = sheet("--with spelling.txt")
    assert starred_in(html) == {"año", "café"}
    assert errors.splitlines()[1:] == [
        "boggle-tui: año loses its Ñ and is planted as ANO; --lang es has that letter",
        "Planted 2 words: año, café",
    ]


def test_an_easy_key_has_enough_childrens_words_and_no_others(sheet):
    children = Lexicon(ENGLISH.words("children"))
    for tray, words, _ in keys(sheet("--easy --count 6").out):
        assert words == set(map(ENGLISH.spelled, solve(tray, children)))
        assert len(words) >= 20


def test_an_easy_key_keeps_the_spelling_words(sheet):
    write("spelling.txt", ["zorbly"])
    [(_, words, _)] = keys(sheet("--easy --with spelling.txt").out)
    assert words - set(ENGLISH.words("children")) == {"zorbly"}


def test_easy_takes_the_childrens_words_of_a_word_list(sheet):
    write("dice.txt", [letter * 6 for letter in "CATS"])
    write("words.txt", ["cat", "tacs"])
    options = "--easy --dice dice.txt --words words.txt"
    assert [words for _, words, _ in keys(sheet(options).out)] == [{"cat"}]
    write("words.txt", ["tacs"])
    assert "none is a children's word" in sheet(options, status=2).err


def test_each_bank_holds_its_boards_spelling_words(sheet):
    write("spelling.txt", SPELLING)
    html = sheet("--with spelling.txt --bank").out
    assert banks(html) == [sorted(it) for _, _, it in keys(html)]
    pupils_pages = sheet("--with spelling.txt").out.partition('class="keys"')[0]
    assert set(text_of(pupils_pages).split()).isdisjoint(SPELLING)


@pytest.mark.parametrize("option", ["--bank", "--clues", "--column 2"])
def test_some_options_need_spelling_words(sheet, option):
    assert "--with" in sheet(option, status=2).err


def test_a_title_heads_every_board_and_the_keys_and_stays_text(boggle):
    title = "</title><i>Año {n} &amp; 50% | more"
    html = boggle("sheet", "--count", 2, "--title", f" {title}\n").out
    assert "<i>" not in html
    assert html.count("</title>") == 1
    assert text_of(html).count(title) == 3


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("a\x1b[2Jb\x07", "a\\x1b[2Jb\\x07"),
        ("a\x00\x7f\x9bb", "a\\x00\\x7f\\x9bb"),
        ("a\udcffb", "a\\udcffb"),
        ("👩\u200d🏫 Año", "👩\u200d🏫 Año"),
    ],
    ids=["escape", "other controls", "a stray byte", "a joiner stays"],
)
def test_a_titles_control_characters_are_spelled_out(boggle, title, shown):
    html = boggle("sheet", "--title", title).out
    assert html.replace("\n", "").isprintable()
    assert text_of(html).count(shown) == 2


def test_a_title_that_would_crowd_the_page_is_refused(sheet):
    sheet("--title " + "x" * 120)
    assert "room for 120" in sheet("--title " + "x" * 121, status=2).err


@pytest.mark.parametrize(
    ("code", "letters", "option", "entries", "expected"),
    [
        ("fr", "ETEX", "", [], {"été"}),
        ("fr", "COTE", "--with", ["coté"], {"coté"}),
        ("fr", "COTE", "--words", ["cote"], {"cote"}),
        ("fr", "ETEX", "--words", ["ETE"], {"été"}),
        ("de", "BAER", "", [], {"Bär"}),
        ("de", "BAER", "--words", ["Bär", "aber"], {"Bär", "aber"}),
    ],
)
def test_a_key_spells_properly_and_the_teachers_spelling_wins(
    sheet, code, letters, option, entries, expected
):
    write("dice.txt", [letter * 6 for letter in letters])
    write("list.txt", entries)
    [(_, words, _)] = keys(
        sheet(f"--lang {code} --dice dice.txt {option and option + ' list.txt'}").out
    )
    assert expected <= words


def coarse_word(code, tier, length):
    words = sorted(catalogue.language(code).words(tier))
    return next(it for it in words if len(set(it) - {"q"}) == len(it) == length)


@pytest.mark.parametrize(
    ("code", "tier"), [("en", "unlisted"), ("en", "adult"), ("fr", "unlisted")]
)
def test_a_coarse_word_does_not_lie_along_a_row_either_way(sheet, code, tier):
    word = coarse_word(code, tier, 3)
    write("dice.txt", [letter.upper() * 6 for letter in word * 3])
    write("words.txt", ["zoo"])
    for tray in trays(sheet(f"--lang {code} --dice dice.txt --words words.txt --count 8").out):
        lines = set(map("".join, [*tray.grid, *zip(*tray.grid, strict=True)]))
        assert lines.isdisjoint([word.upper(), word.upper()[::-1]])


@pytest.mark.parametrize("tier", ["unlisted", "adult"])
def test_another_languages_coarse_word_is_in_no_key(sheet, tier):
    word = coarse_word("fr", tier, 4)
    write("dice.txt", [letter.upper() * 6 for letter in word])
    write("words.txt", [word, word[::-1]])
    [(_, words, _)] = keys(sheet("--lang fr --dice dice.txt --words words.txt").out)
    assert words == {word[::-1]}


@pytest.mark.parametrize(
    ("code", "lines", "words"),
    [
        ("de", ["Lernwörter", "der Hund", "die Katze", "das Haus"], {"Hund", "Katze", "Haus"}),
        ("fr", ["1. l’école", "2. le chat", "3. «une»"], {"école", "chat", "une"}),
        (
            "fr",
            ["Les animaux", "", "le chat", "maison", "l'eau", "ours"],
            {"chat", "maison", "eau", "ours"},
        ),
        ("de", ["Der Hund", "Die Katze", "Das Haus"], {"Hund", "Katze", "Haus"}),
        ("de", ["* der Hund – dog", "* das Haus – house"], {"Hund", "Haus"}),
        ("de", ["1 der Hund / die Hunde", "2 das Haus"], {"Hund", "Hunde", "Haus"}),
        ("es", ["el gato, la casa", "¿dónde?", "los"], {"gato", "casa", "dónde", "los"}),
    ],
)
def test_a_list_may_have_its_languages_articles_title_and_marks(sheet, code, lines, words):
    write("list.txt", lines)
    out, err = sheet(f"--lang {code} --with list.txt")
    assert starred_in(out) == words
    assert "left out the articles" in err


def test_the_last_board_gets_its_share_of_the_words(sheet):
    write("list.txt", ["garden", "window", "planet", "butter", "school", "market", "yellow"])
    counts = [len(starred) for *_, starred in keys(sheet("--with list.txt").out)]
    assert max(counts) - min(counts) <= 1 < len(counts)


@pytest.mark.parametrize(
    ("name", "code", "planted"),
    [
        ("two-languages.csv", "en", "horse, river, cloud, bread, chair"),
        ("id-column.csv", "es", "ventana, cuchara, puente"),
        ("anki-deck-column.txt", "en", "otter, badger, heron"),
        ("phrases.txt", "en", "ice cream, couldn't, x-ray, bridge"),
    ],
)
def test_the_last_line_names_what_was_planted(sheet, folder, name, code, planted):
    shutil.copy(FAULTS / name, name)
    errors = sheet(f"--lang {code} --with {name} -o week.html").err
    assert errors.splitlines()[-1].endswith(f" words: {planted}")
    assert starred_in((folder / "week.html").read_text()) == set(planted.split(", "))


def test_clues_take_the_place_of_the_words(sheet):
    write("list.csv", ["Deutsch;Englisch", "<i>Pferd;horse", "Tiger;tiger", "Zorbly;zorbly"])
    html, errors = sheet("--with list.csv --clues --bank --column englisch")
    assert not re.search("(?i)horse|tiger|zorbly", text_of(html.partition('class="keys"')[0]))
    clues = {clue for bank in banks(html) for clue in bank}
    assert {"<i>Pferd (5 letters)", "Z _ _ _ _ _ (6 letters)"} < clues
    assert "the clues to tiger are the game's own" in errors
    assert "no clue for zorbly," in errors


@pytest.mark.parametrize("options", ["", "--size 6", "--size 5 --with list.txt --clues --title A"])
def test_an_easy_page_has_a_numbered_line_for_each_word_that_it_promises(sheet, options):
    write("list.txt", SPELLING)
    html = sheet(f"--easy --count 2 {options}").out
    for page, (_, words, _) in zip(html.split('class="puzzle"')[1:], keys(html), strict=True):
        promised = int(re.search(r"holds at least <b>(\d+)", page)[1])
        numbers = list(map(int, re.findall(r"<li><span>(\d+)<", page)))
        assert numbers == list(range(1, len(numbers) + 1))
        assert promised == min(len(numbers), len(words))


def test_lower_case_changes_only_how_the_dice_are_drawn(sheet):
    small, capital = sheet("--lower-case").out, sheet().out
    assert trays(small) == trays(capital)
    assert "".join(re.findall(r">([^<]+)</t(?:d|ext)>", small)).islower()
    assert "".join(re.findall(r">([^<])</t(?:d|ext)>", capital)).isupper()


def test_turkish_dice_keep_their_dots(sheet):
    write("dice.txt", [letter * 6 for letter in "KıiR"])
    write("words.txt", ["kır", "kir"])
    html = unescape(sheet("--dice dice.txt --words words.txt").out)
    assert set(re.findall(r"<td>(\D)</td>", html)) == set("KIİR")
