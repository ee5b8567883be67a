// Elements are only ever made here, from text, so a name can't become markup.

/** A new element with those classes and children.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The input with that id.
 * @param {string} id
 */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** Sets an element's text, if it differs: a screen reader repeats a live region at each write.
 * @param {string} id
 * @param {string | number} text
 */
export function write(id, text) {
  if (byId(id).textContent !== String(text)) byId(id).textContent = String(text);
}
