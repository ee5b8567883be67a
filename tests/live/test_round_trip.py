"""Rounds played between a real host and terminal guests."""

from boggle_tui.play.clock import Clock
from boggle_tui.play.match import Goal
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.verdicts import Verdict
from boggle_tui.store.documents import from_document, to_document
from tests.live.rooms import ANSWERS, TRAY, enter, until


async def test_a_round_from_the_lobby_to_the_history(night):
    host = await night.open(goal=Goal(rounds=2))
    ann, bob = await night.guest("Ann"), await night.guest("Bob")
    await until(lambda: ann.names == ["Ann", "Bob"])
    assert (host.seats, ann.phase, ann.results()) == ({"Ann": True, "Bob": True}, "lobby", None)

    await night.play(ann, bob)
    assert (ann.turn.tray, ann.turn.time_left, host.tray) == (TRAY, 180, TRAY)
    await enter(ann, "PEAR plate tael pear xyz")
    await enter(bob, "pear strain")
    assert [reply.verdict.value for reply in ann.replies] == [
        *("found", "found", "found", "repeated", "missing letter")
    ]
    standing = ann.turn.standing()
    assert standing.found == {"pear": [], "plate": [], "tael": ["rare"]}
    assert (standing.points, standing.bonus, standing.total) == (3, 1, 11)
    assert standing.left_by_length == {3: 1, 4: 4, 5: 0, 6: 1}
    await until(lambda: ann.turn.others_counts() == {"Bob": 2})

    await night.finish(ann, bob)
    round = bob.results()
    assert [(one.name, one.kind) for one in round.players] == [("Bob", "person"), ("Ann", "guest")]
    assert (round.origin, round.finished, round.clock.elapsed) == ("live", True, 180)
    assert (round.answers.common, round.answers.rare) == (ANSWERS.common, ANSWERS.rare)
    assert Reckoning(round).match == host.match == ({"Ann": 3, "Bob": 3}, 1, Goal(rounds=2))
    assert host.results().players[0].guesses["xyz"] is Verdict.MISSING_LETTER
    assert from_document(to_document(round), Clock(night.now)).players == round.players
