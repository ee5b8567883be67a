"""The sentences of the results: the summary above the panels, and the detail under the tray."""

from itertools import accumulate
from textwrap import wrap

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.geometry import Size

from boggle_tui.coach.findings import Finding
from boggle_tui.engine import Tray, points
from boggle_tui.engine.tray import label
from boggle_tui.language.model import Sense
from boggle_tui.play.grades import percent
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict
from boggle_tui.play.word_facts import facts_about, meanings
from boggle_tui.play.wording import bar, counted


def summary(review: Review, news: str, *, compact: bool) -> list[Content]:
    """Two lines, and one more for a match, or for a drill against others."""
    round = review.round
    if round.contested:
        lines = _contest(review, news, compact=compact)
    else:
        lines = [
            _headline(review, news, compact=compact),
            Content() if compact or round.planted else _bests(review),
        ]
    drill = Content.styled(review.drill_report if round.planted else "", "$secondary")
    reckoning = Reckoning(round)
    if reckoning.match and reckoning.match.over:
        won = Content.styled(f" ★ {reckoning.match_report} ★ ", "bold reverse $accent")
        return list(filter(None, [won, Content("This round: ") + lines[0], *lines[1:], drill]))
    # A drill against rivals is played for its words, unless it is a match with a goal.
    wanted = not drill or any(round.goal)
    match = Content.styled(reckoning.match_report if wanted else "", "bold $secondary")
    return list(filter(None, [*lines, drill, match]))


def standings_rows(reckoning: Reckoning) -> list[str]:
    """With the totals, from the second round of a match on."""
    match, ranked = reckoning.match, reckoning.standings
    width = max(cell_len(player.name) for player in ranked)
    return [
        f"{reckoning.place(one):2} {set_cell_size(one.name, width)} {reckoning.points(one):3}"
        + (f" {match.totals[one.name]:4} in all" if match and match.played > 1 else "")
        for one in ranked
    ]


def question(round: Round) -> str:
    match = Reckoning(round).match
    if match is None or not any(match.goal):
        return "Next round?" if round.origin == "live" else "Play again?"
    return "New match?" if match.over else "Next round?"


def _headline(review: Review, news: str, *, compact: bool) -> Content:
    if not review.total:
        return Content.styled(review.round.no_words_note, "bold $accent")
    bonus = (
        f"+{review.bonus}{'' if compact or news else ' for rare words'}  " if review.bonus else ""
    )
    return Content.assemble(
        ("Score ", "$quiet"),
        (str(review.points), "bold"),
        f"/{review.total}  ",
        ("" if compact else bar(review.share, 10 if news else 16) + " ", "$accent"),
        f"{percent(review.share)}  ",
        ("" if news and compact else f"{review.grade}  ", "bold $accent"),
        (bonus, "$primary"),
        (news, "bold $success"),
    )


def _bests(review: Review) -> Content:
    bests = {"Best found": review.best_found, "Best missed": review.best_missed}
    return Content("   ").join(
        Content.assemble(
            (f"{name} ", "$quiet"), (review.round.spelled(word), "bold"), f" ({points(word)})"
        )
        for name, word in bests.items()
        if word
    )


def _contest(review: Review, news: str, *, compact: bool) -> list[Content]:
    reckoning = Reckoning(review.round)
    standings = " · ".join(f"{one.name} {reckoning.points(one)}" for one in reckoning.standings)
    kept, unique = reckoning.points(review.player), reckoning.unique(review.player)
    place = f"Place {reckoning.place(review.player)} of {len(review.round.players)}. "
    sums = (
        place if reckoning.crowded else "",
        f"{review.player.name} found {review.points}/{review.total} points ({review.grade})",
        f" +{review.bonus} rare" if review.bonus else "",
        f", less {review.score - kept} shared, which leaves {kept}" if kept < review.score else "",
        f", with {counted(len(unique), 'unique word')}" if reckoning.crowded and unique else "",
    )
    result = Content.assemble(
        (f"{reckoning.margin}  ", "bold $accent"),
        (news and f"{news}  ", "bold $success"),
        "" if compact else standings,
    )
    watching = review.player.kind != "person"
    second = standings if compact else "" if watching else f"{''.join(sums)}. {reckoning.refusals}"
    return [result, Content.styled(second, "$quiet")]


def filter_note(tray: Tray, die: int) -> str:
    row, column = divmod(die, tray.columns)
    return f"Through {label(tray.faces[die])}, in row {row + 1}, column {column + 1}"


def fitted(paragraphs: list[Content], room: Size) -> Content:
    """As many as fit whole once they are wrapped. The second is cut short, if it must be."""
    heights = [len(wrap(paragraph.plain, room.width)) for paragraph in paragraphs]
    whole = paragraphs[: max(sum(total <= room.height for total in accumulate(heights)), 1)]
    if len(whole) == 1 < len(paragraphs) and (lines := room.height - heights[0]) > 0:
        kept = wrap(paragraphs[1].plain, room.width, max_lines=lines, placeholder=" …")
        whole.append(paragraphs[1][: len(" ".join(kept)) - 2] + " …")
    return Content("\n").join(whole)


def finding_detail(finding: Finding) -> list[Content]:
    return [Content.styled(finding.title, "bold $accent"), Content(finding.explanation)]


def word_detail(word: str, review: Review, *, own: bool, disputing: bool) -> list[Content]:
    """`own` is for a word of the player's panels, as against one of another player's."""
    round = review.round
    offer = [Content.styled(text, "$quiet") for text in _offers(word, review, disputing=disputing)]
    verdicts = (player.guesses.get(word) for player in (review.player, *round.players))
    if (verdict := next(filter(None, verdicts), Verdict.FOUND)) is not Verdict.FOUND:
        reason = verdict.reason(round.rules.min_length)
        shown = word if own else Reckoning(round).shown(word)
        return [Content.assemble((f"✗ {reason}: ", "$error"), (shown, "bold")), *offer]
    shown = round.spelled(word) if own else Reckoning(round).shown(word)
    facts = " · ".join(facts_about(word, review))
    heading = Content.assemble((shown, "bold $accent"), "  ", (facts, "$quiet"))
    if word in round.answers.unlisted:
        return [heading]
    senses = list(map(sense_text, meanings(word, round.language, round.spelled(word))))
    return [heading, *(offer + senses or [Content.styled("No definition.", "$quiet")])]


def _offers(word: str, review: Review, *, disputing: bool) -> list[str]:
    round = review.round
    if disputing:
        counts = any(word in player.found for player in round.players)
        return ["X allows it."] if round.may_dispute(word) and not counts else []
    ruling = "A takes it back." if word in round.answers else "A accepts it, from this round on."
    return [ruling] if round.may_rule_on(word) else []


def sense_text(sense: Sense) -> Content:
    parts = ((sense.lemma, "bold"), (sense.part, "italic $primary"), (sense.gloss, ""))
    return Content(" ").join(Content.styled(*part) for part in parts if part[0])
