"""The sentences of the results: the summary above the panels, and the detail under the tray."""

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from boggle_tui.coach.findings import Finding
from boggle_tui.coach.summary import Unrated
from boggle_tui.engine import points
from boggle_tui.engine.tray import label
from boggle_tui.language.model import Sense
from boggle_tui.play.awards import award
from boggle_tui.play.players import SOLO_NAME
from boggle_tui.play.reckoning import Reckoning
from boggle_tui.play.review import Review
from boggle_tui.play.round import Round
from boggle_tui.play.verdicts import Verdict
from boggle_tui.text.awards import kind_line
from boggle_tui.text.coaching import finding_explanation, finding_title, placing_text
from boggle_tui.text.contests import match_report, refusals_note, team_score, winning_margin
from boggle_tui.text.formatting import bar, percent, points_text, words_text
from boggle_tui.text.grades import grade_name
from boggle_tui.text.hunts import hunt_report
from boggle_tui.text.names import player_name
from boggle_tui.text.rounds import drill_report, no_words_note
from boggle_tui.text.translation import N_, _, ngettext
from boggle_tui.text.words import facts_about, is_defined, meanings, reason


def summary(
    review: Review, placing: float | Unrated, news: str, *, compact: bool, bests: bool
) -> list[Content]:
    """The lines above the panels: any drill's report, the score or the winner, and any match's.

    `news` goes beside the score. Without `bests`, the best found and missed words are left out.
    """
    round, reckoning = review.round, Reckoning(review.round)
    placed = "" if isinstance(placing, Unrated) else placing_text(placing)
    drill = _drill(review) if round.planted else Content()
    if not round.scoring.ranks:
        lines = [Content.styled(team_score(reckoning), "bold $accent"), _praise(review)]
    elif round.contested and round.skill_of(review.player) == "beginner":
        lines = [_finds(review), _contest(review, placed, news, compact=compact)[0]]
    elif round.contested:
        lines = _contest(review, placed, news, compact=compact)
        lines += [_praise(review)] if round.in_a_room and not compact else []
    elif drill or round.in_a_room or round.refereed:
        lines = [_score(review)]
    else:
        lines = [_headline(review, placed, news, compact=compact)]
        lines += [_bests(review)] if bests and not compact else []
    if reckoning.match and reckoning.match.over and round.scoring.ranks:
        won = Content.styled(f" ★ {match_report(reckoning)} ★ ", "bold reverse $accent")
        lines = [won, Content.assemble(_("This round:"), " ", lines[0]), *lines[1:], drill]
    elif drill and not any(round.goal):
        # A drill against rivals is played for its words, unless it is a match with a goal.
        lines = [drill, *lines]
    else:
        lines = [drill, *lines, Content.styled(match_report(reckoning), "bold $secondary")]
    return [line for line in lines if line]


def standings_rows(reckoning: Reckoning) -> list[str]:
    """A row for each player: place, name, points and, after a match's first round, the total."""
    match, ranks = reckoning.match, reckoning.round.scoring.ranks
    width = max(cell_len(player_name(one.player.name)) for one in reckoning.standings)
    rows = []
    for place, player, scored in reckoning.standings:
        row = f"{set_cell_size(player_name(player.name), width)} {scored:3}"
        if ranks and match and match.played > 1:
            total = f"{match.totals[player.name]:4}"
            row += " " + _("{points} in all", points=total)
        rows.append(f"{place:2} {row}" if ranks else row)
    return rows


def question(round: Round) -> str:
    """What to ask after the round: whether to play again, go on, or start a new match."""
    match = Reckoning(round).match
    if match is None or not any(match.goal):
        return _("Next round?") if round.in_a_room else _("Play again?")
    return _("New match?") if match.over else _("Next round?")


