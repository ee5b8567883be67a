"""The referee's lists, line by line: typing one in, and going back to correct another."""

from collections.abc import Iterable

from boggle_tui.lines.dialogue import read_line, say
from boggle_tui.lines.spoken.requests import read_request
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict, split_words, tidy, until_stop
from boggle_tui.session.paper_list import PaperList
from boggle_tui.session.session import Session
from boggle_tui.text.formatting import listed, words_text
from boggle_tui.text.translation import N_, _, pgettext

HOW_TO_CORRECT = N_(
    "To correct a list: ?remove WORD takes a word off, ?back opens the list before, "
    "and ?list NAME opens anybody's."
)


class ListReader:
    """Reads the players' paper lists of a refereed round from standard input.

    A line is either words to add, or one of the requests `?back`, `?list NAME` and `?remove WORD`.
    """

    def __init__(self, session: Session, round: Round) -> None:
        self._round = round
        self._lists = session.paper_lists(round)
        self._own = None if round.finished else self._lists[-1]
        """The list of the player whose turn it is. In the reckoning there is none."""
        self._open = self._own
        """The list that typed words go onto, if any."""

    def read_list(self) -> None:
        """Read the list of the player whose turn it is, up to its ZZ or the end of input."""
        self._prompt()
        self._read_until_closed()

    def correct(self, line: str) -> bool:
        """Carry out a request to correct a finished round, and return whether the line is one.

        If it opens a list, as `?back` and `?list NAME` do, further lines are read up to ZZ.
        """
        is_request = self._answer(line)
        self._read_until_closed()
        return is_request

    def _read_until_closed(self) -> None:
        while self._open and (line := read_line()) is not None:
            if not self._answer(line):
                self._add(self._open, split_words(line))

    def _add(self, paper: PaperList, typed: list[str]) -> None:
        words, stopped = until_stop(typed)
        for word, verdict in paper.add(words):
            if verdict is not Verdict.FOUND:
                print(f"{word}: {paper.why_refused(verdict)}")
        if stopped:
            self._open = None if paper is self._own else self._own
            self._prompt()

    def _prompt(self) -> None:
        if self._open:
            print(_("{name}'s words, then ZZ:", name=self._open.player.name))

    def _answer(self, line: str) -> bool:
        """Carry out the line if it is `?back`, `?list` or `?remove`, and return whether it is."""
        match read_request(line):
            case ("back", ""):
                self._go_back()
            case ("list", name):
                self._open_by_name(name)
            case ("remove", words):
                self._remove(split_words(words))
            case _:
                return False
        return True

    def _go_back(self) -> None:
        place = self._lists.index(self._open) if self._open else len(self._lists)
        if place:
            self._show(self._lists[place - 1])
        else:
            print(_("This is the first list."))

    def _open_by_name(self, name: str) -> None:
        by_name = {paper.player.name.casefold(): paper for paper in self._lists}
        paper = by_name.get(name.casefold()) if name else self._open
        if paper:
            self._show(paper)
        else:
            names = listed([paper.player.name for paper in self._lists])
            print(_("Name one of the lists so far: {names}.", names=names))

    def _show(self, paper: PaperList) -> None:
        self._open = paper
        player = paper.player
        has = _("{name} has {words}", name=player.name, words=words_text(len(player.found)))
        say(has + self._named(player.found))
        if player.incorrect:
            say(pgettext("words that don't count", "Refused") + self._named(player.incorrect))
        say(_("Type words to add, or ?remove WORD, and then ZZ:"))

    def _named(self, words: Iterable[str]) -> str:
        """The end of a sentence that lists the words: `: pear, tin.`, or `.` if there are none."""
        text = ", ".join(map(self._round.spelled, words))
        return f": {text}." if text else "."

    def _remove(self, words: list[str]) -> None:
        if self._open is None:
            print(_("Open a list first, with ?list NAME."))
            return
        if not words:
            print(_("Name the word, as in ?remove WORD."))
        for word in (tidy(typed, self._round.language.alphabet) for typed in words):
            name = self._open.player.name
            if self._open.remove(word):
                print(_("{word}: taken off {name}'s list", word=word, name=name))
            else:
                print(_("{word}: not on {name}'s list", word=word, name=name))
