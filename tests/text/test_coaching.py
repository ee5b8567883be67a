import pytest

from boggle_tui.coach.collection import Collection
from boggle_tui.coach.findings import Cluster, Finding, findings
from boggle_tui.coach.habits import ANAGRAMS, ENDINGS
from boggle_tui.coach.parts import Part
from boggle_tui.coach.rating import Rating
from boggle_tui.engine.spelling import Alphabet
from boggle_tui.play.review import Review
from boggle_tui.text.coaching import (
    collection_text,
    finding_explanation,
    finding_line,
    finding_title,
    rating_text,
)
from tests.helpers import make_round


@pytest.mark.parametrize(
    ("topic", "title"),
    [
        (ENDINGS, "endings on your words"),
        (ANAGRAMS, "anagrams of your words"),
        (Cluster("eep"), "words containing EEP"),
        (Part.TOP_LEFT, "words at top left"),
        (Part.TOP_RIGHT, "words at top right"),
        (Part.BOTTOM_LEFT, "words at bottom left"),
        (Part.BOTTOM_RIGHT, "words at bottom right"),
        (Part.TOP_ROW, "words in the top row"),
        (Part.BOTTOM_ROW, "words in the bottom row"),
        (Part.LEFT_EDGE, "words on the left edge"),
        (Part.RIGHT_EDGE, "words on the right edge"),
    ],
)
def test_a_findings_title_says_what_was_missed(topic, title):
    assert (
        finding_title(Finding(topic, ["shaves", "weeps", "pies"], (), ()), Alphabet())
        == f"Missed 3 {title}"
    )


@pytest.mark.parametrize(
    ("topic", "words", "narrow", "whole"),
    [
        (ANAGRAMS, "hose pit", ": HOSE…", ": HOSE, PIT"),
        (Cluster("eep"), "sweep weeps veep", ": SWEEP…", ": SWEEP, WEEPS, VEEP"),
        (
            Part.BOTTOM_RIGHT,
            "his he hi ho oh so os",
            ": HIS, HE…",
            ": HIS, HE, HI, HO, OH and 2 more",
        ),
    ],
)
def test_a_findings_line_names_five_words_or_as_many_as_fit(topic, words, narrow, whole):
    finding, review = Finding(topic, words.split(), (), ()), Review(make_round())
    assert finding_line(finding, review, 40) == finding_title(finding, Alphabet()) + narrow
    assert finding_line(finding, review) == finding_title(finding, Alphabet()) + whole


def test_a_habit_is_explained_by_the_words_that_lead_to_the_missed_ones():
    review = Review(make_round(words="pit hose tip shoe", guesses="tip shoe"))
    (finding,) = findings(review)
    assert finding_explanation(finding, review).endswith(": shoe → hose, tip → pit")


@pytest.mark.parametrize(
    ("history", "text"),
    [
        ([0.2], "below Novice"),
        ([0.8], "Novice"),
        ([2.5], "between Casual and Keen"),
        ([4.6], "above Champion"),
        ([5], "above Champion"),
        ([1] * 5 + [3], "Keen, rising"),
        ([2] * 6, "Casual, steady"),
        ([3] * 5 + [1], "Novice, falling"),
    ],
)
def test_a_rating_is_named_by_the_rivals_levels_and_its_trend(history, text):
    assert rating_text(Rating(history)) == text


def test_the_collection_has_its_size_and_its_next_milestone():
    frequent = [f"word{number}" for number in range(600)]
    collection = Collection(frozenset([*frequent[5:300], "other"]), frequent)
    assert collection_text(collection) == "296 words; 295 of the top 500"
