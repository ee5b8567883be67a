// The dice: how they are drawn and lit, and what a finger or a key does on them.

/** @import {Board} from "./messages.js" */
import { byId, make } from "./dom.js";
import { capitalised } from "./letters.js";
import { BLANK } from "./paths.js";
import { _ } from "./phrases.js";

// A swipe takes a die only near its middle, so that a diagonal slips between the neighbours.
const REACH = 0.42;
const PIXELS_PER_STEP = 8;

/**
 * What is told of a finger's moves over the dice.
 * @typedef {object} DiceListener
 * @property {(cell: number) => void} press
 * @property {(cell: number) => void} slide
 * @property {() => void} lift
 * @property {() => void} clear
 */

export class TrayView {
  /** @param {DiceListener} listener */
  constructor(listener) {
    this.element = byId("tray");
    this.listener = listener;
    /** @type {HTMLButtonElement[]} */
    this.dice = [];
    this.columns = 1;
    /** @type {PointerEvent | null} The latest report of the finger that is down. */
    this.finger = null;
    /** @type {number | null} The die on which that finger came down, until it swipes on to another. */
    this.restingOn = null;
    this.element.onpointerdown = (event) => this.handleDown(event);
    this.element.onpointermove = (event) => this.handleMove(event);
    this.element.onpointerup = (event) => this.handleUp(event);
    this.element.onpointercancel = ({ pointerId }) => {
      if (pointerId === this.finger?.pointerId) this.finger = null;
    };
    // Or a quick swipe starts an unseen fling, and the next tap goes to stopping it.
    this.element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    this.element.onkeydown = (event) => this.handleKey(event);
  }

  /** @param {Board} board */
  setBoard(board) {
    const { faces, columns } = board;
    const rows = faces.length / columns;
    this.columns = columns;
    this.dice.forEach((die) => die.remove());
    this.dice = faces.map((face, cell) => this.makeDie(face === BLANK ? "■" : capitalised(board, face), cell));
    this.element.append(...this.dice);
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(rows));
    byId("game").toggleAttribute("data-many-dice", Math.max(rows, columns) > 5);
    byId("grid").setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    this.light([]);
  }

  /** Lights and numbers the dice of a path, and no others.
   * @param {number[]} path
   * @param {"" | "right" | "wrong" | "over" | "covered"} style
   */
  light(path, style = "") {
    this.element.className = style;
    this.dice.forEach((die, cell) => {
      const step = path.indexOf(cell) + 1;
      if (step) die.dataset.step = String(step);
      else delete die.dataset.step;
      die.classList.toggle("last", step > 0 && step === path.length);
      die.setAttribute("aria-pressed", String(step > 0));
    });
    const centres = path.map((cell) => [cell % this.columns, Math.floor(cell / this.columns)]);
    byId("line").setAttribute("points", centres.flat().map((at) => at + 0.5).join(" "));
  }

  /** Fades the dice that no word needs any more, and marks how many words can start on the others.
   * @param {number[]} spent
   * @param {number[]} starts
   */
  fade(spent, starts) {
    this.dice.forEach((die, cell) => {
      die.classList.toggle("spent", spent.includes(cell));
      die.dataset.starts = String(starts[cell] || "");
    });
  }

  /**
   * @param {string} letters
   * @param {number} cell
   */
  makeDie(letters, cell) {
    const die = make("button", letters.length > 1 ? "die long" : "die", letters);
    const place = { row: Math.floor(cell / this.columns) + 1, column: (cell % this.columns) + 1 };
    die.setAttribute("aria-label", _("{letters}, row {row}, column {column}", { letters, ...place }));
    die.tabIndex = cell ? -1 : 0;
    // A key or a screen reader clicks with no pointer.
    die.onclick = ({ detail }) => {
      if (detail) return;
      this.listener.press(cell);
      this.listener.lift();
    };
    return die;
  }

  /** @param {PointerEvent} event */
  handleDown(event) {
    const cell = this.cellAt(event.clientX, event.clientY, Infinity);
    // A thumb may rest anywhere: it can't take over a swipe, and a swipe can take over from it.
    const swiping = this.finger && this.restingOn === null;
    if (swiping || event.button || cell === null) return;
    if (this.finger) this.listener.clear();
    this.restingOn = cell;
    event.preventDefault();
    this.element.setPointerCapture(event.pointerId);
    this.finger = event;
    this.listener.press(cell);
  }

  /** Slides over each die on the line from the last report, as a quick finger is reported in leaps.
   * @param {PointerEvent} event
   */
  handleMove(event) {
    if (event.pointerId !== this.finger?.pointerId) return;
    const { clientX: x, clientY: y } = this.finger;
    const across = event.clientX - x;
    const down = event.clientY - y;
    const steps = Math.ceil(Math.hypot(across, down) / PIXELS_PER_STEP);
    for (let step = 1; step <= steps; step++) {
      const cell = this.cellAt(x + (across * step) / steps, y + (down * step) / steps, REACH);
      if (cell !== null && cell !== this.restingOn) {
        this.restingOn = null;
        this.listener.slide(cell);
      }
    }
    this.finger = event;
  }

  /** @param {PointerEvent} event */
  handleUp(event) {
    if (event.pointerId !== this.finger?.pointerId) return;
    this.finger = null;
    this.listener.lift();
  }

  /** Moves the focus with the arrow keys.
   * @param {KeyboardEvent} event
   */
  handleKey(event) {
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.columns, ArrowDown: this.columns };
    const move = moves[event.key];
    if (move === undefined) return;
    const from = this.dice.findIndex((die) => die === event.target);
    const to = from + move;
    const wraps = Math.abs((to % this.columns) - (from % this.columns)) > 1;
    const next = this.dice[to];
    if (!next || wraps) return;
    event.preventDefault();
    this.dice.forEach((die) => (die.tabIndex = die === next ? 0 : -1));
    next.focus();
  }

  /** The cell under a point of the window, or null.
   * @param {number} x
   * @param {number} y
   * @param {number} reach from a die's middle, in dice
   */
  cellAt(x, y, reach) {
    const { left, top, width } = byId("grid").getBoundingClientRect();
    const cellSize = width / this.columns;
    const across = (x - left) / cellSize;
    const down = (y - top) / cellSize;
    const cell = Math.floor(down) * this.columns + Math.floor(across);
    const inside = across >= 0 && across < this.columns && cell in this.dice;
    return inside && Math.hypot((across % 1) - 0.5, (down % 1) - 0.5) <= reach ? cell : null;
  }
}
