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


def drill_words(settings: Settings, history: History, rng: Random) -> list[str]:
    """The words to hide on a practice board, the most wanted first.

    They are words that the player has missed, and that the chosen dice can spell. The list is empty
    until there are some.
    """

    def can_plant(word: str) -> bool:
        playable = len(word) >= settings.rules.min_length and word in settings.vocabulary.common
        is_everyday = settings.own_words is not None or word in settings.vocabulary.everyday
        return playable and is_everyday and dice_can_spell(word, settings.dice)

    drill = history.drill(settings.language)
    return drill.words_to_plant(can_plant, Frequency(settings.dice).of, rng)


def drill_board(words: list[str], settings: Settings, history: History, rng: Random) -> Planting:
    """A board that holds some of the words, and that rewards the player's most neglected habit."""
    weakness = history.weakness(history.summaries(), settings.language)
    common, shortest = settings.vocabulary.common, settings.rules.min_length
    density = settings.choices.density

    def merit(planting: Planting) -> tuple[int, int]:
        board = solve(planting.tray, common, shortest)
        richness = weakness.habit.points_on(board, settings.language) if weakness else 0
        return min(len(planting.planted), _ENOUGH_PLANTED), richness

    plantings = (
        plant_well(words, settings.dice, common, shortest, rng, most=PLANTED, density=density)
        for _ in range(_BOARDS_COMPARED if weakness else 1)
    )
    return max(plantings, key=merit)
