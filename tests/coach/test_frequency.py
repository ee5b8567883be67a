from collections import Counter
from random import Random

from boggle_tui.coach.collection import Collection
from boggle_tui.coach.frequency import Frequency
from boggle_tui.engine import Tray, load_dice, solve
from tests.helpers import shipped


def test_the_reckoned_ranking_is_nearly_as_good_as_a_count():
    rng, dice, common = Random(1), load_dice(), shipped().common
    trays = (Tray(tuple(map(rng.choice, rng.sample(dice, 16))), 4) for _ in range(1000))
    finds = Counter(word for tray in trays for word in solve(tray, common))
    reckoned = sum(finds[word] for word in Frequency(dice).most_frequent(common, 500))
    assert reckoned > 0.95 * sum(count for _, count in finds.most_common(500))


def test_a_word_that_the_dice_cannot_show_never_turns_up():
    frequency = Frequency(load_dice())
    assert frequency.of("coffee") == frequency.of("año") == 0 < frequency.of("quite")


def test_the_collection_counts_progress_and_names_what_is_next():
    frequent = [f"word{number}" for number in range(600)]
    collection = Collection(frozenset([*frequent[5:300], "other"]), frequent)
    assert collection.progress == {100: 95, 500: 295, 600: 295}
    assert collection.still_to_find(2) == ["word0", "word1"]
    assert collection.milestone == 500
