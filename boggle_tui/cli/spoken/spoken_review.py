"""A finished round, by ear: what matters most first, and the rest on request."""

from collections.abc import Iterator

from boggle_tui.cli.plain.lines import read_line, say
from boggle_tui.cli.spoken import phrases
from boggle_tui.cli.spoken.requests import (
    Answer,
    about_the_choice,
    about_the_tray,
    answer,
    read_request,
)
from boggle_tui.coach.findings import findings
from boggle_tui.coach.progress import summarise
from boggle_tui.engine import InputError
from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.game.dealer import Dealer
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review, by_points
from boggle_tui.play.round import Round
from boggle_tui.play.sharing import code_lines
from boggle_tui.play.verdicts import judge, tidy
from boggle_tui.play.word_facts import facts_about, meanings
from boggle_tui.play.wording import counted

_BEST_MISSED = 5
_WORDS_OF_A_FINDING = 4
_QUESTION = "Play again? Yes or no."


class SpokenReview:
    def __init__(self, dealer: Dealer, round: Round) -> None:
        self._dealer = dealer
        self._round = round
        self._answers = {
            "word": Answer(
                "?WORD gives any word's meaning and path, or why it was wrong.", self._explain
            ),
            "missed": Answer(
                "?missed reads the missed words.", lambda _: self._listing(self._review.missed)
            ),
            "found": Answer(
                "?found reads your words.", lambda _: self._listing(self._review.found)
            ),
            "incorrect": Answer(
                "?incorrect reads your wrong ones.", lambda _: self._listing(self._review.incorrect)
            ),
            "rare": Answer(
                "?rare reads the rare words missed.",
                lambda _: self._listing(self._review.rare_missed),
            ),
            "score": Answer("?score repeats the result.", lambda _: self._result()),
            **about_the_tray(round.tray, round.language.alphabet),
            "accept": Answer(
                "?accept WORD accepts one that the list lacks, or takes that back.", self._accept
            ),
            "share": Answer(
                "?share gives codes for a friend.",
                lambda _: code_lines(self._review, self._dealer.setup.name),
            ),
            **about_the_choice(dealer),
        }

    @property
    def _review(self) -> Review:
        return Review(self._round)

    def tell(self, *, share: bool) -> None:
        say(
            *self._result(),
            *self._coaching(),
            *(code_lines(self._review, self._dealer.setup.name) if share else ()),
        )
        say("?WORD explains any word, and a question mark lists the other requests.", _QUESTION)

    def wants_another(self) -> bool:
        for line in iter(read_line, None):
            reply = line.strip().lower()
            if reply in ("y", "yes", "n", "no"):
                return reply.startswith("y")
            say(*self._answer(line))
        return False

    def _answer(self, line: str) -> Iterator[str]:
        if (request := read_request(line)) is None:
            yield _QUESTION
            return
        name, rest = request
        is_request = not name or name in self._answers
        if is_request:
            yield from answer(name, rest, self._answers)
        # ?row and ?score may be words of the round too.
        word = tidy(line.strip()[1:].strip(), self._round.language.alphabet)
        if not is_request or word in self._round.answers or word in self._round.me.guesses:
            yield from self._explain(word)

    def _result(self) -> Iterator[str]:
        round, reckoning = self._round, Reckoning(self._round)
        if round.contested:
            yield f"{reckoning.margin}. {reckoning.refusals}".strip()
            for player in reckoning.standings:
                kept, lost = reckoning.points(player), player.score - reckoning.points(player)
                yield f"{player.name}: {counted(kept, 'point')}" + (
                    f", after losing {lost} to shared words." if lost else "."
                )
            yield from filter(None, [reckoning.match_report])
        for review in (Review(round, person) for person in round.people):
            bonus = f", plus {review.bonus} for rare words" if review.bonus else ""
            total = counted(review.total, "point")
            score = f"{review.player.name} found {review.points} of {total}{bonus}"
            yield f"{score}. Grade: {review.grade}." if review.total else round.no_words_note
        review = self._review
        if best := sorted(review.missed, key=by_points)[:_BEST_MISSED]:
            yield f"Best missed: {', '.join(review.spelled(best))}."
        found, incorrect, missed = map(len, (review.found, review.incorrect, review.missed))
        yield f"Found {found}, incorrect {incorrect}, missed {missed}."

    def _coaching(self) -> Iterator[str]:
        round, logbook = self._round, self._dealer.logbook
        if round.planted:
            yield self._review.drill_report
        if logbook.set_a_record(round):
            yield "That is a new record!"
        if round.day:
            yield f"Your streak is {counted(logbook.streaks(round.language)[0], 'day')}."
        for finding in findings(self._review):
            words, more = (
                finding.spelled[:_WORDS_OF_A_FINDING],
                len(finding.words) - _WORDS_OF_A_FINDING,
            )
            yield f"Coach: {finding.title}: {', '.join(words)}" + (
                f", and {more} more." if more > 0 else "."
            )
        if summarise(round).rated and (
            rating := logbook.rating(logbook.rated_rounds(logbook.summaries(), round.language))
        ):
            yield f"Rating: {rating}."

    def _explain(self, asked: str) -> Iterator[str]:
        round, word = self._round, tidy(asked, self._round.language.alphabet)
        if not word:
            raise InputError("Put the word after the question mark.")
        if word in round.answers:
            fate = "found" if word in round.me.found else "missed"
            yield f"{round.spelled(word)}: {fate}, {', '.join(facts_about(word, self._review))}."
        else:
            shortest = round.rules.min_length
            yield f"{word}: {judge(word, round.tray, round.answers, shortest).reason(shortest)}."
            yield from [f"?accept {word} makes it count."] * round.may_rule_on(word)
        yield from map(phrases.meaning, meanings(word, round.language))
        if cells := trace_promptly(round.tray, word):
            yield from phrases.path(round.tray, cells)

    def _accept(self, asked: str) -> list[str]:
        word = tidy(asked, self._round.language.alphabet)
        if not self._round.may_rule_on(word):
            raise InputError("Name a word of yours that was on the board, but not in the list.")
        self._dealer.rulings.reverse(self._round, word)
        return [
            f"{word} counts as a rare word from now on."
            if word in self._round.answers
            else f"{word} no longer counts."
        ]

    def _listing(self, words: list[str]) -> list[str]:
        best_first = self._review.spelled(sorted(words, key=by_points))
        return [f"{counted(len(words), 'word')}.", *phrases.in_lines(best_first)]
