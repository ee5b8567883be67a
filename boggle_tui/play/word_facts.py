"""What there is to say about one word of a finished round."""

from boggle_tui.engine import points
from boggle_tui.play.players import YOU
from boggle_tui.play.review import Review
from boggle_tui.play.wording import counted, listed


def facts_about(word: str, review: Review) -> list[str]:
    round = review.round
    facts = [counted(points(word), "point"), *round.marks(word, review.player)]
    if word in review.near_misses:
        facts.append(f"from your {review.near_misses[word]}")
    writers = ["you" if one.name == YOU else one.name for one in round.players if word in one.found]
    if len(writers) > 1:
        facts.append(f"shared by {listed(writers)}")
    elif writers and round.contested:
        facts.append(f"found by {writers[0]}")
    return facts
