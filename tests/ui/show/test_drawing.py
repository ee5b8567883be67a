import re

import pytest

from boggle_tui.ui.screens.show import panels, podium
from boggle_tui.ui.screens.show.bars import Bar, moved_toward
from boggle_tui.ui.screens.show.lettering import largest_lettering, name_to_fit
from boggle_tui.ui.screens.show.panels import Find, Phrase
from boggle_tui.ui.screens.show.pixels import GOLD, PixelGrid

NAMES = ["Zoë", "李小龙", "José María García", "Дмитрий", "W" * 20, "👩‍💻", "[b]Bob"]
NAMES += [f"Pupil {number}" for number in range(8, 31)]


def bars(count):
    return [Bar(name, GOLD, 30 - at, 1 - at / 30, at) for at, name in enumerate(NAMES[:count])]


def drawn(size, draw, *values):
    grid = PixelGrid(*size)
    draw(grid, *values)
    return grid.strips(in_colour=False)


def text_of(strips):
    return "\n".join(strip.text for strip in strips)


def test_letters_are_as_large_as_their_room_allows():
    assert largest_lettering("2:45", 58, 14).height == 14
    assert largest_lettering("2:45", 40, 14).height == 9
    assert largest_lettering("2:45", 40, 4) is None


@pytest.mark.parametrize("names", ["E É È Ê Ë", "C Ç Č", "O Ø Ö Ő", "И Й N", "Σ Ω Δ"])
def test_accents_and_alphabets_tell_names_apart(names):
    assert len({largest_lettering(it, 9, 5).pixels for it in names.split()}) == len(names.split())


@pytest.mark.parametrize(
    "letters",
    [
        "aàâäáãåăącçćeéèêëęgğiîïíìİlłnñńoôöóòõsśşștțuùûüúyÿzźż",
        "абвгґдеєёжзиіїйклмнопрстуфхцчшщъыьэюя",
    ],
    ids=["Latin", "Cyrillic"],
)
def test_every_letter_of_every_language_has_a_drawing(letters):
    assert [it for it in f"{letters}ßœæı" if not largest_lettering(it, 20, 5)] == []


def test_a_long_phrase_takes_two_lines_and_then_ordinary_text():
    assert "▄" in text_of(drawn((40, 22), panels.caption, [Phrase("Раунд прошёл")]))
    long = "Die Runde ist jetzt zu Ende gegangen"
    assert long in text_of(drawn((40, 22), panels.caption, [Phrase(long)]))


def test_a_name_may_stand_anywhere_in_its_sentence():
    winner = Phrase("李小龙", is_name=True, sentence="Gana {name} hoy")
    assert re.search("Gana +李小龙 +hoy", text_of(drawn((80, 10), panels.caption, [winner])))


def test_a_winners_name_stays_large_when_its_sentence_is_too_long_for_that():
    winner = Phrase("Дима", is_name=True, sentence="{name} побеждает в раунде 1")
    text = text_of(drawn((80, 10), panels.caption, [winner]))
    assert "побеждает в раунде 1" in text
    assert "▄" in text


def test_an_emoji_is_left_out_of_large_letters_but_a_letter_never_is():
    assert largest_lettering("👩‍💻 Mia", 40, 5) == largest_lettering("Mia", 40, 5)
    assert largest_lettering("Mia 李", 400, 5) is None


@pytest.mark.parametrize(
    ("name", "short"),
    [("José María García", "José G"), ("Maximiliane 12", "Maximili. 12"), ("李小龙", "李小龙")],
)
def test_a_long_name_keeps_what_tells_it_apart(name, short):
    assert name_to_fit(name, 44) == short


def test_of_thirty_players_the_leaders_are_large_and_all_others_are_listed():
    text = text_of(drawn((60, 38), panels.standings, Phrase("2:45"), bars(30)))
    assert "Zoë" not in text
    assert "李小龙" in text
    assert [name for name in NAMES[6:] if name not in text] == []


def test_a_list_that_is_cut_says_so():
    assert "and 23 more" in text_of(drawn((40, 10), panels.standings, Phrase("2:45"), bars(30)))


def test_a_small_list_has_points_after_the_names_and_keeps_clear_of_the_note():
    lines = text_of(drawn((40, 22), panels.standings, Phrase("3"), bars(2), "3 words")).split("\n")
    note = next(at for at, line in enumerate(lines) if "3 words" in line)
    assert lines[note + 1].strip() == ""
    assert lines[note + 2].startswith(" Zoë: 30 ")


def test_a_long_name_in_a_list_leaves_room_for_its_points():
    assert "W…: 26" in text_of(drawn((40, 10), panels.standings, Phrase("2:45"), bars(30)))


def test_the_last_seconds_stand_out_without_colour():
    (corner, *_), *_ = drawn((60, 38), panels.big_number, 9, "#ff0000")
    assert corner.style.reverse


def test_bars_move_in_steps_and_arrive():
    shown, goal = [Bar("Ann", GOLD, 0, 0, 1)], [Bar("Ann", GOLD, 9, 1, 0)]
    assert 0 < moved_toward(shown, goal)[0].length < 1
    for _ in range(12):
        shown = moved_toward(shown, goal)
    assert shown == goal


@pytest.mark.parametrize("size", [(3, 1), (20, 10), (80, 22), (120, 38)])
@pytest.mark.parametrize("count", [1, 2, 30])
def test_every_picture_fills_its_grid_exactly(size, count):
    winner = Phrase(NAMES[count - 1], is_name=True, sentence="{name} wins")
    names = [Phrase(name, is_name=True) for name in NAMES[:count]]
    finds = [Find("strainers", name, GOLD) for name in NAMES[:count]]
    for picture in (
        (podium.podium, winner, bars(count), 0.3),
        (podium.round_result, [winner, Phrase("Tie-break next!")], bars(count), bars(count)),
        (podium.team_result, Phrase("Good!"), [Phrase("9 points")], 0.5, names),
        (panels.team, Phrase("2:45"), bars(1)[0], "3 to Good", finds),
    ):
        assert [strip.cell_length for strip in drawn(size, *picture)] == [size[0]] * size[1]


def test_a_finder_is_named_alike_beside_a_short_word_and_a_long_one(monkeypatch):
    forms = []
    monkeypatch.setattr(
        panels,
        "draw_name",
        lambda _, name, area, *style: forms.append(name_to_fit(name, area.width)),
    )
    finds = [Find(word, "Бабушка Люда", GOLD) for word in ("TEN", "TITTER")]
    drawn((58, 38), panels.team, Phrase("2:45"), bars(1)[0], "3 to Good", finds)
    assert forms[0] == forms[1]
