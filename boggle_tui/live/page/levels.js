// The rule of scoring, and the choice of a level for the friendly one.

/** @import {Skill} from "./messages.js" */
import { make } from "./dom.js";
import { say } from "./phrases.js";

/** @type {Skill[]} */
const SKILLS = ["beginner", "regular", "expert"];
/** @type {Record<string, string>} */
const RULES = { classic: "shared rule", friendly: "friendly rule", together: "together rule" };

/** The rule in one sentence.
 * @param {string} scoring its name
 */
export function ruleSentence(scoring) {
  return say(RULES[scoring] ?? "every word rule");
}

/** A button for each level, with the player's own pressed.
 * @param {Skill} own
 * @param {(skill: Skill) => void} choose
 */
export function levelButtons(own, choose) {
  const buttons = SKILLS.map((skill) => {
    const button = make("button", "", make("b", "", say(skill)), make("small", "", say(`${skill} rule`)));
    button.setAttribute("aria-pressed", `${skill === own}`);
    button.onclick = () => choose(skill);
    return button;
  });
  const group = make("div", "levels", ...buttons);
  group.setAttribute("role", "group");
  group.setAttribute("aria-label", say("your level"));
  return group;
}
