// Paths over the dice. They only light the tray: the host judges every word.

/** @import {Board} from "./messages.js" */

// A tray of one letter has more paths than a phone could try.
const MOST_STEPS = 20000;

export const BLANK = "#";

/** Whether two cells are neighbours.
 * @param {Board} board
 * @param {number} one
 * @param {number} other
 */
export function touching({ columns }, one, other) {
  const across = Math.abs((one % columns) - (other % columns));
  const down = Math.abs(Math.floor(one / columns) - Math.floor(other / columns));
  return Math.max(across, down) === 1;
}

/** The path of the longest start of the word that has one. The last die may be half typed.
 * @param {Board} board
 * @param {string} word folded
 */
export function trace(board, word) {
  /** @type {number[]} */
  let best = [];
  let fewestLeft = word.length;
  let steps = 0;

  /**
   * @param {number[]} path
   * @param {string} rest
   */
  function extend(path, rest) {
    if (rest.length < fewestLeft) {
      best = path;
      fewestLeft = rest.length;
    }
    const last = path[path.length - 1];
    board.faces.forEach((face, cell) => {
      const open = last === undefined || (touching(board, last, cell) && !path.includes(cell));
      const spells = rest.startsWith(face) || face.startsWith(rest);
      if (fewestLeft && open && spells && steps++ < MOST_STEPS) {
        extend([...path, cell], rest.slice(face.length));
      }
    });
  }

  extend([], word);
  return best;
}
