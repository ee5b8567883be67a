"""A finished round, by ear: what matters most first, and the rest on request."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from boggle_tui.coach.findings import findings
from boggle_tui.coach.summary import Unrated, summarise
from boggle_tui.engine import InputError
from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.lines.dialogue import read_line, say
from boggle_tui.lines.spoken import phrases
from boggle_tui.lines.spoken.next_round import STARTS_A_ROUND, next_round_requests
from boggle_tui.lines.spoken.request_names import own_names
from boggle_tui.lines.spoken.requests import (
    RequestHandler,
    answer,
    read_request,
    start_up_requests,
    tray_requests,
)
from boggle_tui.play.players import SOLO_NAME, Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review, by_points
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import count_finders
from boggle_tui.play.verdicts import Verdict, judge, tidy
from boggle_tui.session.session import Session
from boggle_tui.text.answers import yes_or_no
from boggle_tui.text.coaching import finding_title, placing_text, rating_text
from boggle_tui.text.contests import match_report, refusals_note, winning_margin
from boggle_tui.text.formatting import days_text, listed, points_text, words_text
from boggle_tui.text.grades import grade_name
from boggle_tui.text.history import record_name
from boggle_tui.text.hunts import hunt_report
from boggle_tui.text.names import player_name
from boggle_tui.text.rounds import drill_report, no_words_note
from boggle_tui.text.sharing import code_lines
from boggle_tui.text.translation import N_, _, pgettext
from boggle_tui.text.words import facts_about, is_defined, meanings, reason

_BEST_MISSED = 5
_WORDS_OF_A_FINDING = 4
_QUESTION = N_("Play again? Yes or no.")
_TAKE_AN_ARGUMENT = ("define", "row", "column", "near", "accept", "size", "mode")
_ONLY_IN_PLAY = ("time", "hint", "pause", "left")
_SAME_REQUESTS = {"words": "found"}
_PLAYS_AGAIN = {**dict.fromkeys(STARTS_A_ROUND, True), "quit": False}
"""The requests that end the review, each with whether another round follows."""
_LINES_AT_ONCE = 3


class SpokenReview:
    """Reads out the result of a finished round, and answers requests about it."""

    def __init__(self, session: Session, round: Round) -> None:
        self._session = session
        self._round = round
        self._unread: list[str] = []
        """The lines of a long list that ?more has yet to read."""
        self._handlers = {
            "define": RequestHandler(
                _("?WORD, or ?define WORD, gives its meaning and path, or why it was wrong."),
                self._explain,
            ),
            "missed": self._word_list_request(
                _("?missed reads the missed words."), lambda its: its.missed
            ),
            "more": RequestHandler(
                _("?more goes on with a long list."), lambda rest: self._read_on()
            ),
            "found": self._word_list_request(_("?found reads your words."), lambda its: its.found),
            "incorrect": RequestHandler(
                _("?incorrect reads your wrong ones, and why."), lambda rest: self._incorrect()
            ),
            "rare": self._word_list_request(
                _("?rare reads the rare words missed."), lambda its: its.rare_missed
            ),
            "score": RequestHandler(_("?score repeats the result."), lambda rest: self._result()),
            "coach": RequestHandler(
                _("?coach repeats the coach, with every word."),
                lambda rest: list(self._coaching(None)) or [_("The coach has nothing to say.")],
            ),
            "others": RequestHandler(
                _("?others reads the shared words, and the others' own."),
                lambda rest: self._others(),
            ),
            **tray_requests(round.tray, round.language.alphabet),
            "accept": RequestHandler(
                _("?accept WORD accepts one that the list lacks, or takes that back."), self._accept
            ),
            "share": RequestHandler(
                _("?share gives codes for a friend."),
                lambda rest: code_lines(self._review, self._session.settings.name),
            ),
            "new": RequestHandler(_("?new plays again."), lambda rest: []),
            **next_round_requests(session),
            "quit": RequestHandler(_("?quit leaves."), lambda rest: []),
            **start_up_requests(session),
        }

    @property
    def _review(self) -> Review:
        return Review(self._round)

    def _reviews(self) -> Iterator[tuple[str, Review]]:
        """Each person's review, after the prefix for lines about it: `For Red: `, or none alone."""
        for person in self._round.people:
            whose = _("For {name}:", name=person.name) + " " if self._round.among_friends else ""
            yield whose, Review(self._round, person)

    def tell(self, *, share: bool) -> None:
        """Say the result, the coaching and, if `share`, the codes. Then ask about playing again."""
        say(
            *self._result(),
            *self._coaching(_WORDS_OF_A_FINDING),
            *(code_lines(self._review, self._session.settings.name) if share else ()),
        )
        say(
            _("?WORD explains any word, and a question mark lists the other requests."),
            _(_QUESTION),
        )

    def wants_another(self) -> bool:
        """Answer requests until the player says whether to play again. The end of input is a no."""
        for line in iter(read_line, None):
            if (agreed := yes_or_no(line)) is not None:
                return agreed
            match read_request(line):
                case None:
                    say(_(_QUESTION))
                case (name, rest) if name in _PLAYS_AGAIN:
                    say(*answer(name, rest, self._handlers))
                    return _PLAYS_AGAIN[name]
                case (name, rest):
                    say(*self._answer(line, name, rest, self._handlers))
        return False

    def _answer(
        self, line: str, name: str, rest: str, handlers: Mapping[str, RequestHandler]
    ) -> Iterator[str]:
        """The answer to a line that starts with a question mark: a request, or else a word."""
        round, name = self._round, _SAME_REQUESTS.get(name, name)
        word = tidy(line.strip()[1:].strip(), round.language.alphabet)
        # A request's name may be a word of the round too.
        of_the_round = word in round.answers or any(word in one.guesses for one in round.people)
        is_request = not name or name in handlers or name in _ONLY_IN_PLAY
        if not is_request or (of_the_round and name in _TAKE_AN_ARGUMENT):
            yield from self._explain(word)
            return
        if name in _ONLY_IN_PLAY:
            yield _("The round is over, and ?{request} is for play.", request=own_names()[name])
        else:
            yield from answer(name, rest, handlers)
        if of_the_round and word.isalpha():
            yield _("?define {word} explains the word.", word=word)

    def _placing(self, review: Review) -> str:
        """The round's placing if it is rated, and otherwise its grade."""
        placing = self._session.history.placing(self._round)
        if not isinstance(placing, Unrated):
            return f"{placing_text(placing)}."
        grade = "" if self._round.planted else _("Grade: {grade}.", grade=grade_name(review.grade))
        return f"{grade} {placing_text(placing)}.".strip()

    def _result(self) -> Iterator[str]:
        """The drill's report, the standings of a contest, and each person's score and counts."""
        if self._round.planted:
            for whose, review in self._reviews():
                # With commas, or a voice would read the words as one phrase.
                yield from (whose + line for line in drill_report(review, ", "))
        if self._round.contested:
            yield from _contest_lines(Reckoning(self._round))
        for _whose, review in self._reviews():
            yield self._score_line(review)
        yield from self._word_counts()

    def _score_line(self, review: Review) -> str:
        round, name = self._round, review.player.name
        if round.is_complete_hunt:
            return f"{hunt_report(round)}."
        if not review.total:
            return no_words_note(has_rare_words=bool(round.answers.rare))
        share = phrases.score(review.points, review.total, review.bonus)
        phrase = N_("You found {share}") if name == SOLO_NAME else N_("{name} found {share}")
        return f"{_(phrase, name=name, share=share)}. {self._placing(review)}"

    def _word_counts(self) -> Iterator[str]:
        """Each person's best missed words, and how many they found and missed."""
        round = self._round
        for whose, review in self._reviews():
            if round.skill_of(review.player) == "beginner" and review.easy_missed:
                easy = ", ".join(review.spelled(review.easy_missed))
                yield whose + _("Easy ones to look for: {words}.", words=easy)
            elif best := sorted(review.missed, key=by_points)[:_BEST_MISSED]:
                yield whose + _("Best missed: {words}.", words=", ".join(review.spelled(best)))
            found, incorrect, missed = map(len, (review.found, review.incorrect, review.missed))
            yield whose + _(
                "Found {found}, incorrect {incorrect}, missed {missed}.",
                found=found,
                incorrect=incorrect,
                missed=missed,
            )

    def _coaching(self, most_words: int | None) -> Iterator[str]:
        """The coach's lines. Each finding names up to `most_words` words, or with None all."""
        round, history = self._round, self._session.history
        if records := history.records_set_by(round):
            names = listed([record_name(record) for record in records])
            yield _("That is a new record: {record}!", record=names)
        if round.day:
            yield _("Your streak is {days}.", days=days_text(history.streaks(round.language)[0]))
        for whose, review in self._reviews():
            yield from (whose + line for line in _findings(review, most_words))
        if summarise(round).rated:
            rated_rounds = history.rated_rounds(history.summaries(), round.language)
            if rating := history.rating(rated_rounds):
                yield _("Rating: {rating}", rating=rating_text(rating)) + "."

    def _others(self) -> Iterator[str]:
        """Lines that list the shared words, and those that each other player alone found."""
        round, reckoning = self._round, Reckoning(self._round)
        if not round.contested:
            raise InputError(_("You played alone."))
        lists: dict[str, set[str]] = {}
        if round.scoring.ranks:
            shared = {word for word, count in count_finders(round.players).items() if count > 1}
            lists[pgettext("words that several players found", "Shared")] = shared
        for player in round.players:
            if player is not round.me or round.among_friends:
                heading = _("{name} alone", name=player_name(player.name))
                lists[heading] = set(reckoning.unique(player))
        for heading, words in lists.items():
            yield f"{heading}: {words_text(len(words))}."
            yield from phrases.in_lines(list(map(reckoning.shown, sorted(words, key=by_points))))

    def _explain(self, asked: str) -> Iterator[str]:
        round, word = self._round, tidy(asked, self._round.language.alphabet)
        if not word:
            raise InputError(_("Name the word, as in ?define WORD."))
        # Accents tell apart words that the dice spell alike.
        has_accents = round.language.alphabet.lower(asked) != word
        spelled = round.language.spelled(word, asked) if has_accents else round.spelled(word)
        if word in round.answers:
            for whose, review in self._reviews():
                yield whose + self._outcome(word, spelled, review)
        else:
            yield self._why_wrong(word, round.me)
            if self._may_accept(word):
                yield _("?accept {word} makes it count.", word=word)
        yield from map(phrases.meaning, meanings(word, round.language, spelled))
        if word in round.answers and not is_defined(word, round.language, spelled):
            yield _("No definition.")
        if cells := trace_promptly(round.tray, word):
            yield from phrases.path(round.tray, round.language.alphabet, cells)

    def _outcome(self, word: str, spelled: str, review: Review) -> str:
        """What became of one of the board's words for that person: found, missed or refused."""
        found = review.found if self._round.scoring.ranks else self._round.team_words
        if word not in found and self._verdict(word, review.player) is not Verdict.FOUND:
            return self._why_wrong(word, review.player)
        outcome = _("found") if word in found else _("missed")
        return f"{spelled}: {outcome}, {', '.join(facts_about(word, review))}."

    def _may_accept(self, word: str) -> bool:
        return self._round.may_rule_on(word)

    def _accept(self, asked: str) -> list[str]:
        word = tidy(asked, self._round.language.alphabet)
        if not self._may_accept(word):
            raise InputError(_("Name a word of yours that was on the board, but not in the list."))
        self._session.toggle_accepted(self._round, word)
        if word in self._round.answers:
            return [_("{word} counts as a rare word from now on.", word=word)]
        return [_("{word} no longer counts.", word=word)]

    def _verdict(self, word: str, player: Player) -> Verdict:
        """The verdict that the player has for the word, or would have had if they had tried it."""
        round = self._round
        if word in player.guesses:
            return player.guesses[word]
        return judge(word, round.tray, round.answers, round.min_length_for(player))

    def _why_wrong(self, word: str, player: Player) -> str:
        shortest = self._round.min_length_for(player)
        return f"{word}: {reason(self._verdict(word, player), shortest)}."

    def _incorrect(self) -> Iterator[str]:
        for whose, review in self._reviews():
            yield f"{whose}{words_text(len(review.incorrect))}."
            yield from (self._why_wrong(word, review.player) for word in review.incorrect)

    def _word_list_request(
        self, usage: str, words_of: Callable[[Review], list[str]]
    ) -> RequestHandler:
        """A request that reads out the words which `words_of` picks from each person's review."""

        def lines() -> Iterator[str]:
            for whose, review in self._reviews():
                best_first = review.spelled(sorted(words_of(review), key=by_points))
                yield f"{whose}{words_text(len(best_first))}."
                yield from phrases.in_lines(best_first)

        return RequestHandler(usage, lambda rest: self._begin_reading(lines()))

    def _begin_reading(self, lines: Iterable[str]) -> list[str]:
        """The heading and the first few lines of a list, whose rest is kept for ?more."""
        self._unread = list(lines)
        return self._read_on(1 + _LINES_AT_ONCE)

    def _read_on(self, count: int = _LINES_AT_ONCE) -> list[str]:
        """The next few lines of the list that was last asked for."""
        lines, self._unread = self._unread[:count], self._unread[count:]
        if self._unread:
            return [*lines, _("?more reads on.")]
        return lines or [_("There is no more.")]


def _contest_lines(reckoning: Reckoning) -> Iterator[str]:
    """Who won, each player's points, and how the match stands."""
    yield f"{winning_margin(reckoning)}. {refusals_note(reckoning)}".strip()
    for _place, player, points in reckoning.standings:
        line = f"{player_name(player.name)}: {points_text(points)}"
        if lost := reckoning.lost_to_sharing(player):
            yield _("{score}, after losing {lost} to shared words.", score=line, lost=lost)
        else:
            yield f"{line}."
    if report := match_report(reckoning):
        yield report


def _findings(review: Review, most_words: int | None) -> Iterator[str]:
    for finding in findings(review):
        named = review.spelled(finding.words[:most_words])
        words, more = ", ".join(named), len(finding.words) - len(named)
        title = finding_title(finding, review.round.language.alphabet)
        line = _("Coach: {finding}: {words}", finding=title, words=words)
        yield _("{line}, and {number} more.", line=line, number=more) if more else f"{line}."
