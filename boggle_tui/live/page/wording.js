// What the reader is told for each of the protocol's English names, and for a connection's troubles.

import { _, ngettext, pgettext } from "./phrases.js";

/** The parts that are not empty, as one line.
 * @param {string[]} parts
 */
export function joined(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/** Why a word was refused.
 * @param {string} verdict
 * @param {number} minLength
 */
export function verdictText(verdict, minLength) {
  /** @type {Record<string, string>} */
  const texts = {
    repeated: _("already found"),
    "too late": _("too late"),
    "too short": ngettext("too short: under {count} letter", "too short: under {count} letters", minLength),
    "too long": _("too long"),
    "not in list": _("not in the word list"),
    "missing letter": _("letter not on the board"),
    "not adjacent": _("dice not adjacent"),
    "die reused": _("die used twice"),
    struck: _("struck by the referee"),
  };
  return texts[verdict] ?? verdict;
}

/** The name of a team's grade.
 * @param {string} grade
 */
export function gradeName(grade) {
  /** @type {Record<string, string>} */
  const texts = {
    "warming up": pgettext("grade", "Warming up"),
    fair: pgettext("grade", "Fair"),
    good: pgettext("grade", "Good"),
    great: pgettext("grade", "Great"),
    expert: pgettext("grade", "Expert"),
    master: pgettext("grade", "Master"),
    perfect: pgettext("grade", "Perfect"),
  };
  return texts[grade] ?? grade;
}

/** The name of a player's level.
 * @param {string} skill
 */
export function skillName(skill) {
  /** @type {Record<string, string>} */
  const texts = {
    beginner: pgettext("a person's level", "Beginner"),
    regular: pgettext("a person's level", "Regular"),
    expert: pgettext("a person's level", "Expert"),
  };
  return texts[skill] ?? skill;
}

/** The kind line about a round, or "" for a kind that is not known.
 * @param {string} kind
 * @param {string} word
 * @param {number} count of the words found
 */
export function praiseText(kind, word, count) {
  /** @type {Record<string, string>} */
  const texts = {
    longest_of_all: _("Your {word} was the longest word of the round!", { word }),
    most_words: _("You found more words than anybody: {count}!", { count }),
    only_finder: _("Only you found {word}!", { word }),
    own_best: _("Your longest word was {word}!", { word }),
    took_part: _("Thank you for playing!"),
  };
  return texts[kind] ?? "";
}

/** The sentence for a `Problem` or a refusal of connection.js, or "" for none.
 * @param {string} trouble
 */
export function troubleText(trouble) {
  /** @type {Record<string, string>} */
  const texts = {
    reconnecting: _("Reconnecting… Your words are kept."),
    "host lost": _("The host can't be reached. Check your Wi-Fi, or ask the host. This page keeps trying."),
    "socket blocked": _("The page loads, but the game's connection fails. Reload, or try another browser. On an iPhone, iPad or Mac, try turning off iCloud Private Relay."),
    "wrong code": _("That is not the room's code."),
    "wrong version": _("This page is out of date. Reload it."),
    full: _("The room is full."),
    locked: _("The room is locked."),
    removed: _("The host removed you from the room."),
    replaced: _("You are playing in another window."),
    closed: _("The host closed the room. To play again, scan the host's new code."),
    "new room": _("The host has opened a new room. Scan its code, or type it here."),
    "another code": _("Scan the new room's code, or type it here."),
  };
  return texts[trouble] ?? "";
}

/** Why the host refused a name, or "" if it did not.
 * @param {string} problem
 */
export function nameProblemText(problem) {
  /** @type {Record<string, string>} */
  const texts = {
    taken: _("That name is taken. Choose another. If that seat was yours, the host can give it back."),
    unfit: _("That name can't be shown here. Choose another."),
  };
  return texts[problem] ?? "";
}
