// The word in the making, whether it is swiped, tapped or typed.

/** @import {Board} from "./messages.js" */
import { byId, field } from "./dom.js";
import { fold } from "./letters.js";
import { BLANK, touching, trace } from "./paths.js";

export class Speller {
  /**
   * @param {(text: string, path: number[]) => void} onChange
   * @param {(word: string, path: number[]) => void} onWord
   */
  constructor(onChange, onWord) {
    this.onChange = onChange;
    this.onWord = onWord;
    /** @type {Board | null} Null while no word may be made. */
    this.board = null;
    /** @type {number[]} */
    this.path = [];
    /** Whether lifting the finger ends the word, as it does after a swipe or a second tap. */
    this.sendOnLift = false;
    /** Whether the word was made on the dice, wholly or in part, and not just typed. */
    this.onDice = false;
    this.input = field("word");
    this.input.oninput = () => this.handleInput();
    byId("clear").onclick = () => this.clear();
    // Or a phone would put its keyboard away after every word.
    byId("send").onpointerdown = byId("clear").onpointerdown = (event) => event.preventDefault();
    byId("entry").onsubmit = (event) => {
      event.preventDefault();
      this.send();
    };
    document.addEventListener("keydown", (event) => this.handleKey(event));
  }

  /** @param {Board | null} board null drops the word, and takes no more */
  setBoard(board) {
    this.board = board;
    this.input.disabled = !board;
    if (board) this.input.lang = board.language;
    else {
      this.path = [];
      this.input.value = "";
      this.onDice = false;
    }
  }

  /** Adds a die, or goes back to it. A second tap on the last die sends the word.
   * @param {number} cell
   */
  press(cell) {
    if (!this.board || this.board.faces[cell] === BLANK) return;
    const last = this.path[this.path.length - 1];
    this.sendOnLift = cell === last && this.path.length > 1;
    if (this.path.includes(cell)) this.setPath(this.path.slice(0, this.path.indexOf(cell) + 1));
    else if (last !== undefined && touching(this.board, last, cell)) this.setPath([...this.path, cell]);
    else this.setPath([cell]);
  }

  /** Adds a die that a swipe reaches, or drops the last one if the swipe turns back.
   * @param {number} cell
   */
  slide(cell) {
    const last = this.path[this.path.length - 1];
    if (!this.board || last === undefined || this.board.faces[cell] === BLANK) return;
    if (cell === this.path[this.path.length - 2]) this.setPath(this.path.slice(0, -1));
    else if (touching(this.board, last, cell) && !this.path.includes(cell)) {
      this.setPath([...this.path, cell]);
      this.sendOnLift = true;
    }
  }

  lift() {
    // A swipe that went all the way back is a change of mind.
    if (this.sendOnLift && this.path.length > 1) this.send();
    else if (this.sendOnLift) this.clear();
    this.sendOnLift = false;
  }

  clear() {
    this.setPath([]);
  }

  /** @param {number[]} path */
  setPath(path) {
    this.path = path;
    this.onDice = path.length > 0;
    this.input.value = this.lettersOnPath;
    this.onChange(this.input.value, path);
  }

  get lettersOnPath() {
    return this.path.map((cell) => this.board?.faces[cell]).join("");
  }

  handleInput() {
    if (!this.board) return;
    if (/[\s,]/.test(this.input.value)) return this.send();
    this.onDice &&= this.input.value !== "";
    this.path = trace(this.board, fold(this.board, this.input.value));
    this.onChange(this.input.value, this.path);
  }

  send() {
    const { path } = this;
    const words = this.input.value.split(/[\s,]+/).filter(Boolean);
    this.clear();
    for (const word of words) this.onWord(word, words.length === 1 ? path : []);
  }

  /** Sends the word in the making, if it has a path and is long enough.
   * @param {number} minLength
   */
  sendIfTraced(minLength) {
    if (!this.board) return;
    const word = fold(this.board, this.input.value);
    if (word === this.lettersOnPath && [...word].length >= minLength) this.send();
  }

  /** Clears the word on Esc, and sends a letter to its field wherever the focus is.
   * @param {KeyboardEvent} event
   */
  handleKey({ key, ctrlKey, metaKey }) {
    if (!this.board || ctrlKey || metaKey) return;
    if (key === "Escape") this.clear();
    else if (/^(\p{L}|Backspace)$/u.test(key)) this.input.focus();
  }
}
