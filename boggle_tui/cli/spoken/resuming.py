"""A start that resumes a round has no options, so the round stands in for them."""

from boggle_tui.dealing.setup import RIVAL_SEATS, Setup
from boggle_tui.game.request import DRILL, ORDINARY, Request
from boggle_tui.play.modes import standard_rules
from boggle_tui.play.rivals import LEVELS
from boggle_tui.play.round import Round


def carry_on_from(round: Round, setup: Setup) -> Request:
    """Make this run's later rounds like that one. Nothing is saved as a choice."""
    setup.choices = setup.choices.changed({"language": round.language.code})
    _seat_the_same_players(round, setup)
    # The daily and a code bring their own board and rules, for one round.
    if not round.day and round.origin != "code":
        _take_the_same_rules(round, setup)
    return DRILL if round.origin == "drill" else ORDINARY


def _seat_the_same_players(round: Round, setup: Setup) -> None:
    names = (player.name.lower() for player in round.players if player.kind == "rival")
    levels = [level for name in names for level in LEVELS if name.startswith(level)]
    setup.dismiss_rivals()
    setup.choices = setup.choices.changed(dict(zip(RIVAL_SEATS, levels, strict=False)))
    setup.players = tuple(person.name for person in round.people) if round.among_friends else ()


def _take_the_same_rules(round: Round, setup: Setup) -> None:
    rules, tray = round.rules, round.tray
    standard, size = standard_rules(rules.mode, len(tray.faces)), f"{tray.rows}x{tray.columns}"
    timer = "standard" if rules.seconds == standard.seconds else str(rules.seconds)
    changes = {"mode": rules.mode, "timer": timer}
    if len(setup.dice) != len(tray.faces) and size in setup.choices.options("dice_set"):
        changes["dice_set"] = size
    setup.choices = setup.choices.changed(changes)
    setup.min_length = None if rules.min_length == standard.min_length else rules.min_length
