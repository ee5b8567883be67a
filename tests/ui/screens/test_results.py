import re

import pytest

from boggle_tui.play.codes import decode
from tests.helpers import BOARD, make_game, play, some_words
from tests.sample_run import SAMPLE_TYPED, SAMPLE_WORDS
from tests.ui.driving import playing

WORDS = "tip tips pit have shave shaves sweet"


def words_in(seat, panel):
    return re.findall(r"[a-z]+", seat.text_of(panel))


async def test_the_sample_run_of_the_specification():
    async with playing(make_game(BOARD, words=SAMPLE_WORDS), (200, 60)) as seat:
        await seat.type(SAMPLE_TYPED + "\n")
        assert re.findall(r"\w+ \(\d+\) ─", seat.text) == [
            "Found (14) ─",
            "Incorrect (3) ─",
            "Missed (66) ─",
        ]
        lines = seat.text_of("#missed").splitlines()
        assert max(len(line.split()) for line in lines) == 10
        assert len(set(words_in(seat, "#missed"))) == 66


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_every_word_of_a_rich_board_can_be_reached(size):
    async with playing(make_game("PERS/LATG/SINE/TERS"), size) as seat:
        unseen = set(seat.round.answers.common)
        await seat.type("zz\n")
        assert len(unseen) > 400
        panel = seat.app.screen.query_one("#missed")
        for _ in range(len(panel.lines) // panel.size.height + 2):
            unseen -= set(words_in(seat, "#missed"))
            await seat.press(*["down"] * panel.size.height)
        await seat.press("end")
        assert unseen - set(words_in(seat, "#missed")) == set()
        assert seat.tray_view.die_size


async def test_a_word_shows_its_path_its_meaning_and_how_near_it_was():
    async with playing(make_game(BOARD, words=WORDS)) as seat:
        await seat.type("shave hit zz ")
        assert "Score 2/11" in seat.text
        assert "Best found shave (2)   Best missed shaves (3)" in seat.text
        assert seat.picture.path == (7, 2, 1, 4, 9, 10)
        assert "shaves~" in seat.text_of("#missed")
        assert "from your shave\n" in re.sub(" +\n", "\n", seat.text_of("#detail"))
        assert "razor" in seat.text_of("#detail")
        await seat.press("up")
        assert "dice not adjacent: hit" in seat.text
        await seat.click_on("sweet")
        assert seat.text_of("#detail").startswith("sweet")


async def test_sorting_filtering_and_replaying():
    async with playing(make_game(BOARD, words=WORDS)) as seat:
        await seat.type("zz ")
        assert words_in(seat, "#missed")[:3] == ["shaves", "shave", "sweet"]
        await seat.press("S")
        assert words_in(seat, "#missed") == sorted(WORDS.split())
        await seat.press("f", "up", "right", "right", "enter")
        assert words_in(seat, "#missed") == ["pit", "tip", "tips"]
        assert "Missed (3 of 7)" in seat.text
        assert "Through P, in row 4, column 3" in seat.text
        await seat.press("escape")
        assert "Missed (7)" in seat.text
        await seat.click_dice(12)
        assert seat.picture.marked == (12,)
        await seat.press("b")
        assert str(seat.picture.tray) == BOARD
        assert seat.round.origin == "replay"


async def test_rare_words_are_a_key_away():
    async with playing(make_game(BOARD)) as seat:
        answers = seat.round.answers
        await seat.type("zz ")
        assert set(words_in(seat, "#missed")) <= answers.common
        await seat.press("r")
        assert f"Rare words missed ({len(answers.rare)})" in seat.text
        assert set(words_in(seat, "#missed")) <= answers.rare


@pytest.mark.parametrize(("yes", "no"), ["yN", "Yn"])
async def test_play_again_in_either_case(yes, no):
    async with playing(make_game(BOARD)) as seat:
        await seat.type("zz\n\n")
        assert "Play again?" in seat.text
        await seat.type(yes)
        assert str(seat.round.tray) != BOARD
        await seat.type("zz\n")
        await seat.type(no)
        assert seat.app.return_code == 0


async def test_against_a_rival_it_leads_with_who_won_and_accounts_for_each_number():
    async with playing(make_game(BOARD, rival_1="champion", seed=1)) as seat:
        rival = seat.round.players[1]
        shared = next(word for word in rival.found if len(word) == 3 and word in seat.round.unfound)
        own = min(seat.round.unfound - set(rival.found), key=len)
        await seat.type(f"{shared} {own} zz ")
        assert (
            f"Champion wins by {rival.score - 2} points  Champion {rival.score - 1} · You 1"
            in seat.lines[1]
        )
        assert re.search(r"You found 2/\d+ points, less 1 shared, which leaves 1\.", seat.lines[2])
        assert f"({shared})" in seat.text_of("#found")
        assert all(title in seat.text for title in ("Found (2)", "Incorrect (0)", "Missed ("))
        await seat.press("v")
        assert "You: 1 point" in seat.text
        assert "★ Champion" in seat.text
        assert "Found" not in seat.text
        await seat.press("v")
        await seat.resize(120, 40)
        assert "Found (2)" in seat.text
        assert "★ Champion" in seat.text


async def test_a_few_keys_show_and_the_palette_has_the_rest():
    async with playing(make_game(BOARD, words=WORDS)) as seat:
        await seat.type("zz ")
        assert seat.lines[-1].split("  ")[1:8] == [
            "Y Yes",
            "N No",
            "←↑↓→ Words",
            "C Share",
            "Esc Menu",
            "^P More",
            "? Help",
        ]
        await seat.press("ctrl+p")
        await seat.until(lambda: "Filter by a die" in seat.text)
        assert seat.text.count("Filter by a die") == 1
        await seat.type("replay")
        await seat.until(lambda: "Filter by a die" not in seat.text and "Replay this" in seat.text)
        await seat.press("enter")
        await seat.until(lambda: "Type a word" in seat.text)
        await seat.press("ctrl+p")
        assert seat.round.replayed


async def test_the_room_is_used_for_square_dice_and_for_meanings():
    async with playing(make_game(dice_set="5x5", rival_1="keen", seed=1)) as seat:
        await seat.type("\nzz\n")
        assert seat.tray_view.die_size.height >= 4
    async with playing(make_game(BOARD), (200, 55)) as seat:
        await seat.type("zz\n")
        assert "razor" in seat.text_of("Meanings")
        assert sum(not line[115:].strip("│ ") for line in seat.lines[3:-1]) <= 5


async def test_a_finding_is_shown_on_the_tray_when_it_is_chosen():
    async with playing(make_game(BOARD, words=WORDS)) as seat:
        await seat.type("shave tip zz ")
        assert seat.text_of("#coach").startswith("Missed 2 endings on your words")
        await seat.click_on("Missed 2 endings")
        assert seat.picture.path == (7, 2, 1, 4, 9, 10)
        assert seat.picture.marked == (10,)
        assert "tip → tips" in " ".join(seat.text_of("#detail").split())


async def test_no_finding_is_clipped_on_a_screen_of_80_columns():
    async with playing(make_game("PERS/LATG/SINE/TERS"), (80, 24)) as seat:
        await seat.type("pea lap pal zz ")
        assert "words at bottom right" in seat.text_of("#coach")
        assert "…" not in seat.text_of("#coach")


async def test_missed_words_can_be_grouped_by_family():
    async with playing(make_game(BOARD, words=WORDS)) as seat:
        await seat.type("zz g")
        lines = seat.text_of("#missed").strip().splitlines()
        assert [line.split() for line in lines] == [
            ["shave", "shaves"],
            ["tip", "tips"],
            ["sweet", "have", "pit"],
        ]


async def test_a_word_can_be_accepted_and_taken_back():
    async with playing(make_game(BOARD, words=WORDS)) as seat:
        await seat.type("vwos zz a")
        assert "Found (0)" in seat.text
        await seat.click_on("vwos")
        assert "A accepts it" in seat.text
        await seat.type("a")
        assert seat.text_of("#found").strip() == "vwos*"
        assert "+1 for rare words" in seat.text
        await seat.type("a")
        assert "Found (0)" in seat.text
        assert "Incorrect (1)" in seat.text


async def test_a_timed_round_shows_the_rating():
    async with playing(make_game(BOARD, mode="classic")) as seat:
        await seat.type("tip zz ")
        await seat.until(lambda: "Rating: below Novice" in seat.lines[0])


async def test_the_codes_can_be_read_and_copied():
    async with playing(make_game(BOARD)) as seat:
        await seat.type("have zz ")
        await seat.type("cb")
        assert str(decode(seat.app.clipboard).tray) == BOARD
        assert "copied" not in seat.text
        await seat.type("c")
        assert decode(seat.app.clipboard).words == ("have",)
        assert seat.app.clipboard in seat.text


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_a_record_is_announced(size):
    play(make_game(), lambda round: [min(round.answers.common, key=len)])
    async with playing(make_game(), size) as seat:
        await seat.press("enter")
        await seat.paste(" ".join(some_words(15)(seat.round)) + " zz")
        assert "New record!" in seat.text


async def test_the_cursor_keeps_its_word_through_a_resize():
    async with playing(make_game(BOARD, words=WORDS)) as seat:
        await seat.type("zz ")
        await seat.press("right", "right")
        await seat.resize(120, 40)
        assert seat.text_of("#detail").startswith("sweet")


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
async def test_the_reckonings_titles_keep_whole_names_and_points(size):
    rivals = {"rival_1": "keen", "rival_2": "novice"}
    async with playing(make_game("PERS/LATG/SINE/TERS", seed=1, **rivals), size) as seat:
        await seat.type("zz v")
        for name in ("You", "Keen", "Novice"):
            assert re.search(rf"{name}: \d+ points?[ ─]", seat.text)


async def test_a_name_given_on_the_share_screen_goes_into_the_challenge():
    async with playing(make_game(BOARD)) as seat:
        await seat.type("have zz cn[b]Red\nc")
        assert decode(seat.app.clipboard).sender == "[b]Red"
        assert "[b]Red's words" in seat.text


async def test_the_history_is_one_key_from_the_results():
    async with playing(make_game(BOARD)) as seat:
        await seat.type("tip zz h")
        assert "Rounds (1)" in seat.text


async def test_the_panels_of_friends_say_whose_they_are():
    async with playing(make_game(BOARD, players=("Ann", "Bob"))) as seat:
        await seat.type("\ntip zz ")
        await seat.time_passes(1)
        await seat.type("\nhave shave zz ")
        assert "Ann · Found (1)" in seat.text
        await seat.type("p")
        assert "Bob · Found (2)" in seat.text


@pytest.mark.parametrize(
    ("options", "keys", "subtitle"),
    [
        ({}, "", "Not rated: no clock"),
        ({"mode": "classic"}, "ctrl+t", "Not rated: you took a hint"),
    ],
)
async def test_an_unrated_round_has_a_grade_and_says_why_it_is_not_rated(options, keys, subtitle):
    async with playing(make_game(BOARD, **options)) as seat:
        await seat.press(*keys.split())
        await seat.type("shave zz ")
        assert subtitle in seat.lines[0]
        assert "Warming up" in seat.lines[1]


async def test_a_rated_round_shows_its_own_placing_and_no_grade():
    async with playing(make_game(BOARD, mode="classic")) as seat:
        await seat.type("shave zz ")
        assert "Played below Novice" in seat.lines[1]
        await seat.until(lambda: "Rating: below Novice" in seat.lines[0])
        assert "Warming up" not in seat.text


@pytest.mark.parametrize("rival", ["none", "keen"])
async def test_six_rows_of_dice_are_no_slivers_at_80_by_24(rival):
    async with playing(make_game(dice_set="6x6", rival_1=rival, seed=1)) as seat:
        await seat.type("\nzz ")
        assert seat.tray_view.die_size.height == 4
