"""The panels beside the tray, one above another, each as tall as its words and the room allow."""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest

from textual import events, on
from textual.containers import VerticalScroll
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from boggle_tui.coach.findings import Finding
from boggle_tui.play.marks import Mark
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.scoring import LARGEST_SMALL_ROOM
from boggle_tui.play.verdicts import Verdict
from boggle_tui.text.coaching import finding_line
from boggle_tui.text.formatting import points_text
from boggle_tui.text.names import player_name, skill_name
from boggle_tui.text.translation import _, pgettext
from boggle_tui.text.words import meanings
from boggle_tui.ui.screens.results.cursor_panel import CursorPanel
from boggle_tui.ui.screens.results.filter import ResultsFilter
from boggle_tui.ui.screens.results.sentences import sense_text, standings_rows
from boggle_tui.ui.widgets.chips import legend, marked_chip
from boggle_tui.ui.widgets.word_panel import Chip

# Where not all fit, a panel's share of the rows goes by these. Any other panel counts 1.
_WEIGHTS = {"found": 1.4, "missed": 3, "coach": 4, "standings": 4}
_FEWEST_MEANINGS = 3
_FEW_PLAYERS = 3


class Meanings(Widget):
    """The missed words with their definitions, in whatever room is left over."""

    DEFAULT_CLASSES = "panel"

    words: reactive[list[str]] = reactive(list)

    def __init__(self, round: Round) -> None:
        super().__init__()
        self.border_title = _("What they mean")
        self._language = round.language

    def render(self) -> Content:
        language, (width, height) = self._language, self.size
        defined = ((word, sense) for word in self.words for sense in meanings(word, language)[:1])
        senses = dict(islice(defined, height))
        word_width = max(map(len, senses), default=0) + 2
        lines: list[Content] = []
        for word, sense in senses.items():
            wrapped = _wrapped(sense_text(sense), max(width - word_width, 1), height)
            if len(lines) + len(wrapped) <= height:
                labelled = zip_longest([language.spelled(word)], wrapped, fillvalue="")
                lines += (
                    Content.assemble((label.ljust(word_width), "bold"), line)
                    for label, line in labelled
                )
        return Content("\n").join(lines)


def _wrapped(text: Content, width: int, most_lines: int) -> list[Content]:
    """The text's lines at that width. If there are too many, the last ends in an ellipsis."""
    lines = text.wrap(width)
    if len(lines) <= most_lines:
        return lines
    return [*lines[: most_lines - 1], lines[most_lines - 1][: width - 1] + "…"]


