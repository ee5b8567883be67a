// The rule of scoring, and the choice of a level for the friendly one.

/** @import {Skill} from "./messages.js" */
import { make } from "./dom.js";
import { _ } from "./phrases.js";
import { skillName } from "./wording.js";

/** @type {Skill[]} */
const SKILLS = ["beginner", "regular", "expert"];

/** The rule in one sentence.
 * @param {string} scoring its name
 */
export function ruleSentence(scoring) {
  if (scoring === "classic") return _("A word that two players find scores for nobody.");
  if (scoring === "friendly") return _("Every word scores: double for a Beginner, while an Expert needs longer words.");
  if (scoring === "together") return _("Everybody works on one list, and each word counts once for all.");
  return _("Every word scores, however many find it.");
}

/** A button for each level, with the player's own pressed.
 * @param {Skill} own
 * @param {(skill: Skill) => void} choose
 */
export function levelButtons(own, choose) {
  const rules = { beginner: _("Double points"), regular: _("The usual rules"), expert: _("One letter more") };
  const buttons = SKILLS.map((skill) => {
    const button = make("button", "", make("b", "", skillName(skill)), make("small", "", rules[skill]));
    button.setAttribute("aria-pressed", `${skill === own}`);
    button.onclick = () => choose(skill);
    return button;
  });
  const group = make("div", "levels", ...buttons);
  group.setAttribute("role", "group");
  group.setAttribute("aria-label", _("Your level"));
  return group;
}
