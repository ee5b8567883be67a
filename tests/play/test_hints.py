from boggle_tui.play.hints import Hint, current_hint, take_hint
from tests.helpers import make_round, shipped


def hint(round):
    take_hint(round, shipped().everyday)
    return current_hint(round)


def test_a_hint_goes_from_the_die_to_the_definition_to_the_letters():
    round = make_round("WOLV/XXSE", words="wolves")
    first, second, third = hint(round), hint(round), hint(round)
    assert first == Hint((0,), "w")
    assert second.length == 6
    assert second.part_of_speech == "n."
    assert second.defines_base_form
    assert third.cells == (0, 1)
    assert third.letters == "wo"


def test_hints_end_at_the_whole_word_and_move_on_once_it_is_found():
    round = make_round(words="tip have")
    assert [hint(round) for _ in range(9)][-1].letters == "have"
    round.submit("have")
    assert current_hint(round) is None
    hint(round)
    assert round.player.hints == {"have": 9, "tip": 1}


def test_no_definition_gives_its_word_away():
    round = make_round("PERS/LATG/SINE/TERS")
    for word in round.answers.common:
        round.player.hints = {word: 2}
        assert word not in current_hint(round).gloss.lower().split()


def test_there_is_no_hint_when_nothing_is_left():
    round = make_round(words="tip", guesses="tip")
    assert hint(round) is None
    assert round.player.hints == {}
