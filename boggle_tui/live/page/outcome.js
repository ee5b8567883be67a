// The lines above the results: who won, or what a team or a Beginner achieved, and a kind word.

/** @import {Board, Match, Row, Summary, Team} from "./messages.js" */
import { write } from "./dom.js";
import { upper } from "./letters.js";
import { _ } from "./phrases.js";
import { headline, matchStatus, ownPlace, roundTitle } from "./standings.js";
import { gradeName, joined, praiseText } from "./wording.js";

/** Writes the lines above the results.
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

/** The headline and the two lines under it.
 * @param {Summary} summary
 * @param {Team | null} team
 * @param {string} me
 */
function lines(summary, team, me) {
  if (team) return teamLines(summary.match, team);
  const own = summary.standings.find(({ name }) => name === me);
  if (own?.skill === "beginner") return beginnerLines(summary, own);
  return [headline(summary, me), ownPlace(summary, me), matchStatus(summary.match)];
}

/**
 * @param {Match} match
 * @param {Team} team
 */
function teamLines(match, { grade, points, total }) {
  const inAll = match.played > 1 ? _("Total {points}", { points: match.totals[0]?.points ?? 0 }) : "";
  return [
    _("Together: {grade}", { grade: gradeName(grade) }),
    _("Score: {points} of {total}", { points, total }),
    joined(roundTitle(match, match.played), inAll),
  ];
}

/** A Beginner's lines, which give no place, and put their own words before another's win.
 * @param {Summary} summary
 * @param {Row} own
 */
function beginnerLines(summary, own) {
  const { match, standings } = summary;
  const me = own.name;
  const inRound = joined(
    _("Words found: {count}", { count: own.words }),
    _("Round score: {points}", { points: own.points }),
  );
  const total = match.totals.find(({ name }) => name === me)?.points ?? 0;
  const inMatch = _("Match total: {points}", { points: total });
  const finds = match.over || match.played > 1 ? `${inRound}\n${inMatch}` : inRound;
  const won = (match.over ? match.totals : standings).some(({ name, place }) => name === me && place === 1);
  if (won) return [headline(summary, me), finds, matchStatus(match)];
  const scored = own.words > 0 || (match.over && total > 0);
  const greeting = scored ? _("Well done, {name}!", { name: me }) : _("Your words");
  const tieBreak = match.tie_break ? _("The match is level: a tie-break round follows.") : "";
  return [greeting, finds, joined(headline(summary, me), tieBreak)];
}
