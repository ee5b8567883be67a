"""Friendly and together in a room, the reveal, colours, and handing Start to a guest."""

from random import Random

import pytest
from msgspec.structs import astuple

from boggle_tui.engine import InputError
from boggle_tui.live.colours import COLOURS
from boggle_tui.live.protocol import Refusal
from boggle_tui.live.summary import PageResultsBuilder
from boggle_tui.play.awards import award
from boggle_tui.play.grades import Grade
from boggle_tui.play.match import Goal
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.verdicts import Verdict
from tests.live.rooms import ANSWERS, dealt, enter, until
from tests.live.terminals import crash
from tests.live.terminals import enter as enter_in


async def open_by(night, scoring, clock="on", **options):
    host = await night.open(**options)
    host.set_choices({"language": "en", "scoring": scoring, "clock": clock})
    return host


def points(round):
    return {player.name: points for _, player, points in Reckoning(round).standings}


async def test_friendly_doubles_a_beginner_and_asks_more_of_an_expert(night):
    host = await open_by(night, "friendly")
    child, adult, keen = [await night.guest(name) for name in ("Child", "Adult", "Keen")]
    child.choose_skill("beginner")
    host.set_skill("Keen", "expert")
    await until(lambda: child.facts.skill == "beginner")
    await night.play(child, adult, keen)
    for guest in (child, adult, keen):
        await enter(guest, "tin plate")
    expected = {"Child": 6, "Adult": 3, "Keen": 2}
    assert keen.replies[0].verdict is Verdict.TOO_SHORT
    assert keen.turn.rules.min_length == 4
    assert 3 not in keen.turn.view().left_by_length
    assert {one.name: one.points for one in host.standings()} == expected

    await night.finish(child, adult, keen)
    assert points(host.results()) == expected
    assert points(keen.results()) == expected
    assert [one.skill for one in keen.results().players] == ["expert", "beginner", "regular"]
    assert keen.results().players[1].found == ["tin", "plate"]


async def test_a_level_does_not_change_during_a_round(night):
    host = await open_by(night, "friendly")
    ann = await night.guest("Ann")
    await night.play(ann)
    ann.choose_skill("beginner")
    await enter(ann, "plate")
    with pytest.raises(InputError, match="between rounds"):
        host.set_skill("Ann", "beginner")
    assert ann.facts.skill == "regular"
    assert host.standings()[0].points == 2


async def test_a_level_counts_for_nothing_in_a_classic_round(night):
    host = await night.open()
    ann = await night.guest("Ann")
    host.set_skill("Ann", "expert")
    await night.play(ann)
    await enter(ann, "tin")
    assert ann.replies[0].verdict is Verdict.FOUND


async def test_a_team_sees_each_find_at_once_and_counts_it_once(night):
    host = await open_by(night, "together")
    ann, bob = await night.guest("Ann"), await night.guest("Bob")
    await night.play(ann, bob, round=dealt(Player("Keen", "rival", {"tin": Verdict.FOUND})))
    await enter(bob, "strain nit")
    await enter(ann, "strain tin")
    await until(lambda: len(bob.turn.team.words) == 2)
    assert [reply.verdict for reply in ann.replies] == [Verdict.REPEATED, Verdict.FOUND]
    assert list(ann.turn.view().finders.items()) == [("strain", "Bob"), ("tin", "Ann")]
    assert ann.turn.view().points == 4
    assert bob.turn.team.grade is Grade.GREAT
    assert 15 in bob.turn.view().hunt.spent

    late = await night.guest("Cy")
    assert late.turn.team.words == {"strain": "Bob", "tin": "Ann"}
    await night.finish(ann, bob)
    assert host.results().names == ["Ann", "Bob", "Cy"]
    assert Reckoning(ann.results()).team_points == 4
    assert Reckoning(ann.results()).winners == []


async def test_a_team_with_no_clock_plays_until_every_word_is_found(night):
    host = await open_by(night, "together", clock="off")
    ann = await night.guest("Ann")
    await night.play(ann)
    night.time += 4000
    await enter(ann, "tin")
    assert ann.turn.time_left is None
    assert host.phase == "playing"
    await enter(ann, " ".join(ANSWERS.common - {"tin"}))
    await night.reach("grace", 0)
    await night.reach("results", 1, ann)
    assert ann.results().rules.seconds is None
    assert ann.results().clock.elapsed == 4000
    assert Reckoning(ann.results()).team_grade is Grade.PERFECT


@pytest.mark.parametrize("scoring", ["friendly", "together"])
async def test_only_a_terminal_of_revision_1_is_turned_away_by_a_new_rule(night, scoring):
    host = await night.open()
    seated, page = await night.seated("Old", wants="record"), await night.seated("Page")
    host.set_choices({"language": "en", "scoring": scoring})
    newcomer = await night.hello("New", wants="record")
    assert await newcomer.close_code() == Refusal.WRONG_VERSION
    assert "Old" in host.seats

    await night.play()
    assert await seated.close_code() == Refusal.WRONG_VERSION
    await page.guess("plate", 1)
    await page.hear("verdict")
    await night.finish()
    summary = (await page.hear("state", phase="results"))["summary"]
    assert summary["standings"] == [
        {"place": 1, "name": "Page", "points": 2, "words": 1, "unique": 1, "best": ["plate"]}
        | {"late": False}
    ]
    assert not any('"team"' in text for text in page.heard)


