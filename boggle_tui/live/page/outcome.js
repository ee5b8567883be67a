// The lines above the results: who won, or what a team or a Beginner achieved, and a kind word.

/** @import {Board, Summary, Team} from "./messages.js" */
import { write } from "./dom.js";
import { upper } from "./letters.js";
import { _ } from "./phrases.js";
import { headline, matchStatus, ownPlace, roundTitle } from "./standings.js";
import { gradeName, praiseText } from "./wording.js";

/**
 * @param {Board} board
 * @param {Summary | null} summary null where the host went before it sent one
 * @param {Team | null} team
 * @param {string} me
 */
export function showOutcome(board, summary, team, me) {
  const [first = "", second = "", third = ""] = summary ? lines(summary, team, me) : [_("Your words")];
  write("headline", first);
  write("own-place", second);
  write("leader", joined(summary?.was_tie_break && summary.match.over ? _("Tie-break") : "", third));
  const { kind = "", word = "", found = 0 } = summary?.praise ?? {};
  write("praise", praiseText(kind, upper(board, word), found));
}

/** Whether the player was a Beginner in this round.
 * @param {Summary | null} summary
 * @param {string} me
 */
export function isBeginner(summary, me) {
  return summary?.standings.find(({ name }) => name === me)?.skill === "beginner";
}

/**
 * @param {Summary} summary
 * @param {Team | null} team
 * @param {string} me
 */
function lines(summary, team, me) {
  const { match, standings } = summary;
  if (team) {
    const { grade, points, total } = team;
    const inAll = match.played > 1 ? _("Total {points}", { points: match.totals[0]?.points ?? 0 }) : "";
    const stage = joined(roundTitle(match, match.played), inAll);
    return [_("Together: {grade}", { grade: gradeName(grade) }), _("Score: {points} of {total}", { points, total }), stage];
  }
  const own = standings.find(({ name }) => name === me);
  if (!own || !isBeginner(summary, me)) return [headline(summary, me), ownPlace(summary, me), matchStatus(match)];
  const inRound = joined(_("Words found: {count}", { count: own.words }), _("Round score: {points}", { points: own.points }));
  const total = match.totals.find(({ name }) => name === me)?.points ?? 0;
  const finds = match.over || match.played > 1 ? `${inRound}\n${_("Match total: {points}", { points: total })}` : inRound;
  const won = (match.over ? match.totals : standings).some(({ name, place }) => name === me && place === 1);
  if (won) return [headline(summary, me), finds, matchStatus(match)];
  const greeting = own.words || (match.over && total) ? _("Well done, {name}!", { name: me }) : _("Your words");
  return [greeting, finds, joined(headline(summary, me), match.tie_break ? _("The match is level: a tie-break round follows.") : "")];
}

/** The parts that are not empty, as one line.
 * @param {string[]} parts
 */
function joined(...parts) {
  return parts.filter(Boolean).join(" · ");
}
