"""The panels beside the tray, one above another, each as tall as its words and the room allow."""

from collections.abc import Sequence
from itertools import chain, islice, repeat, zip_longest

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from boggle_tui.coach.findings import Finding
from boggle_tui.play.players import Player
from boggle_tui.play.reckoning import MOST_WHO_STRIKE_OUT, Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict
from boggle_tui.play.word_facts import meanings
from boggle_tui.play.wording import counted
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

    BORDER_TITLE = "What they mean"
    DEFAULT_CLASSES = "panel"

    def __init__(self, round: Round) -> None:
        super().__init__()
        self._language = round.language
        self.words: Sequence[str] = ()

    def render(self) -> Content:
        language = self._language
        defined = ((word, sense) for word in self.words for sense in meanings(word, language)[:1])
        senses = dict(islice(defined, self.size.height))
        width = max(map(len, senses), default=0) + 2
        lines: list[Content] = []
        for word, sense in senses.items():
            wrapped = sense_text(sense).wrap(max(self.size.width - width, 1))
            labels = chain([language.spelled(word)], repeat(""))
            if len(lines) + len(wrapped) <= self.size.height:
                lines += (
                    Content.assemble((label.ljust(width), "bold"), line)
                    for label, line in zip(labels, wrapped, strict=False)
                )
        return Content("\n").join(lines)


class Panels(VerticalScroll, can_focus=False, inherit_bindings=False):
    def __init__(self, round: Round) -> None:
        self.own = [CursorPanel(name, "None") for name in ("found", "incorrect", "missed")]
        self.coach = CursorPanel("coach")
        reckoning = Reckoning(round)
        # A large room shows one, but becomes a small one if the host removes enough players.
        seats = range(MOST_WHO_STRIKE_OUT if reckoning.crowded else len(round.players))
        self.players = [CursorPanel(f"player-{seat}", "None") for seat in seats]
        self.standings = CursorPanel("standings")
        self._unique, self._unfound = CursorPanel("unique", "None"), CursorPanel("unfound", "None")
        others = (self.standings, *self.players, self._unique, self._unfound)
        self._all = (*self.own, self.coach, *others)
        self._meanings = Meanings(round)
        self._findings: Sequence[Finding] = ()
        self._compact = False
        # Fixed now, so that a ruling moves no panel from under the cursor.
        in_order = reckoning.standings if round.origin == "live" else round.players
        self._places = {player.name: place for place, player in enumerate(in_order)}
        super().__init__(*self._all, self._meanings)

    @property
    def missed(self) -> CursorPanel:
        return self.own[-1]

    def show(
        self,
        review: Review,
        findings: Sequence[Finding],
        lens: ResultsFilter,
        *,
        roomy: bool,
        compact: bool,
    ) -> None:
        """A roomy screen has the other players' words under one's own."""
        round, reckoning, self._compact = review.round, Reckoning(review.round), compact
        self._show_own(review, reckoning, lens)
        self._findings = findings
        for panel in (*self.own, self.coach):
            panel.display = not lens.everyone and (panel is not self.coach or bool(findings))
        self.standings.display = self._unique.display = reckoning.crowded and lens.everyone
        has_room = roomy or (len(round.players) <= _FEW_PLAYERS and not compact)
        self._unfound.display = not round.people or (lens.everyone and has_room)
        in_order = sorted(round.players, key=lambda player: self._places.get(player.name, 0))
        shown = self._show_crowd(reckoning, lens) if reckoning.crowded else in_order
        for panel, player in zip_longest(self.players, shown):
            beside_own = roomy and player is not review.player
            panel.display = player is not None and (lens.everyone or beside_own)
            if panel.display:
                _show_player(panel, player, reckoning, lens)
        if self._unfound.display:
            unfound = round.answers.common.difference(*(one.guesses for one in round.players))
            self._unfound.show(f"Nobody found ({len(unfound)})", lens.chips(unfound, lambda _: ()))
        self._meanings.words = [] if lens.everyone else [chip.word for chip in self.missed.chips]
        self._meanings.refresh()
        self.on_resize()

    def on_resize(self) -> None:
        frame, margins = (1, 0) if self._compact else (2, 4)
        headlines = (one.headline(self.size.width - margins) for one in self._findings)
        self.coach.show("Coach", [Chip("", line, starts_line=True) for line in headlines])
        shown = [panel for panel in self._all if panel.display]
        needs = {panel: panel.lines_at(self.size.width - margins) for panel in shown}
        lines, spare = _shared_out(needs, self.size.height - frame * len(shown))
        self._meanings.display = bool(self._meanings.words) and spare >= frame + _FEWEST_MEANINGS
        self._meanings.styles.height = spare
        if self.missed in lines and not self._meanings.display:
            lines[self.missed] += spare
        for panel, count in lines.items():
            panel.styles.height = frame + count

    def _show_crowd(self, reckoning: Reckoning, lens: ResultsFilter) -> list[Player]:
        """The standings and the unique words. The result is the one player to show in full."""
        ranked = reckoning.standings
        names = [player.name for player in ranked]
        self.standings.cursor = names.index(lens.chosen) if lens.chosen in names else 0
        rows = [Chip("", row, starts_line=True) for row in standings_rows(reckoning)]
        self.standings.show("Standings", rows)
        unique = lens.arranged(word for one in ranked for word in reckoning.unique(one))
        chips = [Chip(word, reckoning.shown(word), "bold $success") for word in unique]
        self._unique.show(f"★ Only one found ({len(chips)})", chips)
        return [ranked[self.standings.cursor]]

    def _show_own(self, review: Review, reckoning: Reckoning, lens: ResultsFilter) -> None:
        def marks(word: str) -> list[str]:
            return review.marks(word) + (reckoning.marks(word) if word in review.found else [])

        unfound = review.rare_missed if lens.rare else review.missed
        contents = (
            ("Found", review.found, lens.chips(review.found, marks)),
            ("Incorrect", review.incorrect, lens.chips(review.incorrect, lambda word: ())),
            (
                "Rare words missed" if lens.rare else "Missed",
                unfound,
                lens.missed_chips(unfound, marks),
            ),
        )
        whose = f"{review.player.name} · " if review.round.among_friends else ""
        for panel, (name, words, chips) in zip(self.own, contents, strict=True):
            count = len(words) if len(chips) == len(words) else f"{len(chips)} of {len(words)}"
            panel.show(f"{whose}{name} ({count})", chips, legend(chips))