class Panels(VerticalScroll, can_focus=False, inherit_bindings=False):
    """All the panels of a review. Those that the filter and the room don't call for are hidden."""

    def __init__(self, round: Round, *, disputing: bool) -> None:
        """Make the round's panels, which are empty until `show` is called.

        With `disputing`, each player's panel also has the words that a referee could allow.
        """
        nothing = pgettext("no words in this panel", "None")
        self.own = [CursorPanel(name, nothing) for name in ("found", "incorrect", "missed")]
        self.coach = CursorPanel("coach")
        self.standings = CursorPanel("standings")
        # A large room shows one, but becomes a small one if the host removes enough players.
        seats = range(LARGEST_SMALL_ROOM if round.crowded else len(round.players))
        self._players = [CursorPanel(f"player-{seat}", nothing) for seat in seats]
        self._unique = CursorPanel("unique", nothing)
        self._unfound = CursorPanel("unfound", nothing)
        others = (self.standings, *self._players, self._unique, self._unfound)
        self._all = (*self.own, self.coach, *others)
        self._meanings = Meanings(round)

        self._disputing = disputing
        self._review, self._filter = Review(round), ResultsFilter()
        self._findings: Sequence[Finding] = ()
        self._compact = self._roomy = False
        self._chosen = ""
        """In a large room, the name of the player whose words are shown."""
        # Fixed now, so that a ruling moves no panel from under the cursor.
        best_first = [standing.player for standing in Reckoning(round).standings]
        in_order = best_first if round.in_a_room else round.players
        self._places = {player.name: place for place, player in enumerate(in_order)}
        super().__init__(*self._all, self._meanings)

    @property
    def missed(self) -> CursorPanel:
        return self.own[-1]

    @property
    def with_words(self) -> list[CursorPanel]:
        """The panels that are shown and not empty, which are those that the cursor can be in."""
        return [panel for panel in self._all if panel.display and panel.chips]

    def choose_player(self, name: str) -> None:
        """In a large room, show that player's words under the standings."""
        if name != self._chosen:
            self._chosen = name
            self.show(
                self._review, self._findings, self._filter, roomy=self._roomy, compact=self._compact
            )

    def show(
        self,
        review: Review,
        findings: Sequence[Finding],
        filter_: ResultsFilter,
        *,
        roomy: bool,
        compact: bool,
    ) -> None:
        """Fill the panels. A `roomy` screen has the other players' words under one's own."""
        self._review, self._findings, self._filter = review, findings, filter_
        self._roomy, self._compact = roomy, compact
        round, reckoning = review.round, Reckoning(review.round)
        self._show_own(review, reckoning, filter_)
        for panel in self.own:
            panel.display = not filter_.everyone
        self.coach.display = not filter_.everyone and bool(findings)
        self.standings.display = round.crowded and filter_.everyone
        self._unique.display = self.standings.display and round.scoring.ranks
        has_room = roomy or (len(round.players) <= _FEW_PLAYERS and not compact)
        self._unfound.display = not round.people or (filter_.everyone and has_room)
        in_order = sorted(round.players, key=lambda player: self._places.get(player.name, 0))
        shown = self._show_crowd(reckoning, filter_) if round.crowded else in_order
        for panel, player in zip_longest(self._players, shown):
            beside_own = roomy and player is not review.player
            panel.display = player is not None and (filter_.everyone or beside_own)
            if panel.display:
                _show_player(panel, player, reckoning, filter_, disputing=self._disputing)
        if self._unfound.display:
            unfound = round.answers.common.difference(*(one.guesses for one in round.players))
            self._unfound.show(
                _("Nobody found ({number})", number=len(unfound)), filter_.chips(unfound, round)
            )
        self._meanings.words = [] if filter_.everyone else self.missed.words
        self._share_out_the_rows()

    @on(events.Resize)
    def _share_out_the_rows(self) -> None:
        # A stylesheet can't give one panel's spare rows to another that needs them.
        frame, margins = (1, 0) if self._compact else (2, 4)
        headlines = (
            finding_line(one, self._review, self.size.width - margins) for one in self._findings
        )
        self.coach.show(_("Coach"), [Chip("", line, starts_line=True) for line in headlines])
        shown = [panel for panel in self._all if panel.display]
        needs = {panel: panel.lines_at(self.size.width - margins) for panel in shown}
        lines, spare = _shared_out(needs, self.size.height - frame * len(shown))
        self._meanings.display = bool(self._meanings.words) and spare >= frame + _FEWEST_MEANINGS
        self._meanings.styles.height = spare
        if self.missed in lines and not self._meanings.display:
            lines[self.missed] += spare
        for panel, count in lines.items():
            panel.styles.height = frame + count

    def _show_crowd(self, reckoning: Reckoning, filter_: ResultsFilter) -> list[Player]:
        """Fill a large room's standings and unique words, and return the player to show in full."""
        ranked = [standing.player for standing in reckoning.standings]
        names = [player.name for player in ranked]
        self.standings.cursor = names.index(self._chosen) if self._chosen in names else 0
        rows = [Chip("", row, starts_line=True) for row in standings_rows(reckoning)]
        self.standings.show(
            _("Standings") if reckoning.round.scoring.ranks else _("The team"), rows
        )
        unique = filter_.arranged(chain(*map(reckoning.unique, ranked)), reckoning.round)
        chips = [Chip(word, reckoning.shown(word), "bold $success") for word in unique]
        self._unique.show("★ " + _("Only one found ({number})", number=len(chips)), chips)
        return [ranked[self.standings.cursor]]

    def _show_own(self, review: Review, reckoning: Reckoning, filter_: ResultsFilter) -> None:
        def marks(word: str) -> list[Mark]:
            return review.marks(word) + (reckoning.marks(word) if word in review.found else [])

        round = review.round
        heading, unfound = _("Missed"), review.missed
        if filter_.rare:
            heading, unfound = _("Rare words missed"), review.rare_missed
        elif round.skill_of(review.player) == "beginner" and not filter_.all_missed:
            heading, unfound = _("Easy ones to look for"), review.easy_missed
        contents = (
            (_("Found"), review.found, filter_.chips(review.found, round, marks)),
            (_("Incorrect"), review.incorrect, filter_.chips(review.incorrect, round)),
            (heading, unfound, filter_.missed_chips(unfound, round, marks)),
        )
        whose = f"{review.player.name} · " if review.round.among_friends else ""
        for panel, (name, words, chips) in zip(self.own, contents, strict=True):
            some = _("{some} of {all}", some=len(chips), all=len(words))
            count = len(words) if len(chips) == len(words) else some
            panel.show(f"{whose}{name} ({count})", chips, legend(chips))


def _show_player(
    panel: CursorPanel,
    player: Player,
    reckoning: Reckoning,
    filter_: ResultsFilter,
    *,
    disputing: bool,
) -> None:
    chips = [
        marked_chip(word, reckoning.shown(word), reckoning.marks(word))
        for word in filter_.arranged(player.found, reckoning.round)
    ]
    struck = (word for word, verdict in player.guesses.items() if verdict is Verdict.STRUCK)
    refused = filter(reckoning.round.may_dispute, player.incorrect) if disputing else struck
    chips += [
        marked_chip(word, reckoning.shown(word), [Mark.REFUSED])
        for word in filter_.arranged(refused, reckoning.round)
    ]
    panel.show(_player_title(player, reckoning), chips, legend(chips))


def _player_title(player: Player, reckoning: Reckoning) -> str:
    """A title such as `★ Ann (Beginner): 12 points, 30 in all`."""
    star = "★ " if player in reckoning.winners else ""
    match = reckoning.match
    in_all = match.totals.get(player.name) if match and match.played > 1 else None
    total = "" if in_all is None else ", " + _("{points} in all", points=in_all)
    skill = reckoning.round.skill_of(player)
    level = "" if skill == "regular" else f" ({skill_name(skill)})"
    points = points_text(reckoning.points(player))
    return f"{star}{player_name(player.name)}{level}: {points}{total}"


def _shared_out(needs: dict[CursorPanel, int], room: int) -> tuple[dict[CursorPanel, int], int]:
    """Share `room` lines among the panels. Returns each one's lines, and the number left over.

    Each panel gets one line even if there is no room, and no more than it `needs`.
    """
    lines = dict.fromkeys(needs, 1)

    def share_so_far(panel: CursorPanel) -> float:
        return lines[panel] / _WEIGHTS.get(panel.id or "", 1)

    while sum(lines.values()) < room and (wanting := [it for it in lines if lines[it] < needs[it]]):
        lines[min(wanting, key=share_so_far)] += 1
    return lines, max(room - sum(lines.values()), 0)
