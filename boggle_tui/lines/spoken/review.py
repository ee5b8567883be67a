"""A finished round, by ear: what matters most first, and the rest on request."""

from collections.abc import Callable, Iterable, Iterator

from boggle_tui.coach.findings import findings
from boggle_tui.coach.summary import Unrated, summarise
from boggle_tui.engine import InputError
from boggle_tui.engine.tracing.paths import trace_promptly
from boggle_tui.lines.dialogue import read_line, say, yes_or_no
from boggle_tui.lines.spoken import phrases
from boggle_tui.lines.spoken.next_round import STARTS_A_ROUND, next_round_requests
from boggle_tui.lines.spoken.requests import (
    RequestHandler,
    answer,
    read_request,
    start_up_requests,
    tray_requests,
)
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review, by_points
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import count_finders
from boggle_tui.play.verdicts import judge, tidy
from boggle_tui.session.session import Session
from boggle_tui.text.coaching import finding_title, placing_text, rating_text
from boggle_tui.text.contests import match_report, refusals_note, winning_margin
from boggle_tui.text.formatting import counted, listed
from boggle_tui.text.grades import GRADE_NAMES
from boggle_tui.text.history import RECORD_NAMES
from boggle_tui.text.hunts import hunt_report
from boggle_tui.text.rounds import drill_report, no_words_note
from boggle_tui.text.sharing import code_lines
from boggle_tui.text.words import facts_about, meanings, reason

