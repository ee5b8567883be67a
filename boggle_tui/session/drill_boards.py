"""The drill's boards, made from what the history says the player misses."""

from random import Random

from boggle_tui.boards.planting import Planting, dice_can_spell, plant_well
from boggle_tui.coach.drill import PLANTED
from boggle_tui.coach.frequency import Frequency
from boggle_tui.engine import solve
from boggle_tui.session.history import History
from boggle_tui.session.settings import Settings

_BOARDS_COMPARED = 5
_ENOUGH_PLANTED = 3


def drill_words(setup: Settings, logbook: History, rng: Random) -> list[str]:
    def can_plant(word: str) -> bool:
        playable = len(word) >= setup.rules.min_length and word in setup.vocabulary.common
        return playable and dice_can_spell(word, setup.dice)

    return logbook.drill().words_to_plant(can_plant, Frequency(setup.dice).of, rng)


def drill_board(words: list[str], setup: Settings, logbook: History, rng: Random) -> Planting:
    """Of several boards that hold the words, the one that best rewards the neglected habit."""
    weakness = logbook.weakness(logbook.summaries())
    common, shortest = setup.vocabulary.common, setup.rules.min_length
    density = setup.choices.density

    def merit(planting: Planting) -> tuple[int, int]:
        board = solve(planting.tray, common, shortest)
        richness = weakness.habit.points_on(board, setup.language) if weakness else 0
        return min(len(planting.planted), _ENOUGH_PLANTED), richness

    plantings = (
        plant_well(words, setup.dice, common, shortest, rng, most=PLANTED, density=density)
        for _ in range(_BOARDS_COMPARED if weakness else 1)
    )
    return max(plantings, key=merit)