def _praise(review: Review) -> Content:
    """A line of praise for the player at this keyboard. It is empty if they only watched."""
    played = review.player.kind == "person"
    line = kind_line(award(review.round, review.player), review.round.language.alphabet)
    return Content.styled(line if played else "", "bold $success")


def _finds(review: Review) -> Content:
    """The first line of a Beginner's results: their count of words and points, and some praise."""
    round, points = review.round, Reckoning(review.round).points(review.player)
    if round.watched:
        phrase = N_("{name} found {words}, for {points}!")
    elif round.among_friends:
        phrase = N_("{name}, you found {words}, for {points}!")
    else:
        phrase = N_("You found {words}, for {points}!")
    words = words_text(len(review.found))
    found = _(phrase, name=review.player.name, words=words, points=points_text(points))
    return Content.styled(f"{found} " if review.found else "", "bold $accent") + _praise(review)


def _drill(review: Review) -> Content:
    caught, *escaped = drill_report(review, ", ")
    return Content.assemble((caught, "bold $accent"), *((f" {it}", "$secondary") for it in escaped))


def _score(review: Review) -> Content:
    return Content.styled(
        _("Score {points}/{total} on the whole board", points=review.points, total=review.total),
        "$quiet",
    )


def _headline(review: Review, placed: str, news: str, *, compact: bool) -> Content:
    """The line of a round played alone: its score, then `placed` or else its grade, and `news`."""
    if not review.total:
        return Content.styled(
            no_words_note(has_rare_words=bool(review.round.answers.rare)), "bold $accent"
        )
    if review.round.is_complete_hunt:
        report = f" ★ {hunt_report(review.round)} ★ "
        return Content.assemble((report, "bold reverse $accent"), "  ", (news, "bold $success"))
    # A placing is longer than a grade, so the bar and the bonus's name make way for it.
    brief = compact or bool(news or placed)
    standard = placed or grade_name(review.grade)
    bonus = f"+{review.bonus}" if brief else _("+{bonus} for rare words", bonus=review.bonus)
    return Content.assemble(
        (_("Score"), "$quiet"),
        " ",
        (str(review.points), "bold"),
        f"/{review.total}  ",
        ("" if compact else bar(review.share, 10 if brief else 16) + " ", "$accent"),
        f"{percent(review.share)}  ",
        ("" if news and compact else f"{standard}  ", "bold $accent"),
        (f"{bonus}  " if review.bonus else "", "$primary"),
        (news, "bold $success"),
    )


def _bests(review: Review) -> Content:
    bests = {_("Best found"): review.best_found, _("Best missed"): review.best_missed}
    return Content("   ").join(
        Content.assemble(
            (f"{name} ", "$quiet"), (review.round.spelled(word), "bold"), f" ({points(word)})"
        )
        for name, word in bests.items()
        if word
    )


def _contest(review: Review, placed: str, news: str, *, compact: bool) -> list[Content]:
    """Two lines: who won, and then the player's own sums or, if `compact`, the standings."""
    reckoning = Reckoning(review.round)
    standings = " · ".join(
        f"{player_name(one.player.name)} {one.points}" for one in reckoning.standings
    )
    result = Content.assemble(
        (f"{winning_margin(reckoning)}  ", "bold $accent"),
        (news and f"{news}  ", "bold $success"),
        "" if compact else standings,
    )
    watching = review.player.kind != "person"
    sums = _own_sums(review, reckoning, brief=bool(placed))
    own = "" if watching else f"{sums} {refusals_note(reckoning) or placed}"
    return [result, Content.styled(standings if compact else own, "$quiet")]