def _show_player(
    panel: CursorPanel, player: Player, reckoning: Reckoning, lens: ResultsFilter
) -> None:
    chips = [
        marked_chip(word, reckoning.shown(word), reckoning.marks(word))
        for word in lens.arranged(player.found)
    ]
    struck = (word for word, verdict in player.guesses.items() if verdict is Verdict.STRUCK)
    refused = filter(reckoning.round.may_dispute, player.incorrect) if lens.disputing else struck
    chips += [
        marked_chip(word, reckoning.shown(word), ["refused"]) for word in lens.arranged(refused)
    ]
    star, match = "★ " if player in reckoning.winners else "", reckoning.match
    total = f", {match.totals[player.name]} in all" if match and match.played > 1 else ""
    title = f"{star}{player.name}: {counted(reckoning.points(player), 'point')}{total}"
    panel.show(title, chips, legend(chips))


def _shared_out(needs: dict[CursorPanel, int], room: int) -> tuple[dict[CursorPanel, int], int]:
    """The lines for each panel, which is one at least, and the lines that none needs."""
    lines = dict.fromkeys(needs, 1)
    while sum(lines.values()) < room and (wanting := [it for it in lines if lines[it] < needs[it]]):
        lines[min(wanting, key=lambda panel: lines[panel] / _WEIGHTS.get(panel.id or "", 1))] += 1
    return lines, max(room - sum(lines.values()), 0)
