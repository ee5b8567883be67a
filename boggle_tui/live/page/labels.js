// The words of index.html that never change during a game.

import { byId, field, write } from "./dom.js";
import { _, pgettext } from "./phrases.js";

/** Writes them in the language of the phrases that were fetched last. */
export function writeLabels() {
  write("code-label", _("The room's code"));
  write("name-label", _("Your name"));
  write("connecting", _("Connecting…"));
  write("removal", _("The host removed you from the room."));
  write("if-undone", _("If that was a mistake, ask the host to undo it."));
  write("retry", _("Try again"));
  write("waiting", _("Waiting for the host to start"));
  write("start", pgettext("button on a phone", "Start"));
  write("how", _("Swipe across dice that touch, tap them one by one, or type. Use each die once in a word. Longer words score more."));
  write("ready", _("Get ready"));
  // Translators: 8 characters fit.
  write("words-label", pgettext("above a count on a phone", "Words"));
  // Translators: 8 characters fit.
  write("score-label", pgettext("above a count on a phone", "Score"));
  write("legend", _("Red numbers: words left that can start on that die"));
  write("rejoin", _("Join another room"));
  // Translators: 20 characters fit.
  field("word").placeholder = _("Swipe or type");
  byId("word").setAttribute("aria-label", field("word").placeholder);
  byId("tray").setAttribute("aria-label", _("The dice"));
  byId("clear").setAttribute("aria-label", pgettext("button on a phone", "Clear"));
  byId("send").setAttribute("aria-label", _("Enter the word"));
}