_BEST_MISSED = 5
_WORDS_OF_A_FINDING = 4
_QUESTION = "Play again? Yes or no."
_NEED_MORE = ("define", "row", "column", "near", "accept", "size", "mode")
_ONLY_IN_PLAY = ("time", "hint", "pause", "left")
_SAME_REQUESTS = {"words": "found"}
_PLAYS_AGAIN = {**dict.fromkeys(STARTS_A_ROUND, True), "quit": False}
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
                "?WORD, or ?define WORD, gives its meaning and path, or why it was wrong.",
                self._explain,
            ),
            "missed": self._word_list_request(
                "?missed reads the missed words.", lambda its: its.missed
            ),
            "more": RequestHandler("?more goes on with a long list.", lambda _: self._read_on()),
            "found": self._word_list_request("?found reads your words.", lambda its: its.found),
            "incorrect": RequestHandler(
                "?incorrect reads your wrong ones, and why.", lambda _: self._incorrect()
            ),
            "rare": self._word_list_request(
                "?rare reads the rare words missed.", lambda its: its.rare_missed
            ),
            "score": RequestHandler("?score repeats the result.", lambda _: self._result()),
            "coach": RequestHandler(
                "?coach repeats the coach, with every word.",
                lambda _: list(self._coaching(None)) or ["The coach has nothing to say."],
            ),
            "others": RequestHandler(
                "?others reads the shared words, and the others' own.", lambda _: self._others()
            ),
            **tray_requests(round.tray, round.language.alphabet),
            "accept": RequestHandler(
                "?accept WORD accepts one that the list lacks, or takes that back.", self._accept
            ),
            "share": RequestHandler(
                "?share gives codes for a friend.",
                lambda _: code_lines(self._review, self._session.settings.name),
            ),
            "new": RequestHandler("?new plays again.", lambda _: []),
            **next_round_requests(session),
            "quit": RequestHandler("?quit leaves.", lambda _: []),
            **start_up_requests(session),
        }

    @property
    def _review(self) -> Review:
        return Review(self._round)

    def _reviews(self) -> Iterator[tuple[str, Review]]:
        """Each person's review, after the prefix for lines about it: `For Ann: `, or none alone."""
        for person in self._round.people:
            whose = f"For {person.name}: " if self._round.among_friends else ""
            yield whose, Review(self._round, person)

    def tell(self, *, share: bool) -> None:
        """Say the result, the coaching and, if `share`, the codes. Then ask about playing again."""
        say(
            *self._result(),
            *self._coaching(_WORDS_OF_A_FINDING),
            *(code_lines(self._review, self._session.settings.name) if share else ()),
        )
        say("?WORD explains any word, and a question mark lists the other requests.", _QUESTION)

    def wants_another(self) -> bool:
        """Answer requests until the player says whether to play again. The end of input is a no."""
        for line in iter(read_line, None):
            if (agreed := yes_or_no(line)) is not None:
                return agreed
            request = read_request(line)
            if request and request[0] in _PLAYS_AGAIN:
                say(*answer(*request, self._handlers))
                return _PLAYS_AGAIN[request[0]]
            say(*self._answer(line, *request) if request else [_QUESTION])
        return False

    def _answer(self, line: str, name: str, rest: str) -> Iterator[str]:
        round, name = self._round, _SAME_REQUESTS.get(name, name)
        word = tidy(line.strip()[1:].strip(), round.language.alphabet)
        # A request's name may be a word of the round too.
        of_the_round = word in round.answers or any(word in one.guesses for one in round.people)
        is_request = not name or name in self._handlers or name in _ONLY_IN_PLAY
        if not is_request or (of_the_round and name in _NEED_MORE):
            yield from self._explain(word)
            return
        if name in _ONLY_IN_PLAY:
            yield f"The round is over, and ?{name} is for play."
        else:
            yield from answer(name, rest, self._handlers)
        if of_the_round and word.isalpha():
            yield f"?define {word} explains the word."

    def _level(self, review: Review) -> str:
        """The round's placing if it is rated, and otherwise its grade."""
        placing = self._session.history.placing(self._round)
        if not isinstance(placing, Unrated):
            return f"{placing_text(placing)}."
        grade = "" if self._round.planted else f"Grade: {GRADE_NAMES[review.grade]}. "
        return f"{grade}{placing_text(placing)}."

    def _result(self) -> Iterator[str]:
        round, reckoning = self._round, Reckoning(self._round)
        for whose, review in self._reviews() if round.planted else ():
            # With commas, or a voice would read the words as one phrase.
            yield from (whose + line for line in drill_report(review, ", "))
        if round.contested:
            yield f"{winning_margin(reckoning)}. {refusals_note(reckoning)}".strip()
            for _, player, kept in reckoning.standings:
                lost = reckoning.lost_to_sharing(player)
                yield f"{player.name}: {counted(kept, 'point')}" + (
                    f", after losing {lost} to shared words." if lost else "."
                )
            yield from filter(None, [match_report(reckoning)])
        for _, review in self._reviews():
            bonus = f", plus {review.bonus} for rare words" if review.bonus else ""
            total = counted(review.total, "point")
            found_text = f"{review.player.name} found {review.points} of {total}{bonus}"
            if round.is_complete_hunt:
                yield f"{hunt_report(round)}."
            elif review.total:
                yield f"{found_text}. {self._level(review)}"
            else:
                yield no_words_note(has_rare_words=bool(round.answers.rare))
        yield from self._word_counts()

    def _word_counts(self) -> Iterator[str]:
        """Each person's best missed words, and how many they found and missed."""
        round = self._round
        for whose, review in self._reviews():
            if round.skill_of(review.player) == "beginner" and review.easy_missed:
                easy = ", ".join(review.spelled(review.easy_missed))
                yield f"{whose}Easy ones to look for: {easy}."
            elif best := sorted(review.missed, key=by_points)[:_BEST_MISSED]:
                yield f"{whose}Best missed: {', '.join(review.spelled(best))}."
            found, incorrect, missed = map(len, (review.found, review.incorrect, review.missed))
            yield f"{whose}Found {found}, incorrect {incorrect}, missed {missed}."

    def _coaching(self, most_words: int | None) -> Iterator[str]:
        """The coach's lines. Each finding names up to `most_words` words, or with None all."""
        round, history = self._round, self._session.history
        if records := history.records_set_by(round):
            yield f"That is a new record: {listed([RECORD_NAMES[it] for it in records])}!"
        if round.day:
            yield f"Your streak is {counted(history.streaks(round.language)[0], 'day')}."
        for whose, review in self._reviews():
            yield from (whose + line for line in _findings(review, most_words))
        if summarise(round).rated and (
            rating := history.rating(history.rated_rounds(history.summaries(), round.language))
        ):
            yield f"Rating: {rating_text(rating)}."

    def _others(self) -> Iterator[str]:
        """Lines that list the shared words, and those that each other player alone found."""
        reckoning = Reckoning(self._round)
        if not self._round.contested:
            raise InputError("You played alone.")
        shared = {word for word, count in count_finders(self._round.players).items() if count > 1}
        lists = {"Shared": shared} if self._round.scoring.ranks else {}
        for player in self._round.players:
            if player is not self._round.me or self._round.among_friends:
                lists[f"{player.name} alone"] = set(reckoning.unique(player))
        for whose, words in lists.items():
            yield f"{whose}: {counted(len(words), 'word')}."
            yield from phrases.in_lines(list(map(reckoning.shown, sorted(words, key=by_points))))

    def _explain(self, asked: str) -> Iterator[str]:
        round, word = self._round, tidy(asked, self._round.language.alphabet)
        if not word:
            raise InputError("Name the word, as in ?define WORD.")
        spelled = round.spelled(word) if asked.isascii() else round.language.spelled(word, asked)
        if word in round.answers:
            for whose, review in self._reviews():
                found = review.found if round.scoring.ranks else round.team_words
                fate = "found" if word in found else "missed"
                facts = ", ".join(facts_about(word, review))
                yield f"{whose}{spelled}: {fate}, {facts}."
        else:
            yield self._why_wrong(word)
            if self._may_accept(word):
                yield f"?accept {word} makes it count."
        yield from map(phrases.meaning, meanings(word, round.language, spelled))
        if cells := trace_promptly(round.tray, word):
            yield from phrases.path(round.tray, cells)

    def _may_accept(self, word: str) -> bool:
        return self._round.may_rule_on(word)

    def _accept(self, asked: str) -> list[str]:
        word = tidy(asked, self._round.language.alphabet)
        if not self._may_accept(word):
            raise InputError("Name a word of yours that was on the board, but not in the list.")
        self._session.toggle_accepted(self._round, word)
        return [
            f"{word} counts as a rare word from now on."
            if word in self._round.answers
            else f"{word} no longer counts."
        ]

    def _why_wrong(self, word: str) -> str:
        round, shortest = self._round, self._round.min_length_for(self._round.me)
        return f"{word}: {reason(judge(word, round.tray, round.answers, shortest), shortest)}."

    def _incorrect(self) -> Iterator[str]:
        for whose, review in self._reviews():
            yield f"{whose}{counted(len(review.incorrect), 'word')}."
            yield from map(self._why_wrong, review.incorrect)

    def _word_list_request(
        self, usage: str, words_of: Callable[[Review], list[str]]
    ) -> RequestHandler:
        """A request that reads out the words which `words_of` picks from each person's review."""

        def lines() -> Iterator[str]:
            for whose, review in self._reviews():
                best_first = review.spelled(sorted(words_of(review), key=by_points))
                yield f"{whose}{counted(len(best_first), 'word')}."
                yield from phrases.in_lines(best_first)

        return RequestHandler(usage, lambda _: self._begin_reading(lines()))

    def _begin_reading(self, lines: Iterable[str]) -> list[str]:
        """The heading and the first few lines of a list, whose rest is kept for ?more."""
        self._unread = list(lines)
        return self._read_on(1 + _LINES_AT_ONCE)

    def _read_on(self, count: int = _LINES_AT_ONCE) -> list[str]:
        """The next few lines of the list that was last asked for."""
        lines, self._unread = self._unread[:count], self._unread[count:]
        return [*lines, "?more reads on."] if self._unread else lines or ["There is no more."]


def _findings(review: Review, most_words: int | None) -> Iterator[str]:
    for finding in findings(review):
        named = review.spelled(finding.words[:most_words])
        words, more = ", ".join(named), len(finding.words) - len(named)
        yield f"Coach: {finding_title(finding)}: {words}" + (f", and {more} more." if more else ".")
