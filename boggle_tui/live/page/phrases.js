// The page's words, which the host serves in the room's language.

/** @type {Record<string, string>} */
let phrases = {};

/** Fetches the phrases, and fills in each element that names one in `data-say` or `data-label`. */
export async function loadPhrases() {
  phrases = await (await fetch("phrases.json")).json();
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = say(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLInputElement) element.placeholder = label;
  }
  document.documentElement.lang = say("language");
}

/** A phrase in the room's language.
 * @param {string} key
 * @param {Record<string, string | number>} values for its {blanks}
 */
export function say(key, values = {}) {
  return (phrases[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
