// A round in play: the clock, the score, the verdicts and the words found.

/** @import {Board, Entry, Progress, State} from "./messages.js" */
/** @import {Connection} from "./connection.js" */
import { byId, make, write } from "./dom.js";
import { say } from "./phrases.js";
import { Speller } from "./speller.js";
import { TrayView } from "./tray.js";

const FLASH_MILLISECONDS = 450;
const LOW_SECONDS = 10;

export class RoundView {
  /** @param {() => Connection} connection gives the current one, as joining again replaces it */
  constructor(connection) {
    this.connection = connection;
    this.speller = new Speller(
      (text, path) => this.showSpelling(text, path),
      (word, path) => this.guess(word, path),
    );
    this.tray = new TrayView(this.speller);
    /** @type {Board | null} */
    this.board = null;
    /** @type {Entry[]} */
    this.words = [];
    /** @type {number[]} The dice of the latest guess, which its verdict lights. */
    this.lastPath = [];
    this.round = 0;
    this.deadline = 0;
    this.flashTimer = 0;
    setInterval(() => this.showTime(), 100);
  }

  /** @param {State} state */
  showState(state) {
    const { board, round, phase, words } = state;
    this.words = words;
    if (board && round !== this.round) {
      [this.board, this.round] = [board, round];
      this.tray.setBoard(board);
      this.speller.setBoard(null);
      this.showStatus("quiet", "", say("letters or more", { min_length: board.min_length }));
    }
    const opening = phase === "playing" && !this.speller.board;
    this.speller.setBoard(phase === "playing" ? board : null);
    // On a phone the keyboard would cover the dice.
    if (opening && matchMedia("(pointer: fine)").matches) this.speller.input.focus();
    if (phase !== "playing") clearTimeout(this.flashTimer);
    if (phase === "grace") {
      this.tray.light([], "over");
      this.showStatus("wrong", "", say("too late"));
    }
    this.showWords();
    this.showProgress(state);
  }

  /** Shows the time left and the others' word counts.
   * The time runs on the page's own stopwatch, so a phone's date does not matter.
   * @param {Progress} progress
   */
  showProgress({ left, counts }) {
    this.deadline = performance.now() + left;
    const others = Object.entries(counts).filter(([name]) => name !== this.connection().seat.name);
    const items = others.map(([name, count]) => make("li", "", make("bdi", "", name), make("b", "", `${count}`)));
    if (items.length) items.unshift(make("li", "", say("others' words")));
    byId("counts").replaceChildren(...items);
    this.showTime();
  }

  /** @param {Entry} entry */
  showVerdict(entry) {
    if (!this.board) return;
    const right = entry.verdict === "found";
    const known = this.words.some(({ word }) => word === entry.word);
    if (!known && entry.verdict !== "too late") this.words.push(entry);
    this.showWords();
    const nextBegun = this.speller.path.length > 0;
    // A word that is being swiped needs the verdict's line, and any next word needs the dice.
    if (!this.speller.board || (nextBegun && !this.speller.typing)) return;
    const praise = `+${entry.points}${entry.bonus ? ` · ${say("bonus")}` : ""}`;
    if (right) this.showStatus("right", `✓ ${entry.spelled}`, praise);
    else this.showStatus("wrong", `✗ ${entry.word}`, say(entry.verdict, { min_length: this.board.min_length }));
    if (nextBegun) return;
    this.tray.light(this.lastPath, right ? "right" : "wrong");
    clearTimeout(this.flashTimer);
    this.flashTimer = setTimeout(() => this.tray.light([]), FLASH_MILLISECONDS);
  }

  /**
   * @param {string} text
   * @param {number[]} path
   */
  showSpelling(text, path) {
    clearTimeout(this.flashTimer);
    this.tray.light(path);
    // The last verdict stays in view while the next word is typed.
    if (!this.speller.typing) this.showStatus("spelling", text.toUpperCase(), "");
  }

  /**
   * @param {string} word
   * @param {number[]} path
   */
  guess(word, path) {
    this.lastPath = path;
    this.connection().guess(word);
    this.showWords();
  }

  /** Writes the line that holds a verdict, or the word being swiped.
   * @param {string} style
   * @param {string} word
   * @param {string} remark
   */
  showStatus(style, word, remark) {
    byId("verdict").className = `in-play ${style}`;
    byId("verdict").replaceChildren(make("b", "", word), make("span", "", remark));
  }

  showWords() {
    const found = this.words.filter(({ verdict }) => verdict === "found");
    write("word-count", found.length);
    write("score", found.reduce((sum, { points }) => sum + points, 0));
    const chips = [
      ...found.map(({ spelled, points, bonus }) =>
        make("li", bonus ? "chip bonus" : "chip", spelled, make("small", "", `${points}`)),
      ),
      ...this.connection().unjudged.map((word) => make("li", "chip unjudged", `${word}…`)),
    ];
    byId("found").replaceChildren(...chips.reverse());
  }

  showTime() {
    const left = Math.max(this.deadline - performance.now(), 0) / 1000;
    const seconds = Math.ceil(left);
    write("count", Math.max(seconds, 1));
    write("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    byId("clock").classList.toggle("low", seconds <= LOW_SECONDS);
    byId("time-bar").setAttribute("value", String(left / (this.board?.seconds ?? 1)));
  }
}
