"""What is said to praise a player."""

from boggle_tui.play.awards import Award, AwardKind

_LINES = {
    AwardKind.LONGEST_OF_ALL: "Your {word} was the longest word of the round!",
    AwardKind.MOST_WORDS: "You found more words than anybody: {count}!",
    AwardKind.ONLY_FINDER: "Only you found {word}!",
    AwardKind.OWN_BEST: "Your longest word was {word}!",
    AwardKind.TOOK_PART: "Thank you for playing!",
}


def kind_line(award: Award) -> str:
    """The award as a sentence to its player."""
    return _LINES[award.kind].format(word=award.word.upper(), count=award.found)
