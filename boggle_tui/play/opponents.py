"""The players whose lists are whole from the start: rivals, and the sender of a challenge."""

from collections.abc import Iterable
from random import Random

from boggle_tui.play.players import CHALLENGER_NAME, Player, Skill, free_name
from boggle_tui.play.rivals import rival_words
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict, judge, tidy
from boggle_tui.play.vocabulary import Vocabulary


def rival(
    round: Round, level: str, vocabulary: Vocabulary, rng: Random, skill: Skill = "regular"
) -> Player:
    """A computer player of that level for the round, with all its words and their times."""
    entries = rival_words(level, round.answers, vocabulary, round.rules, len(round.tray.faces), rng)
    # An Expert still sees the short words, and only can't use them.
    shortest = round.min_length_for(Player(skill=skill))
    entries = [(word, second) for word, second in entries if len(word) >= shortest]
    return Player(
        free_name(level.title(), round.names),
        "rival",
        guesses={word: Verdict.FOUND for word, _ in entries},
        times=[second for _, second in entries],
        level=level,
        skill=skill,
    )


def challenger(round: Round, sent: Iterable[str], sender: str) -> Player:
    """The sender of a challenge as a player in the round, with the sent words judged afresh."""
    words = [tidy(word, round.language.alphabet) for word in sent]
    guesses = {
        word: judge(word, round.tray, round.answers, round.rules.min_length) for word in words
    }
    return Player(free_name(sender or CHALLENGER_NAME, round.names), "challenger", guesses)