def _own_sums(review: Review, reckoning: Reckoning, *, brief: bool) -> str:
    """How the player's points add up. With `brief`, it leaves room for a placing after it."""
    player, round = review.player, review.round
    lost, unique = reckoning.lost_to_sharing(player), len(reckoning.unique(player))
    share = f"{review.points}/{review.total}"
    share = share if brief else _("{share} points", share=share)
    if review.bonus:
        share = _("{share} +{bonus} rare", share=share, bonus=review.bonus)
    # Translators: these follow each other with commas, on one line, so keep them short. {share} is
    # such as "12/80 points", and the numbers that follow are points too.
    found = _("You found {share}", share=share)
    if player.name != SOLO_NAME:
        found = _("{name} found {share}", name=player.name, share=share)
    clauses = [
        found,
        _("less {lost} shared", lost=lost) if lost else "",
        _("which leaves {kept}", kept=reckoning.points(player)) if lost and not brief else "",
    ]
    if not round.crowded:
        return ", ".join(filter(None, clauses)) + "."
    if unique:
        clauses.append(ngettext("with {count} unique word", "with {count} unique words", unique))
    place = _("Place {place} of {all}.", place=reckoning.place(player), all=len(round.players))
    return f"{place} {', '.join(filter(None, clauses))}."


def filter_note(round: Round, die: int) -> str:
    """The subtitle that names the die by which the words are filtered."""
    row, column = divmod(die, round.tray.columns)
    face = label(round.tray.faces[die], round.language.alphabet)
    return _(
        "Through {letter}, in row {row}, column {column}",
        letter=face,
        row=row + 1,
        column=column + 1,
    )


def finding_detail(finding: Finding, review: Review) -> list[Content]:
    return [
        Content.styled(finding_title(finding, review.round.language.alphabet), "bold $accent"),
        Content(finding_explanation(finding, review)),
    ]


def word_detail(word: str, review: Review, *, own: bool, disputing: bool) -> list[Content]:
    """The paragraphs on a word: its facts and meanings, or why it was refused. "" has none.

    A slur or an obscenity is not defined, and is shown as dots unless it is from the player's `own`
    panels. `disputing` offers the referee's key in place of the key that accepts a word.
    """
    if not word:
        return []
    round = review.round
    offer = [Content.styled(text, "$quiet") for text in _offers(word, review, disputing=disputing)]
    writers = (player for player in (review.player, *round.players) if word in player.guesses)
    writer = next(writers, review.player)
    verdict = writer.guesses.get(word, Verdict.FOUND)
    # A word that is too short for an Expert may still have counted for another player.
    counts_elsewhere = verdict is Verdict.TOO_SHORT and not own and word in round.answers
    spelled = round.spelled(word)
    shown = spelled if own else Reckoning(round).shown(word)
    if verdict is not Verdict.FOUND and not counts_elsewhere:
        why = reason(verdict, round.min_length_for(writer))
        return [Content.assemble((f"✗ {why}: ", "$error"), (shown, "bold")), *offer]
    facts = " · ".join(facts_about(word, review))
    heading = Content.assemble((shown, "bold $accent"), "  ", (facts, "$quiet"))
    if word in round.answers.unlisted:
        return [heading]
    senses = map(sense_text, meanings(word, round.language, spelled))
    is_explained = offer or is_defined(word, round.language, spelled)
    lack = [] if is_explained else [Content.styled(_("No definition."), "$quiet")]
    return [heading, *offer, *senses, *lack]


def _offers(word: str, review: Review, *, disputing: bool) -> list[str]:
    """The sentence that names the key for a ruling on the word, or none if there is no such key."""
    round = review.round
    if disputing:
        counts = any(word in player.found for player in round.players)
        return [_("X allows it.")] if round.may_dispute(word) and not counts else []
    ruling = (
        _("A takes it back.") if word in round.answers else _("A accepts it, from this round on.")
    )
    return [ruling] if round.may_rule_on(word) else []


def sense_text(sense: Sense) -> Content:
    """A sense on one line. A base form leads it, labelled as one."""
    base = sense.lemma and _("from {word}:", word=sense.lemma)
    parts = ((base, "bold"), (sense.part, "italic $primary"), (sense.gloss, ""))
    return Content(" ").join(Content.styled(*part) for part in parts if part[0])