async def test_a_terminal_of_revision_1_may_join_once_the_rule_is_classic_again(night):
    host = await open_by(night, "friendly")
    bob = await night.guest("Bob")
    await night.play(bob)
    await night.finish(bob)
    await bob.close()
    await until(lambda: not host.seats["Bob"])
    host.set_choices({"language": "en", "scoring": "classic"})
    old = await night.seated("Bob", wants="record")
    assert old.state["phase"] == "lobby"
    assert old.state["record"] is None


@pytest.mark.parametrize("skipped", [True, False])
async def test_a_reveal_keeps_the_results_from_the_guests(terminals, skipped):
    ann, bob = await terminals.host(), await terminals.join("Bob")
    ann.reveal_seconds = 20
    await terminals.start()
    await enter_in(bob, "plate")
    ann.host.finish_round()
    terminals.now.passes(1)
    await until(lambda: bob.revealing)
    assert ann.scene == "reveal"
    assert points(ann.results)["Bob"] == 2
    assert bob.results is None

    if skipped:
        ann.end_reveal()
    else:
        terminals.now.passes(20)
    await until(lambda: bob.scene == "results")
    assert ann.scene == "results"


async def test_revision_1_hears_nothing_of_a_reveal(night):
    host = await night.open()
    old, new = await night.seated("Old"), await night.seated("New", revision=2)
    host.start_round(dealt(), reveal=20)
    await night.reach("playing", 3)
    await night.finish()
    await old.hear("state", phase="results")
    await new.hear("state", phase="grace")
    assert (await new.hear("state"))["summary"] is None
    await host.close()
    assert (await new.hear("state"))["summary"]["players"] == 2
    await old.close_code()
    assert sum('"phase":"results"' in text for text in old.heard) == 1


async def test_the_rule_is_fixed_for_a_match_with_a_goal(terminals):
    ann = await terminals.host(goal=Goal(rounds=2))
    ann.step_choice("scoring")
    await terminals.play("pear")
    with pytest.raises(InputError, match="fixed"):
        ann.step_choice("scoring")
    await terminals.play("pear")
    assert ann.results.scoring.name == "friendly"
    ann.step_choice("scoring")
    assert ann.scoring_name == "together"


async def test_with_no_goal_another_rule_starts_the_totals_again(terminals):
    ann = await terminals.host()
    await terminals.play("plate")
    for _ in range(3):
        ann.step_choice("scoring")
    assert ann.match.totals == {"Ann": 2}
    ann.step_choice("scoring")
    await terminals.play("pear")
    assert ann.match.totals == {"Ann": 1}


async def test_only_the_guest_who_was_handed_start_starts_a_round_and_only_once(terminals):
    ann = await terminals.host(watch=True)
    bob, cy = await terminals.join("Bob"), await terminals.join("Cy")
    ann.host.hand_start("Cy")
    ann.host.hand_start("Bob")
    await until(lambda: bob.may_start and not cy.may_start)
    cy.guest.ask_to_start()
    cy.guest.choose_skill("expert")
    await until(lambda: cy.skills == {"Cy": "expert"})
    assert ann.phase == "lobby"

    bob.start_round()
    bob.start_round()
    await terminals.reach("countdown")
    assert ann.host.room.round_number == 1
    ann.host.hand_start("Bob")
    await until(lambda: not bob.guest.facts.may_start)


async def test_a_longer_countdown_is_only_for_a_round_with_a_shake(terminals):
    ann = await terminals.host()
    ann.countdown_seconds = 7
    ann.start_round()
    assert ann.host.time_left == 3
    ann.host.finish_round()
    ann.start_round()
    assert ann.host.time_left == 7
    assert ann.shake[-1].tray == ann.host.room.round.tray


async def test_each_player_has_a_colour_that_outlasts_a_rename(night):
    host = await night.open()
    guests = [await night.guest(f"P{number}") for number in range(len(COLOURS))]
    assert [guest.facts.colour for guest in guests] == list(COLOURS)
    host.rename("P1", "Bob")
    assert host.room.seats.colour_of("Bob") == COLOURS[1]


async def test_a_team_with_no_clock_outlives_its_host_with_levels_colours_and_start(terminals):
    ann, bob = await terminals.host(), await terminals.join("Bob")
    for name in ["scoring"] * 2 + ["timer"] * 5:
        ann.step_choice(name)
    ann.step_skill("Bob")
    ann.host.hand_start("Bob")
    await terminals.start()
    await enter_in(bob, "plate")
    await crash(terminals)

    ann = await terminals.host()
    await ann.answer_offer(carry_on=True)
    await enter_in(ann, "plate tin")
    assert ann.together.words == {"plate": "Bob", "tin": "Ann"}
    assert ann.colour_of("Bob") == bob.colour_of("Bob") == COLOURS[1]
    assert ann.skills["Bob"] == "beginner"
    await terminals.finish()
    assert bob.may_start
    assert not ann.has_clock
    assert [round.scoring.name for round in terminals.stored(bob)] == ["together"]


def test_a_phones_kind_line_is_the_one_that_all_the_lists_give():
    rng, words = Random(1), sorted(ANSWERS.common | ANSWERS.unlisted)
    for _ in range(150):
        round = dealt()
        lists = [rng.sample(words, rng.randrange(5)) for _ in range(rng.randrange(1, 9))]
        round.players = [
            Player(f"P{at}", "guest", dict.fromkeys(found, Verdict.FOUND))
            for at, found in enumerate(lists)
        ]
        builder = PageResultsBuilder(round, (), lambda name: COLOURS[0])
        for player in round.players:
            kind, *details = award(round, player)
            assert astuple(builder.of(player).praise) == (kind.value, *details)
