// The letters of the room's alphabet, whatever the language of the page or of the browser.

/** @import {Board} from "./messages.js" */

/** The language whose case rule the dice follow. With ı, I is its capital, and İ is that of i.
 * @param {Board} board
 */
function caseRule({ letters }) {
  return letters.includes("ı") ? "tr" : "en";
}

/**
 * @param {Board} board
 * @param {string} text
 */
export function upper(board, text) {
  return text.toLocaleUpperCase(caseRule(board));
}

/**
 * @param {Board} board
 * @param {string} text
 */
export function lower(board, text) {
  return text.toLocaleLowerCase(caseRule(board));
}

/** A face as its die shows it, such as Qu.
 * @param {Board} board
 * @param {string} face
 */
export function capitalised(board, face) {
  const capital = upper(board, face.charAt(0));
  // ß has no capital of one letter.
  return capital.length === 1 ? capital + face.slice(1) : face;
}

/** Text in the letters of the dice.
 * @param {Board} board
 * @param {string} text
 */
export function fold(board, text) {
  const folded = [...text.normalize("NFC")].map((letter) => {
    const small = lower(board, letter);
    return board.folds[letter] ?? board.folds[small] ?? small;
  });
  return folded.join("");
}
