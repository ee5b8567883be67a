"""What is said to praise a player."""

from boggle_tui.engine.spelling import Alphabet
from boggle_tui.play.awards import Award, AwardKind
from boggle_tui.text.translation import N_, _

_LINES = {
    AwardKind.LONGEST_OF_ALL: N_("Your {word} was the longest word of the round!"),
    AwardKind.MOST_WORDS: N_("You found more words than anybody: {count}!"),
    AwardKind.ONLY_FINDER: N_("Only you found {word}!"),
    AwardKind.OWN_BEST: N_("Your longest word was {word}!"),
    AwardKind.TOOK_PART: N_("Thank you for playing!"),
}


def kind_line(award: Award, alphabet: Alphabet) -> str:
    """The award as a sentence to its player."""
    return _(_LINES[award.kind], word=alphabet.upper(award.word), count=award.found)
