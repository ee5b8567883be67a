// Who won the round and the match, and the tables that show it.

/** @import {Match, Row, Stage, Summary, Total} from "./messages.js" */
import { make } from "./dom.js";
import { ruleSentence } from "./levels.js";
import { _, ngettext } from "./phrases.js";
import { joined, skillName } from "./wording.js";

/** Who won the round, or the match if it is over.
 * @param {Pick<Summary, "match" | "standings">} summary
 * @param {string} me
 */
export function headline({ match, standings }, me) {
  const winners = (match.over ? match.totals : standings).filter(({ place }) => place === 1);
  const name = winners[0]?.name ?? "";
  if (winners.length > 3) return _("A draw");
  if (winners.length > 1) return _("A draw: {names}", { names: winners.map((one) => one.name).join(", ") });
  if (!match.over) return name === me ? _("You win the round!") : _("{name} wins the round", { name });
  const victory = name === me ? _("You win the match!") : _("{name} wins the match", { name });
  return `★\u00a0${victory}\u00a0★`;
}

/** The player's place and score in the round, or in the match if it is over.
 * @param {Summary} summary
 * @param {string} me
 */
export function ownPlace({ match, standings, players: inRound }, me) {
  const own = (match.over ? match.totals : standings).find(({ name }) => name === me);
  const players = match.over ? match.players : inRound;
  if (!own) return "";
  const { place, points } = own;
  const score = match.over ? _("Match total: {points}", { points }) : _("Round score: {points}", { points });
  return joined(_("Your place: {place} of {players}", { place, players }), score);
}

/** The round's standings, and the totals where there is a match.
 * @param {Summary} summary
 * @param {string} me
 * @param {string} note goes under the round's standings
 */
export function tables(summary, me, note) {
  const { standings, match } = summary;
  const round = standings.map((row) => roundRow(row, match, me));
  const rule = make("p", "quiet", note);
  if (match.played === 1 && !match.rounds && !match.points) return [...round, rule];
  const totals = totalsTable(match, me);
  const thisRound = [make("h3", "", summary.was_tie_break ? _("Tie-break") : _("This round")), ...round, rule];
  return match.over ? [...totals, ...thisRound] : [...thisRound, ...totals];
}

/** What the results say of the rule that they were scored by.
 * @param {Summary} summary
 */
export function ruleNote({ scoring, crowded }) {
  if (scoring === "friendly" || scoring === "together") return ruleSentence(scoring);
  if (crowded) return _("Every word scores in this match. ★ marks those that only one player found.");
  return _("A word that two players found scores for nobody. ★ marks those that only one found.");
}

/** The match's totals, under their heading.
 * @param {Match} match
 * @param {string} me
 */
export function totalsTable(match, me) {
  const title = _("Totals after round {played}", { played: outOf(match, match.played) });
  return [make("h3", "", withGoal(title, match)), ...match.totals.map((total) => tableRow(total, me))];
}

/** A line on how the match stands: the round's number and the leader, or a tie-break.
 * A first round's leader goes unsaid, as it would repeat the headline.
 * @param {Match} match
 */
export function matchStatus(match) {
  const [first, second] = match.totals;
  if (match.over || !first) return "";
  if (match.tie_break) return _("The match is level: a tie-break round follows.");
  const hasLeader = second?.place !== 1 && match.played > 1;
  const leader = hasLeader ? _("{name} leads the match with {points}", { name: first.name, points: first.points }) : "";
  return joined(roundTitle(match, match.played), leader);
}

/** A title such as "Round 2/3", or "" for the first round of a match with no goal.
 * @param {Stage} stage
 * @param {number} number
 */
export function roundTitle(stage, number) {
  const title = _("Round {played}", { played: outOf(stage, number) });
  return stage.rounds || stage.points || number > 1 ? withGoal(title, stage) : "";
}

/** The round's number, as "2/3" if the match has a number of rounds.
 * @param {Stage} stage
 * @param {number} number
 */
function outOf({ rounds }, number) {
  return rounds && number <= rounds ? `${number}/${rounds}` : number;
}

/** The title, followed by the points that end the match if any do.
 * @param {string} title
 * @param {Stage} stage
 */
function withGoal(title, { points }) {
  return points ? joined(title, _("playing to {points}", { points })) : title;
}

/**
 * @param {Row} row
 * @param {Match} match
 * @param {string} me
 */
function roundRow(row, match, me) {
  const details = make("small", "", ngettext("{count} word", "{count} words", row.words));
  if (row.unique) details.append(" · ", make("span", "stars", `${row.unique}`));
  if (row.skill !== "regular") details.append(" · ", skillName(row.skill));
  if (row.late) details.append(" · ", _("joined late"));
  // On a phone the table of totals is below the fold.
  const total = match.totals.find(({ name }) => name === row.name);
  if (total && match.played > 1) details.append(" · ", make("b", "total", _("Total {points}", { points: total.points })));
  const element = tableRow(row, me, details);
  element.style.setProperty("--player", row.colour);
  if (row.best.length) element.append(make("p", "best", row.best.join(" · ")));
  return element;
}

/**
 * @param {Total} total
 * @param {string} me
 * @param {Node[]} details
 */
function tableRow({ place, name, points }, me, ...details) {
  return make(
    "div",
    name === me ? "row own" : "row",
    make("span", place === 1 ? "place first" : "place", `${place}`),
    make("div", "who", make("b", "", make("bdi", "", name)), ...details),
    make("b", "points", `${points}`),
  );
}
