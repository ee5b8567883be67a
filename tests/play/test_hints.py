from boggle_tui.play.hints import current_hint, take_hint
from tests.helpers import make_round, shipped


def hint(round):
    take_hint(round, shipped().everyday)
    return current_hint(round)


def test_a_hint_goes_from_the_die_to_the_definition_to_the_letters():
    round = make_round("WOLV/XXSE", words="wolves")
    first, second, third = hint(round), hint(round), hint(round)
    assert (first.cells, first.clue) == ((0,), "A word starts at the marked W.")
    assert second.clue.startswith("W_____ (6 letters)\nA form of: n. ")
    assert (third.cells, third.clue[:6]) == ((0, 1), "WO____")


def test_hints_end_at_the_whole_word_and_move_on_once_it_is_found():
    round = make_round(words="tip have")
    assert [hint(round) for _ in range(9)][-1].clue.startswith("HAVE (4 letters)")
    round.submit("have")
    assert current_hint(round) is None
    hint(round)
    assert round.player.hints == {"have": 9, "tip": 1}


def test_no_definition_gives_its_word_away():
    for word in make_round("PERS/LATG/SINE/TERS").answers.common:
        round = make_round("PERS/LATG/SINE/TERS", words=word)
        hint(round)
        definition = hint(round).clue.partition("\n")[2]
        assert word not in definition.lower().split()[1:]


def test_there_is_no_hint_when_nothing_is_left():
    round = make_round(words="tip", guesses="tip")
    assert (hint(round), round.player.hints) == (None, {})
