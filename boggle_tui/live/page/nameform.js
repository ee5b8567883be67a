// The form that asks for a name: to join with, or in place of the one that the seat has.

import { byId, field, write } from "./dom.js";
import { _, pgettext } from "./phrases.js";
import { nameProblemText, troubleText } from "./wording.js";

/** Makes the form ask for a name and, where it is needed, the room's code.
 * @param {{code: string, name: string}} known
 * @param {string} refusal why the last attempt failed, or ""
 * @param {(code: string, name: string) => void} join
 */
export function askToJoin({ code, name }, refusal, join) {
  const roomIsGone = ["new room", "closed", "another code"].includes(refusal);
  const needsCode = !code || refusal === "wrong code" || roomIsGone;
  field("code").value = roomIsGone ? "" : code;
  field("name").value = name;
  const submit = () => join(field("code").value, field("name").value);
  prepare(troubleText(refusal), pgettext("button on a phone", "Join"), submit);
  showCodeField(needsCode);
  byId("keep").hidden = true;
  field(needsCode ? "code" : "name").focus();
}

/** Makes the form ask a seated player for another name. What is typed in it stays.
 * @param {string} current
 * @param {string} problem why the host refused the last name, or ""
 * @param {(name: string) => void} rename
 */
export function askToRename(current, problem, rename) {
  prepare(nameProblemText(problem), _("Change name"), () => rename(field("name").value));
  showCodeField(false);
  byId("keep").hidden = false;
  write("keep", _("Play as {name}", { name: current }));
  byId("keep").onclick = () => rename(current);
}

/**
 * @param {string} complaint
 * @param {string} button the text on the button
 * @param {() => void} submit
 */
function prepare(complaint, button, submit) {
  write("refusal", complaint);
  write("submit", button);
  byId("submit").toggleAttribute("disabled", false);
  byId("join").onsubmit = (event) => {
    event.preventDefault();
    write("submit", _("Connecting…"));
    byId("submit").toggleAttribute("disabled", true);
    submit();
  };
}

/** @param {boolean} shown */
function showCodeField(shown) {
  byId("code-field").hidden = !shown;
  field("code").required = shown;
}
