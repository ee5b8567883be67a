// The page's words in its reader's language. The functions are those of text/translation.py.

/** @typedef {Record<string, string | number>} Blanks */

// gettext puts this between a phrase's context and the phrase.
const CONTEXT_END = "\u0004";

/** What the host serves. scripts/translations/compiling.py describes `plurals` and `phrases`.
 * @type {{language: string, room_language: string, plurals?: number[], phrases?: Record<string, string[]>}}
 */
let catalogue = { language: "en", room_language: "en" };

/** Fetches the phrases, in the browser's language if the host has it, and otherwise in the room's. */
export async function loadPhrases() {
  catalogue = await (await fetch("phrases.json")).json();
  document.documentElement.lang = catalogue.language;
}

/** The code of the language that the room had when the phrases were fetched. */
export function roomLanguage() {
  return catalogue.room_language;
}

/** The phrase in the reader's language, with its {blanks} filled.
 * @param {string} phrase
 * @param {Blanks} blanks
 */
export function _(phrase, blanks = {}) {
  return filled(catalogue.phrases?.[phrase]?.[0] ?? phrase, blanks);
}

/** The phrase in the sense that `context` names.
 * @param {string} context
 * @param {string} phrase
 */
export function pgettext(context, phrase) {
  return catalogue.phrases?.[context + CONTEXT_END + phrase]?.[0] ?? phrase;
}

/** The phrase in the form that suits the count, which fills the blank {count}.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 */
export function ngettext(singular, plural, count) {
  const form = catalogue.plurals?.[count < 100 ? count : 100 + (count % 100)] ?? 0;
  return filled(catalogue.phrases?.[singular]?.[form] ?? (count === 1 ? singular : plural), { count });
}

/**
 * @param {string} phrase
 * @param {Blanks} blanks
 */
function filled(phrase, blanks) {
  return phrase.replace(/\{(\w+)\}/g, (blank, name) => String(blanks[name] ?? blank));
}
