"""A class's room: `host --easy` and `host --with`."""

import pytest

from boggle_tui.cli.commands.history.exports import exported_players
from boggle_tui.cli.lesson import with_lesson
from boggle_tui.cli.options import Options
from boggle_tui.engine import InputError
from boggle_tui.language.english import ENGLISH
from boggle_tui.live.wording import lesson_sentence
from boggle_tui.play.match import Goal
from boggle_tui.play.review import Review
from boggle_tui.session.rooms import HostRoom, Lesson
from boggle_tui.session.settings import Settings
from tests.live.rooms import QUICK, until
from tests.live.terminals import crash, enter

WEEK = {word: word for word in ("hen", "owl", "pear", "tree", "nest")} | {"icetea": "ice tea"}


async def teach(terminals, lesson, **options):
    return await terminals.host(None, True, lesson, words=None, seed=1, **options)


async def start(terminals):
    terminals.hosting.start_round()
    await terminals.reach("playing", QUICK.countdown)
    return terminals.hosting.host.room.round


async def test_an_easy_room_shows_only_childrens_words_as_missed(terminals):
    teacher, bob = await teach(terminals, Lesson(True, {})), await terminals.join("Bob")
    harder = min((await start(terminals)).answers.rare)
    await enter(bob, harder)
    await terminals.finish()
    review = Review(bob.results)
    assert review.missed
    assert set(review.missed) <= set(ENGLISH.words("children"))
    assert review.rare_missed == []
    assert review.found == [harder]
    assert teacher.results.answers == bob.results.answers


async def test_a_pupil_who_loses_an_easy_room_is_shown_no_other_words(terminals):
    await teach(terminals, Lesson(True, {}))
    bob = await terminals.join("Bob")
    await start(terminals)
    review = Review(bob.turn.round_without_host([]))
    assert set(review.missed + review.rare_missed) <= set(ENGLISH.words("children"))


async def test_the_results_count_the_finders_of_a_word_that_no_list_has(terminals):
    teacher = await teach(terminals, Lesson(False, {"icetea": "ice tea", "hen": "hen"}))
    bob, cy = await terminals.join("Bob"), await terminals.join("Cy")
    await start(terminals)
    await enter(bob, "icetea")
    await enter(cy, "icetea")
    assert bob.turn.spelled("icetea") == "ice tea"
    await terminals.finish()
    assert lesson_sentence(teacher.results).endswith(": ice tea 2, hen 0")
    assert lesson_sentence(bob.results) == lesson_sentence(teacher.results)
    assert terminals.stored(teacher)[0].lesson_finds == {"icetea": 2, "hen": 0}
    assert [row["found"] for row in exported_players(bob.results)] == [["ice_tea"]] * 2


async def test_a_lessons_word_counts_with_its_apostrophe_or_hyphen(terminals):
    await teach(terminals, Lesson(False, {"cant": "can't", "xray": "x-ray"}))
    bob = await terminals.join("Bob")
    await start(terminals)
    for typed in ("Can’t", "x-ray", "x-rat"):
        await enter(bob, typed)
    await terminals.finish()
    assert bob.results.me.found == ["cant", "xray"]
    assert bob.results.me.incorrect == ["x-rat"]
    [row] = exported_players(bob.results)
    assert row["found"] == ["can't", "x-ray"]


async def test_a_lesson_outlives_its_host_and_goes_on_to_the_unused_words(terminals):
    await teach(terminals, Lesson(True, WEEK), goal=Goal(rounds=2))
    bob = await terminals.join("Bob")
    first = (await start(terminals)).lesson_words
    await crash(terminals)
    await until(lambda: not bob.guest.connected)
    teacher = await teach(terminals, None)
    await teacher.answer_offer(carry_on=True)
    await until(lambda: bob.guest.connected)
    await terminals.finish()
    assert bob.results.lesson_words == first
    assert not bob.results.answers.rare
    second = (await start(terminals)).lesson_words
    assert first != WEEK
    assert first | second == WEEK


async def test_a_list_of_words_fixes_the_language(terminals):
    teacher = await teach(terminals, Lesson(False, WEEK))
    with pytest.raises(InputError, match="your list"):
        teacher.step_choice("language")


def test_the_words_that_were_read_are_named(tmp_path, capsys):
    path = tmp_path / "week.csv"
    path.write_text("French,English\npoule,hen\nbœuf,ox\nglace,ice cream\n", "utf-8")
    room = with_lesson(HostRoom(), Options(spelling=str(path), column="English"), Settings())
    assert room.lesson == Lesson(False, {"hen": "hen", "icecream": "ice cream"})
    assert room.notes[0].startswith("not hidden: ox (under 3 letters")
    assert "words to hide: hen, ice cream" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--with", "absent.txt"], "absent.txt"),
        (["--with", "short.txt"], "no usable spelling word; ox (under 3 letters"),
        (["--column", "2"], "--with FILE"),
        (["--easy", "--board", "PERS/LATG/SINE/TERS"], "leave out --board"),
    ],
)
def test_a_bad_lesson_is_refused_before_the_room_opens(
    boggle, tmp_path, monkeypatch, arguments, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "short.txt").write_text("ox\n", "utf-8")
    status, _, error = boggle("host", "--bind", "127.0.0.1", *arguments)
    assert status != 0
    assert cause in error
