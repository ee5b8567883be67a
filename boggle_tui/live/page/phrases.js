// The page's words, which the host serves in the room's language.

/** @type {Record<string, string>} */
let phrases = {};

export async function loadPhrases() {
  phrases = await (await fetch("phrases.json")).json();
  document.documentElement.lang = say("language");
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values for its {blanks}
 */
export function say(key, values = {}) {
  return (phrases[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
